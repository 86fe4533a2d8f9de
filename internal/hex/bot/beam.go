package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cubby/cubby/internal/hex"
)

// maxDepth is the most moves that a plan holds.
const maxDepth = 3

// A node is the position after the first moves of a plan.
type node struct {
	state
	room   room
	held   hand     // the known pieces not yet played
	first  hex.Move // of the plan
	parent *node
	key    uint32  // the same for plans that make the same placements in any order
	scarce uint64  // the shapes that Hard would deal on this board
	risk   float64 // the odds that the game ends soon
}

// A beam searches orders and placements of the known pieces, a move deeper at
// a time. Each placement gets a quick rating; the best few become nodes, are
// rated in full, and are searched on.
type beam struct {
	net     *net
	deal    *deal
	levels  [maxDepth + 1][]node // the root, then the nodes after each move
	short   shortList            // for the next level
	order   []int                // the nodes of the newest level, safest first
	scratch state
}

// start makes a position the root.
func (b *beam) start(n *net, d *deal, board *hex.Board, held hand) {
	b.net, b.deal = n, d
	root := &b.resize(0, 1)[0]
	n.load(&root.state, board)
	root.held, root.key = held, 0
	b.survey(root)
	b.short = b.short[:0]
}

// resize sets a level's length, keeping the memory of its nodes.
func (b *beam) resize(depth, n int) []node {
	level := b.levels[depth]
	if n > cap(level) {
		level = append(level[:cap(level)], make([]node, n-cap(level))...)
	}
	b.levels[depth] = level[:n]
	return level[:n]
}

func (b *beam) survey(n *node) {
	n.room.measure(&n.board)
	n.scarce = 0
	if b.deal.hard {
		n.scarce = n.room.scarce()
	}
}

// expand rates each placement from one node, keeps those among the level's best
// width, and returns how many it rated.
func (b *beam) expand(depth, index, width int) (work int) {
	from, net := &b.levels[depth][index], b.net
	near := from.lines.nearlyFull(net.geometry)
	var burdens [hex.MaxQueue]logit
	var burden logit
	for slot, shape := range from.held.all() {
		burdens[slot] = net.pieces[kindOf[shape]][roomLevel[from.room.of(&from.board, shape)]]
		burden += burdens[slot]
	}
	var tried [2]uint64
	for slot, shape := range from.held.all() {
		if tried[shape>>6]>>(shape&63)&1 != 0 {
			continue
		}
		tried[shape>>6] |= 1 << (shape & 63)
		anchors := from.board.Anchors(shape)
		footprints, terms := net.footprints(shape), net.termsOf[shape]()
		for i := range net.span {
			for row := anchors.Row(i); row != 0; row &= row - 1 {
				anchor := hex.Cell{I: i, K: bits.TrailingZeros32(row)}
				var sum logit
				completed := near.completedBy(&footprints[net.place(anchor)])
				if completed != 0 {
					net.play(&b.scratch, &from.state, shape, anchor, completed)
					sum = b.scratch.sum
				} else {
					sum = net.sumAfter(&from.state, terms[net.place(anchor)])
				}
				if score := sum + burden - burdens[slot]; len(b.short) < width || score < b.short[0].score {
					key := from.key + scatter(uint64(int(shape)<<16|i<<8|anchor.K)) + uint32(sum)
					b.short.keep(candidate{completed, score, key, uint16(index), uint8(slot), uint8(i), uint8(anchor.K)}, width)
				}
				work++
			}
		}
	}
	return work
}

// promote turns the short list into the nodes one move deeper than depth.
func (b *beam) promote(depth int) []node {
	level := b.resize(depth+1, len(b.short))
	for n, c := range b.short {
		from, to := &b.levels[depth][c.parent], &level[n]
		move := hex.Move{Slot: int(c.slot), Anchor: hex.Cell{I: int(c.i), K: int(c.k)}}
		shape := from.held.shapes[c.slot]
		b.net.play(&to.state, &from.state, shape, move.Anchor, c.completed)
		to.held, to.parent, to.first = from.held.without(move.Slot), from, from.first
		to.key = c.key - uint32(to.sum)
		if depth == 0 {
			to.first = move
		}
		b.survey(to)
		to.key += scatter(to.scarce) // in Hard, the order of a plan decides what it is dealt
		to.risk = b.rate(to)
	}
	b.short = b.short[:0]
	b.rank(level)
	return level
}

// rank puts a level's nodes in order.
func (b *beam) rank(level []node) {
	b.order = b.order[:0]
	for n := range level {
		b.order = append(b.order, n)
	}
	slices.SortStableFunc(b.order, func(m, n int) int { return cmp.Compare(level[m].risk, level[n].risk) })
}

// force makes a legal move the root's only one, and returns the node after it.
func (b *beam) force(m hex.Move) *node {
	root := &b.levels[0][0]
	near := root.lines.nearlyFull(b.net.geometry)
	completed := near.completedBy(&b.net.footprints(root.held.shapes[m.Slot])[b.net.place(m.Anchor)])
	b.short = append(b.short[:0], candidate{completed: completed, slot: uint8(m.Slot), i: uint8(m.Anchor.I), k: uint8(m.Anchor.K)})
	return &b.promote(0)[0]
}

// heldOdds returns the part of a node's risk that is known: its board and the pieces in hand.
func (b *beam) heldOdds(n *node) float64 {
	odds := oddsOf(n.sum)
	for _, shape := range n.held.all() {
		odds *= b.net.pieceOdds[kindOf[shape]][roomLevel[n.room.of(&n.board, shape)]]
	}
	return odds
}

// dealtOdds returns the factor by which holding each dealt shape would raise a node's risk.
func (b *beam) dealtOdds(n *node, odds *[numDealt]float64) {
	for index, shape := range &dealt {
		odds[index] = b.net.pieceOdds[kindOf[shape]][roomLevel[n.room[index]&maxRoom]]
	}
}

// rate returns a node's risk. Each move of its plan has brought a piece that is
// not known yet, but whose odds are: Hard chose it by the board before that move.
func (b *beam) rate(n *node) float64 {
	var odds [numDealt]float64
	b.dealtOdds(n, &odds)
	risk, scarce := b.heldOdds(n), n.parent.scarce
	mean := b.deal.mean(scarce, &odds)
	for before := n.parent; before != nil; before = before.parent {
		if before.scarce != scarce {
			scarce, mean = before.scarce, b.deal.mean(before.scarce, &odds)
		}
		risk *= mean
	}
	return risk
}

// safest returns the node of least risk in the level that promote last returned, or nil if that is empty.
func (b *beam) safest(level []node) *node {
	if len(level) == 0 {
		return nil
	}
	return &level[b.order[0]]
}
