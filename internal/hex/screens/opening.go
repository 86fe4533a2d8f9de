package screens

import (
	"slices"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/save"
	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/store"
	"github.com/cubby/cubby/internal/ui"
)

// fresh gives a game that has never been saved to the current player.
func (h *HappyHex) fresh(game *hex.Game) save.Game {
	return save.Game{Info: save.Info{ID: store.NewID(), Player: h.settings.Player}, Game: game}
}

// play opens a game above the main page.
func (h *HappyHex) play(c *app.Context, game save.Game) {
	c.PopTo(mainPageName)
	c.Push(newGamePage(h, game))
}

func (h *HappyHex) playNew(c *app.Context) {
	h.play(c, h.fresh(hex.NewGame(h.nextSettings(), hex.Seed(c.Rand.Uint32()))))
}

// playOn is the START button: the latest unfinished game of these settings, if that is wanted, or a new one.
func (h *HappyHex) playOn(c *app.Context) {
	if !h.settings.Resume {
		h.playNew(c)
		return
	}
	settings := h.nextSettings().Effective()
	h.playLatest(c, func(g save.Summary) bool { return g.Effective() == settings && g.Daily == "" }, h.playNew)
}

func (h *HappyHex) playSeed(c *app.Context, settings hex.Settings, seed hex.Seed) {
	h.playLatest(c,
		func(g save.Summary) bool { return g.Seed == seed && g.Settings == settings && !g.Imported },
		func(c *app.Context) { h.play(c, h.fresh(hex.NewGame(settings, seed))) })
}

func (h *HappyHex) playDaily(c *app.Context, date string) {
	h.playLatest(c, func(g save.Summary) bool { return g.Daily == date }, func(c *app.Context) {
		game := h.fresh(save.NewDaily(date))
		game.Daily = date
		h.play(c, game)
	})
}

// playLatest takes up the player's latest unfinished game that is wanted. If there is none it calls otherwise, unless that is nil.
func (h *HappyHex) playLatest(c *app.Context, wanted func(save.Summary) bool, otherwise func(*app.Context)) {
	library, player := h.library, h.settings.Player
	h.await(c, func() (save.Game, error) {
		games, _ := library.Games() // The store tells the player of those it cannot read.
		n := slices.IndexFunc(games, func(g save.Summary) bool { return g.Player == player && !g.Complete && wanted(g) })
		if n < 0 {
			return save.Game{}, nil
		}
		return library.Game(games[n].ID)
	}, func(c *app.Context, game save.Game) {
		if game.Game != nil {
			h.play(c, game)
		} else if otherwise != nil {
			otherwise(c)
		}
	})
}

// await loads a game away from the frame loop and hands it to then, unless the player goes back first.
func (h *HappyHex) await(c *app.Context, load func() (save.Game, error), then func(*app.Context, save.Game)) {
	c.Push(&openingPage{h: h, task: platform.Go(load), then: then})
}

// view opens a game in the viewer.
func (h *HappyHex) view(c *app.Context, game save.Game) { c.Push(newViewerPage(h, game)) }

// openingPage shows while a game is being loaded, which is seldom more than a frame.
type openingPage struct {
	h    *HappyHex
	task *platform.Task[save.Game]
	then func(*app.Context, save.Game)
	age  float64
}

func (*openingPage) Name() string { return "hex/opening" }

func (p *openingPage) Frame(c *app.Context) {
	l := p.h.look(c)
	c.Clear(l.Table)
	if p.age += c.Dt; p.age > 0.3 {
		c.Text(c.Safe, "Opening…", l.gameText(22, ui.Center))
	}
	if c.Back() {
		c.Pop()
	} else if p.task.Done() {
		c.Pop()
		if game, err := p.task.Result(); err != nil {
			c.Fail("Could not open the game", err)
		} else {
			p.then(c, game)
		}
	}
}
