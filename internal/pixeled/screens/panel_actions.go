package screens

import (
	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/ui"
)

type actionTile struct {
	action *input.Action
	icon   *ui.Icon
}

var (
	commonTiles = []actionTile{
		{actFly, iconWing}, {actEat, iconApple}, {actPick, iconDrop}, {actChallenge, iconFlag},
		{actZoom, iconZoom}, {actCamera, iconPerson}, {actSkipTime, iconClock}, {actPhoto, ui.IconCamera},
		{actShot, ui.IconExpand}, {actDebug, iconChart}, {actNewWorld, iconGlobe}, {actHelp, ui.IconHelp},
	}
	builderTiles = []actionTile{
		{actUndo, ui.IconUndo}, {actRedo, ui.IconRedo}, {actCorner, iconCorner}, {actDeselect, ui.IconClose},
		{actFill, iconFill}, {actErase, ui.IconTrash}, {actCopy, ui.IconCopy}, {actPaste, iconPaste},
	}
)

// actionsPanel offers every action that a touch screen or a gamepad has no button for.
type actionsPanel struct{}

func (actionsPanel) frame(c *app.Context, s *screen) (closed bool) {
	const width = 480
	tiles := commonTiles
	if s.game.Mode.FreeBlocks() {
		tiles = append(builderTiles[:len(builderTiles):len(builderTiles)], commonTiles...)
	}
	cells := grid{columns: 4, rowHeight: 60}
	height := cells.height(len(tiles))
	var chosen *input.Action
	closed = c.Dialog("More actions", width, ui.DialogChrome+height, func(body ui.Rect) {
		c.Scroll(body, "actions", height, func(area ui.Rect) {
			for i, tile := range tiles {
				r := cells.cell(area, i)
				if card(c, r, tile.action.Label, style.Control, ui.Fade(style.Accent, level(s.isOn(tile.action)))).Clicked {
					chosen = tile.action
				}
				if key := s.hud.prompt(c, tile.action); !touching(c) && len(key) <= 2 {
					c.Text(r.Pad(6, 0).Move(0, -18), key, aligned(muted(11), ui.Right))
				}
				c.Text(r.CutBottom(24).Pad(3, 0), tile.action.Label, ui.Text{Size: 13, Align: ui.Center})
				c.Icon(r.Move(0, 4).Fit(24, 24), tile.icon, style.Ink)
			}
		})
	})
	if chosen == nil {
		return closed || c.In.Pressed(actMore) && c.In.Device() == input.Gamepad
	}
	if chosen == actZoom {
		s.hands.zoomLocked = !s.hands.zoomLocked
	}
	s.perform(c, chosen)
	return true
}

// isOn reports whether an action that switches something has left it on.
func (s *screen) isOn(a *input.Action) bool {
	return a == actFly && s.game.Player.Flying || a == actZoom && s.hands.zoomLocked ||
		a == actCamera && s.eyes.thirdPerson || a == actDebug && s.hud.debug.shown
}

// deathPanel tells what happened, and stays until the player respawns.
type deathPanel struct{}

func (deathPanel) frame(c *app.Context, s *screen) (closed bool) {
	if !s.game.Player.Dead() {
		return true
	}
	c.Modal(func() {
		r := c.Safe.Inset(gap).Fit(360, 236)
		c.Panel(r)
		r = r.Inset(18)
		spriteHearts[0].paint(c, cutRow(&r, 36))
		c.Text(r.CutTop(34), "You died", aligned(bold(28), ui.Center))
		c.Text(r.CutTop(26), s.game.Player.Killer.Epitaph(), ui.Text{Align: ui.Center})
		c.Text(r.CutTop(24), "Your backpack is safe.", aligned(muted(14), ui.Center))
		buttons := r.CutBottom(ui.RowHeight)
		if c.Button(buttons.CutLeft(buttons.W*0.36), ui.Button{Label: "Menu"}) || c.Back() {
			s.pause(c)
		}
		buttons.CutLeft(gap)
		if c.Button(buttons, ui.Button{Label: "Respawn", Kind: ui.Primary}) {
			s.command(pixeled.Command{Verb: pixeled.Respawn})
		}
	})
	return false
}
