package screens

import (
	"slices"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/ui"
)

const (
	// fingerClearance is the room between a finger and the lowest row that its piece can have.
	fingerClearance = 38
	// A carried piece is drawn to a legal place within this many cell radii, or magnetReach units if that is more.
	magnetRadii, magnetReach = 1.35, 16
)

// hand is the piece that the player has taken, and where it points.
type hand struct {
	holding bool
	slot    int
	handle  hex.Cell // the block by which it was taken, as an offset

	pressing bool // a pointer that took or aims the piece is down
	pointer  int
	inTray   bool // that press began on the tray
	again    bool // and on the block that was already the handle
	carrying bool // it has become a drag
	carried  grid
	lifted   float64 // 0 to 1, as the piece rises from its slot or falls back

	aimed  bool
	anchor hex.Cell

	cursor  ui.Point // where the keys left off, in cell radii from the board's middle
	steered bool     // the keys aim the piece, and not the mouse
}

func (h *hand) move() (m hex.Move, aimed bool) {
	return hex.Move{Slot: h.slot, Anchor: h.anchor}, h.holding && h.aimed
}

func (p *gamePage) held() hex.Piece { return p.now.Queue.At(p.hand.slot) }

// letGo puts the piece back in its slot.
func (p *gamePage) letGo() {
	h := &p.hand
	h.holding, h.pressing, h.carrying, h.aimed = false, false, false, false
}

func (p *gamePage) readPointers(c *app.Context) {
	h := &p.hand
	for _, pointer := range c.In.Pointers() {
		if pointer.Pressed && !h.pressing && c.Free(pointer) {
			p.press(c, pointer)
		}
	}
	mouse := c.In.Pointer(input.MouseID)
	if mouse.Delta != (ui.Point{}) && p.now.Board.Contains(p.lay.board.cellAt(mouse.Pos)) {
		h.steered = false
	}
	switch {
	case h.pressing:
		p.follow(c, c.In.Pointer(h.pointer))
	case h.holding && !h.steered:
		h.aimed = false
		if c.In.Device() != input.Touchscreen && c.Free(mouse) {
			p.aimAt(mouse)
		}
	}
}

func (p *gamePage) press(c *app.Context, pointer input.Pointer) {
	h := &p.hand
	h.pointer, h.steered, h.inTray = pointer.ID, false, false
	for slot, piece := range p.now.Queue.Pieces() {
		if p.lay.tray.slot(slot).Contains(pointer.Start) {
			handle, _ := p.lay.tray.grid(slot, piece.Shape).nearest(slices.Values(piece.Shape.Offsets()), pointer.Start)
			h.again = h.holding && h.slot == slot && h.handle == handle
			p.take(c, slot, handle)
			h.pressing, h.inTray = true, true
			return
		}
	}
	if !p.now.Board.Contains(p.lay.board.cellAt(pointer.Start)) {
		p.letGo()
		return
	}
	p.takeOver()
	h.pressing = h.holding
}

func (p *gamePage) take(c *app.Context, slot int, handle hex.Cell) {
	p.takeOver()
	h := &p.hand
	h.holding, h.slot, h.handle, h.aimed, h.lifted = true, slot, handle, false, 0
	c.Sound.Play(pickSound)
}

// follow tracks the pointer that is down, and acts when it ends.
func (p *gamePage) follow(c *app.Context, pointer input.Pointer) {
	h := &p.hand
	if !pointer.Down && !pointer.Released {
		p.letGo()
		return
	}
	h.carrying = h.carrying || pointer.Dragged() && (h.inTray || pointer.Touch())
	if h.carrying {
		p.carry(c, pointer)
	} else if !h.inTray {
		p.aimAt(pointer)
	}
	if !pointer.Released {
		return
	}
	h.pressing = false
	// A click that wobbled within its slot is still a click.
	clicked := h.inTray && p.lay.tray.slot(h.slot).Contains(pointer.Pos) && pointer.Travel < 2*p.lay.tray.radius
	switch m, aimed := h.move(); {
	case clicked && !h.again:
		h.carrying, h.aimed = false, false
	case aimed && !clicked:
		p.letGo()
		p.play(c, m)
	default:
		p.letGo()
	}
}

// aimAt puts the handle on the cell under a pointer. A finger, which hides several cells, may be a little off.
func (p *gamePage) aimAt(pointer input.Pointer) {
	h, board := &p.hand, p.lay.board
	cell := board.cellAt(pointer.Pos)
	h.anchor, h.aimed = cell.Sub(h.handle), p.now.Board.Contains(cell)
	if pointer.Touch() && h.aimed {
		p.attract(pointer.Pos.Sub(board.at(h.handle).Sub(board.Origin)))
	}
}

// attract aims at the nearest legal place for a piece whose centre is at a point, if that is near.
func (p *gamePage) attract(centre ui.Point) {
	anchors := p.now.Board.Anchors(p.held().Shape)
	if anchor, distance := p.lay.board.nearest(anchors.All(), centre); distance <= max(magnetRadii*p.lay.board.Radius, magnetReach) {
		p.hand.anchor, p.hand.aimed = anchor, true
	}
}

func (p *gamePage) carry(c *app.Context, pointer input.Pointer) {
	h, board := &p.hand, p.lay.board
	h.carried = grid{pointer.Pos.Sub(board.at(h.handle).Sub(board.Origin)), board.Radius}
	if pointer.Touch() {
		h.carried = centered(pointer.Pos.Add(p.fingerOffset(c, pointer.Pos)), p.held().Shape, board.Radius)
	}
	before, wasAimed := h.move()
	h.anchor = board.cellAt(h.carried.Origin)
	h.aimed = slices.ContainsFunc(p.held().Shape.Offsets(), func(offset hex.Cell) bool { return p.now.Board.Contains(h.anchor.Add(offset)) })
	p.attract(h.carried.Origin)
	if m, aimed := h.move(); aimed && (m != before || !wasAimed) && p.now.Check(m) == nil {
		c.Sound.Play(snapSound)
	}
}

// fingerOffset keeps a piece clear of the finger: above it, and beside it where
// the board is so near the bottom of the screen that the finger could not get below.
func (p *gamePage) fingerOffset(c *app.Context, finger ui.Point) ui.Point {
	bounds := p.lay.board.bounds(p.game.Settings().Size)
	lift := fingerClearance + 2.5*p.lay.board.Radius
	lacking := max(0, lift-(c.Safe.Bottom()-bounds.Bottom()))
	rise := lift - lacking*ui.Clamp((finger.Y-bounds.Center().Y)/(bounds.H/2), 0, 1)
	return ui.Pt(-min(lift, 2*(lift-rise)), -rise)
}
