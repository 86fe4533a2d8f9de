package screens

import (
	"fmt"
	"time"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/ui"
)

// hud is what is painted over the world during play, and the little that it remembers.
type hud struct {
	scale   float64
	bar     ui.Rect // the hotbar
	minimap minimap
	debug   debugPanel
	counts  [pixeled.HotbarSlots]memo[int]
	foods   [pixeled.FoodKinds]memo[int]
	biome   memo[terrain.Biome]
	size    memo[block.Pos]
	held    block.ID
	heldFor float64 // seconds: its name shows for a while
	hurt    float64 // fades from 1 after a hit
	prompts map[promptKey]string
}

// layOutHUD lays out the whole HUD, and returns the part of the screen between the toolbar and the hotbar.
func (s *screen) layOutHUD(c *app.Context) ui.Rect {
	h, g := &s.hud, s.game
	h.scale = min(s.settings.HUDScale/100*ui.Clamp(min(c.Safe.W, c.Safe.H)/580, 1, 1.15), min(c.Safe.W, c.Safe.H*1.25)/360)
	h.paintVeils(c, g)

	area := c.Safe.Inset(gap)
	s.hotbar(c, &area)
	above := area
	top := area.CutTop(ui.RowHeight * h.scale)
	area.CutTop(gap)
	free := area
	s.toolbar(c, &top)
	readouts := s.readouts(c, top)

	c.ToastArea = area
	if between := c.Safe.W - 2*max(readouts.Right()-c.Safe.X, c.Safe.Right()-top.Right()) - 2*gap; between > 280 {
		c.ToastArea = above.Fit(between, above.H)
	} else {
		c.ToastArea.CutTop(readouts.Bottom() + gap - area.Y)
	}
	if s.settings.Captions {
		s.ears.paintCaptions(c, area, h.scale)
	}
	area.CutTop(readouts.Bottom() + gap - area.Y)
	if h.debug.shown {
		h.debug.paint(c, area, s)
	}
	if s.panel() == nil && g.Player.Awake() {
		s.crosshair(c)
	}
	return free
}

// paintVeils tints the screen for pain and for sleep.
func (h *hud) paintVeils(c *app.Context, g *pixeled.Game) {
	h.hurt = max(0, h.hurt-c.Dt*2.2)
	c.Fill(c.Window, 0, ui.Fade(ui.RGB(0xc4161c), 0.36*max(h.hurt, level(g.Player.Dead()))))
	c.Fill(c.Window, 0, ui.Fade(ui.RGB(0x0b0a1c), ui.EaseOut(g.Player.SleepFade()*1.3)))
}

func (s *screen) crosshair(c *app.Context) {
	centre, scale := c.Window.Center(), s.hud.scale
	if !s.eyes.thirdPerson || s.game.Aiming {
		for _, stroke := range [...]struct {
			width float64
			color ui.Color
		}{{4, ui.Fade(ui.Black, 0.3)}, {2, ui.White}} {
			long := 12*scale + stroke.width
			c.Fill(ui.Around(centre, long, stroke.width), 0, stroke.color)
			c.Fill(ui.Around(centre, stroke.width, long), 0, stroke.color)
		}
	}
	hint := ui.Around(centre.Add(ui.Pt(0, 40*scale)), c.Safe.W, 24*scale)
	if region, corners := s.game.Selection(); corners > 0 {
		size := s.hud.size.of(region.Size(), func(p block.Pos) string { return fmt.Sprintf("%d × %d × %d", p.X, p.Y, p.Z) })
		c.Text(hint.Move(0, -80*scale), size, aligned(floating(bold(14*scale)), ui.Center))
	}
	if verb := useVerb(s.game); verb != "" && !touching(c) {
		s.hud.paintHint(c, hint, actUse, verb)
	}
}

// useVerb says what Use would do, or "" if nothing.
func useVerb(g *pixeled.Game) string {
	switch cell := g.Target.Cell; {
	case !g.CanUse():
		return ""
	case cell.ID == block.Bed:
		return "Sleep"
	case cell.ID == block.Door && cell.Variant&block.DoorOpen != 0:
		return "Close"
	default:
		return "Open"
	}
}

var toolbarButtons = [...]struct {
	action *input.Action
	icon   *ui.Icon
}{{actMenu, ui.IconMenu}, {actMore, iconMore}, {actCrafting, iconHammer}, {actBlocks, ui.IconGrid}}

// toolbar cuts its buttons from the right of top.
func (s *screen) toolbar(c *app.Context, top *ui.Rect) {
	for _, b := range toolbarButtons {
		r := top.CutRight(top.H).Inset(2)
		it := c.Hotspot(r, b.action.Label)
		c.Fill(r, style.Radius, ui.Mix(glass, style.Control, max(it.Glow, level(it.Held))))
		c.Icon(r.Inset(r.W*0.25), b.icon, style.Ink)
		s.hud.paintKey(c, ui.Rect{X: r.X, Y: r.Bottom() - 6*s.hud.scale, W: r.W, H: 14 * s.hud.scale}, b.action)
		if it.Clicked {
			s.perform(c, b.action)
		}
	}
}

// readouts paints the minimap and the chips from the left of top, and returns the room they took.
func (s *screen) readouts(c *app.Context, top ui.Rect) ui.Rect {
	h, g := &s.hud, s.game
	used := ui.Rect{X: top.X, Y: top.Y}
	if s.settings.Minimap {
		side := ui.Clamp(min(c.Safe.W, c.Safe.H)*0.17, 68*h.scale, 104*h.scale)
		used.W, used.H = side, side
		h.minimap.update(g.World, g.Player.Feet)
		h.minimap.paint(c, used, g.Player.Feet, g.Player.Yaw)
		top.CutLeft(side + 6)
	}
	row := ui.Rect{X: top.X, Y: top.Y, W: min(top.W-2, 104*h.scale), H: 21 * h.scale}
	chip := func() ui.Rect {
		r := row
		c.Fill(r, 6, glass)
		used.W, used.H = r.Right()-used.X, max(used.H, r.Bottom()-used.Y)
		row.Y += row.H + 2.5
		return r.Pad(5, 0)
	}
	t := bold(12.5 * h.scale)
	mode := chip()
	paintModeIcon(c, mode.CutLeft(mode.H).Inset(2), g.Mode)
	c.Text(mode, g.Mode.Title(), aligned(t, ui.Center))
	if s.settings.Minimap {
		name := h.biome.of(g.Biome(), func(b terrain.Biome) string { return capital(b.String()) })
		c.Text(chip(), name, aligned(t, ui.Center))
	}
	if g.Mode == pixeled.Speedrun {
		paintStopwatch(c, chip(), g.Run)
	}
	return used
}

// paintStopwatch paints m:ss.t digit by digit, which needs no new string ten times a second.
func paintStopwatch(c *app.Context, r ui.Rect, run pixeled.Run) {
	const glyphs, colon, point = "0123456789:.", 10, 11
	t := ui.Text{Font: ui.Mono, Size: min(r.H*0.72, r.W/5.6), Color: gold, Align: ui.Center}
	if run.Finished {
		t.Color = style.Accent
		spriteStar.paint(c, r.CutLeft(r.H).Inset(2))
	}
	paint := func(glyph int) { c.Text(r.CutRight(t.Size*0.61), glyphs[glyph:glyph+1], t) }
	tenths := int(run.Elapsed / (time.Second / 10))
	minutes := tenths / 600
	for _, glyph := range [...]int{tenths % 10, point, tenths / 10 % 10, tenths / 100 % 6, colon, minutes % 10} {
		paint(glyph)
	}
	for minutes /= 10; minutes > 0; minutes /= 10 {
		paint(minutes % 10)
	}
}
