package pixeled

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/world"
)

// skin is how far a body may sink into a block unnoticed. It absorbs rounding, which is
// far smaller even at the edge of an Endless world.
const skin = 1e-6

type axis int

const axisX, axisY, axisZ axis = 0, 1, 2

var (
	units = [3]block.Vec{{X: 1}, {Y: 1}, {Z: 1}}
	// extent is the player's box around their feet.
	extent = block.Box{
		Min: block.Vec{X: -BodyWidth / 2, Z: -BodyWidth / 2},
		Max: block.Vec{X: BodyWidth / 2, Y: BodyHeight, Z: BodyWidth / 2},
	}
)

// body returns the box of a player at feet, less its skin.
func body(feet block.Vec) block.Box {
	inset := block.Vec{X: skin, Y: skin, Z: skin}
	return block.Box{Min: extent.Min.Add(inset), Max: extent.Max.Sub(inset)}.Add(feet)
}

// obstacles returns the solid boxes that overlap space. They are valid until the next call.
func (g *Game) obstacles(space block.Box) []block.Box {
	g.boxes = g.boxes[:0]
	below := space.Min.Sub(block.Vec{Y: block.FenceHeight - 1})
	for p := range world.Span(below.Pos(), space.Max.Pos()).Cells {
		g.boxes = g.World.Cell(p).Obstacles(g.boxes, p)
	}
	return slices.DeleteFunc(g.boxes, func(b block.Box) bool { return !b.Overlaps(space) })
}

// room returns the space that the player's feet can be in: walls stand at the world's edge.
func (g *Game) room() block.Box {
	lo, hi := g.World.Kind().Bounds()
	room := block.Box{Min: lo.Vec().Sub(extent.Min), Max: hi.Vec().Sub(extent.Max)}
	room.Min.Y, room.Max.Y = LowestFeet, HighestFeet
	return room
}

// slide moves feet along one axis as far as they can go, up to distance. The whole way is
// swept, so no speed carries a body through a thin block.
func (g *Game) slide(feet block.Vec, a axis, distance float64) (to block.Vec, blocked bool) {
	at, room := feet.Array(), g.room()
	wanted := at[a] + distance
	reached := max(room.Min.Array()[a], min(room.Max.Array()[a], wanted))
	start := body(feet)
	for _, b := range g.obstacles(start.Union(start.Add(units[a].Mul(distance + math.Copysign(skin, distance))))) {
		switch {
		case b.Overlaps(start):
		case distance > 0:
			reached = min(reached, b.Min.Array()[a]-extent.Max.Array()[a])
		case distance < 0:
			reached = max(reached, b.Max.Array()[a]-extent.Min.Array()[a])
		}
	}
	at[a] = reached
	return block.Vec{X: at[0], Y: at[1], Z: at[2]}, reached != wanted
}

func (g *Game) fits(feet block.Vec) bool {
	room := g.room()
	return between(feet.X, room.Min.X, room.Max.X) && between(feet.Z, room.Min.Z, room.Max.Z) &&
		len(g.obstacles(body(feet))) == 0
}

// supported reports whether there is ground at most depth below feet.
func (g *Game) supported(feet block.Vec, depth float64) bool {
	_, blocked := g.slide(feet, axisY, -depth)
	return blocked
}

// nudges are the small moves that may free a body, shortest first.
var nudges = func() (list []block.Vec) {
	for p := range world.Span(block.Pos{X: -5, Y: -1, Z: -5}, block.Pos{X: 5, Y: 8, Z: 5}).Cells {
		list = append(list, p.Vec().Mul(0.25))
	}
	slices.SortStableFunc(list, func(a, b block.Vec) int { return cmp.Compare(a.Len(), b.Len()) })
	return list
}()

// unstick moves the player out of whatever has appeared around them: a door that closed, sand,
// a tree, a pasted wall. If there is no room close by they rise until there is.
func (g *Game) unstick() {
	p := &g.Player
	if g.fits(p.Feet) {
		return
	}
	room := g.room()
	p.Feet.X, p.Feet.Z = max(room.Min.X, min(room.Max.X, p.Feet.X)), max(room.Min.Z, min(room.Max.Z, p.Feet.Z))
	for _, nudge := range nudges {
		if feet := p.Feet.Add(nudge); g.fits(feet) {
			p.Feet = feet
			return
		}
	}
	for p.Feet.Y = math.Floor(p.Feet.Y); !g.fits(p.Feet); {
		p.Feet.Y++
	}
}
