package screens

import (
	"fmt"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/platform"
	"github.com/cubby/cubby/internal/ui"
)

// errand is a day's challenge and the progress in it.
type errand struct {
	challenge pixeled.Challenge
	record    pixeled.Daily
}

func (e *errand) link() platform.Link {
	return platform.Link{Game: gameName, Daily: e.challenge.Date}
}

func (e *errand) streakText() string {
	return fmt.Sprintf("Streak %d · best %d", e.record.CurrentStreak(&e.challenge), e.record.Best)
}

// challengePanel shows today's goals or, in a world opened by the link of another day, that day's.
type challengePanel struct{}

func (challengePanel) frame(c *app.Context, s *screen) (closed bool) {
	const goalHeight = 42
	e, title := &s.today, "Today's challenge"
	if s.practice != nil {
		e, title = s.practice, "Another day's challenge"
	}
	return c.Dialog(title, 440, ui.DialogChrome+3*(goalHeight+gap)+2*(22+gap)+ui.RowHeight, func(body ui.Rect) {
		c.Text(cutRow(&body, 22), e.challenge.Date+" · seed "+seedText(e.challenge.Seed), muted(15))
		for i, goal := range e.challenge.Goals {
			r, count := cutRow(&body, goalHeight), e.record.Count(&e.challenge, i)
			paintTick(c, cutSquare(&r).Inset(6), count == goal.Target)
			words := r.CutTop(26)
			c.Text(words.CutRight(70), fmt.Sprintf("%d / %d", count, goal.Target), aligned(muted(14), ui.Right))
			c.Text(words, goal.Title, bold(15))
			c.Progress(r.CutTop(8), float64(count)/float64(goal.Target), style.Accent)
		}
		streak := cutRow(&body, 22)
		if s.practice != nil {
			c.Text(streak, "For practice: only today's goals count for the streak.", muted(14))
		} else {
			spriteFlame.paint(c, cutSquare(&streak))
			c.Text(streak, e.streakText()+" · "+plural(e.record.Total, "goal")+" in all", colored(bold(14), gold))
		}
		if c.Button(body.Column(0, 2, gap), ui.Button{Label: "Copy link", Icon: iconLink}) {
			c.CopyLink(e.link())
		}
		if c.Button(body.Column(1, 2, gap), ui.Button{Label: "Play its world", Kind: ui.Primary}) {
			s.follow(c, e.link())
		}
	}) || c.In.Pressed(actChallenge)
}

func paintTick(c *app.Context, r ui.Rect, done bool) {
	if !done {
		c.Circle(r.Center(), r.H/2, ui.Paint{Color: ui.Fade(style.Muted, 0.6), Stroke: 2})
		return
	}
	c.Circle(r.Center(), r.H/2, ui.Paint{Color: style.Accent})
	c.Icon(r.Inset(r.H*0.18), ui.IconCheck, style.AccentInk)
}
