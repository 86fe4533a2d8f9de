package pixeled_test

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	. "github.com/cubby/cubby/internal/pixeled"
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/testenv"
)

func TestChallengesMatchFixtures(t *testing.T) {
	data, err := os.ReadFile(testenv.Shared(t, "pixeled", "fixtures", "dailies.json"))
	if err != nil {
		t.Fatal(err)
	}
	var fixture struct {
		Days []struct {
			Date  string
			Seed  uint32
			Goals [3]string
		}
	}
	if err := json.Unmarshal(data, &fixture); err != nil || len(fixture.Days) == 0 {
		t.Fatal("no days: ", err)
	}
	for _, d := range fixture.Days {
		lateEvening, err := time.Parse(time.RFC3339, d.Date+"T23:30:00-08:00")
		if err != nil {
			t.Fatal(err)
		}
		c := ChallengeOn(lateEvening)
		want(t, d.Date, c.Seed, d.Seed)
		want(t, d.Date, [3]string{c.Goals[0].ID, c.Goals[1].ID, c.Goals[2].ID}, d.Goals)
	}
}

// goalScripts finishes each goal, in a world that suits it.
var goalScripts = map[string]func(*script){
	"mine-30":  func(s *script) { s.obtain(block.Dirt, 30) },
	"place-20": func(s *script) { s.obtain(block.Dirt, 20) },
	"walk-150": func(s *script) { s.hold(Input{Forward: 1, Turn: 0.02}, 33*TicksPerSecond) },
	"torch-2":  func(s *script) { s.obtain(block.Torch, 2) },
	"tree-1":   func(s *script) { growTree(s); s.mine(near(2, 0, 0)) },
	"craft-2":  func(s *script) { s.obtain(block.Log, 2); s.do(Command{Verb: Craft}, Command{Verb: Craft}) },
	"depth-14": func(s *script) { s.digDown(func() bool { return s.Player.Feet.Y < 15 }) },
	"night-1":  func(s *script) { s.nightfall(); s.hold(Input{DayLength: 120}, 60*TicksPerSecond) },
	"diamond-1": func(s *script) {
		s.Game = New(terrain.Classic, 1234, Survival)
		s.digDiamond()
	},
	"fish-or-swim": func(s *script) {
		s.Game = New(terrain.Classic, 1234, Survival)
		dive(s)
		s.hold(Input{Forward: 1, Sprint: true, Turn: 0.03, AutoJump: true}, 11*TicksPerSecond)
	},
}

func day(n int) Challenge { return ChallengeOn(time.Date(2026, 2, 20+n, 12, 0, 0, 0, time.UTC)) }

func finishDay(t *testing.T, d *Daily, c Challenge) {
	t.Helper()
	for i, goal := range c.Goals {
		s := onLawn(t, Survival)
		s.each = func() { d.Record(&c, s.Game) }
		goalScripts[goal.ID](s)
		if d.Count(&c, i) != goal.Target || !slices.Contains(d.Done, goal.ID) {
			t.Fatalf("%s is at %d of %d", goal.ID, d.Count(&c, i), goal.Target)
		}
	}
}

func TestEveryGoalCanBeFinishedAndStreaksCount(t *testing.T) {
	var d Daily
	met, days := map[string]bool{}, 0
	for ; len(met) < len(Goals); days++ {
		c := day(days)
		want(t, "complete before playing", d.Complete(&c), false)
		want(t, "streak before playing", d.CurrentStreak(&c), days)
		finishDay(t, &d, c)
		want(t, "complete", d.Complete(&c), true)
		for _, id := range d.Done {
			met[id] = true
		}
	}
	late := day(days + 1)
	want(t, "streak after a day missed", d.CurrentStreak(&late), 0)
	finishDay(t, &d, late)
	want(t, "streak, best and total", [3]int{d.Streak, d.Best, d.Total}, [3]int{1, days, 3*days + 3})
}

func TestStandingStillFinishesNoGoal(t *testing.T) {
	s := onLawn(t, Survival)
	for n := range 20 {
		var d Daily
		c := day(n)
		s.wait(1)
		want(t, "goals finished", len(d.Record(&c, s.Game)), 0)
	}
}

func TestMergingDailyRecords(t *testing.T) {
	run := func(last, length int) Daily { return Daily{LastDay: day(last).Date, Streak: length, Best: length} }
	for _, c := range []struct {
		a, b               Daily
		last, streak, best int
	}{
		{run(5, 3), Daily{}, 5, 3, 3},
		{run(5, 3), run(7, 2), 7, 5, 5},
		{run(5, 3), run(6, 6), 6, 6, 6},
		{run(5, 3), run(8, 2), 8, 2, 3},
	} {
		for _, merged := range []Daily{c.a.Merge(c.b), c.b.Merge(c.a), c.a.Merge(c.b).Merge(c.b)} {
			if expected := (Daily{LastDay: day(c.last).Date, Streak: c.streak, Best: c.best}); !reflect.DeepEqual(merged, expected) {
				t.Errorf("%+v and %+v give %+v, want %+v", c.a, c.b, merged, expected)
			}
		}
	}
	today := day(1)
	here := Daily{Day: today.Date, Done: []string{today.Goals[0].ID}}
	there := Daily{Day: today.Date, Done: []string{today.Goals[1].ID, today.Goals[2].ID}}
	want(t, "streak from a day shared between two devices", here.Merge(there).Streak, 1)
}
