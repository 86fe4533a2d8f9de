package scene

import (
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/scene/art"
)

// Vertex is a corner of a triangle in the picture.
type Vertex struct {
	X, Y       float32
	U, V       float32 // the place in the atlas, divided by depth
	R, G, B, A float32 // multiply the texture; A is not premultiplied
	Nearness   float32 // 1 / depth
	Sink       float32 // how far inside or behind a block the triangle still shows
	Soft       float32 // 1 fades the tile to a round spot
	Add        float32 // 1 adds light to the picture instead of covering it
}

// Mesh is triangles to be drawn in order.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32

	lens Lens
}

func (m *Mesh) reset(l Lens) { m.Vertices, m.Indices, m.lens = m.Vertices[:0], m.Indices[:0], l }

// A coat is how a polygon is painted.
type coat struct {
	left, top int // where its tile is in the atlas
	color     Color
	opacity   float64
	sink      float64
	soft, add float32
}

func (d decal) coat(c Color, opacity float64) coat {
	return coat{left: decalLeft + int(d)*art.Size, top: TableTop, color: c, opacity: opacity}
}

func blockCoat(code Code, face block.Face, c Color) coat {
	left, top := tileOrigin(code, face, 0)
	return coat{left: left, top: top, color: c, opacity: 1}
}

// glowCoat is a soft spot of added light.
func glowCoat(c Color, strength, sink float64) coat {
	glow := decalBlank.coat(c, strength)
	glow.soft, glow.add, glow.sink = 1, 1, sink
	return glow
}

// A corner is a point of a polygon, and where it is on the tile, from 0 to 1.
type corner struct {
	at   block.Vec
	u, v float64
}

const nearPlane = 0.03

// quad adds a flat quadrilateral, cut off where it passes the camera.
func (m *Mesh) quad(corners [4]corner, c coat) {
	for i := range corners {
		corners[i].at = m.lens.toView(corners[i].at)
	}
	first := uint32(len(m.Vertices))
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if a.at.Z >= nearPlane {
			m.vertex(a, &c)
		}
		if (a.at.Z >= nearPlane) != (b.at.Z >= nearPlane) {
			t := (nearPlane - a.at.Z) / (b.at.Z - a.at.Z)
			m.vertex(corner{a.at.Add(b.at.Sub(a.at).Mul(t)), lerp(a.u, b.u, t), lerp(a.v, b.v, t)}, &c)
		}
	}
	for i := first + 2; i < uint32(len(m.Vertices)); i++ {
		m.Indices = append(m.Indices, first, i-1, i)
	}
}

func (m *Mesh) vertex(p corner, c *coat) {
	// The margin keeps rounding from reading the next tile.
	const margin = 0.02
	x, y := m.lens.project(p.at)
	m.Vertices = append(m.Vertices, Vertex{
		X: float32(x), Y: float32(y),
		U: float32((float64(c.left) + lerp(margin, art.Size-margin, p.u)) / p.at.Z),
		V: float32((float64(c.top) + lerp(margin, art.Size-margin, p.v)) / p.at.Z),
		R: float32(c.color.R), G: float32(c.color.G), B: float32(c.color.B), A: float32(c.opacity),
		Nearness: float32(1 / p.at.Z), Sink: float32(c.sink), Soft: c.soft, Add: c.add,
	})
}

// sheet adds the whole tile on the parallelogram that reaches across and up from its middle.
func (m *Mesh) sheet(middle, across, up block.Vec, c coat) { m.scrap(middle, across, up, 0, 0, 1, c) }

// scrap is like sheet, for the square part of the tile with the given corner and size.
func (m *Mesh) scrap(middle, across, up block.Vec, u, v, size float64, c coat) {
	top, bottom := middle.Add(up), middle.Sub(up)
	m.quad([4]corner{
		{top.Sub(across), u, v}, {top.Add(across), u + size, v},
		{bottom.Add(across), u + size, v + size}, {bottom.Sub(across), u, v + size},
	}, c)
}

// spot adds a square that faces the camera.
func (m *Mesh) spot(middle block.Vec, radius float64, c coat) {
	if m.sees(middle, radius) {
		m.sheet(middle, m.lens.Right.Mul(radius), m.lens.Up.Mul(radius), c)
	}
}

// sees reports whether any of a ball may be in the picture.
func (m *Mesh) sees(middle block.Vec, radius float64) bool {
	v := m.lens.toView(middle)
	reach := (v.Z + radius) / m.lens.Focal / 2
	return v.Z > -radius &&
		max(v.X, -v.X)-radius < reach*float64(m.lens.Width) && max(v.Y, -v.Y)-radius < reach*float64(m.lens.Height)
}

// line adds a line that is the given number of pixels wide all along.
func (m *Mesh) line(a, b block.Vec, width float64, c coat) {
	side := cross(b.Sub(a), a.Sub(m.lens.Eye))
	if side.Len() == 0 {
		return
	}
	side = unit(side).Mul(width / 2 / m.lens.Focal)
	atA, atB := side.Mul(m.lens.toView(a).Z), side.Mul(m.lens.toView(b).Z)
	m.quad([4]corner{{a.Sub(atA), 0, 0}, {a.Add(atA), 1, 0}, {b.Add(atB), 1, 1}, {b.Sub(atB), 0, 1}}, c)
}

// faceCorners returns the corners of a box's face, placed on the tile as they would be in a block.
func faceCorners(b block.Box, face block.Face) (corners [4]corner) {
	row := faceRows[face]
	ends := [2][3]float64{b.Max.Array(), b.Min.Array()}
	for i := range corners {
		var p [3]float64
		axis := row / 2
		second, third := (axis+1)%3, (axis+2)%3
		p[axis], p[second], p[third] = ends[row%2][axis], ends[i/2][second], ends[(i+1)/2%2][third]
		at := vec(p[0], p[1], p[2])
		u, v := faceUV(face, at)
		corners[i] = corner{at, u, v}
	}
	return corners
}

// face adds one face of a posed box, unless it looks away from the camera.
func (m *Mesh) face(p pose, b block.Box, face block.Face, c coat) {
	corners := faceCorners(b, face)
	for i := range corners {
		corners[i].at = p.point(corners[i].at)
	}
	if dot(p.direction(face.Normal().Vec()), m.lens.Eye.Sub(corners[0].at)) > 0 {
		m.quad(corners, c)
	}
}

// outline adds the twelve edges of a box.
func (m *Mesh) outline(b block.Box, width float64, c coat) {
	floor, ceiling := faceCorners(b, block.Down), faceCorners(b, block.Up)
	for i := range floor {
		next := (i + 1) % len(floor)
		m.line(floor[i].at, floor[next].at, width, c)
		m.line(ceiling[i].at, ceiling[next].at, width, c)
		m.line(floor[i].at, ceiling[i].at, width, c)
	}
}
