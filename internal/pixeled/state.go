package pixeled

import (
	"errors"
	"fmt"
	"maps"
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/pixeled/world"
)

// Status is all of a game but its blocks and chests. It is a plain value, and saves hold its JSON.
type Status struct {
	Mode    Mode    `json:"mode"`
	Ticks   int64   `json:"ticks"` // played so far
	Clock   Clock   `json:"clock"`
	Weather Weather `json:"weather"`
	Player  Player  `json:"player"`
	Hands   Hands   `json:"hands"`
	Run     Run     `json:"run"`
	Tally   Tally   `json:"tally"`

	Hotbar   [HotbarSlots]block.ID `json:"hotbar"`
	Slot     int                   `json:"slot"`
	Backpack Stock                 `json:"backpack"`
	Bag      [FoodKinds]int        `json:"bag"`

	Bed       block.Pos `json:"bed"` // the last one slept in, if HasBed
	HasBed    bool      `json:"has_bed"`
	ChestAt   block.Pos `json:"chest_at"` // the one being looked into, if ChestOpen
	ChestOpen bool      `json:"chest_open"`
}

// NewStatus returns the status at the start of a game, but for the player's place.
func NewStatus(seed uint32, mode Mode) Status {
	s := Status{
		Mode:    mode,
		Clock:   StartClock,
		Weather: newWeather(seed),
		Player:  Player{EyeHeight: standingEye, Health: MaxHealth, Breath: MaxBreath, Flying: mode.FreeBlocks()},
		Run:     Run{Fair: true},
	}
	for i := range s.Hotbar {
		s.Hotbar[i] = block.ID(i + 1)
	}
	return s
}

// State is a whole game, for saving. It shares no writable memory with a Game.
// The history of undo, the selection and what was copied are not part of it.
type State struct {
	Status

	World  world.State
	Chests map[block.Pos]*Stock // those that hold something
}

// Snapshot returns the game's state, which another goroutine may read while play goes on.
// It copies no edits, so a frame can afford it.
func (g *Game) Snapshot() State { return State{g.Status, g.World.State(), maps.Clone(g.chests)} }

// Resume continues a game from a state that has passed Check.
func Resume(s State) *Game {
	g := &Game{Status: s.Status, World: world.Restore(s.World), chests: map[block.Pos]*Stock{}}
	maps.Copy(g.chests, s.Chests)
	g.lastFeet, g.lastEye = g.Player.Feet, g.Player.Eye()
	g.unstick()
	g.aim()
	return g
}

// Check reports the first thing in s that no game could have left there.
func (s *State) Check() error {
	if s.World.Kind > terrain.Endless {
		return fmt.Errorf("unknown kind of world %d", s.World.Kind)
	}
	if err := s.Player.check(s.World.Kind); err != nil {
		return err
	}
	switch {
	case !between(float64(s.Clock), 0, 1):
		return fmt.Errorf("the time of day is %v, not between 0 and 1", s.Clock)
	case !between(s.Weather.Intensity, 0, 1) || !between(s.Weather.Left, 0, 1000) || s.Weather.Changes < 0:
		return errors.New("the weather is out of range")
	case s.Ticks < 0 || s.Run.Elapsed < 0:
		return errors.New("the time played is negative")
	case s.Slot < 0 || s.Slot >= HotbarSlots:
		return fmt.Errorf("there is no hotbar slot %d", s.Slot)
	case !s.Backpack.valid() || min(s.Bag[Apple], s.Bag[Berry]) < 0:
		return errors.New("the backpack holds an impossible number of something")
	case !s.Hands.Block.Valid() || !between(s.Hands.Progress, 0, 60):
		return errors.New("the block being mined is out of range")
	}
	for _, id := range s.Hotbar {
		if !id.Placeable() {
			return fmt.Errorf("the hotbar holds block %d, which cannot be placed", id)
		}
	}
	for p, stock := range s.Chests {
		if !s.World.Kind.Contains(p) || stock == nil || !stock.valid() {
			return fmt.Errorf("the chest at %v is impossible", p)
		}
	}
	return nil
}

func (p *Player) check(kind terrain.Kind) error {
	lo, hi := kind.Bounds()
	switch {
	case !between(p.Feet.X, float64(lo.X), float64(hi.X)) || !between(p.Feet.Z, float64(lo.Z), float64(hi.Z)) ||
		!between(p.Feet.Y, LowestFeet, HighestFeet):
		return fmt.Errorf("the player's position %v is outside the world", p.Feet)
	case !between(p.Velocity.Len(), 0, 2*fastestFall):
		return errors.New("the player's speed is out of range")
	case !between(p.Yaw, -2*math.Pi, 2*math.Pi) || !between(p.Pitch, -MaxPitch, MaxPitch) || !between(p.EyeHeight, 0, BodyHeight):
		return errors.New("the player's view is out of range")
	case p.Health < 0 || p.Health > MaxHealth || !between(p.Breath, 0, MaxBreath) || p.Killer > Void ||
		p.Asleep < 0 || p.Asleep > sleepTicks:
		return errors.New("the player's health is out of range")
	}
	return nil
}

// between is false for NaN.
func between(v, lo, hi float64) bool { return lo <= v && v <= hi }
