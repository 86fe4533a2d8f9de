package screens

import (
	"slices"
	"strings"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/save"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/ui"
)

var (
	formKinds = []terrain.Kind{terrain.Endless, terrain.Classic, terrain.Small, terrain.Flat}
	kindNotes = [...]string{
		terrain.Endless: "Land and sea without end, with every biome.",
		terrain.Classic: "The original 128 × 128 island, as shared seeds mean it.",
		terrain.Small:   "The 96 × 96 world of the desktop editions.",
		terrain.Flat:    "128 × 128 of level grass to build on.",
	}
)

// formPanel asks for a world: a new one, or the one of a seed, which may have been played before.
type formPanel struct {
	bySeed     bool
	name, seed ui.Field
	kind       terrain.Kind
	mode       pixeled.Mode
}

func newWorldForm(mode pixeled.Mode) *formPanel {
	return &formPanel{
		name: ui.Field{ID: "Name", Placeholder: "Name (optional)", Limit: save.MaxName},
		seed: ui.Field{ID: "Seed", Placeholder: "Seed (blank for a random one)"},
		kind: newWorldKind(mode), mode: mode,
	}
}

func seedForm(mode pixeled.Mode) *formPanel {
	return &formPanel{bySeed: true, seed: ui.Field{ID: "Seed", Placeholder: "Any number or words"}, kind: mode.DefaultKind(), mode: mode}
}

func (p *formPanel) frame(c *app.Context, s *screen) (closed bool) {
	const rowHeight, noteHeight = 40, 20
	height := 2*(rowHeight+gap) + noteHeight + 2*(rowHeight+gap)*level(!p.bySeed)
	seed := strings.TrimSpace(p.seed.Text)
	ready, submitted := !p.bySeed || seed != "", false
	closed = c.Dialog(either(p.bySeed, "Play a seed", "New world"), 440, ui.DialogChrome+height+gap+ui.RowHeight, func(body ui.Rect) {
		foot := cutFoot(&body, ui.RowHeight)
		c.Scroll(body, "form", height, func(area ui.Rect) {
			if !p.bySeed {
				submitted = c.Field(cutRow(&area, rowHeight), &p.name)
			}
			submitted = c.Field(cutRow(&area, rowHeight), &p.seed) || submitted
			if !p.bySeed {
				p.modeRow(c, cutRow(&area, rowHeight))
			}
			names := make([]string, len(formKinds))
			for i, kind := range formKinds {
				names[i] = capital(kind.String())
			}
			p.kind = formKinds[segments(c, cutRow(&area, rowHeight), names, slices.Index(formKinds, p.kind))]
			c.Text(area, kindNotes[p.kind], aligned(muted(13), ui.Center))
		})
		start := ui.Button{ID: "Start", Label: either(p.bySeed, "Play", "Create"), Kind: ui.Primary, Disabled: !ready}
		submitted = c.Button(foot, start) || submitted
		c.Prefer(either(p.bySeed, p.seed.ID, p.name.ID))
	})
	if submitted && ready {
		p.start(c, s, seed)
	}
	return closed
}

func (p *formPanel) modeRow(c *app.Context, r ui.Rect) {
	var names []string
	for _, mode := range pixeled.Modes {
		names = append(names, mode.Title())
	}
	mode := pixeled.Modes[segments(c, r, names, slices.Index(pixeled.Modes[:], p.mode))]
	if p.kind == newWorldKind(p.mode) {
		p.kind = newWorldKind(mode)
	}
	p.mode = mode
}

func (p *formPanel) start(c *app.Context, s *screen, text string) {
	seed := terrain.ParseSeed(text)
	if text == "" {
		seed = randomSeed(c)
	}
	entry := save.Entry{Kind: p.kind, Seed: seed, Mode: p.mode}
	if !p.bySeed {
		entry.Name = p.name.Text
		s.visitSaved(c, entry)
		return
	}
	s.Save(c)
	s.library.change(c, openingLabel, nil, func(error) {
		if i := slices.IndexFunc(s.library.saved, func(e save.Entry) bool { return e.Seed == seed && e.Kind == p.kind }); i >= 0 {
			entry.ID = s.library.saved[i].ID
		}
		s.visitSaved(c, entry)
	})
}

// segments lays out a row of choices, and returns the index of the chosen one.
func segments(c *app.Context, r ui.Rect, names []string, chosen int) int {
	picked := chosen
	for i, name := range names {
		cell, on := r.Column(i, len(names), 4), level(i == chosen)
		if card(c, cell, name, ui.Mix(well, style.Accent, 0.2*on), ui.Fade(style.Accent, on)).Clicked {
			picked = i
		}
		c.Text(cell.Pad(4, 0), name, aligned(colored(bold(14), ui.Mix(style.Muted, style.Ink, on)), ui.Center))
	}
	return picked
}
