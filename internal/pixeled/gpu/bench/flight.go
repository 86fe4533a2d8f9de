package bench

import (
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/scene"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/pixeled/world"
)

// Speed is that of a player's fastest flight, in blocks a frame at 60 frames a second.
const Speed = 0.3

// flightSeed has land, trees and sea along the first stretch of the path.
const flightSeed = 1234

// World returns the Endless world that the flight crosses.
func World() *world.World { return world.New(terrain.Endless, flightSeed) }

// Frame returns the view after flying the given number of blocks. The path leads east, a little above the
// treetops, while the camera looks from side to side.
func Frame(w *world.World, flown float64) scene.Frame {
	const clearance, pitch, reach = 13, 8, 2
	// A tent-shaped average of the ground ahead and behind keeps the flight smooth.
	var ground, weight float64
	for i := -reach; i <= reach+1; i++ {
		x := (int(flown/pitch) + i) * pitch
		share := max(0, reach+1-math.Abs(float64(x)-flown)/pitch)
		ground += share * float64(max(w.Generator().Column(x, 0).Height, terrain.SeaLevel))
		weight += share
	}
	return scene.Frame{
		Camera: scene.Camera{
			Pos: block.Vec{X: flown, Y: ground/weight + clearance, Z: 0.5},
			Yaw: -math.Pi/2 + 0.7*math.Sin(flown/25), Pitch: -0.3,
		},
		Time: flown / Speed / 60, Clock: 0.42,
		Hand: scene.Hand{Visible: true, Block: block.Planks},
	}
}
