package bot

import (
	"math"
	"slices"
	"testing"

	"github.com/cubby/cubby/internal/hex"
)

// plainMeanRisk plays a move on the board itself, and plans afresh with each piece that may come.
func plainMeanRisk(p hex.Position, m hex.Move) (mean float64) {
	p.Board.Place(p.Queue.At(m.Slot).Shape, m.Anchor)
	p.Board.Clear()
	for n, chance := range tilted(normalDeal, foresightTilt).odds {
		all := handOf(p.Queue)
		held := all.without(m.Slot)
		held.add(dealt[n])
		var s search
		s.start(builtIn.nets[0](), normalDeal, &p.Board, held)
		s.begin(replanPasses)
		if s.think(math.MaxInt32); !s.found || s.risk > lostRisk {
			s.risk = lostRisk
		}
		mean += chance * s.risk
	}
	return mean
}

func TestForesightTakesTheCandidateOfLeastMeanRisk(t *testing.T) {
	changed := 0
	for _, p := range positions(hex.Settings{}, 150) {
		var s search
		var f foresight
		view := See(&p, hex.Settings{})
		builtIn.begin(&s, &view)
		s.think(math.MaxInt32)
		f.begin(&s)
		candidates := slices.Clone(f.waiting)
		f.think(&s, math.MaxInt32)
		chosen := plainMeanRisk(p, s.move)
		for _, m := range candidates {
			if other := plainMeanRisk(p, m); other < chosen*(1-1e-9) {
				t.Fatalf("%v with %v: %v has risk %v, and %v only %v", p.Board, p.Queue.Pieces(), s.move, chosen, m, other)
			}
		}
		if s.move != candidates[0] {
			changed++
		}
	}
	if changed < 10 {
		t.Errorf("it changed only %d moves", changed)
	}
}
