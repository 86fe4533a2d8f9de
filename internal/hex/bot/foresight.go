package bot

import (
	"math"
	"slices"

	"github.com/cubby/cubby/internal/hex"
)

// A foresight chooses again where even the safest plan is risky. A plan is rated as if it had to be
// played to its end, but after one move there is a new piece and a new plan. So for each of a few first
// moves it plans once with every piece that may come, and takes the move whose mean risk is least.
// It can be paused after any of those plans.
type foresight struct {
	waiting []hex.Move // the current candidate and those after it
	list    [planStarts + safeStarts]hex.Move
	deal    deal
	after   *node // the current candidate's position
	next    int   // the index in dealt of the next piece to plan with
	sum     float64
	least   float64 // the mean risk of the best candidate so far
	replan  search
}

const (
	planStarts = 4 // candidates that begin the safest plans
	safeStarts = 2 // candidates that are safest by themselves

	// foresightTilt overweights the awkward pieces, since a game is lost to a run of them.
	foresightTilt = 0.2
	// lostRisk stands for the infinite odds of a lost game.
	lostRisk = 20
	// replanWork is about what one plan costs, in placements.
	replanWork = 400
)

var replanPasses = []pass{{widths: []int{2, 3, 2}}}

// begin lists the candidates from a search that has ended with a move.
func (f *foresight) begin(s *search) {
	f.waiting = append(f.list[:0], s.move)
	add := func(m hex.Move) {
		if !slices.Contains(f.waiting, m) {
			f.waiting = append(f.waiting, m)
		}
	}
	for _, index := range s.order {
		if len(f.waiting) < planStarts {
			add(s.levels[s.depth][index].first)
		}
	}
	s.rank(s.levels[1])
	for _, index := range s.order[:min(safeStarts, len(s.order))] {
		add(s.levels[1][index].first)
	}
	f.deal, f.after, f.least = tilted(s.deal, foresightTilt), nil, math.Inf(1)
}

// think does about budget placements' work, leaves the best move so far in s, and reports whether it is done.
func (f *foresight) think(s *search, budget int) bool {
	for work := 0; len(f.waiting) > 0; work += replanWork {
		if work > budget {
			return false
		}
		if f.after == nil {
			f.after, f.next, f.sum = s.force(f.waiting[0]), 0, 0
		}
		if chance := f.deal.odds[f.next]; chance > 0 {
			f.sum += float64(chance * f.riskWith(s, dealt[f.next]))
		}
		if f.next++; f.next < numDealt && f.sum < f.least {
			continue
		}
		if f.sum < f.least {
			f.least, s.move = f.sum, f.waiting[0]
		}
		f.waiting, f.after = f.waiting[1:], nil
	}
	return true
}

// riskWith returns the risk of the safest plan once the current candidate has brought a piece.
func (f *foresight) riskWith(s *search, shape hex.Shape) float64 {
	held := f.after.held
	held.add(shape)
	f.replan.start(s.net, s.deal, &f.after.board, held)
	f.replan.begin(replanPasses)
	if f.replan.think(math.MaxInt32); !f.replan.found {
		return lostRisk
	}
	return min(f.replan.risk, lostRisk)
}
