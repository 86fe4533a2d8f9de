package hex

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Size fixes a game's board radius and queue length. The values are stored in saves.
type Size uint8

// The sizes.
const (
	Small Size = iota
	Medium
	Large
)

// Sizes lists every size, smallest first.
var Sizes = [...]Size{Small, Medium, Large}

// The limits that [Large] reaches.
const (
	MaxRadius = 11
	MaxQueue  = 7
)

// ErrUnsupported marks a game that may be well formed but is of none of the three sizes.
var ErrUnsupported = errors.New("unsupported game")

// SizeOf returns the size with the given radius and queue length, or an error
// that wraps [ErrUnsupported].
func SizeOf(radius, queueLen int) (Size, error) {
	for _, s := range Sizes {
		if s.Radius() == radius && s.QueueLen() == queueLen {
			return s, nil
		}
	}
	return 0, fmt.Errorf("%w: radius %d with a queue of %d is not small, medium or large",
		ErrUnsupported, radius, queueLen)
}

// Radius returns the number of cells along one side of the board.
func (s Size) Radius() int { return 5 + 3*int(s) }

// QueueLen returns the number of pieces on offer.
func (s Size) QueueLen() int { return 3 + 2*int(s) }

var sizeNames = []string{"small", "medium", "large"}

// String returns "small", "medium" or "large".
func (s Size) String() string { return nameOf(sizeNames, s) }

// MarshalText writes the size's name.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size's name, in any case.
func (s *Size) UnmarshalText(text []byte) error { return parseName(s, "size", sizeNames, text) }

// A Mode is a way of dealing that looks at the board. The values are stored in saves.
type Mode uint8

// The modes.
const (
	Normal Mode = iota // deals by the odds alone
	Hard               // deals what is hardest to place; does nothing while Easy is on
	God                // deals only what fits, so the game never ends
)

var modeNames = []string{"normal", "hard", "god"}

// String returns "normal", "hard" or "god".
func (m Mode) String() string { return nameOf(modeNames, m) }

// MarshalText writes the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mode's name, in any case.
func (m *Mode) UnmarshalText(text []byte) error { return parseName(m, "mode", modeNames, text) }

// Settings are fixed for the length of a game. The zero value is a small, normal game.
type Settings struct {
	Size Size `json:"size"`
	Easy bool `json:"easy"`
	Mode Mode `json:"mode"`
}

// Effective returns s with a mode that does nothing (Hard while Easy is on) replaced by Normal.
func (s Settings) Effective() Settings {
	if s.Easy && s.Mode == Hard {
		s.Mode = Normal
	}
	return s
}

// Validate reports a size or mode that does not exist.
func (s Settings) Validate() error {
	if s.Size > Large {
		return fmt.Errorf("unknown size %d", s.Size)
	}
	if s.Mode > God {
		return fmt.Errorf("unknown mode %d", s.Mode)
	}
	return nil
}

func nameOf[T ~uint8](names []string, v T) string {
	if int(v) >= len(names) {
		return fmt.Sprintf("unknown(%d)", uint8(v))
	}
	return names[v]
}

func parseName[T ~uint8](v *T, kind string, names []string, text []byte) error {
	n := slices.Index(names, strings.ToLower(string(text)))
	if n < 0 {
		return fmt.Errorf("unknown %s %q: use one of %s", kind, text, strings.Join(names, ", "))
	}
	*v = T(n)
	return nil
}
