package screens

import (
	"slices"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/ui"
)

// blocksPanel is the palette and the backpack in one: every block, with how many the player has.
type blocksPanel struct{ pointed block.ID }

func (p *blocksPanel) frame(c *app.Context, s *screen) (closed bool) {
	const width, nameHeight = 640, 20
	g, palette := s.game, block.Palette()
	inner := bodyWidth(c, width)
	slot := min(50, inner/pixeled.HotbarSlots)
	tiles := newGrid(inner-12, 46, 50)
	height := tiles.height(len(palette))
	return c.Dialog("Blocks", width, ui.DialogChrome+height+nameHeight+slot+2*gap, func(body ui.Rect) {
		s.chooseSlot(c)
		bar := cutFoot(&body, slot).Fit(slot*pixeled.HotbarSlots, slot)
		name := cutFoot(&body, nameHeight)
		p.pointed = g.Held()
		c.Prefer(g.Held().Info().Name)
		c.Scroll(body, "blocks", height, func(area ui.Rect) {
			for i, id := range palette {
				it := blockTile(c, tiles.cell(area, i), id.Info().Name, id, g.Backpack[id], !g.Mode.FreeBlocks(), id == g.Held())
				if it.Hovered || it.Focused {
					p.pointed = id
				}
				if it.Clicked {
					s.command(pixeled.Command{Verb: pixeled.HoldBlock, Block: id})
				}
			}
		})
		c.Text(name, p.pointed.Info().Name+" · "+shortCount(g.Backpack[p.pointed])+" in your backpack", aligned(muted(14), ui.Center))
		for i, id := range g.Hotbar {
			r := bar.Column(i, pixeled.HotbarSlots, 0)
			it := c.Interact(r, actSlots[i].Label)
			paintSlot(c, r, id, "", i == g.Slot)
			if it.Focused {
				c.FocusRing(r.Inset(2), 4)
			}
			if it.Clicked {
				s.command(pixeled.Command{Verb: pixeled.SelectSlot, N: i})
			}
		}
	}) || c.In.Pressed(actBlocks)
}

// chooseSlot lets the slot keys work inside a panel.
func (s *screen) chooseSlot(c *app.Context) {
	for _, a := range slices.Concat(actSlots, []*input.Action{actPrevious, actNext}) {
		if c.In.Pressed(a) {
			s.perform(c, a)
		}
	}
}

// blockTile is a block that can be chosen. If supply matters, one with none is faint.
func blockTile(c *app.Context, r ui.Rect, id string, kind block.ID, count int, supplyMatters, chosen bool) ui.Interaction {
	it := card(c, r, id, well, ui.Fade(style.Accent, level(chosen)))
	c.Faded(1-0.55*level(supplyMatters && count == 0), func() { paintBlock(c, r.Inset(6-2*it.Glow), kind) })
	if count > 0 {
		c.Text(r.CutBottom(20).Pad(5, 0), shortCount(count), aligned(floating(bold(13)), ui.Right))
	}
	return it
}

// chestPanel moves stacks between the open chest and the backpack.
type chestPanel struct{ single bool }

func (p *chestPanel) frame(c *app.Context, s *screen) (closed bool) {
	const width, heading = 620, 26
	g := s.game
	chest := g.Chest(g.ChestAt)
	sides := [...]struct {
		title, verb, empty string
		stacks             []block.Stack
		move               pixeled.Verb
	}{
		{"In the chest", "Take ", "Nothing yet.", chest.Stacks(), pixeled.Take},
		{"In your backpack", "Store ", "Nothing. Dig something up.", g.Backpack.Stacks(), pixeled.Store},
	}
	tiles := newGrid(bodyWidth(c, width)-12, 46, 50)
	sideHeight := func(stacks []block.Stack) float64 { return heading + tiles.height(max(1, len(stacks))) + gap }
	closed = c.Dialog("Chest", width, 420, func(body ui.Rect) {
		c.Switch(cutFoot(&body, ui.RowHeight), "Move one at a time", &p.single)
		c.Scroll(body, "chest", sideHeight(sides[0].stacks)+sideHeight(sides[1].stacks), func(area ui.Rect) {
			for _, side := range sides {
				r := area.CutTop(sideHeight(side.stacks))
				head := r.CutTop(heading)
				c.Text(head, side.title, bold(15))
				if len(side.stacks) == 0 {
					c.Fill(r.CutTop(50), style.Radius, well)
					c.Text(ui.Rect{X: r.X, Y: r.Y - 50, W: r.W, H: 50}, side.empty, aligned(muted(14), ui.Center))
				}
				for i, stack := range side.stacks {
					name := stack.ID.Info().Name
					it := blockTile(c, tiles.cell(r, i), side.verb+name, stack.ID, stack.Count, false, false)
					if it.Hovered || it.Focused {
						c.Text(head, side.verb+name, aligned(muted(14), ui.Right))
					}
					if it.Clicked {
						s.command(pixeled.Command{Verb: side.move, Block: stack.ID, N: int(level(p.single))})
					}
				}
			}
		})
	}) || c.In.Pressed(actUse)
	if closed {
		s.command(pixeled.Command{Verb: pixeled.CloseChest})
	}
	return closed || !g.ChestOpen
}
