package pixeled

import (
	"math"
	"time"

	"github.com/cubby/cubby/internal/pixeled/block"
)

// Input is all that a player does in one tick. The zero value stands still.
type Input struct {
	// Forward and Right each run from -1 to 1.
	Forward, Right float64
	// Turn (to the left) and Tilt (upwards) are added to the view, in radians.
	Turn, Tilt float64
	// These are true for as long as the button is held. A click is one tick of Mine or Place.
	Jump, Sprint, Crouch, Mine, Place bool

	// Commands are carried out in order, before the tick.
	Commands []Command
	// Paused stops time, for a menu: only the commands and the turn take effect.
	Paused bool
	// Dropped is real time that passed without being played, after a stall. A speedrun counts it.
	Dropped time.Duration

	// AutoJump is the setting that climbs whole blocks without jumping.
	AutoJump bool
	// DayLength is the setting for the length of a day, in seconds. Zero means DefaultDayLength.
	DayLength float64
}

// Do returns the input that only gives commands.
func Do(commands ...Command) Input { return Input{Commands: commands} }

// bounded replaces the numbers that a faulty device could send.
func (in Input) bounded() Input {
	for _, v := range [...]*float64{&in.Forward, &in.Right, &in.Turn, &in.Tilt, &in.DayLength} {
		if math.IsNaN(*v) || math.IsInf(*v, 0) {
			*v = 0
		}
	}
	if length := math.Hypot(in.Forward, in.Right); length > 1 {
		in.Forward, in.Right = in.Forward/length, in.Right/length
	}
	if in.DayLength < 1 {
		in.DayLength = DefaultDayLength
	}
	in.Dropped = max(0, in.Dropped)
	return in
}

// Command is one thing that a player asks for. Its Verb says which other fields count.
// One that cannot be carried out gives a Refused event.
type Command struct {
	Verb  Verb
	N     int
	Block block.ID
	Mode  Mode
}

// Verb is a kind of command.
type Verb uint8

// The verbs. Those from Use onwards need a player who is alive and awake.
const (
	SelectSlot  Verb = iota + 1 // hotbar slot N, from 0
	ScrollSlots                 // N slots to the right, wrapping
	HoldBlock                   // put Block in the selected slot
	SetMode                     // switch to Mode
	Respawn
	CloseChest
	Use       // the door, chest or bed aimed at
	PickBlock // hold the block aimed at
	ToggleFlight
	Eat
	Craft    // block.Recipes[N], once
	Store    // move N of Block into the open chest; 0 for all
	Take     // move N of Block out of the open chest; 0 for all
	SkipTime // two hours

	// The rest need a mode with free blocks.

	Undo
	Redo
	MarkCorner // the block aimed at is a corner of the selection; a third mark starts anew
	ClearSelection
	Fill  // the selection with Block, which may be air
	Copy  // the selection
	Paste // at PasteRegion
)

func (g *Game) obey(c Command) error {
	switch {
	case c.Verb >= Use && g.Player.Dead():
		return ErrDead
	case c.Verb >= Use && g.Player.Asleep > 0:
		return ErrAsleep
	case c.Verb >= Undo && !g.Mode.FreeBlocks():
		return ErrNeedsFreeBlocks
	case !c.Block.Valid() || !c.Mode.valid():
		return ErrNoSuchThing
	}
	switch c.Verb {
	case SelectSlot:
		g.Slot = max(0, min(HotbarSlots-1, c.N))
	case ScrollSlots:
		g.Slot = (g.Slot + c.N%HotbarSlots + HotbarSlots) % HotbarSlots
	case HoldBlock:
		return g.hold(c.Block)
	case SetMode:
		g.setMode(c.Mode)
	case Respawn:
		g.respawn()
	case CloseChest:
		g.ChestOpen = false
	case Use:
		return g.use()
	case PickBlock:
		return g.pick()
	case ToggleFlight:
		g.setFlight(!g.Player.Flying)
	case Eat:
		return g.eat()
	case Craft:
		return g.craft(c.N)
	case Store, Take:
		return g.moveStack(c.Block, c.N, c.Verb == Store)
	case SkipTime:
		g.skipTime()
	default:
		return g.obeyBuilder(c)
	}
	return nil
}
