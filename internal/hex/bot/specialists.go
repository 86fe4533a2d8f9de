package bot

import (
	"math"

	"github.com/cubby/cubby/internal/hex"
)

// A specialist is one of the nets: how it is trained, and how it searches.
type specialist struct {
	course
	passes []pass
	// alarm is the risk from which the move is chosen again with foresight. That does not model Hard's deal.
	alarm float64
}

const never = math.MaxFloat64

// specialists holds, for each size, a net for the plain deals and then one for Hard.
// Changing a course means training again. A pass's risk is on its own net's
// scale: the thresholds send the few most dangerous moves in a hundred on to the next pass.
var specialists = [2 * len(hex.Sizes)]specialist{
	{
		course{settings: hex.Settings{Size: hex.Small}, queue: 2, tilt: 0.2, moves: 50_000_000, rate: 0.005},
		[]pass{{[]int{3, 4, 2}, 0.0245}, {[]int{10, 12, 8}, 0.036}, {[]int{32, 64, 48}, 0}},
		0.037,
	},
	{
		course{settings: hex.Settings{Size: hex.Small, Mode: hex.Hard}, queue: 2, moves: 30_000_000, rate: 0.004},
		[]pass{{[]int{8, 12, 12}, 0}},
		never,
	},
	{
		course{settings: hex.Settings{Size: hex.Medium}, queue: 1, tilt: 0.3, moves: 8_000_000, rate: 0.007},
		[]pass{{[]int{2}, 0.003}, {[]int{4, 6, 6}, 0}},
		never,
	},
	{
		course{settings: hex.Settings{Size: hex.Medium, Mode: hex.Hard}, queue: 1, moves: 12_000_000, rate: 0.007},
		[]pass{{[]int{4, 6, 6}, 0}},
		never,
	},
	{
		course{settings: hex.Settings{Size: hex.Large}, queue: 1, tilt: 0.3, moves: 6_000_000, rate: 0.005},
		[]pass{{[]int{2}, 0.0005}, {[]int{4, 6, 6}, 0}},
		never,
	},
	{
		course{settings: hex.Settings{Size: hex.Large, Mode: hex.Hard}, queue: 1, moves: 10_000_000, rate: 0.005},
		[]pass{{[]int{4, 6, 6}, 0}},
		never,
	},
}

// specialistFor returns the index of the net for a view, or false if the board has none of the sizes.
func specialistFor(v *View) (int, bool) {
	for _, size := range hex.Sizes {
		if size.Radius() != v.Board.Radius() {
			continue
		}
		if dealOf(v).hard {
			return 2*int(size) + 1, true
		}
		return 2 * int(size), true
	}
	return 0, false
}
