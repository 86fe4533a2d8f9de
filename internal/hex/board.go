package hex

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// A grid is the outline of the boards of one radius.
type grid struct {
	set   CellSet
	cells []Cell       // in index order
	first [maxSpan]int // the index of each row's first cell
}

var grids = func() (table [MaxRadius + 1]grid) {
	for r := 1; r <= MaxRadius; r++ {
		g := &table[r]
		for i := range 2*r - 1 {
			g.first[i] = len(g.cells)
			for k := max(0, i-r+1); k <= min(2*r-2, i+r-1); k++ {
				g.set.rows[i+1] |= 1 << k
				g.cells = append(g.cells, Cell{i, k})
			}
		}
		g.cells = slices.Clip(g.cells)
	}
	return table
}()

// A Board records which cells of a hexagon are filled. Colors are kept by [Position].
type Board struct {
	free   CellSet
	radius uint8
}

// NewBoard returns an empty board. The radius must be from 1 to [MaxRadius].
func NewBoard(radius int) Board { return Board{grids[radius].set, uint8(radius)} }

// ParseBoard reads one character a cell, in index order: X or 1 for filled, O
// or 0 for empty. The length gives the radius.
func ParseBoard(text string) (Board, error) {
	radius := slices.IndexFunc(grids[1:], func(g grid) bool { return len(g.cells) == len(text) }) + 1
	if radius == 0 {
		return Board{}, fmt.Errorf("no board of radius 1 to %d has %d cells", MaxRadius, len(text))
	}
	b := NewBoard(radius)
	for n, c := range b.Cells() {
		switch text[n] {
		case 'X', '1':
			b.Fill(c)
		case 'O', '0':
		default:
			return Board{}, fmt.Errorf("cell %d is %q, which is neither filled nor empty", n, text[n])
		}
	}
	return b, nil
}

// String returns a 0 for each empty cell and a 1 for each filled one, in index order.
func (b Board) String() string {
	var text strings.Builder
	for _, c := range b.Cells() {
		if b.Filled(c) {
			text.WriteByte('1')
		} else {
			text.WriteByte('0')
		}
	}
	return text.String()
}

// Radius returns the number of cells along one side.
func (b *Board) Radius() int { return int(b.radius) }

// Span returns the length of the longest line, which is also the number of lines along an axis.
func (b *Board) Span() int { return 2*int(b.radius) - 1 }

// Middle returns the cell at the board's center.
func (b *Board) Middle() Cell { return Cell{b.Radius() - 1, b.Radius() - 1} }

// Cells returns every cell, in index order. The slice is shared: do not change it.
func (b *Board) Cells() []Cell { return grids[b.radius].cells }

// Contains reports whether c is on the board.
func (b *Board) Contains(c Cell) bool { return grids[b.radius].set.Has(c) }

// Index returns c's place in [Board.Cells], or -1 if it is off the board.
func (b *Board) Index(c Cell) int {
	if !b.Contains(c) {
		return -1
	}
	return grids[b.radius].first[c.I] + c.K - max(0, c.I-b.Radius()+1)
}

// Free returns the empty cells. The set changes with the board.
func (b *Board) Free() *CellSet { return &b.free }

// Filled reports whether c is on the board and holds a block.
func (b *Board) Filled(c Cell) bool { return b.Contains(c) && !b.free.Has(c) }

// FilledCount returns the number of blocks.
func (b *Board) FilledCount() int { return len(b.Cells()) - b.free.Len() }

// Fill puts a block on c, if it is on the board.
func (b *Board) Fill(c Cell) {
	if b.Contains(c) {
		b.free.rows[c.I+1] &^= 1 << c.K
	}
}

// The reasons for which a move is refused.
var (
	ErrOffBoard = errors.New("the piece would hang off the board")
	ErrOccupied = errors.New("the piece would cover a filled cell")
	ErrNoSlot   = errors.New("the queue has no such slot")
)

// rowMasks returns the cells of s around an anchor in column k: in the row
// before the anchor's, in its own, and in the one after. Bit k+1 stands for column k.
func (s Shape) rowMasks(k int) (before, own, after uint32) {
	r := uint32(bits.Reverse8(uint8(s)) >> 1)
	return r & 3 << k, r >> 2 & 7 << k, r >> 5 << (k + 1)
}

// covers reports whether set holds all of s around an anchor that is on the board.
func (s *CellSet) covers(shape Shape, anchor Cell) bool {
	before, own, after := shape.rowMasks(anchor.K)
	rows := s.rows[anchor.I : anchor.I+3]
	return before&^(rows[0]<<1)|own&^(rows[1]<<1)|after&^(rows[2]<<1) == 0
}

// Check returns nil if s may be placed with its center on anchor, and otherwise
// [ErrOffBoard] or [ErrOccupied].
func (b *Board) Check(s Shape, anchor Cell) error {
	switch {
	case !b.Contains(anchor):
		return ErrOffBoard
	case b.free.covers(s, anchor):
		return nil
	case grids[b.radius].set.covers(s, anchor):
		return ErrOccupied
	}
	return ErrOffBoard
}

// Anchors returns every cell on which s may be centered.
func (b *Board) Anchors(s Shape) (anchors CellSet) {
	b.findAnchors(s, &anchors, maxSpan*maxSpan)
	return anchors
}

// Fits returns the number of cells on which s may be centered.
func (b *Board) Fits(s Shape) int { return b.fitsUpTo(s, maxSpan*maxSpan) }

// CanFit reports whether s may be placed anywhere.
func (b *Board) CanFit(s Shape) bool { return b.fitsUpTo(s, 1) > 0 }

// fitsUpTo is Fits, but may stop counting once it has reached enough.
func (b *Board) fitsUpTo(s Shape, enough int) int {
	var anchors CellSet
	return b.findAnchors(s, &anchors, enough)
}

// findAnchors adds the anchors of s to a set, a row at a time, until it has
// found enough, and returns how many it found.
func (b *Board) findAnchors(s Shape, anchors *CellSet, enough int) int {
	// A mask is all ones where the shape lacks that cell, so that any board passes.
	lacks := func(bit int) uint32 { return uint32(s)>>bit&1 - 1 }
	left, lowerLeft, upperLeft, center := lacks(6), lacks(5), lacks(4), lacks(3)
	lowerRight, upperRight, right := lacks(2), lacks(1), lacks(0)
	whole, found := &grids[b.radius].set.rows, 0
	for i := 1; i <= b.Span() && found < enough; i++ {
		before, own, after := b.free.rows[i-1], b.free.rows[i], b.free.rows[i+1]
		row := whole[i] & (before<<1 | left) & (before | lowerLeft) &
			(own<<1 | upperLeft) & (own | center) & (own>>1 | lowerRight) &
			(after | upperRight) & (after>>1 | right)
		anchors.rows[i] = row
		found += bits.OnesCount32(row)
	}
	return found
}

// Place fills the cells of s around anchor and clears nothing. The placement must pass [Board.Check].
func (b *Board) Place(s Shape, anchor Cell) {
	before, own, after := s.rowMasks(anchor.K)
	rows := b.free.rows[anchor.I : anchor.I+3]
	rows[0] &^= before >> 1
	rows[1] &^= own >> 1
	rows[2] &^= after >> 1
}

// FullLines returns the lines that have no empty cell.
func (b *Board) FullLines() Lines {
	var openI, openK uint32
	var openJ uint64 // bit 32+j
	span := b.Span()
	for i, row := range b.free.rows[1 : span+1] {
		openI |= -row >> 31 << (i & 31) // the sign of -row is set unless the row is full
		openJ |= uint64(row) << 32 >> (i & 31)
		openK |= row
	}
	all := uint32(1)<<span - 1
	masks := [3]uint32{all &^ openI, all &^ uint32(openJ>>(33-b.radius)), all &^ openK}
	if masks == [3]uint32{} {
		return Lines{}
	}
	return Lines{masks, b.radius - 1}
}

// Clear empties all full lines together and returns them.
func (b *Board) Clear() Lines {
	full := b.FullLines()
	if full != (Lines{}) {
		for i := range b.Span() {
			b.free.rows[i+1] |= full.row(i)
		}
	}
	return full
}

// Completes returns the lines that a legal placement would fill.
func (b *Board) Completes(s Shape, anchor Cell) Lines {
	after := *b
	after.Place(s, anchor)
	return after.FullLines()
}

// Contact returns how many edges of a placement touch a block or the board's rim.
func (b *Board) Contact(s Shape, anchor Cell) int {
	edges := 0
	for _, offset := range s.Offsets() {
		for _, neighbor := range anchor.Add(offset).Neighbors() {
			if !b.free.Has(neighbor) {
				edges++
			}
		}
	}
	return edges
}

// Density returns the share of a legal placement's outline that touches a block
// or the board's rim. It is exactly 1 for a perfect fit.
func (b *Board) Density(s Shape, anchor Cell) float64 {
	outline := 0
	for _, offset := range s.Offsets() {
		for _, neighbor := range offset.Neighbors() {
			if !s.Has(neighbor) {
				outline++
			}
		}
	}
	return float64(b.Contact(s, anchor)) / float64(outline)
}
