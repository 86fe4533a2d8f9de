package bot

import (
	"math/bits"

	"github.com/cubby/cubby/internal/hex"
)

// A logit is the logarithm of odds, in fixed point. Sums of them are exact, so
// a placement can be rated by what it changes.
type logit = int32

const logitOne = 1 << 20

// oddsOf returns e to the power of x. It uses only operations that IEEE 754
// fixes, unlike math.Exp, so that training gives the same weights everywhere.
func oddsOf(x logit) float64 {
	y := 1 + float64(x)/(logitOne<<12)
	for range 12 {
		y *= y
	}
	return y
}

// A net rates a position by the odds that the game ends soon. Their logarithm
// is a sum of one weight for each patch of the board, and one for each piece in
// the queue, chosen by its kind and by how much room it has.
type net struct {
	*layout
	// A net in training has its patches' weights in full. One read from a file
	// has them as stored, in steps of netStep, which takes half the cache.
	patches []logit
	stored  []int16

	pieces    [numKinds][numRoomLevels]logit
	pieceOdds [numKinds][numRoomLevels]float64 // oddsOf each weight in pieces
}

func newNet(radius int) *net {
	n := &net{layout: layouts[radius]()}
	for kind := range numKinds {
		for level := range uint8(numRoomLevels) {
			n.setPiece(uint8(kind), level, 0)
		}
	}
	return n
}

func (n *net) setPiece(kind, level uint8, w logit) {
	n.pieces[kind][level], n.pieceOdds[kind][level] = w, oddsOf(w)
}

// numKinds counts the families of dealt shapes, and kind 0 for all other shapes.
const numKinds = 11

// kindOf gives shapes that are turns or mirrors of each other the same number.
var kindOf = func() (table [hex.Full + 1]uint8) {
	kinds := uint8(0)
	for _, shape := range dealt {
		if table[shape] != 0 {
			continue
		}
		kinds++
		for _, other := range dealt {
			if congruent(shape, other) {
				table[other] = kinds
			}
		}
	}
	return table
}()

func congruent(a, b hex.Shape) bool {
	for _, symmetry := range symmetries() {
		shared := 0
		for _, offset := range a.Offsets() {
			if b.Has(symmetry(offset)) {
				shared++
			}
		}
		if shared == a.Len() && shared == b.Len() {
			return true
		}
	}
	return false
}

const numRoomLevels = 16

// roomLevel groups numbers of anchors: finely where they are few.
var roomLevel = func() (table [maxRoom + 1]uint8) {
	for level, least := range [numRoomLevels]int{0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 44, 60} {
		for anchors := least; anchors <= maxRoom; anchors++ {
			table[anchors] = uint8(level)
		}
	}
	return table
}()

// A state is a board with all that a net needs to rate placements on it quickly.
type state struct {
	board   hex.Board
	lines   lineCounts
	entries []int32 // the weight that each patch selects
	sum     logit   // of those weights
}

func (n *net) load(s *state, b *hex.Board) {
	s.board = *b
	s.lines.count(n.geometry, b)
	s.entries = append(s.entries[:0], n.empty...)
	for _, c := range b.Cells() {
		if !b.Free().Has(c) {
			for _, t := range n.cellTerms[n.place(c)] {
				s.entries[t.patch()] += t.stride()
			}
		}
	}
	s.sum = n.total(s.entries)
}

// total returns the sum of the weights that a state's entries select.
func (n *net) total(entries []int32) logit {
	if n.stored != nil {
		return netStep * sumOf(n.stored, entries)
	}
	return sumOf(n.patches, entries)
}

func sumOf[W int16 | int32](weights []W, entries []int32) (sum int32) {
	for _, entry := range entries {
		sum += int32(weights[entry])
	}
	return sum
}

// sumAfter returns the patches' sum after a placement that clears nothing.
func (n *net) sumAfter(s *state, terms []term) logit {
	if n.stored != nil {
		return s.sum + netStep*changeOf(n.stored, s.entries, terms)
	}
	return s.sum + changeOf(n.patches, s.entries, terms)
}

func changeOf[W int16 | int32](weights []W, entries []int32, terms []term) (change int32) {
	for _, t := range terms {
		entry := entries[t.patch()]
		change += int32(weights[entry+t.stride()]) - int32(weights[entry])
	}
	return change
}

// play sets to to the state after a legal placement that completes the given lines.
func (n *net) play(to, from *state, shape hex.Shape, anchor hex.Cell, completed uint64) {
	to.board, to.lines = from.board, from.lines
	to.entries = append(to.entries[:0], from.entries...)
	entries := to.entries
	to.board.Place(shape, anchor)
	for _, offset := range shape.Offsets() {
		to.lines.add(n.geometry, anchor.Add(offset), -1)
	}
	for _, t := range n.termsOf[shape]()[n.place(anchor)] {
		entries[t.patch()] += t.stride()
	}
	if completed != 0 {
		to.board.Clear()
	}
	for ; completed != 0; completed &= completed - 1 {
		line := bits.TrailingZeros64(completed)
		later := completed &^ (1 << line)
		for _, c := range n.lines[line] {
			// A cell where lines cross is emptied with the last of them.
			if through := n.linesThrough(c); later != 0 && (later>>through[1]|later>>through[2])&1 != 0 {
				continue
			}
			to.lines.add(n.geometry, c, 1)
			for _, t := range n.cellTerms[n.place(c)] {
				entries[t.patch()] -= t.stride()
			}
		}
	}
	to.sum = n.total(entries)
}
