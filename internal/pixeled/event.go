package pixeled

import "github.com/cubby/cubby/internal/pixeled/block"

// Event is something that happened, for a screen to turn into sound, particles and words.
type Event struct {
	Kind  EventKind
	At    block.Vec // the middle of the block concerned, or else the player's feet
	Block block.ID
	N     int
	Food  Food
	Cause Cause
	Err   error
}

// EventKind says what happened, and which of the event's fields count.
type EventKind uint8

// The kinds of event.
const (
	Refused      EventKind = iota + 1 // Err is a sentence for the player
	Swung                             // the arm, at anything or nothing
	Dug                               // another quarter of Block has cracked
	Broke                             // Block
	Placed                            // Block
	FoundSapling                      // in leaves
	FoundFood                         // Food
	Ate                               // Food, healing N
	Crafted                           // N of Block
	DoorOpened
	DoorClosed
	ChestOpened
	StackMoved   // N of Block, into or out of the chest
	ChestSpilled // N blocks went into the backpack

	Stepped  // on Block
	Jumped   // from Block
	Landed   // on Block, from N whole blocks up
	Splashed // into water, at N blocks a second
	Hurt     // by N points, of Cause
	Died     // of Cause
	// Respawned has an Err if the player's bed could not be used.
	Respawned
	Rescued // from the void, in a mode without damage
	FellAsleep
	Woke
	FlightChanged
	ModeChanged

	BlockFell     // Block landed
	TreeGrew      // from a sapling
	LeavesDecayed // Block
	Dawned
	TimeSkipped
	Lightning // struck At
	// RunFinished ends a speedrun. It sets a record only if Run.Fair.
	RunFinished

	Marked // corner N, 1 or 2, of the selection
	Filled // N cells
	Copied // N cells
	Pasted // N cells
	Undid  // N cells
	Redid  // N cells
)

// Refusal is a reason why something could not be done, as a sentence for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrNoSuchThing     Refusal = "There is no such thing."
	ErrDead            Refusal = "Respawn first."
	ErrAsleep          Refusal = "You are asleep."
	ErrNoTarget        Refusal = "Aim at a block within reach."
	ErrNothingToUse    Refusal = "Aim at a door, a chest or a bed."
	ErrNotPlaceable    Refusal = "That cannot be placed."
	ErrNoneLeft        Refusal = "You have none of that block. Dig some up or craft it."
	ErrNoRoom          Refusal = "There is no room for that here."
	ErrOutsideWorld    Refusal = "That is outside the world."
	ErrMissing         Refusal = "Some ingredients are missing."
	ErrNoChest         Refusal = "Open a chest first."
	ErrNothingToMove   Refusal = "There is none of that to move."
	ErrNoFood          Refusal = "You have no food. Leaves hide apples, and tall grass hides berries."
	ErrFullHealth      Refusal = "You are already at full health."
	ErrNotNight        Refusal = "You can only sleep at night."
	ErrBedGone         Refusal = "Your bed is gone, so you are back where you began."
	ErrBedBlocked      Refusal = "Your bed is not safe, so you are back where you began."
	ErrNeedsFreeBlocks Refusal = "That works in Creative and Sandbox."
	ErrNothingToUndo   Refusal = "There is nothing to undo."
	ErrNothingToRedo   Refusal = "There is nothing to redo."
	ErrNoSelection     Refusal = "Mark two corners first."
	ErrTooLarge        Refusal = "That is too large: a selection holds up to 65,536 blocks, and 128 along a side."
	ErrNothingCopied   Refusal = "Copy something first."
	ErrFillDoor        Refusal = "Doors are placed one at a time."
)

func (g *Game) emit(e Event) {
	if e.At == (block.Vec{}) {
		e.At = g.Player.Feet
	}
	g.events = append(g.events, e)
}

func (g *Game) refuse(err error) { g.emit(Event{Kind: Refused, Err: err}) }
