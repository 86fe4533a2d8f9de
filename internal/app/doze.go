package app

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cubby/cubby/internal/platform"
)

const (
	// dozeAfter is for how many seconds the screen and the player must have been still.
	dozeAfter = 2
	// dozeTick is the time between frames while dozing. It is below MaxDt, so timers keep their pace.
	dozeTick = 200 * time.Millisecond
	// Gamepads send no events, and must be read often enough to catch a tap.
	dozeTickWithGamepad = 40 * time.Millisecond
)

// doze lets the loop of a still window sleep between events. Even a frame that
// draws nothing costs enough, sixty times a second, to drain a battery.
type doze struct {
	still float64       // seconds for which nothing has changed
	tick  time.Duration // zero while awake
	wake  chan struct{} // closed to end the ticking
}

//nolint:staticcheck // Ebitengine has no other way to wait for events.
func (d *doze) update(c *Context) {
	if d.still += c.Elapsed; c.Changed() {
		d.still = 0
	}
	var tick time.Duration
	switch {
	case platform.InBrowser || min(d.still, c.In.Idle()) < dozeAfter:
	case c.In.Gamepads() > 0:
		tick = dozeTickWithGamepad
	default:
		tick = dozeTick
	}
	if tick == d.tick {
		return
	}
	if d.tick != 0 {
		close(d.wake)
	}
	if d.tick = tick; tick == 0 {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		return
	}
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	d.wake = make(chan struct{})
	go func(wake <-chan struct{}) {
		for ticks := time.Tick(tick); ; {
			select {
			case <-ticks:
				ebiten.ScheduleFrame()
			case <-wake:
				return
			}
		}
	}(d.wake)
}
