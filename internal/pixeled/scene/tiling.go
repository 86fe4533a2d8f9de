package scene

import (
	"image"
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// A Tiling cuts a picture into rectangles by what their rays can meet, so that each gets the cheapest
// shader that is right for it.
type Tiling struct {
	Sky   []image.Rectangle // all above the horizon, to be drawn first, and what is empty below it
	Plain []image.Rectangle // only opaque cubes, leaves and plants
	Rich  []image.Rectangle // water, glass and shaped blocks too

	lens  Lens
	width int // of a band
	bands [bandCount]band
}

// bandCount is small because each rectangle is a call to the driver.
const bandCount = 14

// A band is an upright strip of the picture. Its rows from top down can show the world, and those from
// richTop to richBottom need the rich shader.
type band struct{ top, richTop, richBottom int }

// grain is the size of the squares of pixels that are shaded together.
const grain = 4

// Cut tiles the picture of a lens. No ray goes further than distance. shadow is the longest shadow that a
// block can throw, or zero.
func (t *Tiling) Cut(win *Window, lens Lens, distance float64, shadow block.Vec) {
	t.lens, t.width = lens, (lens.Width/(bandCount*grain)+1)*grain
	submerged := UnderWater(win.world, lens.Eye)
	for i := range t.bands {
		t.bands[i] = band{lens.Height, lens.Height, 0}
		if submerged {
			t.bands[i] = band{0, 0, lens.Height}
		}
	}
	for cp, s := range win.each {
		if s.chunk == nil {
			continue
		}
		origin := cp.Origin().Vec()
		if whole := (block.Box{Max: vec(terrain.Side, terrain.Height, terrain.Side)}); lens.cover(whole.Union(whole.Add(shadow)).Add(origin)).Empty() {
			continue
		}
		for i, q := range s.quarters {
			corner := origin.Add(vec(float64(i%2*quarterSide), 0, float64(i/2*quarterSide)))
			t.mark(block.Box{Max: vec(quarterSide, q.top, quarterSide)}.Add(corner), distance, false)
			if q.water != (block.Box{}) {
				t.mark(q.water.Add(origin), distance, true)
			}
			if q.fine != (block.Box{}) {
				t.mark(q.fine.Union(q.fine.Add(shadow)).Add(origin), distance, true)
			}
		}
	}
	if kind := win.world.Kind(); Islanded(kind) {
		t.markOpenSea(kind, distance)
	}
	t.gather()
}

// markOpenSea marks the sea around a bounded world, in squares.
func (t *Tiling) markOpenSea(kind terrain.Kind, distance float64) {
	const side = 32
	_, hi := kind.Bounds()
	for z := -MaxViewDistance; z < hi.Z+MaxViewDistance; z += side {
		for x := -MaxViewDistance; x < hi.X+MaxViewDistance; x += side {
			if at := (block.Pos{X: x, Z: z}); !kind.Contains(at) {
				t.mark(block.Box{Min: vec(0, SeaSurface, 0), Max: vec(side, SeaSurface, side)}.Add(at.Vec()), distance, true)
			}
		}
	}
}

func (t *Tiling) mark(b block.Box, distance float64, rich bool) {
	eye := t.lens.Eye
	gap := vec(max(b.Min.X-eye.X, eye.X-b.Max.X, 0), max(b.Min.Y-eye.Y, eye.Y-b.Max.Y, 0), max(b.Min.Z-eye.Z, eye.Z-b.Max.Z, 0))
	if dot(gap, gap) > distance*distance {
		return
	}
	r := t.lens.cover(b)
	for i := r.Min.X / t.width; i*t.width < r.Max.X; i++ {
		band := &t.bands[i]
		band.top = min(band.top, r.Min.Y)
		if rich {
			band.richTop, band.richBottom = min(band.richTop, r.Min.Y), max(band.richBottom, r.Max.Y)
		}
	}
}

func (t *Tiling) gather() {
	t.Sky, t.Plain, t.Rich = t.Sky[:0], t.Plain[:0], t.Rich[:0]
	horizon := int(min(max(t.lens.Horizon()+2, 0), float64(t.lens.Height)))
	add := func(list []image.Rectangle, i, top, bottom int) []image.Rectangle {
		r := image.Rectangle{image.Pt(i*t.width, top), image.Pt((i+1)*t.width, bottom)}.Intersect(image.Rect(0, 0, t.lens.Width, t.lens.Height))
		if r.Empty() {
			return list
		}
		for j, before := range list {
			if before.Max.X == r.Min.X && before.Min.Y == r.Min.Y && before.Max.Y == r.Max.Y {
				list[j].Max.X = r.Max.X
				return list
			}
		}
		return append(list, r)
	}
	for i, b := range t.bands {
		top, richTop, richBottom := b.top/grain*grain, b.richTop/grain*grain, (b.richBottom+grain-1)/grain*grain
		if b.richTop >= b.richBottom {
			richTop, richBottom = top, top
		}
		t.Sky = add(t.Sky, i, 0, max(top, horizon))
		t.Plain = add(t.Plain, i, top, richTop)
		t.Rich = add(t.Rich, i, richTop, richBottom)
		t.Plain = add(t.Plain, i, richBottom, t.lens.Height)
	}
}

// cover returns a rectangle of the picture that holds all that can be seen of a box.
func (l *Lens) cover(b block.Box) image.Rectangle {
	const near = 1e-4
	var corners [8]block.Vec
	size := b.Max.Sub(b.Min)
	corners[0] = l.toView(b.Min)
	for axis, edge := range [...]block.Vec{
		vec(l.Right.X, l.Up.X, l.Forward.X).Mul(size.X),
		vec(l.Right.Y, l.Up.Y, l.Forward.Y).Mul(size.Y),
		vec(l.Right.Z, l.Up.Z, l.Forward.Z).Mul(size.Z),
	} {
		for i := range 1 << axis {
			corners[1<<axis+i] = corners[i].Add(edge)
		}
	}
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	include := func(v block.Vec) {
		x, y := l.project(v)
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	for i, a := range corners {
		if a.Z < near {
			continue
		}
		include(a)
		for axis := range 3 {
			if c := corners[i^1<<axis]; c.Z < near {
				include(a.Add(c.Sub(a).Mul((a.Z - near) / (a.Z - c.Z))))
			}
		}
	}
	pixel := func(v float64, limit int) int { return int(min(max(v, 0), float64(limit))) }
	r := image.Rectangle{
		image.Pt(pixel(left-1, l.Width), pixel(top-1, l.Height)),
		image.Pt(pixel(right+2, l.Width), pixel(bottom+2, l.Height)),
	}
	if r.Empty() {
		return image.Rectangle{}
	}
	return r
}
