package screens

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/save"
	"github.com/cubby/cubby/internal/hex/theme"
	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/ui"
)

const gameCardHeight = 98

// gameList shows saved games as cards, each with a menu to export, share or delete it.
type gameList struct {
	h       *HappyHex
	loading *platform.Task[[]save.Summary]
	all     []save.Summary
	shown   []save.Summary
	wanted  func(save.Summary) bool

	menuFor  *save.Summary
	deleting bool   // the menu has given way to the question
	undo     func() // brings back the game that was deleted last
}

// refresh reads the list again, away from the frame loop.
func (g *gameList) refresh() { g.loading = platform.Go(g.h.library.Games) }

// filter shows only the wanted games from now on.
func (g *gameList) filter(wanted func(save.Summary) bool) {
	g.wanted = wanted
	g.shown = slices.DeleteFunc(slices.Clone(g.all), func(s save.Summary) bool { return !wanted(s) })
}

// open loads a game and hands it to then.
func (g *gameList) open(c *app.Context, id string, then func(*app.Context, save.Game)) {
	library := g.h.library
	g.h.await(c, func() (save.Game, error) { return library.Game(id) }, then)
}

// list lays out the cards, or says what would fill the page.
func (g *gameList) list(l *look, r ui.Rect, whenEmpty string) {
	c := l.c
	if g.loading.Done() {
		g.all, _ = g.loading.Result() // The store tells the player of those it cannot read.
		g.loading = nil
		g.filter(g.wanted)
	}
	if g.undo != nil && c.Button(r.CutTop(40).Fit(240, 40).Pad(0, 3), ui.Button{Label: "UNDO DELETE", Icon: ui.IconUndo, Size: 15}) {
		g.undo()
	}
	switch {
	case len(g.shown) > 0:
		c.List(r, "games", len(g.shown), gameCardHeight, func(n int, r ui.Rect) { g.card(l, r.Pad(0, 3), g.shown[n]) })
	case g.loading == nil:
		l.emptyPage(r, whenEmpty)
	}
}

func (g *gameList) card(l *look, r ui.Rect, game save.Summary) {
	c, name := l.c, strings.ToUpper(game.ID)
	l.card(r)
	r = r.Inset(6)
	l.thumbnail(r.CutLeft(min(r.H*1.12, r.W*0.25)), game)
	r.CutLeft(gap)
	buttons := r.CutRight(ui.Clamp(r.W*0.3, 92, 140))
	r.CutRight(6)

	state, when := describe(save.CategoryOf(game.Settings, game.Help)), "From the original"
	if game.Daily != "" {
		state = "Daily, " + state
	}
	if game.Complete {
		state += ", finished"
	}
	if game.Player != g.h.settings.Player {
		state = game.Player + ": " + state
	}
	if !game.Played.IsZero() {
		when = game.Played.Format(dayLayout + ", 15:04")
	}
	c.Text(r.CutTop(24), fmt.Sprintf("Score %s · Turn %s", number(game.Score), number(game.Turn)), ui.Text{Font: ui.Bold, Size: 16})
	c.Text(r.Row(0, 3, 0), state, ui.Text{Size: 13})
	c.Text(r.Row(1, 3, 0), when, l.aside(13, ui.Left))
	c.Text(r.Row(2, 3, 0), name, ui.Text{Font: ui.Mono, Size: 12, Color: c.Style.Muted})

	row := buttons.Fit(buttons.W, 38)
	if !game.Complete && game.Player == g.h.settings.Player {
		if row = buttons.Row(1, 2, 4); l.button(buttons.Row(0, 2, 4), ui.Button{ID: "RESUME " + name, Label: "RESUME"}, l.Confirm) {
			g.open(c, game.ID, g.h.play)
		}
	}
	more := row.CutRight(36)
	row.CutRight(4)
	if l.button(row, ui.Button{ID: "VIEW " + name, Label: "VIEW"}, l.Button) {
		g.open(c, game.ID, g.h.view)
	}
	if c.Button(more, ui.Button{ID: "More " + name, Icon: ui.IconMenu}) {
		g.menuFor, g.deleting = &game, false
	}
}

func (l *look) thumbnail(r ui.Rect, game save.Summary) {
	l.c.Fill(r, 9, l.Table)
	board, g := hex.NewBoard(game.Size.Radius()), fitBoard(r.Inset(4), game.Size)
	for n, cell := range board.Cells() {
		color := ui.Mix(l.Table, l.Empty, 0.2)
		if block := game.Color(n); block != hex.Empty {
			color = theme.Legible(l.colorsOf(block).face, l.Table)
		}
		l.flat(g.at(cell), g.Radius, color)
	}
}

// dialogs lays out the open menu, if any. Call it last.
func (g *gameList) dialogs(c *app.Context) {
	if g.menuFor == nil {
		return
	}
	var closed bool
	if g.deleting {
		closed = g.confirmDelete(c, *g.menuFor)
	} else {
		closed = g.menu(c, *g.menuFor)
	}
	if closed {
		g.menuFor = nil
	}
}

func (g *gameList) menu(c *app.Context, game save.Summary) (closed bool) {
	const rows = 4
	library, done := g.h.library, false
	closed = c.Dialog(strings.ToUpper(game.ID), 360, ui.DialogChrome+rows*(ui.RowHeight+gap), func(body ui.Rect) {
		if c.Button(body.Row(0, rows, gap), ui.Button{Label: "Export", Icon: ui.IconExport}) {
			c.Export(func() (platform.File, error) { return library.ExportGame(game.ID) })
			done = true
		}
		if c.Button(body.Row(1, rows, gap), ui.Button{Label: "Export as .hpyhex", Icon: ui.IconExport}) {
			c.Export(func() (platform.File, error) {
				loaded, err := library.Game(game.ID)
				if err != nil {
					return platform.File{}, err
				}
				return loaded.Hpyhex()
			})
			done = true
		}
		// No link can switch a secret mode on, and the original's games have no seed.
		unlinkable := game.Imported || game.Effective().Mode != hex.Normal
		if c.Button(body.Row(2, rows, gap), ui.Button{Label: "Copy link to this deal", Icon: ui.IconCopy, Disabled: unlinkable}) {
			c.CopyLink(linkTo(game))
			done = true
		}
		g.deleting = c.Button(body.Row(3, rows, gap), ui.Button{ID: "Delete game", Label: "Delete", Icon: ui.IconTrash, Kind: ui.Danger})
	})
	return closed || done
}

func linkTo(game save.Summary) platform.Link {
	if game.Daily != "" {
		return platform.Link{Game: Name, Daily: game.Daily}
	}
	return platform.Link{Game: Name, Seed: game.Seed.String(), Size: game.Size.String(), Easy: game.Easy}
}

func (g *gameList) confirmDelete(c *app.Context, game save.Summary) (answered bool) {
	yes, answered := c.Confirm(ui.Question{
		Title: "Delete this game?", Yes: "Delete", Dangerous: true,
		Detail: fmt.Sprintf("%s's game of %s goes. Records and trophies stay.", game.Player, count(game.Turn, "turn")),
	})
	if !yes {
		return answered
	}
	undo, err := g.h.library.DeleteGame(game.ID)
	if err != nil {
		c.Fail("Could not delete the game", err)
		return true
	}
	g.undo = sync.OnceFunc(func() {
		undo()
		g.undo = nil
		g.refresh()
	})
	c.Show(app.Toast{Text: "Game deleted", Action: "Undo", Do: g.undo, Seconds: 8})
	g.refresh()
	return true
}
