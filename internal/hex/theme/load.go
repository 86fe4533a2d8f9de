package theme

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/trophy"
)

//go:embed themes.json
var declared []byte

var themes = mustLoad(declared)

// mustLoad reads the list of themes. One that names no fonts has those of the first.
func mustLoad(data []byte) []*Theme {
	var entries []struct {
		Theme

		Roles   map[string]trophy.Color     `json:"colors"`
		Palette [hex.NumColors]trophy.Color `json:"pieces"`
	}
	if err := json.Unmarshal(data, &entries); err != nil {
		panic(err)
	}
	var all []*Theme
	for _, entry := range entries {
		t := entry.Theme
		if t.Fonts == (Fonts{}) {
			t.Fonts = entries[0].Fonts
		}
		for role, place := range t.byRole() {
			c, ok := entry.Roles[role]
			if !ok {
				panic(fmt.Sprintf("theme %q has no colour for %q", t.ID, role))
			}
			*place = Color(c)
		}
		for n, c := range entry.Palette {
			t.Pieces[n] = Color(c)
		}
		all = append(all, &t)
	}
	return all
}

func (c *Colors) byRole() map[string]*Color {
	return map[string]*Color{
		"page": &c.Page, "strip": &c.Strip, "credits": &c.Credits, "mark": &c.Mark, "label": &c.Label, "hint": &c.Hint,
		"field": &c.Field, "loginName": &c.LoginName, "loginPrompt": &c.LoginPrompt,
		"loginError": &c.LoginError, "loginSpecial": &c.LoginSpecial,
		"button": &c.Button, "quit": &c.Quit, "confirm": &c.Confirm, "new": &c.New,
		"switchOn": &c.SwitchOn, "switchOff": &c.SwitchOff, "switchKnob": &c.SwitchKnob,
		"table": &c.Table, "tray": &c.Tray, "overStrip": &c.OverStrip,
		"empty": &c.Empty, "handle": &c.Handle, "gameText": &c.GameText, "gameQuit": &c.GameQuit,
		"islandFrom": &c.IslandFrom, "islandTo": &c.IslandTo,
	}
}
