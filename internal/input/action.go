package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Action is something a player means to do. Declare each once, as a
// package-level pointer.
type Action struct {
	Name     string // stored with the player's bindings, so it never changes: "pixeled.jump"
	Label    string // shown in help and when rebinding: "Jump"
	Defaults []Control
}

// NewAction declares an action and its default controls.
func NewAction(name, label string, defaults ...Control) *Action {
	return &Action{Name: name, Label: label, Defaults: defaults}
}

// The actions that work every menu. They cannot be rebound, so that a player
// can always find the way back.
var (
	Up         = NewAction("menu.up", "Up", Key(ebiten.KeyArrowUp), PadUp, LeftStickUp)
	Down       = NewAction("menu.down", "Down", Key(ebiten.KeyArrowDown), PadDown, LeftStickDown)
	Left       = NewAction("menu.left", "Left", Key(ebiten.KeyArrowLeft), PadLeft, LeftStickLeft)
	Right      = NewAction("menu.right", "Right", Key(ebiten.KeyArrowRight), PadRight, LeftStickRight)
	Next       = NewAction("menu.next", "Next", Key(ebiten.KeyTab))
	Accept     = NewAction("menu.accept", "Choose", Key(ebiten.KeyEnter), Key(ebiten.KeyNumpadEnter), Key(ebiten.KeySpace), PadA)
	Back       = NewAction("menu.back", "Back", Key(ebiten.KeyEscape), PadB)
	Fullscreen = NewAction("menu.fullscreen", "Full screen", Key(ebiten.KeyF11))
)

// Bindings holds the controls of the actions that a player has rebound, by
// action name. The zero value means all defaults.
type Bindings map[string][]Control

// Controls returns the controls now bound to a.
func (b Bindings) Controls(a *Action) []Control {
	if controls, ok := b[a.Name]; ok {
		return controls
	}
	return a.Defaults
}

// Bind makes c the control of a, in place of those on the same side (keyboard
// and mouse, or gamepad). An action of group that had c gets the ones replaced,
// so that no two share a control and none is left without.
func (b Bindings) Bind(a *Action, c Control, group []*Action) {
	var kept, replaced []Control
	for _, old := range b.Controls(a) {
		if (old.Device() == Gamepad) != (c.Device() == Gamepad) {
			kept = append(kept, old)
		} else if old != c {
			replaced = append(replaced, old)
		}
	}
	for _, other := range group {
		controls := b.Controls(other)
		if i := slices.Index(controls, c); other != a && i >= 0 {
			b[other.Name] = slices.Concat(controls[:i], replaced, controls[i+1:])
		}
	}
	b[a.Name] = append([]Control{c}, kept...)
}

// Reset returns every action of group to its defaults.
func (b Bindings) Reset(group []*Action) {
	for _, a := range group {
		delete(b, a.Name)
	}
}

// Names returns the bindings in the form in which they are stored.
func (b Bindings) Names() map[string][]string {
	names := make(map[string][]string, len(b))
	for action, controls := range b {
		names[action] = make([]string, len(controls))
		for i, c := range controls {
			names[action][i] = c.String()
		}
	}
	return names
}

// ParseBindings is the inverse of [Bindings.Names]. It skips unknown controls,
// and an action that had only such controls keeps its defaults.
func ParseBindings(names map[string][]string) Bindings {
	b := Bindings{}
	for action, list := range names {
		if len(list) == 0 {
			b[action] = nil
		}
		for _, name := range list {
			if c, err := ParseControl(name); err == nil {
				b[action] = append(b[action], c)
			}
		}
	}
	return b
}
