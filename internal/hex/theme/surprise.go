package theme

import "time"

// Date is a day of every year. With a Weekday, it is the first such weekday from Day on.
type Date struct {
	Month   time.Month
	Day     int
	Weekday *time.Weekday
}

// Is reports whether today is that day.
func (d Date) Is(today time.Time) bool {
	if d.Weekday == nil {
		return today.Month() == d.Month && today.Day() == d.Day
	}
	return today.Month() == d.Month && today.Weekday() == *d.Weekday && today.Day() >= d.Day && today.Day() < d.Day+7
}

// The chances that a launch is gray, and that its palette cycles.
const (
	grayChance    = 0.06
	cyclingChance = 0.1
)

// CycleSeconds is how long a cycling palette takes to come round.
const CycleSeconds = 16

// Luck is what chance decided for one launch. The zero value is an ordinary launch.
type Luck struct{ Gray, Cycling bool }

// Roll decides a launch's luck from random numbers in [0, 1). A player's first launch is ordinary.
func Roll(random func() float64, firstLaunch bool) Luck {
	if firstLaunch {
		return Luck{}
	}
	return Luck{Gray: random() < grayChance, Cycling: random() < cyclingChance}
}

// Surprise returns the theme that shows today in place of the chosen one, or nil.
func Surprise(chosen string, today time.Time, luck Luck) *Theme {
	for _, t := range themes {
		if t.Date != nil && t.Date.Is(today) && (t.Replaces == "" || t.Replaces == chosen) {
			return t
		}
	}
	if luck.Gray {
		return ByID(Grayscale)
	}
	return nil
}
