package bot

// A candidate is a placement with a quick rating.
type candidate struct {
	completed  uint64 // the lines that it fills
	score      logit
	key        uint32
	parent     uint16
	slot, i, k uint8
}

// A shortList holds the best candidates so far, as a heap with the worst on top.
type shortList []candidate

// scatter hashes a number for a key. Two plans whose keys collide by chance cost the search one of them, no more.
func scatter(x uint64) uint32 {
	x *= 0x9E3779B97F4A7C15
	return uint32((x ^ x>>29) * 0xBF58476D1CE4E5B9 >> 32)
}

// keep adds a candidate to the list, in place of the worst if it is full.
// Of plans that differ only in order it keeps the first, which is the one with
// the safest start.
func (l *shortList) keep(c candidate, width int) {
	heap := *l
	for n := range heap {
		if heap[n].key == c.key {
			return
		}
	}
	if len(heap) < width {
		heap = append(heap, c)
		*l = heap
		at := len(heap) - 1
		for ; at > 0 && heap[(at-1)/2].score < c.score; at = (at - 1) / 2 {
			heap[at] = heap[(at-1)/2]
		}
		heap[at] = c
		return
	}
	at := 0
	for child := 1; child < width; child = 2*at + 1 {
		if child+1 < width && heap[child+1].score > heap[child].score {
			child++
		}
		if heap[child].score <= c.score {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at] = c
}
