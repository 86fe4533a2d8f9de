package screens

import (
	"math"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/ui"
)

// hotbar cuts the slots, and the row of hearts above them, from the bottom of area.
func (s *screen) hotbar(c *app.Context, area *ui.Rect) {
	const padding = 3
	h, g := &s.hud, s.game
	side := min(46*h.scale, (area.W-2*padding)/pixeled.HotbarSlots)
	bar := area.CutBottom(side+2*padding).Fit(side*pixeled.HotbarSlots+2*padding, side+2*padding)
	h.bar = bar
	c.Fill(bar, style.Radius+2, glass)
	for i, id := range g.Hotbar {
		r := bar.Inset(padding).Column(i, pixeled.HotbarSlots, 0)
		if c.Hotspot(r, actSlots[i].Label).Pointer.Pressed {
			s.command(pixeled.Command{Verb: pixeled.SelectSlot, N: i})
		}
		var count string
		if !g.Mode.FreeBlocks() {
			count = h.counts[i].of(g.Backpack[id], shortCount)
		}
		paintSlot(c, r, id, count, i == g.Slot)
	}
	if c.In.Device() == input.Gamepad && area.W > bar.W+2*side {
		h.paintKey(c, ui.Rect{X: bar.X - side, Y: bar.Center().Y - 10, W: side, H: 20}, actPrevious)
		h.paintKey(c, ui.Rect{X: bar.Right(), Y: bar.Center().Y - 10, W: side, H: 20}, actNext)
	}

	status := area.CutBottom(30*h.scale).Fit(bar.W, 30*h.scale)
	name := status.Move(0, -status.H*0.75*level(!g.Mode.FreeBlocks()))
	if !g.Mode.FreeBlocks() {
		s.vitals(c, status)
	}
	if h.heldFor += c.Dt; g.Held() != h.held {
		h.held, h.heldFor = g.Held(), 0
	}
	c.Faded((2-h.heldFor)*3, func() { c.Text(name, h.held.Info().Name, aligned(floating(bold(15*h.scale)), ui.Center)) })
}

// paintSlot paints a block with its count. One that has run out is faint.
func paintSlot(c *app.Context, r ui.Rect, id block.ID, count string, selected bool) {
	c.Fill(r.Inset(1.5), 6, ui.Fade(style.Ink, 0.08+0.16*level(selected)))
	if selected {
		c.Box(r.Inset(-0.5), ui.Paint{Color: style.Ink, Radius: 8, Stroke: 2.5})
	}
	c.Faded(1-0.5*level(count == "0"), func() { paintBlock(c, r.Inset(r.W*0.14), id) })
	if count != "0" {
		c.Text(r.CutBottom(r.H*0.42).Pad(4, 0), count, aligned(floating(bold(r.W*0.29)), ui.Right))
	}
}

var foodSprites = [pixeled.FoodKinds]sprite{pixeled.Apple: spriteApple, pixeled.Berry: spriteBerry}

// vitals paints hearts at the left of r, breath above them, and the bag of food at the right.
func (s *screen) vitals(c *app.Context, r ui.Rect) {
	const hearts = pixeled.MaxHealth / 2
	h, p := &s.hud, &s.game.Player
	side := r.W * 0.048
	for i := range hearts {
		heart := ui.Rect{X: r.X + 3 + float64(i)*side, Y: r.Bottom() - side - 3, W: side, H: side}
		if bubble := p.Breath/pixeled.MaxBreath*hearts - float64(i); p.Breath < pixeled.MaxBreath && bubble > 0 {
			spriteBubble.paint(c, heart.Move(0, -side).Inset(side*0.3*(1-min(1, bubble))))
		}
		if p.Health <= 4 && !c.ReducedMotion {
			heart.Y += 1.5 * math.Sin(float64(s.game.Ticks)*0.4+float64(i)*2)
		}
		spriteHearts[max(0, min(2, p.Health-2*i))].paint(c, heart.Inset(-2*h.hurt))
	}

	bag := r.CutRight(r.W * 0.27)
	it := c.Hotspot(bag, "Bag")
	bag.H -= 3
	c.Fill(bag, 7, ui.Mix(glass, style.Control, max(it.Glow, level(it.Held))))
	for food, n := range s.game.Bag {
		half := bag.Pad(5, 4).Column(food, pixeled.FoodKinds, 2)
		c.Faded(1-0.5*level(n == 0), func() {
			foodSprites[food].paint(c, half.CutLeft(half.H))
			c.Text(half, h.foods[food].of(n, shortCount), aligned(bold(13*h.scale), ui.Center))
		})
	}
	if p.Health < pixeled.MaxHealth && s.game.Bag[s.game.NextFood()] > 0 {
		h.paintKey(c, r.CutRight(h.keyWidth(c, actEat, 16)+8).Fit(r.W, 16), actEat)
	}
	if it.Clicked {
		s.perform(c, actEat)
	}
}
