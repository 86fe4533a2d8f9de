package screens

import (
	"strconv"
	"strings"
	"time"

	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// memo is text that is formatted again only when its value changes, so that a steady frame allocates nothing.
type memo[V comparable] struct {
	value V
	text  string
}

func (m *memo[V]) of(value V, format func(V) string) string {
	if m.text == "" || value != m.value {
		m.value, m.text = value, format(value)
	}
	return m.text
}

// shortCount writes a count in at most four characters.
func shortCount(n int) string {
	switch {
	case n < 10_000:
		return strconv.Itoa(n)
	case n < 1_000_000:
		return strconv.Itoa(n/1000) + "k"
	default:
		return "lots"
	}
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// capital is for the program's own words, which start with an ASCII letter.
func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func seedText(seed uint32) string { return strconv.FormatUint(uint64(seed), 10) }

func stackText(id block.ID, n int) string { return strconv.Itoa(n) + " × " + id.Info().Name }

func runText(d time.Duration) string { return pixeled.Run{Elapsed: d}.String() }

// worldText describes a world in one line.
func worldText(mode pixeled.Mode, kind terrain.Kind, seed uint32) string {
	return mode.Title() + " · " + capital(kind.String()) + " · seed " + seedText(seed)
}

// agoText says roughly how long before now something happened.
func agoText(then, now time.Time) string {
	const day = 24 * time.Hour
	switch d := now.Sub(then); {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return plural(int(d/time.Minute), "minute") + " ago"
	case d < day:
		return plural(int(d/time.Hour), "hour") + " ago"
	case d < 30*day:
		return plural(int(d/day), "day") + " ago"
	default:
		return then.In(now.Location()).Format("2 Jan 2006")
	}
}

func either(first bool, yes, no string) string {
	if first {
		return yes
	}
	return no
}
