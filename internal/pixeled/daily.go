package pixeled

import (
	"math"
	"slices"
	"time"

	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// Goal is one task of a daily challenge.
type Goal struct {
	ID     string // as in the original game
	Title  string
	Target int
	gain   func(*Game) float64 // the progress made by the last Step
}

// Goals is the catalogue that challenges draw from. Its order decides each day's goals.
var Goals = [...]Goal{
	{"mine-30", "Mine 30 blocks", 30, func(g *Game) float64 { return float64(g.Gained.Broken) }},
	{"place-20", "Place 20 blocks", 20, func(g *Game) float64 { return float64(g.Gained.Placed) }},
	{"walk-150", "Travel 150 blocks", 150, func(g *Game) float64 { return g.Gained.Travelled }},
	{"torch-2", "Light 2 torches", 2, func(g *Game) float64 { return float64(g.Gained.Torches) }},
	{"tree-1", "Fell a tree", 1, func(g *Game) float64 { return float64(g.Gained.Logs) }},
	{"craft-2", "Craft twice", 2, func(g *Game) float64 { return float64(g.Gained.Crafts) }},
	{"diamond-1", "Find a diamond", 1, func(g *Game) float64 { return float64(g.Gained.Diamonds) }},
	{"depth-14", "Get down to y 14", 1, func(g *Game) float64 { return max(0, min(1, 15-math.Floor(g.Player.Feet.Y))) }},
	{"night-1", "Live through a dawn", 1, func(g *Game) float64 { return float64(g.Gained.Dawns) }},
	{"fish-or-swim", "Swim 40 blocks under water", 40, func(g *Game) float64 { return g.Gained.Dived }},
}

// Challenge is a day's world and goals, the same for everyone. Its world is Classic.
type Challenge struct {
	Date  string // YYYY-MM-DD
	Seed  uint32
	Goals [3]Goal
}

// ChallengeOn returns the challenge of the calendar date that day has in its own time zone.
func ChallengeOn(day time.Time) Challenge {
	c := Challenge{Date: day.Format(time.DateOnly)}
	c.Seed = 1000 + terrain.HashText("pixeled:"+c.Date)%900000
	first := int(terrain.HashText("goals:"+c.Date) % uint32(len(Goals)))
	for i := range c.Goals {
		c.Goals[i] = Goals[(first+7*i)%len(Goals)]
	}
	return c
}

// Daily is a player's record in the daily challenge, across all worlds. Its JSON is a superset of
// the original game's. The zero value is a player who has not begun.
type Daily struct {
	Day      string     `json:"day"`      // the date that Done and Progress belong to
	Done     []string   `json:"done"`     // goal IDs, in order of finishing
	Progress [3]float64 `json:"progress"` // towards each of that day's goals
	Streak   int        `json:"streak"`   // as of LastDay; see CurrentStreak
	Best     int        `json:"best"`
	LastDay  string     `json:"lastDay"` // the last date with all three goals done
	Total    int        `json:"total"`   // goals ever finished
}

// Record counts the game's last Step towards today's challenge. It returns the goals that the
// step finished; if there are any, Complete tells whether they were the day's last.
func (d *Daily) Record(today *Challenge, g *Game) (finished []Goal) {
	if d.Day != today.Date {
		d.Day, d.Done, d.Progress = today.Date, nil, [3]float64{}
	}
	for i, goal := range today.Goals {
		if slices.Contains(d.Done, goal.ID) {
			continue
		}
		if d.Progress[i] += goal.gain(g); d.Count(today, i) == goal.Target {
			d.Done, finished = append(d.Done, goal.ID), append(finished, goal)
			d.Total++
		}
	}
	if finished != nil && d.Complete(today) {
		d.addRun(today.Date, 1)
	}
	return finished
}

// Count returns how much of today's goal number i is done, up to its Target.
func (d *Daily) Count(today *Challenge, i int) int {
	switch goal := today.Goals[i]; {
	case d.Day != today.Date:
		return 0
	case slices.Contains(d.Done, goal.ID):
		return goal.Target
	default:
		return int(max(0, min(float64(goal.Target), math.Round(d.Progress[i]))))
	}
}

// Complete reports whether all of today's goals are done.
func (d *Daily) Complete(today *Challenge) bool {
	return d.Day == today.Date &&
		!slices.ContainsFunc(today.Goals[:], func(g Goal) bool { return !slices.Contains(d.Done, g.ID) })
}

// CurrentStreak returns the run of finished days that is still alive today.
func (d *Daily) CurrentStreak(today *Challenge) int {
	if dayNumber(today.Date)-dayNumber(d.LastDay) > 1 {
		return 0
	}
	return d.Streak
}

// dayNumber counts days from a time before any valid date, which is what other text gives.
func dayNumber(date string) int {
	const yearZero = 719529
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return -1
	}
	return int(t.Unix()/(24*60*60)) + yearZero
}

// addRun takes in a run of finished days that ends on last. Runs that touch or overlap become one.
func (d *Daily) addRun(last string, length int) {
	ours, theirs := dayNumber(d.LastDay), dayNumber(last)
	switch {
	case theirs < 0:
	case ours >= 0 && theirs-length <= ours && ours-d.Streak <= theirs:
		d.Streak = max(ours, theirs) - min(ours-d.Streak, theirs-length)
	case theirs > ours:
		d.Streak = length
	}
	if theirs > ours {
		d.LastDay = last
	}
	d.Best = max(d.Best, d.Streak, length)
}

// Merge returns the record with all the progress of another copy. Merging again adds nothing.
func (d Daily) Merge(other Daily) Daily {
	d.addRun(other.LastDay, other.Streak)
	d.Best, d.Total = max(d.Best, other.Best), max(d.Total, other.Total)
	if dayNumber(other.Day) > dayNumber(d.Day) {
		d.Day, d.Done, d.Progress = other.Day, nil, [3]float64{}
	}
	if other.Day != d.Day {
		return d
	}
	for _, id := range other.Done {
		if !slices.Contains(d.Done, id) {
			d.Done = append(slices.Clip(d.Done), id)
		}
	}
	for i, progress := range other.Progress {
		d.Progress[i] = max(d.Progress[i], progress)
	}
	if day, err := time.Parse(time.DateOnly, d.Day); err == nil {
		if c := ChallengeOn(day); d.Complete(&c) {
			d.addRun(d.Day, 1)
		}
	}
	return d
}
