package bot

import "github.com/cubby/cubby/internal/hex"

// NewLearned returns the strongest bot: a trained net and a search over the
// visible queue, with the built-in weights.
func NewLearned() Bot { return builtIn.NewLearned() }

// NewLearned returns the learned bot with these weights. On a board that is of
// none of the three sizes it plays as [Nrsearch].
func (w *Weights) NewLearned() Bot { return &learned{weights: w} }

type learned struct {
	weights   *Weights
	view      View
	started   bool
	alarmed   bool
	search    search
	foresight foresight
}

func (b *learned) Begin(v View) { b.view, b.started, b.alarmed = v, false, false }

func (b *learned) Think(budget int) bool {
	if !b.started {
		b.started = true
		b.weights.begin(&b.search, &b.view)
	}
	if b.alarmed {
		return b.foresight.think(&b.search, budget)
	}
	if !b.search.think(budget) {
		return false
	}
	index, ok := specialistFor(&b.view)
	if b.alarmed = ok && b.search.found && b.search.risk >= specialists[index].alarm; b.alarmed {
		b.foresight.begin(&b.search)
	}
	return !b.alarmed
}

func (b *learned) Move() (hex.Move, bool) { return b.search.move, b.search.found }

// begin starts the learned bot's search of a view.
func (w *Weights) begin(s *search, v *View) {
	index, ok := specialistFor(v)
	if !ok {
		s.begin(nil)
		s.move, s.found = nrsearch(v)
		return
	}
	s.start(w.nets[index](), dealOf(v), &v.Board, handOf(v.Queue))
	s.begin(specialists[index].passes)
}
