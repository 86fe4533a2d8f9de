package screens

import (
	"math"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/ui"
)

const sqrt3 = 1.7320508075688772

// A grid places cells on the screen.
type grid struct {
	Origin ui.Point // the centre of cell (0, 0)
	Radius float64  // from a cell's centre to its corners
}

// boardExtent returns the width and height of a board whose cells have radius 1.
func boardExtent(size hex.Size) (w, h float64) {
	span := float64(2*size.Radius() - 1)
	return span * sqrt3, 1.5*span + 0.5
}

// fitBoard returns the grid of the largest board that fits in the middle of r.
func fitBoard(r ui.Rect, size hex.Size) grid {
	w, h := boardExtent(size)
	radius := max(min(r.W/w, r.H/h), 0.1)
	return grid{r.Center().Sub(ui.Pt(radius*(w-sqrt3)/2, 0)), radius}
}

// bounds returns the rectangle around a board on this grid.
func (g grid) bounds(size hex.Size) ui.Rect {
	w, h := boardExtent(size)
	return ui.Rect{X: g.Origin.X - g.Radius*sqrt3/2, Y: g.Origin.Y - g.Radius*h/2, W: g.Radius * w, H: g.Radius * h}
}

// centered returns the grid on which a shape, anchored on cell (0, 0), has its middle at a point.
func centered(middle ui.Point, shape hex.Shape, radius float64) grid {
	low, high := ui.Pt(math.Inf(1), math.Inf(1)), ui.Pt(math.Inf(-1), math.Inf(-1))
	for _, offset := range shape.Offsets() {
		x, y := offset.Center()
		low, high = ui.Pt(min(low.X, x), min(low.Y, y)), ui.Pt(max(high.X, x), max(high.Y, y))
	}
	return grid{middle.Sub(low.Lerp(high, 0.5).Mul(radius)), radius}
}

func (g grid) at(c hex.Cell) ui.Point { return g.Origin.Add(ui.Pt(c.Center()).Mul(g.Radius)) }

func (g grid) cellAt(p ui.Point) hex.Cell {
	p = p.Sub(g.Origin).Mul(1 / g.Radius)
	return hex.CellAt(p.X, p.Y)
}

// anchoredAt returns the grid of a piece whose centre lies on a cell.
func (g grid) anchoredAt(c hex.Cell) grid { return grid{g.at(c), g.Radius} }

func (g grid) lerp(to grid, t float64) grid {
	return grid{g.Origin.Lerp(to.Origin, t), ui.Lerp(g.Radius, to.Radius, t)}
}

// nearest returns the cell whose centre is nearest to p, and its distance: infinite if there are no cells.
func (g grid) nearest(cells func(func(hex.Cell) bool), p ui.Point) (nearest hex.Cell, distance float64) {
	distance = math.Inf(1)
	for c := range cells {
		if d := g.at(c).Sub(p).Len(); d < distance {
			nearest, distance = c, d
		}
	}
	return nearest, distance
}

// A tray is the strip, or column, that holds the queue.
type tray struct {
	ui.Rect

	slots, columns int
	radius         float64 // of the pieces' cells
}

// The room that a slot needs, in cell radii.
const slotWidth, slotHeight = 5.7, 5.4

// fitTray arranges slots in r so that the pieces are as large as they can be, up to a radius.
func fitTray(r ui.Rect, slots int, largest float64) tray {
	best := tray{Rect: r, slots: slots, columns: slots}
	for rows := 1; rows <= slots; rows++ {
		columns := (slots + rows - 1) / rows
		t := tray{Rect: r, slots: slots, columns: columns}
		t.radius = min(largest, r.W/float64(columns)/slotWidth, r.H/float64(t.rows())/slotHeight)
		if t.radius > best.radius {
			best = t
		}
	}
	best.Rect = r.Fit(float64(best.columns)*best.radius*slotWidth*1.45, float64(best.rows())*best.radius*slotHeight*1.3)
	return best
}

func (t tray) rows() int { return (t.slots + t.columns - 1) / t.columns }

// slot returns the room of one piece. A row that is not full is centred.
func (t tray) slot(n int) ui.Rect {
	row := n / t.columns
	r := t.Row(row, t.rows(), 0).Column(n%t.columns, t.columns, 0)
	return r.Move(r.W*float64(t.columns-min(t.columns, t.slots-row*t.columns))/2, 0)
}

// grid returns the grid of a shape at rest in a slot.
func (t tray) grid(slot int, shape hex.Shape) grid {
	return centered(t.slot(slot).Center(), shape, t.radius)
}
