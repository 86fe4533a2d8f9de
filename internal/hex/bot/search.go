package bot

import "github.com/cubby/cubby/internal/hex"

// A pass is one beam search.
type pass struct {
	widths []int // the nodes kept after each move of a plan
	// enough is the risk below which the pass's plan is played without trying the next pass.
	enough float64
}

// A search runs ever wider passes until one finds a plan that is safe enough.
// It can be paused after any node.
type search struct {
	beam
	passes       []pass // the current one and those after it
	top          int    // the depth that passes start from
	depth, index int    // of the next node to expand
	found        bool
	move         hex.Move // the first of the safest plan so far
	risk         float64  // at that plan's end
}

// begin starts on the beam's root.
func (s *search) begin(passes []pass) { s.beginAt(0, passes) }

// beginAt starts on the nodes that the beam has at a depth.
func (s *search) beginAt(depth int, passes []pass) {
	s.passes, s.top, s.depth, s.index, s.found = passes, depth, depth, 0, false
	s.short = s.short[:0]
}

// promoteWork is what promoting a node costs, in placements rated.
const promoteWork = 12

// think does about budget placements' work and reports whether the search is over.
func (s *search) think(budget int) bool {
	for work := 0; len(s.passes) > 0; {
		if work > budget {
			return false
		}
		current := s.passes[0]
		if level := s.levels[s.depth]; s.index < len(level) {
			index := 0
			if s.depth > s.top {
				index = s.order[s.index]
			}
			rated := s.expand(s.depth, index, current.widths[s.depth-s.top])
			if rated == 0 && s.depth > 0 {
				s.consider(&level[index]) // the plan ends early, and waits for a new piece
			}
			s.index++
			work += rated + 1
			continue
		}
		level := s.promote(s.depth)
		work += promoteWork * len(level)
		s.depth, s.index = s.depth+1, 0
		if s.depth-s.top < len(current.widths) {
			continue
		}
		if best := s.safest(level); best != nil {
			s.consider(best)
		}
		if s.found && s.risk >= current.enough && len(s.passes) > 1 {
			s.beginAt(s.top, s.passes[1:])
		} else {
			s.passes = nil
		}
	}
	return true
}

func (s *search) consider(n *node) {
	if !s.found || n.risk < s.risk {
		s.found, s.move, s.risk = true, n.first, n.risk
	}
}
