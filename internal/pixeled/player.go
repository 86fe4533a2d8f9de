package pixeled

import (
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
)

// The player's measures, in blocks and radians.
const (
	BodyWidth  = 0.6
	BodyHeight = 1.8
	Reach      = 6.5
	MaxPitch   = math.Pi/2 - 0.02
	// LowestFeet and HighestFeet are how far below and above the world a player can fly.
	LowestFeet, HighestFeet = -32, 128
	// Cushioned is the value of Player.Fallen that makes the next landing harmless.
	Cushioned = LowestFeet - HighestFeet

	standingEye, crouchingEye = 1.62, 1.24
)

// Player is a body in the world. Times are in ticks unless they say otherwise.
type Player struct {
	Feet     block.Vec `json:"feet"` // their middle
	Velocity block.Vec `json:"velocity"`
	// Yaw is 0 facing north and grows to the left; Pitch grows upwards.
	Yaw   float64 `json:"yaw"`
	Pitch float64 `json:"pitch"`
	// EyeHeight glides after a crouch or a step up.
	EyeHeight float64 `json:"eye_height"`
	// Stride counts footsteps, with a fraction for the one under way. It drives the view's bob.
	Stride float64 `json:"stride"`
	Fallen float64 `json:"fallen"` // since last at rest

	Flying     bool `json:"flying"`
	OnGround   bool `json:"on_ground"`
	Sprinting  bool `json:"sprinting"`
	Crouching  bool `json:"crouching"`
	InWater    bool `json:"in_water"`
	Underwater bool `json:"underwater"` // the eyes are
	InLava     bool `json:"in_lava"`
	OnLadder   bool `json:"on_ladder"`

	Health int     `json:"health"` // two points to a heart
	Breath float64 `json:"breath"` // seconds
	Killer Cause   `json:"killer"` // if Dead
	Unhurt int     `json:"unhurt"` // since the last harm, while health is short
	Immune int     `json:"immune"`
	Asleep int     `json:"asleep"` // until waking
}

// Dead reports whether the player is waiting to respawn.
func (p *Player) Dead() bool { return p.Health <= 0 }

// Awake reports whether the player can act.
func (p *Player) Awake() bool { return !p.Dead() && p.Asleep == 0 }

// Eye returns where the player looks from.
func (p *Player) Eye() block.Vec { return p.Feet.Add(block.Vec{Y: p.EyeHeight}) }

// Direction returns the unit vector that the player looks along.
func (p *Player) Direction() block.Vec {
	sinYaw, cosYaw := math.Sincos(p.Yaw)
	sinPitch, cosPitch := math.Sincos(p.Pitch)
	return block.Vec{X: -sinYaw * cosPitch, Y: sinPitch, Z: -cosYaw * cosPitch}
}

// Facing returns the point of the compass nearest to the player's view.
func (p *Player) Facing() block.Face {
	return block.Face(int(math.Floor(-p.Yaw/(math.Pi/2)+0.5)) & 3)
}

func (p *Player) look(turn, tilt float64) {
	p.Yaw = math.Remainder(p.Yaw+turn, 2*math.Pi)
	p.Pitch = max(-MaxPitch, min(MaxPitch, p.Pitch+tilt))
}
