// Package input turns keys, mouse, touch and gamepads into named actions.
//
// A [Poller] reads the devices into a [Raw] once a frame, and [State.Advance]
// digests it. Tests write Raw values themselves and so need no window.
package input

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Control is one thing that can be pressed: a key (by physical position), a
// mouse button, a gamepad button or one direction of a stick. It is stored by
// name, so the numbers may change.
type Control uint8

// The controls that are not keys. Gamepad buttons have their Xbox names.
const (
	MouseLeft Control = iota + Control(ebiten.KeyMax) + 1
	MouseRight
	MouseMiddle
	PadA
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadSelect
	PadStart
	PadLeftClick
	PadRightClick
	PadUp
	PadDown
	PadLeft
	PadRight
	LeftStickLeft
	LeftStickRight
	LeftStickUp
	LeftStickDown
	RightStickLeft
	RightStickRight
	RightStickUp
	RightStickDown

	// ControlCount is one more than the highest Control.
	ControlCount
)

var controlNames = [ControlCount - MouseLeft]struct{ stored, label string }{
	{"MouseLeft", "Left click"}, {"MouseRight", "Right click"}, {"MouseMiddle", "Middle click"},
	{"PadA", "A"}, {"PadB", "B"}, {"PadX", "X"}, {"PadY", "Y"},
	{"PadLB", "LB"}, {"PadRB", "RB"}, {"PadLT", "LT"}, {"PadRT", "RT"},
	{"PadSelect", "Select"}, {"PadStart", "Start"}, {"PadLeftClick", "L3"}, {"PadRightClick", "R3"},
	{"PadUp", "Pad up"}, {"PadDown", "Pad down"}, {"PadLeft", "Pad left"}, {"PadRight", "Pad right"},
	{"LeftStickLeft", "LS left"}, {"LeftStickRight", "LS right"}, {"LeftStickUp", "LS up"}, {"LeftStickDown", "LS down"},
	{"RightStickLeft", "RS left"}, {"RightStickRight", "RS right"}, {"RightStickUp", "RS up"}, {"RightStickDown", "RS down"},
}

// Key returns the control for a key.
func Key(k ebiten.Key) Control { return Control(k) }

// Device returns the kind of device that holds c.
func (c Control) Device() Device {
	switch {
	case c < MouseLeft:
		return Keyboard
	case c < PadA:
		return Mouse
	}
	return Gamepad
}

// String returns the name under which c is stored, such as "W", "Digit1" or "PadA".
func (c Control) String() string {
	if c < MouseLeft {
		return ebiten.Key(c).String()
	}
	return controlNames[c-MouseLeft].stored
}

// ParseControl is the inverse of [Control.String], in any letter case.
func ParseControl(name string) (Control, error) {
	for c := range ControlCount {
		if strings.EqualFold(c.String(), name) {
			return c, nil
		}
	}
	return 0, fmt.Errorf("no key or button is called %q", name)
}

// Label returns what a player sees printed on c. Letter and punctuation keys
// follow the keyboard's layout; the top row is always its digits.
func (c Control) Label() string {
	if c >= MouseLeft {
		return controlNames[c-MouseLeft].label
	}
	name := c.String()
	if digit, ok := strings.CutPrefix(name, "Digit"); ok {
		return digit
	}
	if label, ok := keyLabels[ebiten.Key(c)]; ok {
		return label
	}
	if printed := strings.TrimSpace(ebiten.KeyName(ebiten.Key(c))); printed != "" {
		return strings.ToUpper(printed)
	}
	return strings.TrimPrefix(name, "Arrow")
}

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyEscape:       "Esc",
	ebiten.KeyShiftLeft:    "Shift",
	ebiten.KeyShiftRight:   "Right Shift",
	ebiten.KeyControl:      "Ctrl",
	ebiten.KeyControlLeft:  "Ctrl",
	ebiten.KeyControlRight: "Right Ctrl",
	ebiten.KeyAltLeft:      "Alt",
	ebiten.KeyAltRight:     "Right Alt",
}

// Device is a kind of input device.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Keyboard
	Touchscreen
	Gamepad
)
