package bot

import (
	"math/bits"

	"github.com/cubby/cubby/internal/hex"
)

// NewNrsearch returns the original game's bot, move for move. It looks one move
// ahead and favors snug placements, large pieces and long lines.
func NewNrsearch() Bot { return &oneStep{choose: nrsearch} }

func nrsearch(v *View) (best hex.Move, ok bool) {
	b, queue, bestValue := &v.Board, v.Queue, 0.0
	g := geometryOf(b.Radius())
	var lines lineCounts
	lines.count(g, b)
	near := lines.nearlyFull(g)
	for slot := range queue.Len() {
		shape := queue.At(slot).Shape
		n, footprints, halo := shape.Len(), g.footprints(shape), &halos[shape]
		anchors := b.Anchors(shape)
		for i := range g.span {
			for row := anchors.Row(i); row != 0; row &= row - 1 {
				anchor := hex.Cell{I: i, K: bits.TrailingZeros32(row)}
				edges := 6*n - cornerQuirk(shape, anchor)
				length := g.length(near.completedBy(&footprints[g.place(anchor)]))
				value := float64(halo.contact(b, anchor))/float64(edges) + float64(n)
				if value += float64(length) / float64(g.radius); value > bestValue {
					best, bestValue = hex.Move{Slot: slot, Anchor: anchor}, value
				}
			}
		}
	}
	return best, bestValue > 0
}

// cornerQuirk is an accident of the original, which mixes up board cells and
// piece offsets where the two can be equal: at the left corner.
func cornerQuirk(shape hex.Shape, anchor hex.Cell) int {
	if anchor.I > 2 || anchor.K > 2 {
		return 0
	}
	return int(halos[shape].quirk[anchor.I][anchor.K])
}

// A halo is the surroundings of a shape, in a 5x5 window with the anchor in the middle.
type halo struct {
	// Bit 5i+k of touching[n] is bit n of the number of the shape's cells next to (i, k).
	touching [3]uint32
	quirk    [3][3]uint8 // cornerQuirk by anchor
}

var halos = func() (table [hex.Full + 1]halo) {
	for shape := range hex.Full + 1 {
		h := &table[shape]
		for at := range 25 {
			cell := hex.Cell{I: at/5 - 2, K: at%5 - 2}
			touching := 0
			for _, neighbor := range cell.Neighbors() {
				if shape.Has(neighbor) {
					touching++
				}
			}
			for n := range h.touching {
				h.touching[n] |= uint32(touching>>n&1) << at
			}
			if !shape.Has(cell) || cell.I < 0 || cell.K < 0 {
				continue
			}
			// The quirk counts for each anchor that puts some cell of the shape on this board cell.
			for _, offset := range shape.Offsets() {
				if anchor := cell.Sub(offset); anchor.I >= 0 && anchor.K >= 0 {
					h.quirk[anchor.I][anchor.K] += uint8(touching + 1)
				}
			}
		}
	}
	return table
}()

// contact is [hex.Board.Contact] for a legal placement, on bits.
func (h *halo) contact(b *hex.Board, anchor hex.Cell) int {
	var free uint32
	for i := max(anchor.I-2, 0); i <= min(anchor.I+2, b.Span()); i++ {
		free |= b.Free().Row(i) << 2 >> anchor.K & 31 << (5 * (i - anchor.I + 2))
	}
	return bits.OnesCount32(h.touching[0]&^free) + 2*bits.OnesCount32(h.touching[1]&^free) +
		4*bits.OnesCount32(h.touching[2]&^free)
}
