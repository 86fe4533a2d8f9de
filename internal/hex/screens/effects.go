package screens

import (
	"math"
	"slices"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/theme"
	"github.com/cubby/cubby/internal/ui"
)

const (
	// lineHold is how long a full line stays whole, in seconds.
	lineHold = 0.25
	// ripple is the delay from one cell's effect to its neighbour's.
	ripple = 0.03
	// A flash lasts for the slowest effect, a snowflake, at the end of the longest line.
	flashSeconds = lineHold + 21*ripple + 3
	maxFlashes   = 6
)

// A flash is the animation of a move that is already decided. Its picture depends only on its age.
type flash struct {
	hex.Outcome

	after *hex.Position
	age   float64
}

// flashes are the animations that are playing, oldest first.
type flashes []flash

func (fs *flashes) add(outcome hex.Outcome, after *hex.Position) {
	*fs = append((*fs)[max(0, len(*fs)-maxFlashes+1):], flash{Outcome: outcome, after: after})
}

// play advances the animations by a frame and paints them.
func (fs *flashes) play(l *look, g grid) {
	*fs = slices.DeleteFunc(*fs, func(f flash) bool { return f.age > flashSeconds })
	for n := range *fs {
		(*fs)[n].paint(l, g)
		(*fs)[n].age += l.c.Dt
	}
}

func (f *flash) paint(l *look, g grid) {
	cleared, calm := f.Cleared.Cells(), l.c.ReducedMotion
	for cell := range cleared.All() {
		at, color := g.at(cell), f.after.LastColor(cell)
		age := f.age - lineHold - ripple*at.Sub(g.at(f.Move.Anchor)).Len()/(g.Radius*sqrt3)
		switch {
		case calm:
			l.c.Faded(2-f.age/lineHold, func() { l.block(at, g.Radius, color) })
		case age < 0:
			l.block(at, g.Radius, color)
			l.flat(at, g.Radius, ui.Fade(ui.White, 0.55*ui.EaseOut(f.age/lineHold)))
		default:
			l.cleared(spot{at, g.Radius, color, age, hex.Seed(f.after.Turn).Stream(uint64(cell.I<<8 | cell.K))})
		}
	}
	if calm {
		return
	}
	for _, cell := range f.Placed() {
		if !cleared.Has(cell) {
			l.placed(spot{at: g.at(cell), radius: g.Radius, color: f.Piece.Color, age: f.age})
		}
	}
	f.points(l, g)
}

var cheers = [...]string{2: "DOUBLE!", 3: "TRIPLE!", 4: "HEXCELLENT!"}

// points floats the score of a clearing move up from where it was made.
func (f *flash) points(l *look, g grid) {
	t := (f.age - lineHold/2) / 1.2
	if f.Cleared.Count() == 0 || t <= 0 || t >= 1 {
		return
	}
	size := ui.Clamp(g.Radius*1.1, 20, 36)
	middle := g.at(f.after.Board.Middle())
	at := g.at(f.Move.Anchor).Lerp(middle, 0.35).Sub(ui.Pt(0, size*ui.EaseOut(t)))
	words := "+" + number(f.Points)
	if cheer := cheers[min(f.Cleared.Count(), len(cheers)-1)]; cheer != "" {
		words = cheer + " " + words
	}
	text := ui.Text{Font: ui.Bold, Size: size, Color: ui.White, Shadow: ui.Black, Align: ui.Center, Zoom: 0.6 + 0.4*ui.Overshoot(t*4)}
	width := l.c.Width(words, text) + size/2
	at.X = ui.Clamp(at.X, width/2, l.c.Window.W-width/2)
	box := ui.Around(at, width, size*1.1)
	l.c.Faded(4*(1-t), func() {
		l.c.Box(box, ui.Paint{Color: ui.Fade(ui.Black, 0.5), Radius: size / 2, Blur: size / 2})
		l.c.Text(box, words, text)
	})
}

// A spot is one cell's part of a flash.
type spot struct {
	at     ui.Point
	radius float64
	color  hex.Color
	age    float64
	chance hex.Rand // gives the same numbers in every frame
}

// point returns a place given in cell radii from the centre.
func (s *spot) point(x, y float64) ui.Point { return s.at.Add(ui.Pt(x, y).Mul(s.radius)) }

// random returns the next number from 0 to 1.
func (s *spot) random() float64 { return float64(s.chance.IntN(1000)) / 1000 }

func (l *look) placed(s spot) {
	if l.Placed == theme.IceCream {
		l.iceCream(s)
	} else if t := s.age / 0.45; t < 1 {
		halo := ui.Mix(l.colorsOf(s.color).face, l.Table, 0.5)
		l.outline(s.at, s.radius*ui.Lerp(1.35, 1, ui.EaseOut(t)), ui.Fade(halo, 1-t))
		l.flat(s.at, s.radius, ui.Fade(ui.White, 0.5*(1-ui.EaseOut(t))))
	}
}

func (l *look) cleared(s spot) {
	if t := s.age / 0.28; t < 1 {
		l.block(s.at, s.radius*(1-t*t), s.color)
	}
	switch l.Cleared {
	case theme.Heart:
		l.heart(s)
	case theme.Fir:
		l.fir(s)
	case theme.Snowflake:
		l.snowflake(s)
	default:
		l.burst(s)
	}
}

// burst is a star of twenty spikes that shrinks and fades, inside a halo and among flying chips.
func (l *look) burst(s spot) {
	t := s.age / 0.8
	if t >= 1 {
		return
	}
	color, reach := l.colorsOf(s.color).rim, s.radius*ui.EaseOut(t*6)*(1-t)
	for n := range 10 {
		length := reach * (2.3 - 0.7*float64(n%2))
		l.c.Box(ui.Around(s.at, length, length*0.06), ui.Paint{Color: ui.Fade(color, 1-t), Radius: length, Angle: math.Pi*float64(n)/10 + t})
	}
	l.outline(s.at, s.radius*(1+0.5*ui.EaseOut(t)), ui.Fade(color, 0.6*(1-ui.EaseOut(t))))
	for range 4 {
		flight := ui.Pt(1+1.6*s.random(), 0).Rotate(2 * math.Pi * s.random()).Mul(ui.EaseOut(t))
		l.c.Hexagon(s.point(flight.X, flight.Y+1.2*t*t), s.radius*0.24*(1-t), ui.Paint{Color: color, Angle: 5 * t})
	}
}
