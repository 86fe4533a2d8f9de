package screens

import (
	"math"
	"slices"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/save"
	"github.com/cubby/cubby/internal/ui"
)

// hands gathers keys, mouse, gamepad and fingers into the rules' Input.
type hands struct {
	mouse mouseLook
	touch touchPad

	walk              ui.Point // to the right, and backwards
	jump, mine, place button
	sprint, crouch    bool
	zoom              bool

	sprintLocked, crouchLocked, zoomLocked bool
}

// button carries a press from frames to ticks, which do not come in step: each press lasts at
// least one tick, and two presses never run together.
type button struct{ held, pressed, ticked bool }

func (b *button) set(held, pressed bool) {
	b.held, b.pressed = held, b.pressed || pressed || held && !b.held
}

func (b *button) tick() bool {
	if b.pressed && b.ticked {
		b.ticked = false
		return false
	}
	b.ticked, b.pressed = b.pressed || b.held, false
	return b.ticked
}

// letGo forgets whatever is held, for when play stops.
func (h *hands) letGo() {
	*h = hands{mouse: h.mouse, crouchLocked: h.crouchLocked, zoomLocked: h.zoomLocked}
	h.mouse.resume()
}

// read takes in one frame, and returns how far it turns the view to the right and downwards, in radians.
func (h *hands) read(c *app.Context, set *save.Settings, flying bool) (look ui.Point) {
	in := c.In
	moved, clicking := in.Look(), false
	if !in.Captured() {
		moved, clicking = h.mouse.drag(c)
	}
	press := func(b *button, a *input.Action, touched bool) {
		p := in.Pointer(input.MouseID)
		if !in.Captured() && (p.Down || p.Released) && slices.Contains(in.Bindings.Controls(a), input.MouseLeft) {
			b.set(touched || clicking, false)
			return
		}
		b.set(touched || in.Value(a) >= 0.5, in.Pressed(a))
	}
	press(&h.mine, actMine, h.touch.mine)
	press(&h.place, actPlace, h.touch.place)
	press(&h.jump, actJump, h.touch.jump)

	h.walk = h.touch.stick.Add(ui.Pt(in.Axis(actLeft, actRight), in.Axis(actForward, actBackward)))
	h.zoom = h.zoomLocked || in.Held(actZoom)
	h.readStance(c, set, flying)
	return lookAngles(c, set, moved, h.touch.look).Mul(1 - 0.58*level(h.zoom))
}

// readStance locks nothing in flight, where sprinting and crouching both mean down.
func (h *hands) readStance(c *app.Context, set *save.Settings, flying bool) {
	in := c.In
	if flying {
		h.sprintLocked, h.crouchLocked = false, false
		h.sprint, h.crouch = in.Held(actSprint), in.Held(actCrouch) || h.touch.crouchHeld
		return
	}
	padSprint := in.Device() == input.Gamepad // a stick cannot be kept pressed while it is pushed
	if in.Pressed(actSprint) && (set.ToggleSprint || padSprint) {
		h.sprintLocked = !h.sprintLocked
	} else if !set.ToggleSprint && h.walk == (ui.Point{}) {
		h.sprintLocked = false
	}
	if h.touch.crouchPressed || in.Pressed(actCrouch) && (set.ToggleCrouch || h.crouchLocked) {
		h.crouchLocked = !h.crouchLocked
	}
	h.sprint = h.sprintLocked || h.touch.sprint || in.Held(actSprint) && !set.ToggleSprint
	h.crouch = h.crouchLocked || in.Held(actCrouch) && !set.ToggleCrouch
}

// tick returns the input of the next tick.
func (h *hands) tick() pixeled.Input {
	return pixeled.Input{
		Forward: -h.walk.Y, Right: h.walk.X, Sprint: h.sprint, Crouch: h.crouch,
		Jump: h.jump.tick(), Mine: h.mine.tick(), Place: h.place.tick(),
	}
}

// lookAngles turns the travel of the mouse and of fingers, and the look keys or stick, into radians.
func lookAngles(c *app.Context, s *save.Settings, mouse, fingers ui.Point) ui.Point {
	const fingerGain, stickSpeed = 2.6, 1200 // in mouse pixels: for a unit dragged, and for a second
	stick := ui.Pt(c.In.Axis(actLookLeft, actLookRight), c.In.Axis(actLookUp, actLookDown))
	stick = stick.Mul(math.Min(1, stick.Len()) * stickSpeed * c.Dt) // squared, for fine aim
	look := mouse.Add(fingers.Mul(fingerGain)).Add(stick).Mul(s.Sensitivity / 1000)
	if s.InvertLook {
		look.Y = -look.Y
	}
	return look
}
