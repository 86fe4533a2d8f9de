package world

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cubby/cubby/internal/pixeled/block"
)

// Edit is a cell and what it holds.
type Edit struct {
	Pos  block.Pos
	Cell block.Cell
}

// Edits is the cells of a world that have been written to. The zero value is empty.
type Edits struct {
	chunks map[ChunkPos]chunkEdits
	count  int
}

// chunkEdits is copied on writing, which is what makes a snapshot cheap.
type chunkEdits struct {
	list  []packedEdit // sorted
	owned bool         // no snapshot shares the list
}

// packedEdit is a cell's index in its chunk, its block and its variant, from high bits to low.
type packedEdit uint32

func pack(i int, c block.Cell) packedEdit {
	return packedEdit(i)<<12 | packedEdit(c.ID)<<4 | packedEdit(c.Variant%block.Variants)
}

func (e packedEdit) index() int { return int(e >> 12) }

func (e packedEdit) cell() block.Cell {
	return block.Cell{ID: block.ID(e >> 4), Variant: block.Variant(e & 15)}
}

// Len returns the number of edited cells.
func (e Edits) Len() int { return e.count }

// Set records that p, whose y must be inside a chunk, holds cell.
func (e *Edits) Set(p block.Pos, cell block.Cell) { e.SetRun(ChunkOf(p), index(p), 1, cell) }

// SetRun records that n cells of a chunk, from number first on, hold cell.
func (e *Edits) SetRun(cp ChunkPos, first, n int, cell block.Cell) {
	if e.chunks == nil {
		e.chunks = map[ChunkPos]chunkEdits{}
	}
	c := e.chunks[cp]
	if !c.owned {
		c = chunkEdits{slices.Clone(c.list), true}
	}
	for i := first; i < first+n; i++ {
		at := len(c.list)
		if at > 0 && c.list[at-1].index() >= i { // a save's edits come in order, and need no search
			at, _ = slices.BinarySearch(c.list, pack(i, block.Cell{}))
		}
		if at < len(c.list) && c.list[at].index() == i {
			c.list[at] = pack(i, cell)
		} else {
			c.list = slices.Insert(c.list, at, pack(i, cell))
			e.count++
		}
	}
	e.chunks[cp] = c
}

// Chunks returns the places of the edited chunks, row by row, each with its number of edits.
func (e Edits) Chunks(yield func(ChunkPos, int) bool) {
	order := slices.SortedFunc(maps.Keys(e.chunks), func(a, b ChunkPos) int {
		return cmp.Or(cmp.Compare(a.Z, b.Z), cmp.Compare(a.X, b.X))
	})
	for _, cp := range order {
		if !yield(cp, len(e.chunks[cp].list)) {
			return
		}
	}
}

// In yields one chunk's edits, in order of their index in the chunk.
func (e Edits) In(cp ChunkPos) func(yield func(int, block.Cell) bool) {
	return func(yield func(int, block.Cell) bool) {
		for _, edit := range e.chunks[cp].list {
			if !yield(edit.index(), edit.cell()) {
				return
			}
		}
	}
}

// All yields every edit, chunk by chunk.
func (e Edits) All(yield func(block.Pos, block.Cell) bool) {
	for cp := range e.Chunks {
		for i, cell := range e.In(cp) {
			if !yield(cp.At(i), cell) {
				return
			}
		}
	}
}

// borrow returns a copy that may be written to, so long as e no longer is.
func (e Edits) borrow() Edits {
	chunks := make(map[ChunkPos]chunkEdits, len(e.chunks))
	for cp, c := range e.chunks {
		chunks[cp] = chunkEdits{list: c.list}
	}
	return Edits{chunks, e.count}
}

// snapshot returns a copy that later writes to e leave alone.
func (e *Edits) snapshot() Edits {
	for cp, c := range e.chunks {
		if c.owned {
			e.chunks[cp] = chunkEdits{list: c.list}
		}
	}
	return Edits{maps.Clone(e.chunks), e.count}
}
