package block

const (
	// MaxParts is the most parts that any shape has.
	MaxParts = 5
	// FenceHeight is how high a fence reaches for a body, which can neither step nor jump over it.
	FenceHeight = 1.5
)

// Paint says which of its block's colours a part takes.
type Paint uint8

// The paints.
const (
	ByFace    Paint = iota // top, side or bottom, as for a cube
	SidePaint              // the side colour all over
	TopPaint               // the top colour all over: a lid, a pillow, a flame
)

// Part is one box of a shape, in units of its cell.
type Part struct {
	Box
	Paint Paint
}

// Shape returns the geometry that drawing, aiming and collision share. It is empty for air.
// The result must not be changed.
func (c Cell) Shape() []Part { return shapes[c.ID][c.Variant%Variants] }

// Bounds returns the smallest box around the cell's shape.
func (c Cell) Bounds() Box {
	var bounds Box
	for i, part := range c.Shape() {
		if i == 0 {
			bounds = part.Box
		}
		bounds = bounds.Union(part.Box)
	}
	return bounds
}

// Obstacles appends the boxes that a body collides with when the cell is at p.
func (c Cell) Obstacles(boxes []Box, p Pos) []Box {
	if !table[c.ID].Solid {
		return boxes
	}
	for _, part := range c.Shape() {
		if c.ID == Fence {
			part.Min.Y, part.Max.Y = 0, FenceHeight
		}
		boxes = append(boxes, part.Add(p.Vec()))
	}
	return boxes
}

var shapes = func() (all [Count][Variants][]Part) {
	for id := range ID(Count) {
		for v := range Variant(Variants) {
			all[id][v] = shapeOf(id, v)
		}
	}
	return all
}()

func box(x0, x1, y0, y1, z0, z1 float64) Part {
	return Part{Box: Box{Vec{x0, y0, z0}, Vec{x1, y1, z1}}}
}

func (p Part) painted(paint Paint) Part { return Part{p.Box, paint} }

// turned takes parts drawn facing north and turns them to face f.
func turned(f Face, parts ...Part) []Part {
	for range f {
		for i, p := range parts {
			parts[i] = box(1-p.Max.Z, 1-p.Min.Z, p.Min.Y, p.Max.Y, p.Min.X, p.Max.X).painted(p.Paint)
		}
	}
	return parts
}

// Shapes are measured in sixteenths where they can be, to line up with the textures.
const px = 1.0 / 16

func shapeOf(id ID, v Variant) []Part {
	switch id {
	case Air:
		return nil
	case TallGrass:
		return []Part{box(0.06, 0.94, 0, 0.95, 0.06, 0.94)}
	case Flower, Sapling:
		return []Part{box(0.06, 0.94, 0, 0.75, 0.06, 0.94)}
	case Water:
		if v > MaxFlow {
			v = 0
		}
		return []Part{box(0, 1, 0, 1-float64(v)/8, 0, 1)}
	case Torch:
		return torch(v)
	case Slab:
		low := float64(v&UpperSlab) / 2
		return []Part{box(0, 1, low, low+0.5, 0, 1)}
	case Stairs:
		return turned(v.Facing(), box(0, 1, 0, 0.5, 0, 1), box(0, 1, 0.5, 1, 0, 0.5))
	case Fence:
		return fence(v)
	case Pane:
		return pane(v)
	case Ladder:
		return turned(v.Facing(), box(px, 15*px, 0, 1, 0, 0.16))
	case Door:
		if v&DoorOpen != 0 {
			return turned(v.Facing(), box(0, px, 0, 1, px, 15*px))
		}
		return turned(v.Facing(), box(px, 15*px, 0, 1, 7*px, 9*px))
	case Chest:
		return turned(v.Facing(),
			box(px, 15*px, 0, 0.82, px, 15*px).painted(SidePaint),
			box(px, 15*px, 0.82, 1, px, 15*px).painted(TopPaint),
			box(7*px, 9*px, 10*px, 14*px, 15*px, 1).painted(TopPaint))
	case Bed:
		return turned(v.Facing(),
			box(0, 1, 0, 0.45, 0, 1).painted(SidePaint),
			box(px, 15*px, 0.45, 9*px, px, 0.4).painted(TopPaint))
	default:
		return []Part{box(0, 1, 0, 1, 0, 1)}
	}
}

func torch(v Variant) []Part {
	y, z := 0.0, 7*px
	if v&OnWall != 0 {
		y, z = 3*px, 0
	}
	return turned(v.Facing(),
		box(7*px, 9*px, y, y+8*px, z, z+2*px).painted(SidePaint),
		box(6.5*px, 9.5*px, y+8*px, y+11*px, max(0, z-px/2), z+2.5*px).painted(TopPaint))
}

// reach returns the extent, along the axis from side low to its opposite, of a bar that
// goes from the middle of the cell to each joined side.
func reach(v Variant, low Face) (from, to float64, joined bool) {
	from, to = 7*px, 9*px
	if v.Joins(low) {
		from = 0
	}
	if v.Joins(low.Opposite()) {
		to = 1
	}
	return from, to, from == 0 || to == 1
}

func fence(v Variant) []Part {
	parts := []Part{box(6*px, 10*px, 0, 1, 6*px, 10*px)}
	if from, to, joined := reach(v, West); joined {
		parts = append(parts, box(from, to, 0.25, 0.37, 7*px, 9*px), box(from, to, 0.72, 0.84, 7*px, 9*px))
	}
	if from, to, joined := reach(v, North); joined {
		parts = append(parts, box(7*px, 9*px, 0.25, 0.37, from, to), box(7*px, 9*px, 0.72, 0.84, from, to))
	}
	return parts
}

// pane crosses the whole cell, except at a corner, where its sheets meet in the middle.
func pane(v Variant) []Part {
	x0, x1, alongX := reach(v, West)
	z0, z1, alongZ := reach(v, North)
	sheetX, sheetZ := box(0, 1, 0, 1, 7*px, 9*px), box(7*px, 9*px, 0, 1, 0, 1)
	switch {
	case alongX && alongZ:
		return []Part{box(x0, x1, 0, 1, 7*px, 9*px), box(7*px, 9*px, 0, 1, z0, z1)}
	case alongX:
		return []Part{sheetX}
	case alongZ:
		return []Part{sheetZ}
	default:
		return []Part{sheetX, sheetZ}
	}
}
