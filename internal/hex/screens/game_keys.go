package screens

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/ui"
)

// steps are the arrows' moves, in cell radii. Up and down go straight, so the piece zigzags.
var steps = [...]struct {
	action *input.Action
	by     ui.Point
}{{input.Left, ui.Pt(-sqrt3, 0)}, {input.Right, ui.Pt(sqrt3, 0)}, {input.Up, ui.Pt(0, -1.5)}, {input.Down, ui.Pt(0, 1.5)}}

// readKeys plays by keyboard or gamepad.
func (p *gamePage) readKeys(c *app.Context) {
	h, in := &p.hand, c.In
	if h.pressing || !c.Active() {
		return
	}
	for slot := range p.now.Queue.Len() {
		if in.Pressed(takePiece[slot]) {
			p.takeByKey(c, slot)
		}
	}
	switch {
	case in.Repeated(previousPiece), in.Repeated(nextPiece) && in.KeyDown(input.Key(ebiten.KeyShift)):
		p.takeNext(c, -1)
	case in.Repeated(nextPiece):
		p.takeNext(c, 1)
	case in.Repeated(nextPlace) && p.ready(c):
		p.stepToNextPlace()
	case in.Pressed(input.Accept) && p.ready(c):
		in.Consume(input.Accept)
		m, _ := h.move()
		p.play(c, m)
		return
	}
	for _, step := range steps {
		if in.Repeated(step.action) && p.ready(c) {
			p.step(step.by)
		}
	}
}

// ready reports whether a piece is on the board for the keys to act on. If none is, it puts one there.
func (p *gamePage) ready(c *app.Context) bool {
	switch h := &p.hand; {
	case !h.holding:
		p.takeNext(c, 1)
	case !h.aimed:
		p.takeByKey(c, h.slot)
	default:
		if !h.steered {
			p.steerTo(h.anchor)
		}
		return true
	}
	return false
}

// takeNext takes the next piece along the queue that fits somewhere.
func (p *gamePage) takeNext(c *app.Context, direction int) {
	slots, slot := p.now.Queue.Len(), p.hand.slot
	if !p.hand.holding {
		slot = min(0, -direction)
	}
	for range slots {
		if slot = (slot + direction + slots) % slots; p.now.Board.CanFit(p.now.Queue.At(slot).Shape) {
			p.takeByKey(c, slot)
			return
		}
	}
}

// keyGrid is the board in the units of the hand's cursor.
func (p *gamePage) keyGrid() grid { return grid{ui.Pt(p.now.Board.Middle().Center()).Mul(-1), 1} }

// takeByKey takes a piece and puts it on the legal place nearest to where the keys left off.
func (p *gamePage) takeByKey(c *app.Context, slot int) {
	shape := p.now.Queue.At(slot).Shape
	p.take(c, slot, shape.Offsets()[0])
	anchor := p.now.Board.Middle()
	if anchors := p.now.Board.Anchors(shape); anchors.Len() > 0 {
		anchor, _ = p.keyGrid().nearest(anchors.All(), p.hand.cursor)
	}
	p.steerTo(anchor)
}

func (p *gamePage) steerTo(anchor hex.Cell) {
	h := &p.hand
	// The cursor lies a little off centre, so that it is never midway between two cells of the next row.
	h.anchor, h.aimed, h.steered, h.cursor = anchor, true, true, p.keyGrid().at(anchor).Add(ui.Pt(0.1, 0))
}

func (p *gamePage) step(by ui.Point) {
	h := &p.hand
	target := h.cursor.Add(by)
	if cell := p.keyGrid().cellAt(target); p.now.Board.Contains(cell) {
		h.anchor, h.cursor = cell, target
		return
	}
	if by.Y != 0 { // Up and down slide along a slanting rim.
		cell, _ := p.keyGrid().nearest(slices.Values(p.now.Board.Cells()), target)
		p.steerTo(cell)
	}
}

func (p *gamePage) stepToNextPlace() {
	board := &p.now.Board
	anchors := board.Anchors(p.held().Shape)
	if places := slices.Collect(anchors.All()); len(places) > 0 {
		next := slices.IndexFunc(places, func(c hex.Cell) bool { return board.Index(c) > board.Index(p.hand.anchor) })
		p.steerTo(places[max(next, 0)])
	}
}

// A prompt names an action for the row of keys.
type prompt struct {
	action *input.Action
	label  string
}

func (p *gamePage) prompts() []prompt {
	moving := []prompt{{nextPiece, "Piece"}, {input.Accept, "Place"}}
	switch {
	case p.auto.on():
		return []prompt{{toggleAutoplay, "Stop"}, {autoplaySpeed, "Speed"}}
	case p.practice != nil:
		return append(moving, prompt{askHint, "Show me"}, prompt{redoMove, "Play on"})
	}
	return append(moving, []prompt{{nextPlace, "Next fit"}, {undoMove, "Undo"}, {askHint, "Hint"}, {toggleAutoplay, "Autoplay"}, {redoMove, "Redo"}}...)
}

// paintPrompts names the keys or buttons, for a player who is using them.
func (p *gamePage) paintPrompts(l *look, paper ui.Color) {
	c := l.c
	if device := c.In.Device(); device != input.Keyboard && device != input.Gamepad || p.now.Over() {
		return
	}
	style := c.Style
	c.Style.Ink, c.Style.Page = labelOn(paper, l.Table), paper
	row := p.lay.prompts
	for _, prompt := range p.prompts() {
		if row.W > 70 {
			row.CutLeft(c.Prompt(row, prompt.action, prompt.label) + gap)
		}
	}
	c.Style = style
}
