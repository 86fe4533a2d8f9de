// Package games lists Cubby's games for the entry points.
package games

import (
	"github.com/cubby/cubby/internal/app"
	hexscreens "github.com/cubby/cubby/internal/hex/screens"
	pixeled "github.com/cubby/cubby/internal/pixeled/screens"
)

// All returns the games, in the order of the home screen.
func All() []app.Game {
	return []app.Game{
		new(hexscreens.HappyHex),

		&pixeled.Game{},
	}
}
