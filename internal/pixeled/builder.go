package pixeled

import (
	"slices"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/world"
)

const (
	maxSelection, maxSelectionSide = 1 << 16, 128
	// maxHistory is how many cells undo remembers.
	maxHistory = 1 << 19
)

// builder is the tools of the modes with free blocks.
type builder struct {
	// Each entry of done and undone is the cells to put back, the last first.
	done, undone [][]world.Edit
	remembered   int // cells in done

	corners [2]block.Pos
	marked  int

	copied     []world.Edit // placed relative to the first corner, with the lowest layer at y = 0
	copiedSpan world.Region
	copiedWay  block.Face
}

func (b *builder) remember(before []world.Edit) {
	b.done = append(b.done, before)
	for b.remembered += len(before); b.remembered > maxHistory && len(b.done) > 1; {
		b.remembered -= len(b.done[0])
		b.done[0], b.done = nil, b.done[1:]
	}
}

// extend adds what followed from the last action, such as sand that fell, to its undoing.
func (b *builder) extend(before []world.Edit) {
	if last := len(b.done) - 1; last >= 0 && len(b.undone) == 0 && b.remembered < maxHistory {
		b.done[last] = append(b.done[last], before...)
		b.remembered += len(before)
	}
}

func (g *Game) editUndoably(edits ...world.Edit) {
	if g.Mode.FreeBlocks() && len(edits) > 0 {
		g.builder.undone = nil
		g.builder.remember(g.World.Before(edits))
	}
	g.edit(edits...)
}

// CanUndo reports whether the Undo command has something to do.
func (g *Game) CanUndo() bool { return len(g.builder.done) > 0 }

// CanRedo reports whether the Redo command has something to do.
func (g *Game) CanRedo() bool { return len(g.builder.undone) > 0 }

// revert takes the last entry off a history and applies it. It hands keep the entry that reverses that.
func (g *Game) revert(history *[][]world.Edit, kind EventKind, keep func([]world.Edit)) {
	last := len(*history) - 1
	edits := (*history)[last]
	*history = slices.Delete(*history, last, last+1)
	slices.Reverse(edits)
	reverse := make([]world.Edit, 0, len(edits))
	g.startJob(edits, func(some []world.Edit) {
		reverse = append(reverse, g.World.Before(some)...)
		g.edit(some...)
	}, func() {
		keep(reverse)
		g.emit(Event{Kind: kind, At: edits[0].Pos.Centre(), N: len(edits)})
	})
}

func (g *Game) obeyBuilder(c Command) error {
	b := &g.builder
	switch c.Verb {
	case Undo:
		if !g.CanUndo() {
			return ErrNothingToUndo
		}
		g.revert(&b.done, Undid, func(redo []world.Edit) {
			b.undone, b.remembered = append(b.undone, redo), b.remembered-len(redo)
		})
	case Redo:
		if !g.CanRedo() {
			return ErrNothingToRedo
		}
		g.revert(&b.undone, Redid, b.remember)
	case MarkCorner:
		return g.markCorner()
	case ClearSelection:
		b.marked = 0
	case Fill:
		return g.fill(c.Block)
	case Copy:
		return g.copySelection()
	case Paste:
		return g.paste()
	default:
		return ErrNoSuchThing
	}
	return nil
}

// Selection returns the marked region and how many of its corners are marked.
// With one corner marked, the region stretches to the block aimed at.
func (g *Game) Selection() (region world.Region, corners int) {
	switch b := &g.builder; {
	case b.marked == 0:
		return world.Region{}, 0
	case b.marked == 1 && g.Aiming:
		return world.Span(b.corners[0], g.Target.Pos), 1
	default:
		return world.Span(b.corners[0], b.corners[b.marked-1]), b.marked
	}
}

func (g *Game) markCorner() error {
	b := &g.builder
	if !g.Aiming {
		return ErrNoTarget
	}
	if b.marked == 1 {
		size := world.Span(b.corners[0], g.Target.Pos).Size()
		if max(size.X, size.Z) > maxSelectionSide || size.X*size.Y*size.Z > maxSelection {
			return ErrTooLarge
		}
	}
	b.marked %= 2
	b.corners[b.marked] = g.Target.Pos
	b.marked++
	g.emit(Event{Kind: Marked, At: g.Target.Pos.Centre(), N: b.marked})
	return nil
}

// rebuild makes those of the edits that change something, as one action.
func (g *Game) rebuild(edits []world.Edit, kind EventKind) {
	before := make([]world.Edit, 0, len(edits))
	g.startJob(edits, func(some []world.Edit) {
		some = slices.DeleteFunc(some, func(e world.Edit) bool {
			return !g.World.Contains(e.Pos) || g.World.Cell(e.Pos) == e.Cell
		})
		before = append(before, g.World.Before(some)...)
		g.edit(some...)
	}, func() {
		if len(before) > 0 {
			g.builder.undone = nil
			g.builder.remember(slices.Clone(before)) // the history counts cells, not spare room
		}
		g.emit(Event{Kind: kind, N: len(before)})
	})
}

// editsOf returns the edits that would put cell everywhere in a region.
func editsOf(region world.Region, cell block.Cell) []world.Edit {
	size := region.Size()
	edits := make([]world.Edit, 0, size.X*size.Y*size.Z)
	for p := range region.Cells {
		edits = append(edits, world.Edit{Pos: p, Cell: cell})
	}
	return edits
}

func (g *Game) fill(id block.ID) error {
	region, corners := g.Selection()
	switch {
	case corners < 2:
		return ErrNoSelection
	case id == block.Door:
		return ErrFillDoor
	case id != block.Air && !id.Placeable():
		return ErrNotPlaceable
	}
	g.rebuild(editsOf(region, block.Placed(id, g.Player.Facing(), block.Up, false)), Filled)
	return nil
}

func (g *Game) copySelection() error {
	b := &g.builder
	region, corners := g.Selection()
	if corners < 2 {
		return ErrNoSelection
	}
	anchor := block.Pos{X: b.corners[0].X, Y: region.Min.Y, Z: b.corners[0].Z}
	cells := editsOf(region, block.Cell{})
	b.copied, b.copiedWay = make([]world.Edit, 0, len(cells)), g.Player.Facing()
	b.copiedSpan = world.Region{Min: region.Min.Sub(anchor), Max: region.Max.Sub(anchor)}
	g.startJob(cells, func(some []world.Edit) {
		for _, e := range some {
			b.copied = append(b.copied, world.Edit{Pos: e.Pos.Sub(anchor), Cell: g.World.Cell(e.Pos)})
		}
	}, func() { g.emit(Event{Kind: Copied, N: len(b.copied)}) })
	return nil
}

// pasted returns where a copied cell goes, and as what: the copy turns as the player has turned
// since copying, and its first corner goes where a block would be placed.
func (g *Game) pasted(e world.Edit, turns block.Face) world.Edit {
	for range turns {
		e = world.Edit{Pos: block.Pos{X: -e.Pos.Z, Y: e.Pos.Y, Z: e.Pos.X}, Cell: e.Cell.Turned()}
	}
	e.Pos = e.Pos.Add(g.nextToTarget())
	return e
}

func (g *Game) pasteTurns() block.Face { return (g.Player.Facing() - g.builder.copiedWay) & 3 }

// PasteRegion returns where Paste would put what was copied, or false if it would refuse.
func (g *Game) PasteRegion() (world.Region, bool) {
	span, turns := g.builder.copiedSpan, g.pasteTurns()
	if span.Empty() || !g.Aiming {
		return world.Region{}, false
	}
	last := span.Max.Sub(block.Pos{X: 1, Y: 1, Z: 1})
	return world.Span(g.pasted(world.Edit{Pos: span.Min}, turns).Pos, g.pasted(world.Edit{Pos: last}, turns).Pos), true
}

func (g *Game) paste() error {
	if g.builder.copied == nil {
		return ErrNothingCopied
	}
	if !g.Aiming {
		return ErrNoTarget
	}
	edits, turns := slices.Clone(g.builder.copied), g.pasteTurns()
	for i, e := range edits {
		edits[i] = g.pasted(e, turns)
	}
	g.rebuild(edits, Pasted)
	return nil
}
