package screens

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/trophy"
)

const featsName = "pixeled/feats"

//go:embed trophies.json
var trophiesJSON []byte

var trophies = trophy.MustLoad(trophiesJSON)

// feats is what a player has achieved in all worlds. It is stored as JSON.
type feats struct {
	Trophies trophy.Progress `json:"trophies"`
	// Facts are the counts that trophies ask for. None ever falls.
	Facts trophy.Facts `json:"facts"`
	// Runs holds the best fair speedrun in each world, by its kind and seed: "classic 1234".
	Runs map[string]time.Duration `json:"runs"`
}

// merge returns the better of both in everything. Its maps are never nil.
func (f feats) merge(other feats) feats {
	if f.Facts == nil {
		f.Facts = trophy.Facts{}
	}
	if f.Runs == nil {
		f.Runs = map[string]time.Duration{}
	}
	f.Trophies.Merge(other.Trophies)
	for name, n := range other.Facts {
		f.Facts[name] = max(f.Facts[name], n)
	}
	for world, took := range other.Runs {
		f.addRun(world, took)
	}
	return f
}

// addRun reports whether a run is the best in its world.
func (f feats) addRun(world string, took time.Duration) bool {
	if best, ok := f.Runs[world]; took <= 0 || ok && best <= took {
		return false
	}
	f.Runs[world] = took
	return true
}

func (f feats) bestRun() (time.Duration, bool) {
	if len(f.Runs) == 0 {
		return 0, false
	}
	return slices.Min(slices.Collect(maps.Values(f.Runs))), true
}

// count adds to a fact.
func (s *screen) count(c *app.Context, fact string, n int) {
	s.reach(c, fact, s.feats.Facts[fact]+int64(n))
}

// reach raises a fact, and awards the trophies that it earns.
func (s *screen) reach(c *app.Context, fact string, n int64) {
	if n <= s.feats.Facts[fact] {
		return
	}
	s.feats.Facts[fact], s.changed = n, true
	for _, won := range trophies.Observe(&s.feats.Trophies, s.feats.Facts, c.Now()).Unlocked {
		s.ears.hear(c, noiseFanfare)
		c.Show(app.Toast{Title: "Trophy: " + won.Name, Text: won.Description, Picture: blockPicture(emblems[won.Name]), Queued: true})
	}
}

var (
	// eventFacts names the fact that counts each kind of event.
	eventFacts = map[pixeled.EventKind]string{
		pixeled.Broke: "mined", pixeled.Placed: "placed", pixeled.Ate: "meals", pixeled.Woke: "sleeps",
		pixeled.TreeGrew: "trees", pixeled.Dawned: "dawns", pixeled.Pasted: "pastes", pixeled.ChestOpened: "chests",
	}
	biomeFacts = func() (facts [terrain.BiomeCount]string) {
		for b := range facts {
			facts[b] = "visited " + terrain.Biome(b).String()
		}
		return facts
	}()
)

func (s *screen) countDeeds(c *app.Context, events []pixeled.Event) {
	const lap = 25 // blocks of travel that are counted at once
	g := s.game
	for _, e := range events {
		if fact, ok := eventFacts[e.Kind]; ok {
			s.count(c, fact, 1)
		}
		switch {
		case e.Kind == pixeled.RunFinished:
			s.finishRun(c)
		case e.Kind == pixeled.Crafted:
			s.collect(c, "recipes", "crafted "+e.Block.String())
		case e.Kind == pixeled.Broke && e.Block == block.DiamondOre && !g.Mode.FreeBlocks():
			s.count(c, "diamonds", 1)
		case e.Kind == pixeled.Landed && !g.Mode.FreeBlocks() && !g.Player.Dead() && g.Player.Health < pixeled.MaxHealth:
			s.reach(c, "fall", int64(e.N))
		}
	}
	s.count(c, "torches", g.Gained.Torches)
	s.count(c, "logs", g.Gained.Logs)
	if s.travelled += g.Gained.Travelled; s.travelled >= lap {
		s.travelled -= lap
		s.count(c, "travelled", lap)
	}
	if g.Player.OnGround {
		s.collect(c, "biomes", biomeFacts[g.Biome()])
		s.reach(c, "highest", int64(g.Player.Feet.Y))
		s.reach(c, "deepest", int64(level(g.Player.Feet.Y < 4)))
	}
}

// collect counts an item of a set, unless it has been counted.
func (s *screen) collect(c *app.Context, set, item string) {
	if s.feats.Facts[item] > 0 {
		return
	}
	s.feats.Facts[item], s.changed = 1, true
	prefix, _, _ := strings.Cut(item, " ")
	var size int64
	for fact := range s.feats.Facts {
		if strings.HasPrefix(fact, prefix+" ") {
			size++
		}
	}
	s.reach(c, set, size)
}

func (s *screen) finishRun(c *app.Context) {
	run, w := s.game.Run, s.game.World
	toast := app.Toast{Title: "Diamond in " + run.String(), Picture: spriteStar.paint, Seconds: 8, Queued: true}
	if !run.Fair {
		toast.Text = "No record: this world has known another mode, or skipped time."
		c.Show(toast)
		return
	}
	best, ranBefore := s.feats.bestRun()
	bestHere := s.feats.addRun(w.Kind().String()+" "+seedText(w.Seed()), run.Elapsed)
	switch {
	case !ranBefore || run.Elapsed < best:
		toast.Text = "A new record!"
	case bestHere:
		toast.Text = "Your best on this seed. Your record is " + runText(best) + "."
	default:
		toast.Text = "Your record is " + runText(best) + "."
	}
	c.Show(toast)
	s.count(c, "runs", 1)
	s.reach(c, "quick run", int64(level(run.Elapsed < 2*time.Minute)))
}
