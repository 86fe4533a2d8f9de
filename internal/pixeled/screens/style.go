package screens

import (
	"sync"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/ui"
)

// gap is the usual room between two things.
const gap = 8

// style is Cubby's dusk purple with the green of grass.
var style = func() ui.Style {
	s := ui.DefaultStyle
	s.Accent, s.AccentInk, s.Radius = ui.RGB(0x8fd460), ui.RGB(0x15290a), 8
	return s
}()

var (
	gold   = ui.RGB(0xffcf5a)
	salmon = ui.RGB(0xff9a86) // what is missing or wrong
	glass  = ui.Fade(ui.RGB(0x1b1622), 0.62)
	well   = ui.RGB(0x261f31) // sunk into a panel
	shadow = ui.Fade(ui.Black, 0.65)
)

func bold(size float64) ui.Text  { return ui.Text{Font: ui.Bold, Size: size} }
func muted(size float64) ui.Text { return ui.Text{Size: size, Color: style.Muted} }

func colored(t ui.Text, color ui.Color) ui.Text {
	t.Color = color
	return t
}

func aligned(t ui.Text, align ui.Align) ui.Text {
	t.Align = align
	return t
}

// floating makes text readable over the world.
func floating(t ui.Text) ui.Text {
	t.Shadow = shadow
	return t
}

// card paints a surface that can be chosen. An accent outlines it, as the one in use.
func card(c *app.Context, r ui.Rect, id string, fill, accent ui.Color) ui.Interaction {
	it := c.Interact(r, id)
	c.Fill(r, style.Radius, ui.Shade(fill, 0.12*it.Glow))
	c.Box(r, ui.Paint{Color: accent, Radius: style.Radius, Stroke: 2})
	if it.Focused {
		c.FocusRing(r.Inset(2), style.Radius-2)
	}
	return it
}

// cutSquare takes a square from the left of r, and the gap after it.
func cutSquare(r *ui.Rect) ui.Rect {
	square := r.CutLeft(r.H)
	r.CutLeft(gap)
	return square
}

// cutRow takes a row from the top of r, and the gap below it.
func cutRow(r *ui.Rect, height float64) ui.Rect {
	row := r.CutTop(height)
	r.CutTop(gap)
	return row
}

// cutFoot takes a row from the bottom of r, and the gap above it.
func cutFoot(r *ui.Rect, height float64) ui.Rect {
	row := r.CutBottom(height)
	r.CutBottom(gap)
	return row
}

// grid lays cells out in as many columns as fit.
type grid struct {
	columns   int
	rowHeight float64
}

func newGrid(width, leastCellWidth, rowHeight float64) grid {
	return grid{columns: max(1, int((width+gap)/(leastCellWidth+gap))), rowHeight: rowHeight}
}

func (g grid) height(cells int) float64 {
	rows := (cells + g.columns - 1) / g.columns
	return max(0, float64(rows)*(g.rowHeight+gap)-gap)
}

func (g grid) cell(area ui.Rect, i int) ui.Rect {
	area.Y, area.H = area.Y+float64(i/g.columns)*(g.rowHeight+gap), g.rowHeight
	return area.Column(i%g.columns, g.columns, gap)
}

// bodyWidth returns how wide the body of a dialog is, if the dialog asks for width.
func bodyWidth(c *app.Context, width float64) float64 {
	const margins, padding = 16, 32
	return min(width, c.Safe.W-margins) - padding
}

// touching reports whether the player is using a touch screen.
func touching(c *app.Context) bool {
	return c.In.Device() == input.Touchscreen || c.In.Device() == input.Mouse && onPhone()
}

var onPhone = sync.OnceValue(platform.TouchScreen)

// level is 1 for true and 0 for false.
func level(on bool) float64 {
	if on {
		return 1
	}
	return 0
}
