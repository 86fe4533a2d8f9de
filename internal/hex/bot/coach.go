package bot

import (
	"math"
	"slices"

	"github.com/cubby/cubby/internal/hex"
)

// A Coach is a [Bot] that picks the move which serves a person best, and can
// put a figure on any move. It gives hints and grades games.
//
// A move's chance is the probability that the casual player ([NewCasual]),
// taking over after it, makes [Horizon] more moves. The board must be of one of
// the three sizes.
type Coach struct {
	weights *Weights
	view    View
	started bool
	search  search     // the learned bot's, for the first candidate
	waiting []hex.Move // candidates not yet rated
	listed  bool
	best    hex.Move
	rating  rating // of best
	found   bool
}

// NewCoach returns a coach with the built-in weights.
func NewCoach() *Coach { return &Coach{weights: builtIn} }

// coachCandidates is how many of the moves that look best at a glance are rated
// in full, beside the choice of the learned bot's search.
const coachCandidates = 6

// followUp is the search for the best use of the pieces that a move leaves.
var followUp = []pass{{widths: []int{6, 6}}}

// Begin implements [Bot].
func (c *Coach) Begin(v View) {
	c.view, c.started, c.listed, c.found = v, false, false, false
}

// Think implements [Bot].
func (c *Coach) Think(budget int) bool {
	if !c.started {
		c.started = true
		c.weights.begin(&c.search, &c.view)
	}
	if !c.listed {
		if c.search.think(budget) {
			c.list()
		}
		return false
	}
	for work := 0; len(c.waiting) > 0; work += c.rateWork() {
		if work > budget {
			return false
		}
		m := c.waiting[0]
		c.waiting = c.waiting[1:]
		if r := c.rate(m); !c.found || r.beats(c.rating) {
			c.best, c.rating, c.found = m, r, true
		}
	}
	return true
}

// rateWork is about what rating one move costs, in placements.
func (c *Coach) rateWork() int { return 2 * c.view.Queue.Len() * len(c.view.Board.Cells()) }

func (c *Coach) list() {
	c.listed, c.waiting = true, nil
	if !c.search.found {
		return
	}
	c.waiting = append(c.waiting, c.search.move)
	c.search.expand(0, 0, coachCandidates)
	level := c.search.promote(0)
	for n := range level {
		if !slices.Contains(c.waiting, level[n].first) {
			c.waiting = append(c.waiting, level[n].first)
		}
	}
}

// Move implements [Bot].
func (c *Coach) Move() (hex.Move, bool) { return c.best, c.found }

// Judge grades a legal move in the position that Think has finished with.
func (c *Coach) Judge(m hex.Move) Verdict {
	r := c.rate(m)
	v := Verdict{Move: m, Chance: r.chance, Best: c.best, BestChance: c.rating.chance}
	if !c.rating.beats(r) {
		v.Best, v.BestChance = m, r.chance
	}
	return v
}

// A rating is a move's chance. The odds settle ties between moves that are sure to survive.
type rating struct{ chance, odds float64 }

func (r rating) beats(other rating) bool {
	return r.chance > other.chance || r.chance == other.chance && r.odds > other.odds
}

func (c *Coach) rate(m hex.Move) rating {
	signs, alive := c.weights.examine(&c.search, &c.view, m)
	odds := c.weights.curves().of(&c.view).odds(signs)
	if c.view.Mode == hex.God {
		return rating{1, odds}
	}
	return rating{alive * odds / (1 + odds), odds}
}

// signs are the figures from which a chance is predicted.
type signs [8]float64

// examine returns the signs after a legal move, and the exact chance that the
// game does not end with it. It uses s as working memory.
func (w *Weights) examine(s *search, v *View, m hex.Move) (_ signs, alive float64) {
	index, _ := specialistFor(v)
	s.start(w.nets[index](), dealOf(v), &v.Board, handOf(v.Queue))
	after := s.force(m)

	alive, legal, stuck := 1.0, 0, 0
	for _, shape := range after.held.all() {
		anchors := int(after.room.of(&after.board, shape))
		legal, stuck = legal+anchors, stuck+1-min(anchors, 1)
	}
	if legal == 0 {
		var fits [numDealt]float64
		for n, anchors := range after.room {
			fits[n] = float64(min(anchors, 1))
		}
		alive = min(s.deal.mean(after.parent.scarce, &fits), 1)
	}

	s.beginAt(1, followUp)
	s.think(math.MaxInt32)
	filled := float64(after.board.FilledCount()) / float64(len(after.board.Cells()))
	// The danger right after the move, and after the best use of two more pieces.
	now, later := after.risk/(1+after.risk), s.risk/(1+s.risk)
	return signs{1, math.Log(now), math.Log(later), now, later, filled, 1 / float64(1+legal), float64(stuck)}, alive
}
