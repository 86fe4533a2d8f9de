package screens

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/input"
)

// The actions of the game page. Moving and placing a piece use the menus' arrows and Accept.
var (
	nextPiece      = input.NewAction("hex.next-piece", "Next piece", input.Key(ebiten.KeyTab), input.Key(ebiten.KeyE), input.PadRB)
	previousPiece  = input.NewAction("hex.previous-piece", "Previous piece", input.Key(ebiten.KeyQ), input.PadLB)
	nextPlace      = input.NewAction("hex.next-place", "Next place that fits", input.Key(ebiten.KeyF), input.PadX)
	undoMove       = input.NewAction("hex.undo", "Undo", input.Key(ebiten.KeyZ), input.PadLT)
	redoMove       = input.NewAction("hex.redo", "Redo", input.Key(ebiten.KeyY), input.PadRT)
	askHint        = input.NewAction("hex.hint", "Hint", input.Key(ebiten.KeyH), input.PadY)
	toggleAutoplay = input.NewAction("hex.autoplay", "Autoplay", input.Key(ebiten.KeyP), input.PadStart)
	autoplaySpeed  = input.NewAction("hex.autoplay-speed", "Autoplay speed", input.Key(ebiten.KeyS), input.PadRightClick)

	takePiece = func() (actions [hex.MaxQueue]*input.Action) {
		for slot := range actions {
			digit := strconv.Itoa(slot + 1)
			actions[slot] = input.NewAction("hex.piece-"+digit, "Piece "+digit, input.Key(ebiten.KeyDigit1+ebiten.Key(slot)))
		}
		return actions
	}()
)

// rebindable returns the actions of the Controls dialog.
func rebindable() []*input.Action {
	return append([]*input.Action{nextPiece, previousPiece, nextPlace, undoMove, redoMove, askHint, toggleAutoplay, autoplaySpeed}, takePiece[:]...)
}
