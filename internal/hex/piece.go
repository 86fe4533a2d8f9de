package hex

import (
	"math/bits"
	"slices"
)

// A Shape is a subset of a center cell and its six neighbors, as the original's
// piece byte. From bit 64 down: left, lower left, upper left, center, lower
// right, upper right, right.
type Shape uint8

// The shapes that the rules name.
const (
	Single Shape = 8   // the center alone
	Ring   Shape = 119 // all but the center; only Hard deals it
	Full   Shape = 127 // all seven cells
)

var shapeOffsets = func() (table [Full + 1][]Cell) {
	all := [7]Cell{{-1, -1}, {-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}, {1, 1}}
	for s := range table {
		for n, offset := range all {
			if s&(64>>n) != 0 {
				table[s] = append(table[s], offset)
			}
		}
		table[s] = slices.Clip(table[s])
	}
	return table
}()

// Valid reports whether s is a piece byte: 1 to 127.
func (s Shape) Valid() bool { return s >= 1 && s <= Full }

// Len returns the number of cells.
func (s Shape) Len() int { return bits.OnesCount8(uint8(s)) }

// Offsets returns the cells relative to the center. The slice is shared: do not change it.
func (s Shape) Offsets() []Cell { return shapeOffsets[s&Full] }

// Has reports whether the shape holds the cell at an offset from its center.
func (s Shape) Has(offset Cell) bool { return slices.Contains(s.Offsets(), offset) }

// A Color is an index into a theme's palette, or one of the two values below.
type Color int8

const (
	// NumColors is the length of a palette.
	NumColors = 12

	// Empty is the color of a cell with no block.
	Empty Color = -1
	// Uncolored is the color of a block from a file that recorded none.
	Uncolored Color = -2
)

// A Piece is a shape in a color.
type Piece struct {
	Shape Shape
	Color Color
}

// Valid reports whether the piece has a valid shape, and a palette color or [Uncolored].
func (p Piece) Valid() bool {
	return p.Shape.Valid() && (p.Color == Uncolored || p.Color >= 0 && p.Color < NumColors)
}

// A Queue holds the pieces on offer; slot 0 is the leftmost. The zero value is empty.
type Queue struct {
	pieces [MaxQueue]Piece
	len    uint8
}

// NewQueue returns a queue of the given pieces. It panics on more than [MaxQueue].
func NewQueue(pieces ...Piece) Queue {
	q := Queue{len: uint8(len(pieces))}
	copy(q.pieces[:len(pieces)], pieces)
	return q
}

// Len returns the number of slots.
func (q Queue) Len() int { return int(q.len) }

// At returns the piece in a slot.
func (q Queue) At(slot int) Piece { return q.pieces[slot] }

// Pieces returns a copy of the pieces, in slot order.
func (q Queue) Pieces() []Piece { return slices.Clone(q.pieces[:q.len]) }

// replace takes the piece out of a slot, closes the gap and puts next in the last slot.
func (q *Queue) replace(slot int, next Piece) {
	last := int(q.len) - 1
	for ; slot < last; slot++ {
		q.pieces[slot] = q.pieces[slot+1]
	}
	q.pieces[last] = next
}
