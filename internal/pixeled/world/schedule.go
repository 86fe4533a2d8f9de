package world

import "github.com/cubby/cubby/internal/pixeled/block"

// Pending is an update that is waiting.
type Pending struct {
	Pos   block.Pos
	Ticks int // until it is due; 0 if it is overdue
}

// schedule is a queue of cells, each at most once. All wait equally long, so they fall due in order.
type schedule struct {
	queue  []appointment
	queued map[block.Pos]bool
}

type appointment struct {
	pos block.Pos
	due uint64
}

func (s *schedule) add(p block.Pos, due uint64) {
	if s.queued[p] {
		return
	}
	if s.queued == nil {
		s.queued = map[block.Pos]bool{}
	}
	s.queued[p] = true
	s.queue = append(s.queue, appointment{p, due})
}

// run updates at most budget of the cells that are due.
func (s *schedule) run(now uint64, budget int, update func(block.Pos)) {
	for ; budget > 0 && len(s.queue) > 0 && s.queue[0].due <= now; budget-- {
		p := s.queue[0].pos
		s.queue = s.queue[1:]
		delete(s.queued, p)
		update(p)
	}
}

func (s *schedule) pending(now uint64) []Pending {
	if len(s.queue) == 0 {
		return nil
	}
	list := make([]Pending, len(s.queue))
	for i, a := range s.queue {
		list[i] = Pending{a.pos, int(max(a.due, now) - now)}
	}
	return list
}

func (s *schedule) restore(list []Pending) {
	for _, p := range list {
		s.add(p.Pos, uint64(p.Ticks))
	}
}
