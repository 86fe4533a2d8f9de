package hex_test

import (
	"slices"

	"github.com/cubby/cubby/internal/hex"
)

// plainBoard is the slow twin of hex.Board: the rules as written, on a map.
type plainBoard struct {
	radius int
	filled map[hex.Cell]hex.Color
}

func newPlainBoard(radius int) *plainBoard {
	return &plainBoard{radius, map[hex.Cell]hex.Color{}}
}

func (b *plainBoard) contains(c hex.Cell) bool {
	r := b.radius
	return c.I >= 0 && c.I <= 2*r-2 && c.K >= 0 && c.K <= 2*r-2 && c.K-c.I <= r-1 && c.I-c.K <= r-1
}

func (b *plainBoard) has(c hex.Cell) bool {
	_, ok := b.filled[c]
	return ok
}

func (b *plainBoard) cells() []hex.Cell {
	var cells []hex.Cell
	for i := range 2 * b.radius {
		for k := range 2 * b.radius {
			if c := (hex.Cell{I: i, K: k}); b.contains(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func plainCells(s hex.Shape, anchor hex.Cell) []hex.Cell {
	var cells []hex.Cell
	for _, part := range []struct {
		bit  hex.Shape
		i, k int
	}{{64, -1, -1}, {32, -1, 0}, {16, 0, -1}, {8, 0, 0}, {4, 0, 1}, {2, 1, 0}, {1, 1, 1}} {
		if s&part.bit != 0 {
			cells = append(cells, hex.Cell{I: anchor.I + part.i, K: anchor.K + part.k})
		}
	}
	return cells
}

func (b *plainBoard) check(s hex.Shape, anchor hex.Cell) error {
	cells := plainCells(s, anchor)
	if !b.contains(anchor) || slices.ContainsFunc(cells, func(c hex.Cell) bool { return !b.contains(c) }) {
		return hex.ErrOffBoard
	}
	if slices.ContainsFunc(cells, b.has) {
		return hex.ErrOccupied
	}
	return nil
}

func (b *plainBoard) anchors(s hex.Shape) []hex.Cell {
	return slices.DeleteFunc(b.cells(), func(c hex.Cell) bool { return b.check(s, c) != nil })
}

// fullLines returns the cells of each full line: along I, then J, then K.
func (b *plainBoard) fullLines() [][]hex.Cell {
	var full [][]hex.Cell
	cells := b.cells()
	for _, coordinate := range []func(hex.Cell) int{
		func(c hex.Cell) int { return c.I },
		func(c hex.Cell) int { return c.K - c.I + b.radius - 1 },
		func(c hex.Cell) int { return c.K },
	} {
		lines := make([][]hex.Cell, 2*b.radius-1)
		for _, c := range cells {
			lines[coordinate(c)] = append(lines[coordinate(c)], c)
		}
		for _, line := range lines {
			if !slices.ContainsFunc(line, func(c hex.Cell) bool { return !b.has(c) }) {
				full = append(full, line)
			}
		}
	}
	return full
}

// plainGame is the slow twin of hex.Position.
type plainGame struct {
	*plainBoard
	queue []hex.Piece
	score int
}

func (g *plainGame) moves() []hex.Move {
	var moves []hex.Move
	for slot, p := range g.queue {
		for _, anchor := range g.anchors(p.Shape) {
			moves = append(moves, hex.Move{Slot: slot, Anchor: anchor})
		}
	}
	return moves
}

func (g *plainGame) play(m hex.Move, next hex.Piece) (cleared [][]hex.Cell) {
	piece := g.queue[m.Slot]
	for _, c := range plainCells(piece.Shape, m.Anchor) {
		g.filled[c] = piece.Color
		g.score++
	}
	g.queue = append(slices.Delete(g.queue, m.Slot, m.Slot+1), next)
	cleared = g.fullLines()
	for _, line := range cleared {
		for _, c := range line {
			delete(g.filled, c)
			g.score += 5
		}
	}
	return cleared
}
