package screens

import (
	"math"
	"slices"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/sound"
	"github.com/cubby/cubby/internal/ui"
)

const (
	earshot        = 28 // blocks
	captionSeconds = 2.5
	maxCaptions    = 4
)

// ears plays noises as they are heard from the player's head, and keeps their captions.
type ears struct {
	at       block.Vec
	yaw      float64
	captions []caption
}

type caption struct {
	text string
	pan  float64
	left float64 // seconds
}

// place returns how a sound from a point is heard.
func (e *ears) place(from block.Vec) sound.Place {
	d := from.Sub(e.at)
	sin, cos := math.Sincos(e.yaw)
	return sound.At(d.X*cos-d.Z*sin, d.Len(), earshot)
}

// hear plays a noise that comes from nowhere in particular.
func (e *ears) hear(c *app.Context, n noise) {
	c.Sound.Play(n.effect)
	e.caption(n, sound.Place{})
}

// hearFrom plays a noise that comes from a point, never twice at quite the same pitch.
func (e *ears) hearFrom(c *app.Context, n noise, from block.Vec) {
	place := e.place(from)
	place.Pitch = c.Rand.Float64()*3 - 1.5
	c.Sound.PlayAt(n.effect, place)
	e.caption(n, place)
}

// sustain keeps a noise going for this frame.
func (e *ears) sustain(c *app.Context, n noise, place sound.Place) {
	if place.Fade < 1 {
		c.Sound.Sustain(n.effect, place)
		e.caption(n, place)
	}
}

func (e *ears) caption(n noise, place sound.Place) {
	if n.caption == "" || place.Fade >= 1 {
		return
	}
	fresh := caption{text: n.caption, pan: place.Pan, left: captionSeconds}
	for i := range e.captions {
		if e.captions[i].text == n.caption {
			e.captions[i] = fresh
			return
		}
	}
	if len(e.captions) == maxCaptions {
		e.captions = slices.Delete(e.captions, 0, 1)
	}
	e.captions = append(e.captions, fresh)
}

func (e *ears) age(dt float64) {
	for i := range e.captions {
		e.captions[i].left -= dt
	}
	e.captions = slices.DeleteFunc(e.captions, func(old caption) bool { return old.left <= 0 })
}

// paintCaptions lists what was heard from the top right of area, with an arrow towards what lies to one side.
func (e *ears) paintCaptions(c *app.Context, area ui.Rect, scale float64) {
	const sideways = 0.3
	area = area.CutRight(150 * scale)
	for _, heard := range e.captions {
		row := area.CutTop(22 * scale)
		area.CutTop(2)
		c.Faded(heard.left*2, func() {
			c.Fill(row, 5, ui.Fade(ui.Black, 0.72))
			left, right := row.CutLeft(row.H), row.CutRight(row.H)
			if heard.pan < -sideways {
				c.Icon(left.Inset(5), ui.IconLeft, style.Ink)
			} else if heard.pan > sideways {
				c.Icon(right.Inset(5), ui.IconRight, style.Ink)
			}
			c.Text(row, heard.text, ui.Text{Size: 13 * scale, Align: ui.Center})
		})
	}
}
