package screens

import (
	"math"
	"time"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/gpu"
	"github.com/cubby/cubby/internal/pixeled/save"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// session is the open world, with all that belongs to it and not to the next.
type session struct {
	game  *pixeled.Game
	entry *save.Entry
	// kept is false for a world that has only been the title's backdrop, which is not worth a save.
	kept    bool
	unsaved bool

	commands []pixeled.Command
	owed     float64       // seconds not yet played
	dropped  time.Duration // lost to a stall
	pasting  bool          // show where a paste would go
	practice *errand       // another day's challenge

	eyes eyes
	ears ears
	air  air
	hud  hud
}

func (s *session) release() {
	s.eyes.close()
	s.hud.minimap.close()
}

// switchTo puts the open world away, saved, and opens another.
func (s *screen) switchTo(c *app.Context, entry *save.Entry, game *pixeled.Game) {
	s.Save(c)
	s.release()
	s.session = session{
		game: game, entry: entry,
		eyes: eyes{renderer: gpu.New(game.World), version: s.eyes.version + 1, thirdPerson: s.eyes.thirdPerson},
		hud:  hud{held: game.Held(), heldFor: math.Inf(1), debug: debugPanel{shown: s.hud.debug.shown}, prompts: map[promptKey]string{}},
	}
	s.hands.crouchLocked, s.hands.zoomLocked = false, false
}

func (s *screen) create(c *app.Context, name string, kind terrain.Kind, seed uint32, mode pixeled.Mode) {
	if name = save.CleanName(name); name == "" {
		name = placeName(seed)
	}
	s.switchTo(c, save.NewEntry(name), pixeled.New(kind, seed, mode))
}

// load opens a saved world. If it fails, the open one stays.
func (s *screen) load(c *app.Context, id string) error {
	s.Save(c)
	entry, state, err := save.Open(c.Store, id)
	if err != nil {
		return err
	}
	s.switchTo(c, entry, pixeled.Resume(state))
	s.kept = true
	return nil
}

// enter starts play in a world that has just been opened, and makes it the latest.
func (s *screen) enter(c *app.Context) {
	s.turnTo(c, playPage)
	s.eyes.wantThumbnail = len(s.entry.Thumbnail) == 0
	s.saveWorld(c)
	g := s.game
	c.Show(app.Toast{
		Title: s.entry.Name, Text: worldText(g.Mode, g.World.Kind(), g.World.Seed()), Picture: blockPicture(block.Grass), Seconds: 3,
	})
}

// visitSaved plays a world from a list.
func (s *screen) visitSaved(c *app.Context, entry save.Entry) {
	switch entry.ID {
	case "": // not made yet
		s.create(c, entry.Name, entry.Kind, entry.Seed, entry.Mode)
	case s.entry.ID:
	default:
		if err := s.load(c, entry.ID); err != nil {
			c.Fail("Could not open "+entry.Name, err)
			return
		}
	}
	s.enter(c)
}

func (s *screen) saveWorld(c *app.Context) {
	s.entry.Write(c.Store, s.game.Snapshot(), c.Now())
	s.kept, s.unsaved, s.library.stale = true, false, true
}

// startRandomWorld leaves the open world among the saved ones.
func (s *screen) startRandomWorld(c *app.Context) {
	left, kept, mode := s.entry.Name, s.kept, s.game.Mode
	s.create(c, "", newWorldKind(mode), randomSeed(c), mode)
	s.enter(c)
	if kept {
		c.Show(app.Toast{Title: "Welcome to " + s.entry.Name, Text: left + " is still in Worlds.", Picture: blockPicture(block.Grass)})
	}
}

func newWorldKind(mode pixeled.Mode) terrain.Kind {
	if mode == pixeled.Sandbox {
		return terrain.Flat
	}
	return terrain.Endless
}

func randomSeed(c *app.Context) uint32 { return 1 + c.Rand.Uint32N(math.MaxInt32-1) }

// placeName names a world that the player did not.
func placeName(seed uint32) string {
	first := [...]string{
		"Amber", "Apple", "Birch", "Bramble", "Clover", "Copper", "Ember", "Fern", "Hazel", "Honey", "Juniper", "Lantern",
		"Maple", "Misty", "Mossy", "Pebble", "Poppy", "Pumpkin", "Quiet", "Robin", "Sunny", "Thistle", "Willow",
	}
	second := [...]string{
		"Bay", "Brook", "Cove", "Dale", "Downs", "Fields", "Glen", "Grove", "Haven", "Hills", "Hollow", "Meadow",
		"Point", "Reach", "Ridge", "Shore", "Vale",
	}
	return first[seed%uint32(len(first))] + " " + second[seed%uint32(len(second))]
}
