package hex

import "iter"

// PointsPerLineCell is the score for each cell of each cleared line.
const PointsPerLineCell = 5

// A Move plays the piece in a queue slot with its center on the anchor.
type Move struct {
	Slot   int
	Anchor Cell
}

// An Outcome tells what a move did.
type Outcome struct {
	Move    Move
	Piece   Piece // the piece played
	Dealt   Piece // the piece that joined the queue
	Cleared Lines
	Points  int
}

// Placed returns the cells that the piece filled, some of which may have cleared at once.
func (o Outcome) Placed() []Cell {
	cells := make([]Cell, 0, o.Piece.Shape.Len())
	for _, offset := range o.Piece.Shape.Offsets() {
		cells = append(cells, o.Move.Anchor.Add(offset))
	}
	return cells
}

// A Position is what a player sees between two moves.
type Position struct {
	Board Board
	Queue Queue
	Turn  int // the number of moves made
	Score int

	colors [maxSpan][maxSpan]Color // of the last block on each cell; clearing leaves it
}

// Color returns the color of the block on c, or [Empty].
func (p *Position) Color(c Cell) Color {
	if !p.Board.Filled(c) {
		return Empty
	}
	return p.LastColor(c)
}

// LastColor returns the color of the block that lies, or last lay, on a board
// cell: for a cell just cleared, the color it had.
func (p *Position) LastColor(c Cell) Color { return p.colors[c.I][c.K] }

// Paint puts a block on a board cell outside the rules, to set up a picture or a test.
func (p *Position) Paint(c Cell, color Color) {
	p.Board.Fill(c)
	p.colors[c.I][c.K] = color
}

// Check returns nil for a legal move, and otherwise [ErrNoSlot], [ErrOffBoard] or [ErrOccupied].
func (p *Position) Check(m Move) error {
	if m.Slot < 0 || m.Slot >= p.Queue.Len() {
		return ErrNoSlot
	}
	return p.Board.Check(p.Queue.At(m.Slot).Shape, m.Anchor)
}

// Moves yields the legal moves, by slot and then by the anchor's index.
func (p *Position) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for slot := range p.Queue.Len() {
			anchors := p.Board.Anchors(p.Queue.At(slot).Shape)
			for anchor := range anchors.All() {
				if !yield(Move{slot, anchor}) {
					return
				}
			}
		}
	}
}

// RandomMove returns one of the legal moves, each as likely as any other, or
// false if there is none.
func (p *Position) RandomMove(rng *Rand) (Move, bool) {
	var anchors [MaxQueue]CellSet
	var counts [MaxQueue]int
	total := 0
	for slot := range p.Queue.Len() {
		counts[slot] = p.Board.findAnchors(p.Queue.pieces[slot].Shape, &anchors[slot], maxSpan*maxSpan)
		total += counts[slot]
	}
	if total == 0 {
		return Move{}, false
	}
	slot, n := 0, rng.IntN(total)
	for ; n >= counts[slot]; slot++ {
		n -= counts[slot]
	}
	return Move{slot, anchors[slot].nth(n)}, true
}

// Over reports whether no piece of the queue fits.
func (p *Position) Over() bool {
	for slot := range p.Queue.Len() {
		if p.Board.CanFit(p.Queue.At(slot).Shape) {
			return false
		}
	}
	return true
}

// Play makes a move after which next joins the queue. A refused move changes nothing.
func (p *Position) Play(m Move, next Piece) (Outcome, error) {
	if err := p.Check(m); err != nil {
		return Outcome{}, err
	}
	return p.apply(m, next), nil
}

// apply is Play for a move known to be legal.
func (p *Position) apply(m Move, next Piece) Outcome {
	piece := p.Queue.At(m.Slot)
	p.Board.Place(piece.Shape, m.Anchor)
	for _, offset := range piece.Shape.Offsets() {
		p.colors[m.Anchor.I+offset.I][m.Anchor.K+offset.K] = piece.Color
	}
	p.Queue.replace(m.Slot, next)
	cleared := p.Board.Clear()
	points := piece.Shape.Len() + PointsPerLineCell*cleared.Length()
	p.Turn++
	p.Score += points
	return Outcome{Move: m, Piece: piece, Dealt: next, Cleared: cleared, Points: points}
}
