package input

import "slices"

// MouseID is the ID of the mouse's Pointer.
const MouseID = -1

// Pointer is the mouse with its left button, or one finger. A press ends with
// exactly one frame of Released or of Cancelled.
type Pointer struct {
	ID         int
	Pos, Start Point   // Start is where it was last pressed
	Delta      Point   // movement since the last frame
	Travel     float64 // the farthest it has been from Start
	Down       bool
	Pressed    bool
	Released   bool
	Cancelled  bool // the press ended without the player meaning it: undo any drag
}

// Touch reports whether p is a finger.
func (p Pointer) Touch() bool { return p.ID != MouseID }

// Dragged reports whether p has moved too far since its press to be a tap.
func (p Pointer) Dragged() bool { return p.Travel > 8 }

func (p *Pointer) move(to Point) {
	p.Delta, p.Pos = to.Sub(p.Pos), to
	if p.Down {
		p.Travel = max(p.Travel, to.Sub(p.Start).Len())
	}
}

// pointers tracks the mouse, always first in list, and the fingers in the
// order in which they came down.
type pointers struct {
	list    []Pointer
	ignored []int // cancelled fingers that the system still reports
}

func (ps *pointers) advance(raw *Raw, button controlState) {
	if len(ps.list) == 0 {
		ps.list = append(ps.list, Pointer{ID: MouseID, Pos: raw.Cursor})
	}
	ps.list = slices.DeleteFunc(ps.list, func(p Pointer) bool { return p.Touch() && !p.Down })
	find := func(id int) int { return slices.IndexFunc(raw.Touches, func(t Touch) bool { return t.ID == id }) }
	ps.ignored = slices.DeleteFunc(ps.ignored, func(id int) bool { return find(id) < 0 })

	mouse := &ps.list[0]
	mouse.move(raw.Cursor)
	mouse.Down, mouse.Pressed, mouse.Released, mouse.Cancelled = button.down, button.pressed, button.released, false
	if mouse.Pressed {
		mouse.Start, mouse.Travel = mouse.Pos, 0
	}

	for i := 1; i < len(ps.list); i++ {
		finger := &ps.list[i]
		finger.Pressed = false
		if at := find(finger.ID); at >= 0 {
			finger.move(raw.Touches[at].Pos)
		} else {
			finger.Delta, finger.Down, finger.Released = Point{}, false, true
		}
	}
	for _, t := range raw.Touches {
		known := slices.ContainsFunc(ps.list, func(p Pointer) bool { return p.ID == t.ID })
		if !known && !slices.Contains(ps.ignored, t.ID) {
			ps.list = append(ps.list, Pointer{ID: t.ID, Pos: t.Pos, Start: t.Pos, Down: true, Pressed: true})
		}
	}
}

func (ps *pointers) cancel() {
	for i := range ps.list {
		p := &ps.list[i]
		if p.Touch() && p.Down {
			ps.ignored = append(ps.ignored, p.ID)
		}
		p.Cancelled = p.Cancelled || p.Down || p.Released
		p.Down, p.Pressed, p.Released = false, false, false
	}
}

// Pointers returns the mouse, then each finger that is down or has just ended.
// The slice is valid for this frame.
func (s *State) Pointers() []Pointer { return s.pointers.list }

// Pointer returns the pointer with an ID. One that is gone counts as cancelled.
func (s *State) Pointer(id int) Pointer {
	for _, p := range s.pointers.list {
		if p.ID == id {
			return p
		}
	}
	return Pointer{ID: id, Cancelled: true}
}

// Primary returns the first finger, or the mouse if there is none.
func (s *State) Primary() Pointer {
	if len(s.pointers.list) > 1 {
		return s.pointers.list[1]
	}
	return s.Pointer(MouseID)
}
