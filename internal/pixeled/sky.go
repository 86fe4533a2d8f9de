package pixeled

import (
	"fmt"
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// Clock is the time of day, from 0 up to 1: 0 is midnight, 0.25 sunrise and 0.5 noon.
type Clock float64

const (
	// DefaultDayLength is the length of a day, in seconds.
	DefaultDayLength = 600
	// StartClock is the time of day in a new world.
	StartClock Clock = 0.36

	dawn, waking, morning, dusk, nightfall Clock = 0.22, 0.28, 0.3, 0.7, 0.8

	sleepTicks = 96
)

// ClockAt returns the time of day after the given number of days.
func ClockAt(days float64) Clock { return Clock(math.Mod(days-math.Floor(days), 1)) }

// Night reports whether beds work.
func (c Clock) Night() bool { return c < dawn || c >= nightfall }

// Phase returns "dawn", "day", "dusk" or "night".
func (c Clock) Phase() string {
	switch {
	case c.Night():
		return "night"
	case c < morning:
		return "dawn"
	case c < dusk:
		return "day"
	default:
		return "dusk"
	}
}

// String returns the time as hh:mm.
func (c Clock) String() string {
	minutes := int(c * 24 * 60)
	return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
}

// passTime counts a dawn at sunrise.
func (g *Game) passTime(dayLength float64) {
	const sunrise = 0.25
	before := g.Clock
	g.Clock = ClockAt(float64(before) + dt/dayLength)
	if before < sunrise && g.Clock >= sunrise {
		g.greetDawn()
	}
}

func (g *Game) greetDawn() {
	g.Gained.Dawns++
	g.emit(Event{Kind: Dawned})
}

func (g *Game) skipTime() {
	g.Clock = ClockAt(float64(g.Clock) + 2.0/24)
	g.Run.Fair = g.Run.Fair && g.Run.Finished
	g.emit(Event{Kind: TimeSkipped})
}

// SleepFade returns how far the screen has darkened for sleep, from 0 to 1.
func (p *Player) SleepFade() float64 {
	if p.Asleep == 0 {
		return 0
	}
	return 1 - float64(p.Asleep)/sleepTicks
}

func (g *Game) lieDown(bed block.Pos) error {
	if !g.Clock.Night() {
		return ErrNotNight
	}
	g.Bed, g.HasBed, g.Player.Asleep = bed, true, sleepTicks
	g.emit(Event{Kind: FellAsleep, At: bed.Centre(), Block: block.Bed})
	return nil
}

func (g *Game) sleep() {
	if g.Player.Asleep--; g.Player.Asleep == 0 {
		g.Clock, g.Weather = waking, newWeather(g.World.Seed())
		g.emit(Event{Kind: Woke})
		g.greetDawn()
	}
}

// Weather alternates between clear spells and storms. It is only for show.
type Weather struct {
	Changes   int     `json:"changes"`   // so far: an odd number is a storm
	Left      float64 `json:"left"`      // seconds until the next change
	Intensity float64 `json:"intensity"` // from 0 to 1, following the change slowly
}

func newWeather(seed uint32) Weather {
	return Weather{Left: 150 + 270*terrain.Hash(0, 0, 0, seed^0x9E37^0x5BD1)}
}

// Storm reports whether a storm is on.
func (w Weather) Storm() bool { return w.Changes%2 == 1 }

// Thunder reports whether the storm has lightning.
func (w Weather) Thunder() bool { return w.Storm() && 53*(w.Changes%45)%45 >= 17 }

// Snowing reports whether a storm would bring the player snow, not rain.
func (g *Game) Snowing() bool {
	biome := g.Biome()
	return biome == terrain.Snow || biome == terrain.Mountains && g.Player.Feet.Y > 34
}

func (g *Game) passWeather() {
	const rampSeconds, strikesPerSecond = 12, 0.12
	w := &g.Weather
	if w.Left -= dt; w.Left <= 0 {
		w.Changes++
		w.Left = float64(150 + 71*(w.Changes%270)%270)
		if w.Storm() {
			w.Left = float64(60 + 37*(w.Changes%90)%90)
		}
	}
	if w.Storm() {
		w.Intensity = min(1, w.Intensity+dt/rampSeconds)
	} else {
		w.Intensity = max(0, w.Intensity-dt/rampSeconds)
	}
	roll := func(n int) float64 { return terrain.Hash(int(g.Ticks), n, 0, g.World.Seed()^0x7B01) }
	if w.Thunder() && w.Intensity > 0.5 && roll(0) < strikesPerSecond*dt {
		sin, cos := math.Sincos(2 * math.Pi * roll(1))
		at := g.Player.Feet.Add(block.Vec{X: cos, Z: sin}.Mul(25 + 60*roll(2))).Pos()
		at.Y = max(terrain.SeaLevel, g.World.Generator().Column(at.X, at.Z).Height) + 1
		g.emit(Event{Kind: Lightning, At: at.Floor()})
	}
}
