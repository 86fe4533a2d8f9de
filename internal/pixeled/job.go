package pixeled

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cubby/cubby/internal/pixeled/world"
)

// sliceCells is the most cells of a job that are done at a time: a layer of a chunk.
const sliceCells = 256

// A job is a builder's action that may be too large for one frame of a browser.
type job struct {
	parts  [][]world.Edit // what is left, by chunk: a slice within one relights and redraws the least
	do     func([]world.Edit)
	finish func() // nil if there is no job
}

// Building reports whether a large fill, copy, paste, undo or redo is under way. Each Step that is Paused and
// has no commands does a little of it. Any other Step finishes it first.
func (g *Game) Building() bool { return g.job.finish != nil }

// startJob has do called with all the edits, some at a time, and then finish. Edits of one cell keep their order.
func (g *Game) startJob(edits []world.Edit, do func([]world.Edit), finish func()) {
	g.job = job{byChunk(edits), do, finish}
	if len(edits) <= sliceCells {
		g.finishJob()
	}
}

func byChunk(edits []world.Edit) (parts [][]world.Edit) {
	// Edits come in runs, so the map is asked once a run.
	runs := func(yield func(world.ChunkPos, []world.Edit) bool) {
		for rest := edits; len(rest) > 0; {
			cp, n := world.ChunkOf(rest[0].Pos), 1
			for n < len(rest) && world.ChunkOf(rest[n].Pos) == cp {
				n++
			}
			if !yield(cp, rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
	chunks := map[world.ChunkPos][]world.Edit{}
	for cp, run := range runs {
		chunks[cp] = append(chunks[cp], run...)
	}
	for _, cp := range slices.SortedFunc(maps.Keys(chunks), func(a, b world.ChunkPos) int {
		return cmp.Or(cmp.Compare(a.Z, b.Z), cmp.Compare(a.X, b.X))
	}) {
		parts = append(parts, chunks[cp])
	}
	return parts
}

// advanceJob loads one chunk that the next slice needs, or does the slice, or finishes.
func (g *Game) advanceJob() {
	j := &g.job
	if len(j.parts) == 0 {
		finish := j.finish
		*j = job{}
		finish()
		return
	}
	part := j.parts[0]
	if g.World.LoadNear(world.ChunkOf(part[0].Pos)) {
		return
	}
	n := min(len(part), sliceCells)
	if j.parts[0] = part[n:]; n == len(part) {
		j.parts = j.parts[1:]
	}
	j.do(part[:n:n])
}

func (g *Game) finishJob() {
	for g.Building() {
		g.advanceJob()
	}
}
