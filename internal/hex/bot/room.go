package bot

import (
	"math/bits"
	"slices"

	"github.com/cubby/cubby/internal/hex"
)

// numDealt is the number of shapes that can be dealt: the catalog and the ring.
const numDealt = 37

var (
	dealt = [numDealt]hex.Shape(append(hex.Catalog(), hex.Ring))

	// dealtIndex gives each shape's place in dealt, or -1.
	dealtIndex = func() (table [hex.Full + 1]int8) {
		for shape := range hex.Full + 1 {
			table[shape] = int8(slices.Index(dealt[:], shape))
		}
		return table
	}()

	// hardTargets is the set of dealt shapes that Hard deals when they are scarce.
	hardTargets = func() (set uint64) {
		for n, shape := range dealt {
			if hex.HardTargets(shape) {
				set |= 1 << n
			}
		}
		return set
	}()
)

// maxRoom is the number of anchors beyond which more make no difference.
const maxRoom = 63

// A room holds how many anchors each dealt shape has on a board, up to maxRoom.
type room [numDealt]uint8

func (r *room) measure(b *hex.Board) {
	if b.Radius() == hex.Small.Radius() {
		r.measureSmall(b)
		return
	}
	for n, shape := range dealt {
		r[n] = uint8(min(b.Fits(shape), maxRoom))
	}
}

// measureSmall holds the small board in one word. Cell (i, k) is bit 13i+k mod
// 61, which gives each cell its own bit and makes each neighbor a rotation.
func (r *room) measureSmall(b *hex.Board) {
	const cells = 61
	rotate := func(word uint64, n int) uint64 { return (word<<n | word>>(cells-n)) & (1<<cells - 1) }
	var free uint64
	for i := range 9 {
		free |= rotate(uint64(b.Free().Row(i)), 13*i%cells)
	}
	// low and high hold the anchors that suit each subset of a piece byte's low and high bits.
	var low [16]uint64
	var high [8]uint64
	low[0], high[0] = 1<<cells-1, 1<<cells-1
	for bit, shift := range [7]int{cells - 14, cells - 13, cells - 1, 0, 1, 13, 14} {
		open := rotate(free, shift) & smallHasNeighbor[bit]
		subsets, size := low[:], 1<<bit
		if bit >= 4 {
			subsets, size = high[:], size>>4
		}
		for n, anchors := range subsets[:size] {
			subsets[size+n] = anchors & open
		}
	}
	for n, shape := range &dealt {
		r[n] = uint8(bits.OnesCount64(low[shape&15] & high[shape>>4&7]))
	}
}

// smallHasNeighbor holds, for each bit of a piece byte, the anchors that keep that cell on the small board.
var smallHasNeighbor = func() (table [7]uint64) {
	empty := hex.NewBoard(hex.Small.Radius())
	for bit := range table {
		anchors := empty.Anchors(1 << bit)
		for c := range anchors.All() {
			table[bit] |= 1 << ((13*c.I + c.K) % 61)
		}
	}
	return table
}()

// of returns the room for any shape on the board that r measured.
func (r *room) of(b *hex.Board, shape hex.Shape) uint8 {
	if n := dealtIndex[shape]; n >= 0 {
		return r[n]
	}
	return uint8(min(b.Fits(shape), maxRoom))
}

// scarce returns the set of dealt shapes among which Hard would choose.
func (r *room) scarce() (set uint64) {
	for n, anchors := range r {
		set |= uint64(int64(anchors)-hex.HardScarce) >> 63 << (n & 63)
	}
	return set & hardTargets
}

// A deal is a bot's model of where pieces come from.
type deal struct {
	odds [numDealt]float64 // of each dealt shape, while nothing is scarce
	hard bool
}

var normalDeal, easyDeal, hardDeal = func() (normal, easy, hard *deal) {
	normal, easy, hard = &deal{}, &deal{}, &deal{hard: true}
	for n, shape := range dealt {
		normal.odds[n], easy.odds[n], hard.odds[n] = hex.Odds(shape, false), hex.Odds(shape, true), hex.HardOdds(shape)
	}
	return normal, easy, hard
}()

func dealOf(v *View) *deal { return dealFor(v.Easy, v.Mode) }

// dealFor returns the model of a deal. God only ever helps, so it counts as no mode.
func dealFor(easy bool, mode hex.Mode) *deal {
	switch {
	case easy:
		return easyDeal
	case mode == hex.Hard:
		return hardDeal
	}
	return normalDeal
}

// mean averages a value of each dealt shape over the piece that is dealt when the given shapes are scarce.
func (d *deal) mean(scarce uint64, values *[numDealt]float64) float64 {
	sum := 0.0
	if scarce == 0 {
		for n, chance := range &d.odds {
			sum += float64(chance * values[n])
		}
		return sum
	}
	for set := scarce; set != 0; set &= set - 1 {
		sum += values[bits.TrailingZeros64(set)]
	}
	return sum / float64(bits.OnesCount64(scarce))
}
