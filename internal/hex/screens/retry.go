package screens

import (
	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/bot"
	"github.com/cubby/cubby/internal/hex/save"
	"github.com/cubby/cubby/internal/ui"
)

// retryPage lets the player try one position of a reviewed game as often as they
// like, and shows the best move only when asked. Nothing here is saved.
type retryPage struct {
	table  *gamePage // for the position, the layout and the hand; its moves come to try
	played bot.Verdict
	coach  *bot.Coach
	ready  bool // the coach has finished with the position

	waiting *hex.Move    // tried, and not yet graded
	attempt *bot.Verdict // the latest
}

func newRetryPage(h *HappyHex, game save.Game, turn int, played bot.Verdict) *retryPage {
	game.Game = game.Branch(turn)
	p := &retryPage{table: &gamePage{h: h, game: game, now: game.Position()}, played: played, coach: bot.NewCoach()}
	p.table.practice = p.try
	p.coach.Begin(bot.See(p.table.now, game.Settings()))
	return p
}

func (*retryPage) Name() string { return "hex/retry" }

// RetryProbe is the page as tests see it.
type RetryProbe struct {
	GameProbe

	Attempt *bot.Verdict
}

// Probe implements [app.Prober].
func (p *retryPage) Probe() any { return RetryProbe{p.table.Probe().(GameProbe), p.attempt} }

func (p *retryPage) try(m hex.Move) {
	p.waiting = &m
	p.table.letGo()
	p.table.hint.drop()
}

func (p *retryPage) Frame(c *app.Context) {
	t := p.table
	l := t.h.look(c)
	t.lay = layOutGame(c.Window, c.Safe, t.game.Settings().Size, true)
	c.ToastArea = t.lay.toasts
	c.SuspendFocus()
	t.readPointers(c)
	t.readKeys(c)
	if p.ready = p.ready || p.coach.Think(thinkBudget); p.ready && p.waiting != nil {
		p.grade(c, *p.waiting)
	}

	c.Clear(l.Table)
	l.figure(t.lay.turn, "PLAYED", percent(p.played.Chance), "MOVE "+number(t.now.Turn+1), ui.Left)
	tried := "?"
	if p.attempt != nil {
		tried = percent(p.attempt.Chance)
	}
	l.figure(t.lay.score, "NOW", tried, "BEST "+percent(p.played.BestChance), ui.Right)
	l.board(t.lay.board, t.now)
	t.paintAim(l)
	t.paintTray(l)
	if p.attempt != nil && !t.hand.holding && t.hint.move == nil {
		l.preview(t.lay.board, t.now, p.attempt.Move)
		l.markVerdict(t.lay.board, t.lay.tray, t.now, *p.attempt)
	}
	t.paintHint(l)
	l.caption(t.lay.caption, p.advice())
	p.buttons(l)
	t.refusal.play(l, t.lay.board, t.now)
	t.paintHeld(l)
}

func (p *retryPage) grade(c *app.Context, m hex.Move) {
	v := p.coach.Judge(m)
	p.waiting, p.attempt = nil, &v
	if v.Grade() == bot.Best {
		c.Sound.Play(clearSound(1, 0))
	} else {
		c.Sound.Play(placeSound)
	}
}

func (p *retryPage) advice() string {
	switch {
	case p.table.hint.move != nil:
		return "This move leaves the best chance: " + percent(p.played.BestChance) + "."
	case p.attempt == nil && p.played.Grade() == bot.Best:
		return "The move played was as good as any. See how others compare."
	case p.attempt == nil:
		return "There was a better move here. Can you find it?"
	case p.attempt.Grade() == bot.Best:
		return "That's it! The coach finds nothing better."
	case p.attempt.Move == p.played.Move:
		return "That is the move from the game. Try another."
	case p.attempt.Chance > p.played.Chance:
		return "Better than in the game, but there is more to find."
	}
	return "No better than in the game. Try another."
}

func (p *retryPage) buttons(l *look) {
	c, t, lay := l.c, p.table, p.table.lay
	show := l.button(lay.island, ui.Button{Label: "SHOW ME"}, l.Button)
	if show || c.Active() && c.In.Pressed(askHint) {
		t.suggest(c, p.played.Best)
	}
	onward := lay.undo
	onward.W = lay.redo.Right() - onward.X
	if l.tool(onward, ui.Button{Label: "PLAY ON"}) || c.Active() && c.In.Pressed(redoMove) {
		t.h.playFrom(c, t.game, t.now.Turn)
	}
	leave := l.tool(lay.quit, ui.Button{Label: "BACK"})
	if back := c.Back(); back && t.hand.holding {
		t.letGo()
	} else if back || leave {
		c.Pop()
	}
}
