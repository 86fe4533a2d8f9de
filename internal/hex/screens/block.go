package screens

import (
	"math"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/theme"
	"github.com/cubby/cubby/internal/ui"
)

// cellFill is the share of its radius that a cell covers; the rest is the gap between cells.
const cellFill = 0.93

type blockColors struct{ face, rim, ink ui.Color }

// colorsOf returns the colours of a block. They are worked out once a frame.
func (l *look) colorsOf(color hex.Color) blockColors {
	n := color
	if n < 0 {
		n = hex.NumColors
	}
	if l.blocks[n] == (blockColors{}) {
		face := l.Block(color, l.shift)
		l.blocks[n] = blockColors{face, l.Rim(face), theme.Opposite(face)}
	}
	return l.blocks[n]
}

// flat paints a plain cell.
func (l *look) flat(at ui.Point, radius float64, color ui.Color) {
	l.c.Hexagon(at, radius*cellFill, ui.Paint{Color: color, Radius: radius * 0.14})
}

// outline paints the edge of a cell.
func (l *look) outline(at ui.Point, radius float64, color ui.Color) {
	l.c.Hexagon(at, radius*cellFill, ui.Paint{Color: color, Radius: radius * 0.14, Stroke: max(1.5, radius*0.1)})
}

// glint paints the short highlight along a cell's lower right edge.
func (l *look) glint(at ui.Point, radius float64, color ui.Color) {
	if radius >= 9 {
		l.c.Line(at.Add(ui.Pt(0.47, 0.36).Mul(radius)), at.Add(ui.Pt(0.14, 0.55).Mul(radius)), radius*0.07, color)
	}
}

// block paints a filled cell, which is bevelled where an empty one is flat.
func (l *look) block(at ui.Point, radius float64, color hex.Color) {
	colors := l.colorsOf(color)
	l.c.Hexagon(at, radius*cellFill, ui.Paint{Color: colors.rim, Bottom: ui.Shade(colors.face, -0.45), Radius: radius * 0.14})
	l.c.Hexagon(at.Sub(ui.Pt(0, radius*0.08)), radius*(cellFill-0.09), ui.Paint{Color: ui.Shade(colors.rim, 0.5), Bottom: ui.Shade(colors.face, -0.2), Radius: radius * 0.13})
	l.c.Hexagon(at.Sub(ui.Pt(0, radius*0.03)), radius*0.68, ui.Paint{Color: colors.face, Bottom: ui.Shade(colors.face, 0.16), Radius: radius * 0.1})
	if l.marks && color >= 0 {
		l.c.Icon(ui.Around(at, radius*0.95, radius*0.95), colorMarks[color], colors.ink)
	} else {
		l.glint(at, radius*0.78, ui.Fade(ui.White, 0.55))
	}
}

// colorMarks give each colour a sign of its own, for players who cannot tell the hues apart.
var colorMarks = [hex.NumColors]*ui.Icon{
	{Rings: [][3]float64{{0, 0, 7}}},
	{Lines: [][]float64{{-8, 0, 8, 0}}},
	{Lines: [][]float64{{0, -8, 8, 6, -8, 6, 0, -8}}},
	{Lines: [][]float64{{-8, 0, 8, 0}, {0, -8, 0, 8}}},
	{Lines: [][]float64{{-6, -6, 6, -6, 6, 6, -6, 6, -6, -6}}},
	{Lines: [][]float64{{0, -8, 0, 8}}},
	{Lines: [][]float64{{-8, -4, 0, 6, 8, -4}}},
	{Lines: [][]float64{{-7, -4, 7, -4}, {-7, 4, 7, 4}}},
	{Lines: [][]float64{{0, -9, 8, 0, 0, 9, -8, 0, 0, -9}}},
	{Lines: [][]float64{{-6, 7, 6, -7}}},
	{Lines: [][]float64{{-9, 4, -3, -4, 3, 4, 9, -4}}},
	{Lines: [][]float64{{-7, -7, 0, 0, 7, -7}, {0, 0, 0, 8}}},
}

// piece paints a piece whose centre is cell (0, 0) of g.
func (l *look) piece(g grid, piece hex.Piece) {
	for _, offset := range piece.Shape.Offsets() {
		l.block(g.at(offset), g.Radius, piece.Color)
	}
}

// shadow paints what a piece casts from a height.
func (l *look) shadow(g grid, shape hex.Shape, height float64) {
	for _, offset := range shape.Offsets() {
		l.c.Hexagon(g.at(offset).Add(ui.Pt(0, height)), g.Radius*0.9, ui.Paint{Color: ui.Fade(ui.Black, 0.25), Blur: height + 1})
	}
}

// board paints every cell of a position.
func (l *look) board(g grid, p *hex.Position) {
	glint, faint := ui.Mix(l.Empty, l.Table, 0.3), theme.Contrast(l.Empty, l.Table) < 1.3
	for _, cell := range p.Board.Cells() {
		if color := p.Color(cell); color == hex.Empty {
			l.flat(g.at(cell), g.Radius, l.Empty)
			l.glint(g.at(cell), g.Radius, glint)
			if faint {
				l.outline(g.at(cell), g.Radius, ui.Mix(l.Empty, theme.Opposite(l.Table), 0.12))
			}
		} else {
			l.block(g.at(cell), g.Radius, color)
		}
	}
}

// trayGround paints the ground of the queue.
func (l *look) trayGround(r ui.Rect, radius float64) {
	l.c.Fill(r, radius, l.Tray)
	if theme.Contrast(l.Tray, l.Table) < 1.1 {
		l.c.Fill(r, radius, ui.Fade(theme.Opposite(l.Table), 0.06))
	}
}

// queued paints a piece of the queue, dimmed if it fits nowhere.
func (l *look) queued(g grid, piece hex.Piece, board *hex.Board) {
	if board.CanFit(piece.Shape) {
		l.shadow(g, piece.Shape, g.Radius*0.14)
		l.piece(g, piece)
		return
	}
	for _, offset := range piece.Shape.Offsets() {
		l.flat(g.at(offset), g.Radius, ui.Fade(l.colorsOf(piece.Color).face, 0.18))
		l.outline(g.at(offset), g.Radius, ui.Fade(theme.Opposite(l.Tray), 0.28))
	}
}

// cross marks a cell on which a piece cannot lie.
func (l *look) cross(at ui.Point, radius float64, color ui.Color) {
	l.c.Icon(ui.Around(at, radius*1.2, radius*1.2), ui.IconClose, color)
}

// sparkle paints a star of four points.
func sparkle(c *app.Context, at ui.Point, radius float64, color ui.Color) {
	for _, angle := range []float64{0, math.Pi / 2} {
		c.Box(ui.Around(at, 2*radius, radius*0.3), ui.Paint{Color: color, Radius: radius, Angle: angle})
	}
}
