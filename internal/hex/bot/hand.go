package bot

import "github.com/cubby/cubby/internal/hex"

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
