package screens

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/platform"
)

func action(name, label string, key ebiten.Key, others ...input.Control) *input.Action {
	return input.NewAction("pixeled."+name, label, append([]input.Control{input.Key(key)}, others...)...)
}

// What a player can do in a world. Those without a gamepad button are in the panel of actions.
var (
	actForward   = action("forward", "Forward", ebiten.KeyW, input.LeftStickUp)
	actBackward  = action("backward", "Backward", ebiten.KeyS, input.LeftStickDown)
	actLeft      = action("left", "Step left", ebiten.KeyA, input.LeftStickLeft)
	actRight     = action("right", "Step right", ebiten.KeyD, input.LeftStickRight)
	actLookUp    = action("look-up", "Look up", ebiten.KeyArrowUp, input.RightStickUp)
	actLookDown  = action("look-down", "Look down", ebiten.KeyArrowDown, input.RightStickDown)
	actLookLeft  = action("look-left", "Look left", ebiten.KeyArrowLeft, input.RightStickLeft)
	actLookRight = action("look-right", "Look right", ebiten.KeyArrowRight, input.RightStickRight)
	actJump      = action("jump", "Jump", ebiten.KeySpace, input.PadA)
	actSprint    = action("sprint", "Sprint", ebiten.KeyShiftLeft, input.PadLeftClick)
	actCrouch    = action("crouch", "Crouch", ebiten.KeyX, crouchControls(platform.InBrowser)...)
	actFly       = action("fly", "Fly", ebiten.KeyF, input.PadUp)
	actZoom      = action("zoom", "Zoom", ebiten.KeyZ, input.PadRight)

	actMine     = input.NewAction("pixeled.mine", "Mine", input.MouseLeft, input.PadRT)
	actPlace    = input.NewAction("pixeled.place", "Place", input.MouseRight, input.PadLT)
	actPick     = input.NewAction("pixeled.pick", "Pick block", input.MouseMiddle, input.PadRightClick)
	actUse      = action("use", "Use", ebiten.KeyE, input.PadX)
	actEat      = action("eat", "Eat", ebiten.KeyQ, input.PadDown)
	actPrevious = action("previous-slot", "Previous slot", ebiten.KeyComma, input.PadLB)
	actNext     = action("next-slot", "Next slot", ebiten.KeyPeriod, input.PadRB)
	actSlots    = slotActions()

	actBlocks    = action("blocks", "Blocks", ebiten.KeyB, input.PadY)
	actCrafting  = action("crafting", "Crafting", ebiten.KeyC, input.PadLeft)
	actChallenge = action("challenge", "Challenge", ebiten.KeyJ)
	actMore      = action("more", "More actions", ebiten.KeyTab, input.PadSelect)
	actHelp      = action("help", "Help", ebiten.KeyH)
	actNewWorld  = action("new-world", "New world", ebiten.KeyN)
	actSkipTime  = action("skip-time", "Skip time", ebiten.KeyT)
	actCamera    = action("camera", "Third person", ebiten.KeyF5)
	actDebug     = action("debug", "Debug panel", ebiten.KeyF3)
	actShot      = action("screenshot", "Screenshot", ebiten.KeyP)
	actPhoto     = action("photo", "Photo mode", ebiten.KeyO)

	actUndo     = action("undo", "Undo", ebiten.KeyU)
	actRedo     = action("redo", "Redo", ebiten.KeyY)
	actCorner   = action("corner", "Mark corner", ebiten.KeyR)
	actDeselect = action("deselect", "Deselect", ebiten.KeyL)
	actFill     = action("fill", "Fill region", ebiten.KeyG)
	actErase    = action("erase", "Clear region", ebiten.KeyBackspace)
	actCopy     = action("copy", "Copy region", ebiten.KeyK)
	actPaste    = action("paste", "Paste region", ebiten.KeyV)

	// actMenu cannot be rebound, so that there is always a way out.
	actMenu = action("menu", "Menu", ebiten.KeyEscape, input.PadStart)
)

// rebindable lists the actions in the order of the Controls dialog.
var rebindable = append([]*input.Action{
	actForward, actBackward, actLeft, actRight, actJump, actSprint, actCrouch, actFly,
	actMine, actPlace, actPick, actUse, actEat, actPrevious, actNext,
	actBlocks, actCrafting, actChallenge, actMore, actHelp, actNewWorld, actSkipTime,
	actZoom, actCamera, actDebug, actShot, actPhoto,
	actUndo, actRedo, actCorner, actDeselect, actFill, actErase, actCopy, actPaste,
	actLookUp, actLookDown, actLookLeft, actLookRight,
}, actSlots...)

// crouchControls leaves Ctrl out of a browser, where Ctrl with the forward key closes the tab.
func crouchControls(inBrowser bool) []input.Control {
	if inBrowser {
		return []input.Control{input.PadB}
	}
	return []input.Control{input.Key(ebiten.KeyControlLeft), input.PadB}
}

func slotActions() []*input.Action {
	var slots []*input.Action
	for key := ebiten.KeyDigit1; key <= ebiten.KeyDigit9; key++ {
		number := strconv.Itoa(len(slots) + 1)
		slots = append(slots, action("slot-"+number, "Slot "+number, key))
	}
	return slots
}
