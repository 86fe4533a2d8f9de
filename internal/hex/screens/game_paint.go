package screens

import (
	"cmp"
	"errors"
	"math"
	"strings"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/theme"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/profile"
	"github.com/cubby/cubby/internal/ui"
)

// figure paints a label, a rule and a value, over a note that may be empty.
func (l *look) figure(r ui.Rect, label, value, note string, align ui.Align) {
	c, height := l.c, r.H
	c.Text(r.CutTop(height*0.26), label, l.gameText(height*0.21, align))
	rule := r.CutTop(2)
	width := min(rule.W, height)
	rule.X, rule.W = rule.X+(rule.W-width)*float64(align)/2, width
	c.Fill(rule, 1, ui.Fade(l.gameText(0, align).Color, 0.35))
	c.Text(r.CutTop(height*0.48), value, l.gameText(height*0.42, align))
	c.Text(r, note, l.gameText(max(11, height*0.16), align))
}

func (p *gamePage) paintFigures(l *look) {
	c, category := l.c, p.game.Category()
	kind := cmp.Or(strings.TrimPrefix(describe(category)[len(category.Size):], ", "), capitalized(category.Size))
	if p.game.Daily != "" && category.Help == profile.Unaided {
		kind = "Daily"
	}
	l.figure(p.lay.turn, "TURN", number(p.now.Turn), strings.ToUpper(kind), ui.Left)
	best := "BEST " + number(p.best)
	if p.beatsBest() {
		best = "NEW BEST!"
	}
	rolling := c.Ease("score "+p.game.ID, float64(p.now.Score), 0.3)
	l.figure(p.lay.score, "SCORE", number(int(math.Round(rolling))), best, ui.Right)

	r := p.lay.player
	c.Text(r.CutTop(r.H*0.42), "PLAYER", l.gameText(max(10, p.lay.player.H*0.3), ui.Right))
	c.Text(r, p.game.Player, l.gameText(max(13, p.lay.player.H*0.42), ui.Right))
}

// paintAim shows where the held piece may go, and what it would do where it points.
func (p *gamePage) paintAim(l *look) {
	if !p.hand.holding {
		return
	}
	board, piece := p.lay.board, p.held()
	if !p.hand.carrying {
		anchors, dot := p.now.Board.Anchors(piece.Shape), theme.Legible(l.Table, l.Empty)
		for anchor := range anchors.All() {
			at := board.at(anchor.Add(p.hand.handle))
			l.flat(at, board.Radius, ui.Mix(l.Empty, l.Table, 0.2))
			l.c.Circle(at, max(1.5, board.Radius*0.13), ui.Paint{Color: dot})
		}
	}
	switch m, aimed := p.hand.move(); {
	case !aimed:
	case p.now.Check(m) == nil:
		l.preview(board, p.now, m)
	default:
		l.misfit(board, p.now, piece, m.Anchor)
	}
}

// preview shows a legal move before it is made: the piece, and the lines that it would clear.
func (l *look) preview(board grid, position *hex.Position, m hex.Move) {
	piece := position.Queue.At(m.Slot)
	colors := l.colorsOf(piece.Color)
	doomed := position.Board.Completes(piece.Shape, m.Anchor).Cells()
	for cell := range doomed.All() {
		l.c.Hexagon(board.at(cell), board.Radius*1.08, ui.Paint{Color: ui.Fade(colors.rim, 0.6), Blur: board.Radius * 0.3})
	}
	for cell := range doomed.All() {
		l.block(board.at(cell), board.Radius, piece.Color)
		l.flat(board.at(cell), board.Radius, ui.Fade(ui.White, 0.3))
	}
	for _, offset := range piece.Shape.Offsets() {
		at := board.at(m.Anchor.Add(offset))
		l.flat(at, board.Radius, ui.Mix(colors.face, l.Table, 0.5))
		l.outline(at, board.Radius, colors.face)
	}
}

// misfit shows a piece where it cannot go, with a cross on each block that is in trouble.
func (l *look) misfit(board grid, position *hex.Position, piece hex.Piece, anchor hex.Cell) {
	for _, offset := range piece.Shape.Offsets() {
		cell := anchor.Add(offset)
		at := board.at(cell)
		if position.Board.Free().Has(cell) {
			l.outline(at, board.Radius, l.colorsOf(piece.Color).rim)
			continue
		}
		l.c.Circle(at, board.Radius*0.62, ui.Paint{Color: l.Tint(ui.RGB(0xc4161c))})
		l.c.Circle(at, board.Radius*0.62, ui.Paint{Color: ui.White, Stroke: max(1, board.Radius*0.06)})
		l.cross(at, board.Radius*0.75, ui.White)
	}
}

const shuffleSeconds = 0.28

// A shuffle is the queue closing up after a move.
type shuffle struct {
	from int // the slot that was played
	left float64
}

// grid returns where the piece of a slot is on its way: the last grows, and those before it slide along.
func (s shuffle) grid(t tray, slot int, shape hex.Shape) grid {
	done := 1 - s.left/shuffleSeconds
	switch {
	case s.left <= 0 || slot < s.from:
		return t.grid(slot, shape)
	case slot == t.slots-1:
		return centered(t.slot(slot).Center(), shape, t.radius*ui.Overshoot(1.4*done-0.4))
	}
	return t.grid(slot+1, shape).lerp(t.grid(slot, shape), ui.EaseOut(done))
}

func (p *gamePage) paintTray(l *look) {
	c, h, t := l.c, &p.hand, p.lay.tray
	if p.shuffle.left -= c.Dt; c.ReducedMotion {
		p.shuffle.left = 0
	}
	l.trayGround(p.lay.trayGround, 0)
	ink := theme.Opposite(l.Tray)
	for slot, piece := range p.now.Queue.Pieces() {
		room, g := t.slot(slot), p.shuffle.grid(t, slot, piece.Shape)
		chosen := h.holding && h.slot == slot
		if chosen || !h.carrying && c.In.Device() == input.Mouse && room.Contains(c.In.Pointer(input.MouseID).Pos) {
			c.Fill(room.Inset(1), 12, ui.Fade(ink, 0.1))
		}
		if chosen {
			c.Box(room.Inset(1), ui.Paint{Color: ui.Fade(ink, 0.6), Radius: 12, Stroke: 2})
		}
		if c.In.Device() == input.Keyboard {
			c.Text(ui.Rect{X: room.X + 6, Y: room.Y + 4, W: 30, H: 14}, c.In.Prompt(takePiece[slot]), ui.Text{Font: ui.Bold, Size: 11, Color: ink})
		}
		if h.slot == slot && (h.carrying || h.lifted > 0) {
			continue
		}
		l.queued(g, piece, &p.now.Board)
		if chosen && !h.steered {
			l.flat(g.at(h.handle), g.Radius*0.62, l.Handle)
			l.outline(g.at(h.handle), g.Radius*0.62, l.colorsOf(piece.Color).ink)
		}
	}
	paper := l.Table
	if p.lay.trayGround.Contains(p.lay.prompts.Center()) {
		paper = l.Tray
	}
	p.paintPrompts(l, paper)
}

// paintHeld paints a piece that is being carried, or is falling back into its slot.
func (p *gamePage) paintHeld(l *look) {
	h, target, seconds := &p.hand, 0.0, 0.14
	if h.carrying {
		target, seconds = 1, 0.06
	}
	if h.lifted = ui.Approach(h.lifted, target, seconds, l.c.Dt); l.c.ReducedMotion {
		h.lifted = target
	}
	if h.lifted == 0 {
		return
	}
	piece := p.held()
	g := p.lay.tray.grid(h.slot, piece.Shape).lerp(h.carried, h.lifted)
	l.shadow(g, piece.Shape, g.Radius*0.3*h.lifted)
	for _, offset := range piece.Shape.Offsets() {
		// Smaller blocks let the preview beneath show through.
		l.block(g.at(offset), g.Radius*ui.Lerp(1, 0.86, h.lifted), piece.Color)
	}
}

const refusalSeconds = 1.6

// A refusal tells the player why a piece did not go where it was put.
type refusal struct {
	piece  hex.Piece
	anchor hex.Cell
	why    string
	left   float64
}

func (p *gamePage) refuse(c *app.Context, m hex.Move, err error) {
	if errors.Is(err, hex.ErrNoSlot) {
		return
	}
	p.refusal = refusal{piece: p.now.Queue.At(m.Slot), anchor: m.Anchor, why: capitalized(err.Error()), left: refusalSeconds}
	if !p.now.Board.CanFit(p.refusal.piece.Shape) {
		p.refusal.why = "That piece fits nowhere right now"
	}
	c.Sound.Play(refusalSound)
}

func (r *refusal) play(l *look, board grid, position *hex.Position) {
	c := l.c
	if r.left -= c.Dt; r.left <= 0 {
		return
	}
	text := ui.Text{Font: ui.Bold, Size: 14, Color: l.Table, Align: ui.Center}
	width, at := c.Width(r.why, text)+24, board.at(r.anchor)
	reach := 2.5*board.Radius + 20
	if at.Y-reach > c.Safe.Y+16 {
		reach = -reach
	}
	bubble := ui.Around(ui.Pt(ui.Clamp(at.X, c.Safe.X+width/2+4, c.Safe.Right()-width/2-4), at.Y+reach), width, 28)
	if age := refusalSeconds - r.left; age < 0.3 && !c.ReducedMotion {
		board.Origin.X += board.Radius * 0.6 * (0.3 - age) * math.Sin(age*50)
	}
	c.Faded(r.left*4, func() {
		l.misfit(board, position, r.piece, r.anchor)
		c.Fill(bubble.Inset(-1.5), 15.5, l.Table)
		c.Fill(bubble, 14, ui.Mix(l.Table, theme.Opposite(l.Table), 0.88))
		c.Text(bubble, r.why, text)
	})
}
