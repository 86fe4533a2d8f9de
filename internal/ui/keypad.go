package ui

import "strings"

// keypad is the state of the on-screen keyboard that a gamepad types with.
type keypad struct {
	open, capitals, done bool
}

var keypadRows = [...]string{"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_+."}

// Keypad lays out the gamepad's keyboard, if a field has asked for it. It is
// called after the screen, so that it lies above everything.
func (u *UI) Keypad() {
	f := u.keypadFor
	if f == nil {
		return
	}
	u.keypadFor = nil
	const rows = len(keypadRows) + 2
	closed := u.Dialog("Type", 520, DialogChrome+float64(rows)*RowHeight, func(body Rect) {
		u.Fill(body.Row(0, rows, 6), u.Style.Radius, u.Style.Page)
		u.fieldText(body.Row(0, rows, 6).Pad(12, 0), f, Text{Size: 18, Color: u.Style.Ink}, "", true)
		for y, keys := range keypadRows {
			for x := range len(keys) {
				label := keys[x : x+1]
				if f.keys.capitals {
					label = strings.ToUpper(label)
				}
				if u.Button(body.Row(y+1, rows, 6).Column(x, len(keys), 5), Button{Label: label, ID: "key " + keys[x:x+1]}) {
					f.insert(label)
				}
			}
		}
		last := body.Row(rows-1, rows, 6)
		if u.Button(last.Column(0, 4, 5), Button{Label: "Shift"}) {
			f.keys.capitals = !f.keys.capitals
		}
		if u.Button(last.Column(1, 4, 5), Button{Label: "Space"}) {
			f.insert(" ")
		}
		if u.Button(last.Column(2, 4, 5), Button{Label: "Erase"}) {
			f.backspace()
		}
		if u.Button(last.Column(3, 4, 5), Button{Label: "Done", Fill: u.Style.Accent, Ink: u.Style.AccentInk}) {
			f.keys = keypad{done: true}
		}
	})
	f.keys.open = f.keys.open && !closed
}
