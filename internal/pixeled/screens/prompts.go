package screens

import (
	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/ui"
)

type promptKey struct {
	action  *input.Action
	gamepad bool
}

// prompt is In.Prompt, remembered until the next pause, since the system allocates a key's name.
func (h *hud) prompt(c *app.Context, a *input.Action) string {
	key := promptKey{a, c.In.Device() == input.Gamepad}
	name, ok := h.prompts[key]
	if !ok {
		name = c.In.Prompt(a)
		h.prompts[key] = name
	}
	return name
}

// paintHint paints an action's key and a word for it, in the middle of r.
func (h *hud) paintHint(c *app.Context, r ui.Rect, a *input.Action, word string) {
	t := floating(bold(r.H * 0.6))
	key := h.keyWidth(c, a, r.H)
	r = r.Fit(key+6+c.Width(word, t), r.H)
	h.paintKey(c, r.CutLeft(key), a)
	c.Text(r, word, aligned(t, ui.Right))
}

func (h *hud) keyWidth(c *app.Context, a *input.Action, height float64) float64 {
	return max(height, c.Width(h.prompt(c, a), bold(height*0.62))+height/2)
}

// paintKey paints the key or gamepad button of an action in the middle of r, unless it has none.
func (h *hud) paintKey(c *app.Context, r ui.Rect, a *input.Action) {
	name := h.prompt(c, a)
	if name == "" || touching(c) {
		return
	}
	r = r.Fit(h.keyWidth(c, a, r.H), r.H)
	c.Fill(r, r.H/(4-2*level(c.In.Device() == input.Gamepad)), style.Ink)
	c.Text(r.Pad(1, 0), name, ui.Text{Font: ui.Bold, Size: r.H * 0.62, Color: style.Page, Align: ui.Center})
}

// cutPadPrompts keeps a strip along the bottom of a menu free, if the player holds a gamepad.
func cutPadPrompts(c *app.Context) ui.Rect {
	return c.Safe.CutBottom(32 * level(c.In.Device() == input.Gamepad))
}

func (s *screen) paintPadPrompts(c *app.Context, r ui.Rect) {
	if r.Empty() {
		return
	}
	c.Fill(r, 0, style.Page)
	r = r.Pad(gap, 6)
	s.hud.paintHint(c, r.CutRight(96), input.Back, either(s.page == pausePage && s.panel() == nil, "Resume", "Back"))
	s.hud.paintHint(c, r.CutRight(96), input.Accept, "Choose")
	switch s.panel().(type) {
	case *blocksPanel:
		s.hud.paintHint(c, r.CutRight(110), actNext, "Next slot")
	case *settingsPanel:
		s.hud.paintHint(c, r.CutRight(110), tabNext, "Next tab")
	}
}
