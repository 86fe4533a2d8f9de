package screens

import (
	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/ui"
)

// The events whose whole show is one noise: from where it happened, or from nowhere.
var (
	placedNoises = map[pixeled.EventKind]*noise{
		pixeled.DoorOpened: &noiseDoor, pixeled.DoorClosed: &noiseDoor, pixeled.ChestOpened: &noiseChest,
		pixeled.TreeGrew: &noiseGrow,
	}
	plainNoises = map[pixeled.EventKind]*noise{
		pixeled.Refused: &noiseRefused, pixeled.FoundSapling: &noiseFound, pixeled.FoundFood: &noiseFound,
		pixeled.Ate: &noiseEat, pixeled.Crafted: &noiseCraft, pixeled.Died: &noiseDeath, pixeled.FellAsleep: &noiseSleep,
		pixeled.FlightChanged: &noiseWhoosh, pixeled.TimeSkipped: &noiseWhoosh, pixeled.Respawned: &noiseWhoosh,
		pixeled.RunFinished: &noiseFanfare, pixeled.Marked: &noiseFound, pixeled.Copied: &noiseFound,
		pixeled.Filled: &noiseCraft, pixeled.Pasted: &noiseCraft, pixeled.Undid: &noiseWhoosh, pixeled.Redid: &noiseWhoosh,
	}
)

// stage gives an event its sound, its particles and its swing of the arm.
func (s *screen) stage(c *app.Context, e pixeled.Event) {
	s.eyes.renderer.Effects.Show(e)
	material := materialOf(e.Block)
	if n := placedNoises[e.Kind]; n != nil {
		s.ears.hearFrom(c, *n, e.At)
	} else if n := plainNoises[e.Kind]; n != nil {
		s.ears.hear(c, *n)
	}
	switch e.Kind {
	case pixeled.Swung, pixeled.DoorOpened, pixeled.DoorClosed, pixeled.Ate:
		s.eyes.rig.Swing()
	case pixeled.Dug:
		s.ears.hearFrom(c, material.dig, e.At)
	case pixeled.Broke:
		s.ears.hearFrom(c, material.shatter, e.At)
	case pixeled.Placed:
		s.ears.hearFrom(c, material.place, e.At)
		s.eyes.rig.Swing()
	case pixeled.StackMoved:
		c.Sound.Play(material.place.effect)
	case pixeled.Stepped, pixeled.Jumped:
		s.ears.hearFrom(c, material.step, e.At)
	case pixeled.Landed:
		s.ears.hearFrom(c, noise{material.dig.effect, "Landing"}, e.At)
	case pixeled.Splashed:
		s.hearSplash(c, e)
	case pixeled.BlockFell:
		s.ears.hearFrom(c, noise{material.place.effect, "Something falls"}, e.At)
	case pixeled.LeavesDecayed:
		s.ears.hearFrom(c, noise{material.step.effect, "Leaves rustle"}, e.At)
	case pixeled.Hurt:
		s.hud.hurt = 1
		s.ears.hear(c, noiseHurt)
		if e.Cause == pixeled.Lava {
			s.ears.hear(c, noiseBurn)
		}
	case pixeled.Copied:
		s.pasting = true
		s.command(pixeled.Command{Verb: pixeled.ClearSelection})
	case pixeled.Lightning:
		if s.settings.Weather {
			s.air.strike(e.At, e.At.Sub(s.ears.at).Len())
		}
	default:
	}
}

// hearSplash is loud only for a dive, not for bobbing at the surface.
func (s *screen) hearSplash(c *app.Context, e pixeled.Event) {
	const diveSpeed = 5
	if e.N < diveSpeed {
		s.ears.hearFrom(c, noise{materialOf(block.Water).step.effect, "Swimming"}, e.At)
		return
	}
	s.ears.hearFrom(c, noiseSplash, e.At)
}

// announce shows the toast of an event that has one every time.
func (s *screen) announce(c *app.Context, e pixeled.Event) {
	g := s.game
	switch e.Kind {
	case pixeled.Refused:
		c.Toast(e.Err.Error())
	case pixeled.FoundSapling:
		toastBlock(c, block.Sapling, "A sapling! Plant it and it grows.")
	case pixeled.FoundFood:
		c.Show(app.Toast{Text: e.Food.String() + " added to your bag", Picture: foodSprites[e.Food].paint})
	case pixeled.Crafted:
		toastBlock(c, e.Block, "Crafted "+stackText(e.Block, e.N))
	case pixeled.DoorOpened, pixeled.DoorClosed:
		c.Show(app.Toast{Text: either(e.Kind == pixeled.DoorOpened, "Door opened", "Door closed"), Seconds: 1.2})
	case pixeled.ChestSpilled:
		toastBlock(c, block.Chest, "The chest spilled "+plural(e.N, "block")+" into your backpack")
	case pixeled.Respawned:
		if e.Err != nil {
			c.Show(app.Toast{Text: e.Err.Error(), Seconds: 7, Queued: true})
		} else {
			c.Toast(either(g.HasBed, "Back at your bed", "Back where you began"))
		}
	case pixeled.Rescued:
		c.Toast("You fell out of the world, and are back where you began")
	case pixeled.Woke:
		c.Show(app.Toast{Text: "Good morning! You will come back to this bed.", Picture: blockPicture(block.Bed), Queued: true})
	case pixeled.FlightChanged:
		c.Toast(either(g.Player.Flying, "Flying: jump to rise, crouch to sink", "Walking"))
	case pixeled.ModeChanged:
		s.announceMode(c)
	case pixeled.TimeSkipped:
		c.Toast("It is " + g.Clock.String() + either(g.Mode == pixeled.Speedrun && !g.Run.Fair, ". This run sets no record.", ""))
	case pixeled.Marked:
		c.Toast(either(e.N == 1, "First corner marked. Aim at the opposite one.", "Region marked. Fill, clear or copy it."))
	case pixeled.Filled, pixeled.Copied, pixeled.Pasted, pixeled.Undid, pixeled.Redid:
		c.Toast(builderVerbs[e.Kind] + plural(e.N, "block"))
	default:
	}
}

var builderVerbs = map[pixeled.EventKind]string{
	pixeled.Filled: "Changed ", pixeled.Copied: "Copied ", pixeled.Pasted: "Pasted ", pixeled.Undid: "Undid ", pixeled.Redid: "Redid ",
}

func (s *screen) announceMode(c *app.Context) {
	mode := s.game.Mode
	toast := app.Toast{Title: mode.Title(), Text: mode.Rules(), Picture: func(c *app.Context, r ui.Rect) { paintModeIcon(c, r.Inset(3), mode) }}
	if mode == pixeled.Speedrun && !s.game.Run.Fair {
		toast.Text = "The clock is on. For a record, start the run in a new world."
	}
	c.Show(toast)
}

func toastBlock(c *app.Context, id block.ID, text string) {
	c.Show(app.Toast{Text: text, Picture: blockPicture(id)})
}

func blockPicture(id block.ID) func(*app.Context, ui.Rect) {
	return func(c *app.Context, r ui.Rect) { paintBlock(c, r, id) }
}
