package world

import (
	"testing"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

func TestOnlyAnEndlessStartIsRemembered(t *testing.T) {
	for kind, remembered := range map[terrain.Kind]bool{terrain.Endless: true, terrain.Classic: false, terrain.Flat: false} {
		w, pauses := New(kind, 1234), 0
		first := w.FindStart(func() { pauses++ })
		if pauses == 0 {
			t.Errorf("%v: the search never paused", kind)
		}
		pauses = 0
		w.Set(first.Feet.Pos(), block.Cell{ID: block.Stone})
		second := w.FindStart(func() { pauses++ })
		if (second == first) != remembered || (pauses == 0) != remembered {
			t.Errorf("%v: after building on %v the start is %v, found with %d pauses", kind, first, second, pauses)
		}
	}
}
