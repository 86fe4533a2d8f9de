package screens

import "github.com/cubby/cubby/internal/ui"

// pace measures the frame rate, and holds the view distance that follows from it.
type pace struct {
	fps      float64
	distance float64
	frames   int
	seconds  float64
}

// update counts one frame. If adaptive, the view shortens while frames are slow, and grows back to wanted.
func (p *pace) update(elapsed, wanted float64, adaptive bool) {
	const period, step, shortest, slow, fast = 0.4, 8, 48, 34, 55
	if !adaptive || p.distance == 0 {
		p.distance = wanted
	}
	p.frames++
	if p.seconds += elapsed; p.seconds < period {
		return
	}
	p.fps, p.frames, p.seconds = float64(p.frames)/p.seconds, 0, 0
	if adaptive {
		p.distance = ui.Clamp(p.distance+step*(level(p.fps > fast)-level(p.fps < slow)), shortest, wanted)
	}
}
