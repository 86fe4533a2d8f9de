package bot

import (
	"math"
	"math/bits"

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

// A hand is a list of shapes, in slot order.
type hand struct {
	shapes [hex.MaxQueue]hex.Shape
	len    uint8
}

func handOf(q hex.Queue) (h hand) {
	for slot := range q.Len() {
		h.add(q.At(slot).Shape)
	}
	return h
}

func (h *hand) all() []hex.Shape { return h.shapes[:h.len] }

func (h *hand) add(s hex.Shape) {
	h.shapes[h.len] = s
	h.len++
}

func (h *hand) without(slot int) (rest hand) {
	for n, s := range h.all() {
		if n != slot {
			rest.add(s)
		}
	}
	return rest
}

// A candidate is a placement with a quick rating.
type candidate struct {
	score      logit
	key        uint32
	parent     uint16
	slot, i, k uint8
}

// A beam searches orders and placements of the known pieces, a move deeper at
// a time. Each placement gets a quick rating; the best few become nodes, are
// rated in full, and are searched on.
type beam struct {
	net     *net
	deal    *deal
	levels  [maxDepth + 1][]node // the root, then the nodes after each move
	short   []candidate          // the best placements for the next level: a heap with the worst on top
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
				if completed := near.completedBy(&footprints[net.place(anchor)]); completed != 0 {
					net.play(&b.scratch, &from.state, shape, anchor, completed)
					sum = b.scratch.sum
				} else {
					sum = net.sumAfter(&from.state, terms[net.place(anchor)])
				}
				if score := sum + burden - burdens[slot]; len(b.short) < width || score < b.short[0].score {
					key := from.key + placementKey(shape, anchor) + uint32(sum)
					b.keep(candidate{score, key, uint16(index), uint8(slot), uint8(i), uint8(anchor.K)}, width)
				}
				work++
			}
		}
	}
	return work
}

// placementKey scatters placements over 32 bits.
func placementKey(shape hex.Shape, anchor hex.Cell) uint32 {
	x := uint64(int(shape)<<16|anchor.I<<8|anchor.K) * 0x9E3779B97F4A7C15
	return uint32((x ^ x>>29) * 0xBF58476D1CE4E5B9 >> 32)
}

// keep adds a candidate to the short list, in place of the worst if it is full.
// Of plans that differ only in order it keeps the first, which is the one with
// the safest start.
func (b *beam) keep(c candidate, width int) {
	for n := range b.short {
		if b.short[n].key == c.key {
			return
		}
	}
	if len(b.short) < width {
		b.short = append(b.short, c)
		at := len(b.short) - 1
		for ; at > 0 && b.short[(at-1)/2].score < c.score; at = (at - 1) / 2 {
			b.short[at] = b.short[(at-1)/2]
		}
		b.short[at] = c
		return
	}
	at := 0
	for child := 1; child < width; child = 2*at + 1 {
		if child+1 < width && b.short[child+1].score > b.short[child].score {
			child++
		}
		if b.short[child].score <= c.score {
			break
		}
		b.short[at], at = b.short[child], child
	}
	b.short[at] = c
}

// promote turns the short list into the nodes one move deeper than depth.
func (b *beam) promote(depth int) []node {
	level := b.resize(depth+1, len(b.short))
	for n, c := range b.short {
		from, to := &b.levels[depth][c.parent], &level[n]
		move := hex.Move{Slot: int(c.slot), Anchor: hex.Cell{I: int(c.i), K: int(c.k)}}
		shape := from.held.shapes[c.slot]
		near := from.lines.nearlyFull(b.net.geometry)
		b.net.play(&to.state, &from.state, shape, move.Anchor, near.completedBy(&b.net.footprints(shape)[b.net.place(move.Anchor)]))
		to.held, to.parent, to.first = from.held.without(move.Slot), from, from.first
		to.key = c.key - uint32(to.sum)
		if depth == 0 {
			to.first = move
		}
		b.survey(to)
		to.risk = b.rate(to)
	}
	b.short = b.short[:0]
	b.order = b.order[:0]
	for n := range level {
		at := len(b.order)
		b.order = append(b.order, 0)
		for ; at > 0 && level[b.order[at-1]].risk > level[n].risk; at-- {
			b.order[at] = b.order[at-1]
		}
		b.order[at] = n
	}
	return level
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
	risk := b.heldOdds(n)
	for before := n.parent; before != nil; before = before.parent {
		risk *= b.deal.mean(before.scarce, &odds)
	}
	return risk
}

func safest(nodes []node) (best *node) {
	risk := math.Inf(1)
	for n := range nodes {
		if best == nil || nodes[n].risk < risk {
			best, risk = &nodes[n], nodes[n].risk
		}
	}
	return best
}
