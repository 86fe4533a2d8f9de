package bot

import (
	"runtime"
	"testing"

	"github.com/cubby/cubby/internal/hex"
)

func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestAfterPrepareTheFirstThoughtBuildsNoTable(t *testing.T) {
	for _, s := range specialists {
		view := See(hex.NewGame(s.settings, 1).Position(), s.settings)
		Prepare(view, func() {})
		think := func() { Choose(NewCoach(), view) }
		if first, second := allocated(think), allocated(think); first > second+20_000 {
			t.Errorf("%+v: the first thought took %d bytes, and the second %d", s.settings, first, second)
		}
	}
}
