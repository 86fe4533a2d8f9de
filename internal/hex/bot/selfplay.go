package bot

import (
	"math"

	"github.com/cubby/cubby/internal/hex"
)

// A course says how one net is trained.
type course struct {
	settings hex.Settings
	queue    int     // shorter than the game's, which keeps danger frequent
	moves    int     // of self-play
	tilt     float64 // the share of pieces that come from the awkward bag
	rate     float64 // the learning rate at the start; it falls to zero
}

// discount is how much a death counts for each move that it lies ahead.
const discount = 0.95

// A trainer improves a net by temporal-difference learning from its own games.
type trainer struct {
	course
	beam
	dealer hex.Dealer
	dealt  int // the number of pieces dealt so far
}

func (t *trainer) draw(judged *hex.Board) hex.Shape {
	t.dealt++
	if t.tilt > 0 {
		rng := t.dealer.Seed.Stream(uint64(t.dealt) + tiltStreams)
		if float64(rng.IntN(1000)) < 1000*t.tilt {
			return awkward[rng.IntN(len(awkward))]
		}
	}
	return t.dealer.Deal(t.dealt, judged).Shape
}

func (t *trainer) newGame() {
	empty := hex.NewBoard(t.net.radius)
	var held hand
	for range t.queue {
		held.add(t.draw(&empty))
	}
	t.start(t.net, t.deal, &empty, held)
}

// step plays one move, and moves the rating of the position before it towards that of the one after.
func (t *trainer) step(rate float64) {
	now := &t.levels[0][0]
	now.sum = t.net.total(now.entries)
	t.expand(0, 0, t.queue)
	next := t.safest(t.promote(0))
	if next == nil {
		t.learn(now, 1, rate)
		t.newGame()
		return
	}
	t.learn(now, float64(discount*t.danger(next)), rate)
	next.held.add(t.draw(&now.board))
	*now, *next = *next, *now
	now.parent = nil
}

// danger returns the discounted chance of dying from a node, averaged exactly over the piece to come.
func (t *trainer) danger(n *node) float64 {
	stuck := true
	for _, shape := range n.held.all() {
		stuck = stuck && n.room.of(&n.board, shape) == 0
	}
	var chances [numDealt]float64
	t.dealtOdds(n, &chances)
	held := t.heldOdds(n)
	for index, factor := range chances {
		odds := float64(held * factor)
		chances[index] = odds / (1 + odds)
		if stuck && n.room[index] == 0 {
			chances[index] = 1
		}
	}
	return t.deal.mean(n.parent.scarce, &chances)
}

func (t *trainer) learn(n *node, target, rate float64) {
	odds := t.heldOdds(n)
	predicted := odds / (1 + odds)
	// Dividing by the root of the prediction lets safe positions, whose errors are tiny, teach too.
	change := logit(logitOne * rate * max(min((target-predicted)/math.Sqrt(predicted+1e-9), 4), -4))
	for _, entry := range n.entries {
		t.net.patches[entry] += change
	}
	for _, shape := range n.held.all() {
		kind, level := kindOf[shape], roomLevel[n.room.of(&n.board, shape)]
		t.net.setPiece(kind, level, t.net.pieces[kind][level]+change/4)
	}
}

// symmetrize gives the entries that stand for symmetric patterns their mean weight.
func (n *net) symmetrize(representatives []int32) {
	sums, counts := make([]int64, n.weights), make([]int64, n.weights)
	for entry, r := range representatives {
		sums[r] += int64(n.patches[entry])
		counts[r]++
	}
	for entry, r := range representatives {
		n.patches[entry] = logit(sums[r] / counts[r])
	}
}

// trainBatch is the number of moves between two reports, and between two symmetrizings.
const trainBatch = 200_000

// train returns a new net, or nil once report, which is told of each batch, returns false.
func (c course) train(seed hex.Seed, report func(moves int) bool) *net {
	t := trainer{course: c, dealer: hex.Dealer{Settings: c.settings, Seed: seed}}
	harder := tilted(dealFor(c.settings.Easy, c.settings.Mode), c.tilt)
	t.net, t.deal = newNet(c.settings.Size.Radius()), &harder
	t.net.patches = make([]logit, t.net.weights)
	representatives := t.net.representatives()
	t.newGame()
	for done := 0; done < c.moves; done += trainBatch {
		left := 1 - float64(done)/float64(c.moves)
		moves := min(trainBatch, c.moves-done)
		for range moves {
			t.step(c.rate * left)
		}
		t.net.symmetrize(representatives)
		if !report(moves) {
			return nil
		}
	}
	return t.net
}

// awkward is a bag of the shapes that end a strong player's games: fans, the full hexagon and arcs.
var awkward = []hex.Shape{57, 78, 57, 78, 57, 78, 57, 78, 127, 127, 127, 23, 39, 83, 101, 114, 116}

// tiltStreams is where the seed's streams for the awkward bag start, far from those of the deal.
const tiltStreams = 1 << 50

// tilted returns a deal in which a share of the pieces comes from the awkward bag.
func tilted(d *deal, share float64) deal {
	t := *d
	for n := range t.odds {
		t.odds[n] *= 1 - share
	}
	for _, shape := range awkward {
		t.odds[dealtIndex[shape]] += share / float64(len(awkward))
	}
	return t
}
