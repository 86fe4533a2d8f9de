package screens

import (
	"time"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/save"
	"github.com/cubby/cubby/internal/store"
)

// rewards is the progress that outlasts a world: the daily challenge, trophies and records.
type rewards struct {
	today   errand
	day     time.Time // the local date of today's challenge
	feats   feats
	changed bool

	// Since Pixeled was opened:
	praised   [len(firsts)]bool
	done      [len(firsts)]float64
	travelled float64 // not yet counted in feats
}

func (r *rewards) loadRewards(c *app.Context) {
	r.today.record, r.feats = save.LoadDaily(c.Store), feats{}
	_ = store.LoadJSON(c.Store, featsName, &r.feats) // the store tells the player, and keeps the file
	r.feats = feats{}.merge(r.feats)
	r.noticeDay(c)
}

func (r *rewards) saveRewards(c *app.Context) {
	if r.changed {
		r.changed = false
		save.SaveDaily(c.Store, r.today.record)
		store.SaveJSON(c.Store, featsName, r.feats)
	}
}

// noticeDay brings a new challenge at midnight.
func (r *rewards) noticeDay(c *app.Context) {
	if now := c.Now(); now.YearDay() != r.day.YearDay() || now.Year() != r.day.Year() {
		r.day, r.today.challenge = now, pixeled.ChallengeOn(now)
	}
}

// reward counts one step of play towards the first-time toasts, the daily goals and the trophies.
func (s *screen) reward(c *app.Context, events []pixeled.Event) {
	s.changed = s.changed || s.game.Gained != pixeled.Tally{}
	s.praise(c, events)
	s.pursue(c, &s.today)
	if s.practice != nil {
		s.pursue(c, s.practice)
	}
	s.countDeeds(c, events)
}

func (s *screen) pursue(c *app.Context, e *errand) {
	finished := e.record.Record(&e.challenge, s.game)
	if len(finished) == 0 {
		return
	}
	s.changed = true
	s.ears.hear(c, noiseFanfare)
	for _, goal := range finished {
		c.Show(app.Toast{Title: "Goal done", Text: goal.Title, Picture: spriteStar.paint, Queued: true})
	}
	switch {
	case !e.record.Complete(&e.challenge):
	case e == s.practice:
		c.Show(app.Toast{Title: "Challenge complete", Text: "All three goals of " + e.challenge.Date, Picture: spriteStar.paint, Queued: true})
	default:
		c.Show(app.Toast{Title: "Today's challenge is complete", Text: e.streakText(), Picture: spriteFlame.paint, Queued: true})
		s.reach(c, "streak", int64(e.record.Best))
	}
}

// A first is a congratulation that comes once each time Pixeled is played.
type first struct {
	after   float64
	gain    func(g *pixeled.Game, events []pixeled.Event) float64
	picture block.ID
	text    string
}

func broken(g *pixeled.Game, _ []pixeled.Event) float64    { return float64(g.Gained.Broken) }
func placed(g *pixeled.Game, _ []pixeled.Event) float64    { return float64(g.Gained.Placed) }
func travelled(g *pixeled.Game, _ []pixeled.Event) float64 { return g.Gained.Travelled }

// when counts the events of a kind that pass a test, or all of them if it is nil.
func when(kind pixeled.EventKind, test func(pixeled.Event) bool) func(*pixeled.Game, []pixeled.Event) float64 {
	return func(_ *pixeled.Game, events []pixeled.Event) (n float64) {
		for _, e := range events {
			n += level(e.Kind == kind && (test == nil || test(e)))
		}
		return n
	}
}

var firsts = [...]first{
	{1, broken, block.Dirt, "Your first block! It is in your backpack."},
	{25, broken, block.Stone, "25 blocks mined. You are getting the hang of it."},
	{100, broken, block.CoalOre, "100 blocks mined. That is a proper hole."},
	{500, broken, block.GoldOre, "500 blocks mined. The hills are nervous."},
	{1, placed, block.Planks, "Your first block placed. Every house starts so."},
	{64, placed, block.StoneBricks, "64 blocks placed. It is taking shape."},
	{200, travelled, block.Grass, "200 blocks travelled. Enjoy the view."},
	{1000, travelled, block.Snow, "1,000 blocks travelled. What a journey!"},
	{1, when(pixeled.Broke, func(e pixeled.Event) bool { return e.Block.IsLog() }), block.Log, "Wood! Craft it into planks."},
	{1, when(pixeled.Broke, func(e pixeled.Event) bool { return e.Block == block.DiamondOre }), block.DiamondOre, "A diamond! Well dug."},
	{1, when(pixeled.Crafted, nil), block.Chest, "Your first craft. Find what you made among your blocks."},
	{1, when(pixeled.Splashed, nil), block.Water, "A swim! Hold jump to come up, and mind your air."},
	{1, when(pixeled.Hurt, func(e pixeled.Event) bool { return e.Cause == pixeled.Lava }), block.Lava, "Lava burns! Bridge it or fly over."},
	{1, when(pixeled.Hurt, func(e pixeled.Event) bool { return e.Cause == pixeled.Fall }), block.Ladder, "Ouch. Falls of over three blocks hurt."},
	{1, when(pixeled.TreeGrew, nil), block.Sapling, "Your sapling has grown into a tree."},
	{1, when(pixeled.FoundFood, func(e pixeled.Event) bool { return e.Food == pixeled.Apple }), block.Leaves, "An apple! Eat it for two hearts."},
}

func (s *screen) praise(c *app.Context, events []pixeled.Event) {
	for i, f := range &firsts {
		if s.done[i] += f.gain(s.game, events); s.done[i] >= f.after && !s.praised[i] {
			s.praised[i] = true
			toastBlock(c, f.picture, f.text)
		}
	}
}
