package screens

import (
	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/awards"
	"github.com/cubby/cubby/internal/hex/bot"
	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/profile"
)

const (
	// The pause after each of autoplay's moves, in seconds.
	slowPause, fastPause = 1.2, 0.25

	// thinkBudget is the search that one frame takes on: a few milliseconds in a browser.
	thinkBudget = 6000
)

// autoplay lets a bot play the game. The bot thinks only inside a frame in which
// autoplay is on, so no move can land after it stops. The zero value is off.
type autoplay struct {
	bot      bot.Bot // nil while off
	fast     bool
	thinking bool    // about the present position
	waited   float64 // since its last move
}

func (a *autoplay) on() bool { return a.bot != nil }

func (a *autoplay) stop() { *a = autoplay{} }

func (a *autoplay) pause() float64 {
	if a.fast {
		return fastPause
	}
	return slowPause
}

// prepareBots has the bots' tables for a game built between frames.
func prepareBots(g *hex.Game) *platform.Task[struct{}] {
	view := bot.See(g.Position(), g.Settings())
	return platform.Go(func() (struct{}, error) {
		platform.NextTurn()
		bot.Prepare(view, platform.NextTurn)
		return struct{}{}, nil
	})
}

func (p *gamePage) startAutoplay(c *app.Context) {
	p.letGo()
	p.hint.drop()
	p.auto = autoplay{bot: bot.NewNrsearch(), waited: slowPause}
	if p.h.settings.Learned {
		p.auto.bot = bot.NewLearned()
	}
	p.h.observe(c, awards.Autoplay())
}

// runAutoplay takes a frame's turn at waiting, thinking or moving. It comes after
// all input, so that a click which stops autoplay wins over a move that is due.
func (p *gamePage) runAutoplay(c *app.Context) {
	a := &p.auto
	if a.waited += c.Dt; !a.on() || a.waited < a.pause() {
		return
	}
	if !a.thinking {
		a.thinking = true
		a.bot.Begin(bot.See(p.now, p.game.Settings()))
	}
	if !a.bot.Think(thinkBudget) {
		return
	}
	a.thinking, a.waited = false, 0
	if m, ok := a.bot.Move(); ok {
		p.aid(profile.Autoplay)
		p.play(c, m)
	}
	if p.now.Over() {
		a.stop()
	}
}
