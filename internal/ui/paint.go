package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

type opKind uint8

const (
	opBox opKind = iota
	opHexagon
	opPolygon
	opText
	opImage
	opCustom
	opClear
	opClip
)

// op is one recorded drawing step. Ops are comparable: a frame that records the
// same ops as the one on screen is not drawn.
type op struct {
	kind       opKind
	rect       Rect
	paint      Paint
	text       string
	font       Font
	size       float64
	shadow     bool
	slant      bool
	zoom       float64
	image      *ebiten.Image
	filter     ebiten.Filter
	first, end int // of the frame's points, or its custom drawings
	version    uint64
}

// Paint says how a shape is filled. Shapes are anti-aliased.
type Paint struct {
	Color  Color
	Bottom Color   // if set, the fill blends from Color at the top to this
	Radius float64 // of the corners
	Stroke float64 // if set, only an outline this wide is drawn, inside the edge
	Blur   float64 // if set, the edge fades over this distance each way: a shadow or glow
	Angle  float64 // clockwise turn about the centre, in radians
}

// Painter records a frame's drawing. It needs no window until [Painter.Draw].
type Painter struct {
	ops, shown          []op
	points, shownPoints []Point
	customs             []func(*ebiten.Image)
	scale, shownScale   float64
	clip                Rect
	opacity             float64
	frame               uint64
	texts               textCache
	renderer            renderer
}

func (p *Painter) begin(window Rect, scale float64) {
	clear(p.customs)
	p.ops, p.points, p.customs = p.ops[:0], p.points[:0], p.customs[:0]
	p.clip, p.scale, p.opacity = window, scale, 1
	p.frame++
}

// Scale returns the number of device pixels to a unit.
func (p *Painter) Scale() float64 { return p.scale }

// Changed reports whether the frame differs from the last one drawn.
func (p *Painter) Changed() bool {
	return p.scale != p.shownScale || !slices.Equal(p.ops, p.shown) || !slices.Equal(p.points, p.shownPoints)
}

func (p *Painter) add(o op) {
	o.paint.Color, o.paint.Bottom = Fade(o.paint.Color, p.opacity), Fade(o.paint.Bottom, p.opacity)
	if o.paint.Color.A != 0 || o.paint.Bottom.A != 0 {
		p.ops = append(p.ops, o)
	}
}

// Clear fills the window, or the current clip, with an opaque colour.
func (p *Painter) Clear(c Color) {
	p.ops = append(p.ops, op{kind: opClear, rect: p.clip, paint: Paint{Color: c}})
}

// Box paints a rectangle.
func (p *Painter) Box(r Rect, paint Paint) {
	if !r.Empty() && (paint.Angle != 0 || !r.Inset(-paint.Blur).Intersect(p.clip).Empty()) {
		p.add(op{kind: opBox, rect: r, paint: paint})
	}
}

// Fill paints a rectangle in one colour, with corners of the given radius.
func (p *Painter) Fill(r Rect, radius float64, c Color) { p.Box(r, Paint{Color: c, Radius: radius}) }

// Circle paints a disc or, with a Stroke, a ring.
func (p *Painter) Circle(center Point, radius float64, paint Paint) {
	paint.Radius = radius
	p.Box(Around(center, 2*radius, 2*radius), paint)
}

// Hexagon paints a pointy-topped hexagon whose corners are radius from its centre.
func (p *Painter) Hexagon(center Point, radius float64, paint Paint) {
	if radius > 0 {
		p.add(op{kind: opHexagon, rect: Around(center, math.Sqrt(3)*radius, 2*radius), paint: paint})
	}
}

// Line paints a straight stroke with round ends.
func (p *Painter) Line(a, b Point, width float64, c Color) {
	d := b.Sub(a)
	p.Box(Around(a.Lerp(b, 0.5), d.Len()+width, width), Paint{Color: c, Radius: width / 2, Angle: math.Atan2(d.Y, d.X)})
}

// Polygon fills a closed outline of any shape. It costs far more than the other shapes.
func (p *Painter) Polygon(outline []Point, c Color) {
	if len(outline) >= 3 {
		first := len(p.points)
		p.points = append(p.points, outline...)
		p.add(op{kind: opPolygon, first: first, end: len(p.points), paint: Paint{Color: c}})
	}
}

// Picture says how an image is drawn.
type Picture struct {
	Tint    Color  // multiplies the image, if set
	Smooth  bool   // blend pixels instead of keeping them square
	Version uint64 // change it whenever the image's pixels change
}

// Image stretches img over r.
func (p *Painter) Image(r Rect, img *ebiten.Image, pic Picture) {
	o := op{kind: opImage, rect: r, image: img, version: pic.Version, paint: Paint{Color: White}}
	if pic.Tint != (Color{}) {
		o.paint.Color = pic.Tint
	}
	if pic.Smooth {
		o.filter = ebiten.FilterLinear
	}
	p.add(o)
}

// Custom has draw called when the frame is drawn, which in tests without a
// window is never: GPU work belongs in draw, and game logic does not. dst is
// the part of the screen under r, in device pixels; its Bounds do not start at
// zero. Every frame with a Custom is drawn.
func (p *Painter) Custom(r Rect, draw func(dst *ebiten.Image)) { p.CustomStill(r, p.frame, draw) }

// CustomStill is Custom for a picture that changes only when version does. draw
// is still called whenever something else on the screen changes.
func (p *Painter) CustomStill(r Rect, version uint64, draw func(dst *ebiten.Image)) {
	p.customs = append(p.customs, draw)
	p.ops = append(p.ops, op{kind: opCustom, rect: r, first: len(p.customs) - 1, version: version})
}

// Clipped runs paint with drawing and clicking limited to r.
func (p *Painter) Clipped(r Rect, paint func()) {
	outer := p.clip
	p.clip = outer.Intersect(r)
	p.ops = append(p.ops, op{kind: opClip, rect: p.clip})
	paint()
	p.clip = outer
	p.ops = append(p.ops, op{kind: opClip, rect: outer})
}

// Faded runs paint with everything but Clear and Custom made see-through.
func (p *Painter) Faded(opacity float64, paint func()) {
	outer := p.opacity
	p.opacity *= Clamp(opacity, 0, 1)
	paint()
	p.opacity = outer
}
