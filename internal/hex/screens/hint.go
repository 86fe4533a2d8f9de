package screens

import (
	"math"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/bot"
	"github.com/cubby/cubby/internal/hex/theme"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/profile"
	"github.com/cubby/cubby/internal/ui"
)

// A hint is the coach's move in the present position. The zero value is none.
type hint struct {
	coach *bot.Coach // set while it is thinking
	move  *hex.Move  // set once it is shown
}

func (h *hint) drop() { *h = hint{} }

// layOutHint works the hint button, and lets the coach think.
func (p *gamePage) layOutHint(l *look) {
	c, h, over := l.c, &p.hint, p.now.Over()
	clicked := l.tool(p.lay.hint, ui.Button{ID: "Hint", Icon: ui.IconBulb, Disabled: over})
	if clicked || !over && c.Active() && c.In.Pressed(askHint) {
		p.takeOver()
		h.coach = bot.NewCoach()
		h.coach.Begin(bot.See(p.now, p.game.Settings()))
	}
	if h.coach == nil || !h.coach.Think(thinkBudget) {
		return
	}
	m, ok := h.coach.Move()
	h.drop()
	if ok {
		p.aid(profile.Assisted)
		p.suggest(c, m)
	}
}

// suggest marks a move. A player who uses keys or a gamepad gets it in hand, ready to place.
func (p *gamePage) suggest(c *app.Context, m hex.Move) {
	p.hint.move = &m
	if device := c.In.Device(); device == input.Keyboard || device == input.Gamepad {
		p.takeByKey(c, m.Slot)
		p.steerTo(m.Anchor)
		return
	}
	p.letGo()
	c.Sound.Play(pickSound)
}

// paintHint marks the hinted piece in the tray and its place on the board, until a move is made.
func (p *gamePage) paintHint(l *look) {
	if p.hint.move == nil {
		return
	}
	if !p.hand.holding {
		l.preview(p.lay.board, p.now, *p.hint.move)
	}
	l.markMove(p.lay.board, p.lay.tray, p.now, *p.hint.move, ui.IconBulb, l.Tint(hintColor))
}

var hintColor = ui.RGB(0xffc933)

// markMove rings a move's cells and its slot in a colour, and puts a badge on the slot.
func (l *look) markMove(board grid, t tray, position *hex.Position, m hex.Move, icon *ui.Icon, color ui.Color) {
	c, edge := l.c, theme.Opposite(color)
	width := max(1.5, board.Radius*0.13) * (1 + 0.2*math.Sin(5*c.Ambient()))
	for _, offset := range position.Queue.At(m.Slot).Shape.Offsets() {
		at := board.at(m.Anchor.Add(offset))
		c.Hexagon(at, board.Radius, ui.Paint{Color: ui.Fade(edge, 0.7), Stroke: width + 2, Radius: board.Radius * 0.12})
		c.Hexagon(at, board.Radius-1, ui.Paint{Color: color, Stroke: width, Radius: board.Radius * 0.12})
	}
	slot := t.slot(m.Slot).Inset(1)
	c.Box(slot, ui.Paint{Color: color, Radius: 12, Stroke: 2.5})
	radius := ui.Clamp(slot.H*0.15, 7, 12)
	badge := ui.Pt(slot.Right()-radius*0.8, slot.Y+radius*0.8)
	c.Circle(badge, radius, ui.Paint{Color: color})
	c.Icon(ui.Around(badge, radius*1.3, radius*1.3), icon, edge)
}
