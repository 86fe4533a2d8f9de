package world

import (
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// Set puts cell at p. See Apply.
func (w *World) Set(p block.Pos, cell block.Cell) { w.Apply(Edit{p, cell}) }

// Apply is the one way that blocks change. It records the edits for saving and drawing, joins
// fences and panes, brings light up to date and schedules what follows from the edits.
// Those outside the world are dropped.
func (w *World) Apply(edits ...Edit) {
	for _, e := range edits {
		if w.Contains(e.Pos) {
			w.replace(e.Pos, e.Cell)
		}
	}
	w.light.update()
	for _, e := range edits {
		if w.Contains(e.Pos) {
			w.wakeAround(e.Pos)
		}
	}
}

// Before returns the edits that would undo the given ones, which have not yet been applied.
func (w *World) Before(edits []Edit) []Edit {
	before := make([]Edit, len(edits))
	for i, e := range edits {
		before[i] = Edit{e.Pos, w.Cell(e.Pos)}
	}
	return before
}

func (w *World) replace(p block.Pos, cell block.Cell) {
	c, i := w.loadAround(ChunkOf(p)), index(p)
	old := c.Blocks[i]
	if !w.write(c, p, w.joined(p, cell)) {
		return
	}
	if !sameOptics(old, cell.ID) {
		w.light.stale = append(w.light.stale, cursor{c, i})
	}
	if old.Joinable() != cell.ID.Joinable() {
		for _, f := range block.Compass {
			q := p.Side(f)
			if neighbour := w.Cell(q); neighbour.ID.Joining() {
				w.write(w.load(ChunkOf(q)), q, w.joined(q, neighbour))
			}
		}
	}
	if old.IsLog() && !cell.ID.IsLog() {
		w.loosenLeaves(p)
	}
	if cell.ID == block.Sapling {
		w.growth.add(p, w.tick+growthTicks)
	}
}

// write stores a cell, and reports whether it differs from what was there.
func (w *World) write(c *Chunk, p block.Pos, cell block.Cell) bool {
	i := index(p)
	if c.Cell(i) == cell {
		return false
	}
	c.Blocks[i], c.Variants[i] = cell.ID, cell.Variant
	c.CellRevision++
	c.LayerRevision[p.Y]++
	column := i % terrain.Area
	c.measure(column, max(int(c.Heights[column]), p.Y+1))
	w.edits.Set(p, cell)
	return true
}

// joined gives a fence or a pane the variant that its neighbours at p call for.
func (w *World) joined(p block.Pos, cell block.Cell) block.Cell {
	if cell.ID.Joining() {
		cell.Variant = 0
		for _, f := range block.Compass {
			if w.Block(p.Side(f)).Joinable() {
				cell.Variant |= 1 << f
			}
		}
	}
	return cell
}
