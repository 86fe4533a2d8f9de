package screens

import (
	"strings"

	"github.com/cubby/cubby/internal/ui"
)

const (
	nameDigits = "0123456789ABCDEF"
	nameLength = 16
)

var keypadRows = [][]string{
	{"0", "1", "2", "3", "<", ">"},
	{"4", "5", "6", "7", "STT", "END"},
	{"8", "9", "A", "B", "-", "+"},
	{"C", "D", "E", "F", "DEL", "CLR"},
	{"ENT"},
}

// keypad types a game's name without a keyboard, on a display of seven-segment digits.
type keypad struct {
	text   string
	cursor int
}

func newKeypad(text string) *keypad {
	k := new(keypad)
	for _, char := range strings.ToUpper(text) {
		if strings.ContainsRune(nameDigits, char) {
			k.press(string(char))
		}
	}
	return k
}

func (k *keypad) press(key string) {
	before, after := k.text[:k.cursor], k.text[k.cursor:]
	last := max(0, len(before)-1)
	switch key {
	case "<":
		before, after = before[:last], before[last:]+after
	case ">":
		before, after = before+after[:min(1, len(after))], after[min(1, len(after)):]
	case "STT":
		before, after = "", k.text
	case "END":
		before, after = k.text, ""
	case "DEL":
		before = before[:last]
	case "-":
		after = after[min(1, len(after)):]
	case "CLR":
		before, after = "", ""
	case "+":
		before += before[last:]
	default:
		before += key
	}
	if len(before+after) <= nameLength {
		k.text, k.cursor = before+after, len(before)
	}
}

func (k *keypad) dialog(l *look) (entered, closed bool) {
	c := l.c
	closed = c.Dialog("Name of the game", 440, 400, func(body ui.Rect) {
		k.paintDisplay(l, body.CutTop(ui.Clamp(body.H*0.16, 36, 48)))
		body.CutTop(gap)
		for row, keys := range keypadRows {
			for column, key := range keys {
				r := body.Row(row, len(keypadRows), 5).Column(column, len(keys), 5)
				if key == "ENT" {
					entered = l.button(r, ui.Button{Label: key}, l.Confirm)
				} else if c.Button(r, ui.Button{Label: key, Size: 17}) {
					k.press(key)
				}
			}
		}
	})
	return entered, closed
}

// segments are the strokes of a digit one wide and two tall: clockwise from the top, then the middle.
var segments = [7][4]float64{{0, 0, 1, 0}, {1, 0, 1, 1}, {1, 1, 1, 2}, {0, 2, 1, 2}, {0, 1, 0, 2}, {0, 0, 0, 1}, {0, 1, 1, 1}}

// litSegments has, for each of nameDigits, a bit for each segment that is on.
var litSegments = [...]uint8{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F, 0x77, 0x7C, 0x39, 0x5E, 0x79, 0x71}

func (k *keypad) paintDisplay(l *look, r ui.Rect) {
	c, paper, ink := l.c, ui.RGB(0x202020), ui.RGB(0xf0f0f0)
	c.Fill(r, 8, paper)
	r = r.Pad(gap, 0)
	for n := range nameLength {
		place := r.Column(n, nameLength, 0)
		side := min(place.W*0.55, r.H*0.3)
		corner := place.Center().Sub(ui.Pt(side/2, side))
		var lit uint8
		if n < len(k.text) {
			lit = litSegments[strings.IndexByte(nameDigits, k.text[n])]
		}
		for bit, s := range segments {
			from, to := corner.Add(ui.Pt(s[0], s[1]).Mul(side)), corner.Add(ui.Pt(s[2], s[3]).Mul(side))
			c.Line(from.Lerp(to, 0.2), from.Lerp(to, 0.8), side*0.2, ui.Mix(paper, ink, 0.08+float64(lit>>bit&1)))
		}
	}
	c.Fill(ui.Rect{X: r.X + r.W*float64(k.cursor)/nameLength - 1, Y: r.Y + 5, W: 2, H: r.H - 10}, 0, l.Tint(ui.RGB(0xffb84d)))
}
