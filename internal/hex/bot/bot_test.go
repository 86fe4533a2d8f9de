package bot

import (
	"slices"
	"testing"

	"github.com/cubby/cubby/internal/hex"
)

func allSettings() (all []hex.Settings) {
	for _, size := range hex.Sizes {
		all = append(all, hex.Settings{Size: size}, hex.Settings{Size: size, Easy: true},
			hex.Settings{Size: size, Mode: hex.Hard}, hex.Settings{Size: size, Mode: hex.God})
	}
	return all
}

// positions returns positions of every kind, from open to desperate, in which a move is legal.
func positions(settings hex.Settings, n int) []hex.Position {
	moves, found := newSampler(settings, 99), make([]hex.Position, n)
	for i := range found {
		found[i], _ = moves.next()
	}
	return found
}

// play lets a bot play games, each to its end or to a limit, until it has made a number of moves.
func play(tb testing.TB, b Bot, settings hex.Settings, moves, limit int) (deaths int) {
	tb.Helper()
	for d := (hex.Dealer{Settings: settings, Seed: 5000}); moves > 0; d.Seed++ {
		for p := d.Start(); moves > 0 && p.Turn < limit; moves-- {
			m, ok := Choose(b, See(&p, settings))
			if ok == p.Over() {
				tb.Fatalf("%v: the bot has a move: %t, but the game is over: %t", settings, ok, p.Over())
			}
			if !ok {
				deaths++
				break
			}
			if _, err := d.Play(&p, m); err != nil {
				tb.Fatalf("%v: %v: %v", settings, m, err)
			}
		}
	}
	return deaths
}

func everyBot() map[string]Bot {
	return map[string]Bot{Random: NewRandom(1), Nrsearch: NewNrsearch(), Learned: NewLearned(), "casual": NewCasual(1), "coach": NewCoach()}
}

func TestBotsPlayLegalMovesAndKnowWhenThereIsNone(t *testing.T) {
	for _, settings := range allSettings() {
		views := positions(settings, 40)
		for name, b := range everyBot() {
			for _, p := range views {
				if m, ok := Choose(b, See(&p, settings)); !ok || p.Check(m) != nil {
					t.Fatalf("%s, %v: %v, %t on %v", name, settings, m, ok, p.Board)
				}
			}
			p := views[0]
			for _, c := range p.Board.Cells() {
				p.Paint(c, 0)
			}
			if m, ok := Choose(b, See(&p, settings)); ok {
				t.Errorf("%s, %v: played %v on a full board", name, settings, m)
			}
		}
	}
}

func TestTheOnlyMoveIsFound(t *testing.T) {
	found := 0
	for _, p := range positions(hex.Settings{}, 3000) {
		legal := slices.Collect(p.Moves())
		if len(legal) != 1 {
			continue
		}
		found++
		for name, b := range everyBot() {
			if m, ok := Choose(b, See(&p, hex.Settings{})); !ok || m != legal[0] {
				t.Fatalf("%s: %v, %t; want %v", name, m, ok, legal[0])
			}
		}
	}
	if found < 20 {
		t.Fatalf("only %d positions had one move", found)
	}
}

func TestTheBudgetDividesTheWorkAndKeepsTheChoice(t *testing.T) {
	for _, settings := range allSettings() {
		for _, newBot := range []func() Bot{NewLearned, func() Bot { return NewCoach() }} {
			paused, views, pauses := newBot(), positions(settings, 12), 0
			for n, p := range views {
				// A search that is dropped half way must leave no trace.
				paused.Begin(See(&views[(n+1)%len(views)], settings))
				paused.Think(1)
				for paused.Begin(See(&p, settings)); !paused.Think(0); {
					pauses++
				}
				got, _ := paused.Move()
				if want, _ := Choose(newBot(), See(&p, settings)); got != want {
					t.Fatalf("%v: %v in pieces, %v at once", settings, got, want)
				}
			}
			if pauses < len(views) {
				t.Errorf("%v: only %d pauses", settings, pauses)
			}
		}
	}
}

// plainNrsearch is the original's rule as written.
func plainNrsearch(p *hex.Position) (best hex.Move) {
	bestValue := -1.0
	for m := range p.Moves() {
		shape, quirk := p.Queue.At(m.Slot).Shape, 0
		for _, offset := range shape.Offsets() {
			cell := m.Anchor.Add(offset)
			around := cell.Neighbors()
			for _, other := range shape.Offsets() {
				if shape.Has(cell) && (other == cell || slices.Contains(around[:], other)) {
					quirk++
				}
			}
		}
		n := float64(shape.Len())
		value := float64(p.Board.Contact(shape, m.Anchor))/(6*n-float64(quirk)) + n
		value += float64(p.Board.Completes(shape, m.Anchor).Length()) / float64(p.Board.Radius())
		if value > bestValue {
			best, bestValue = m, value
		}
	}
	return best
}

func TestNrsearchMatchesThePlainRule(t *testing.T) {
	rng := hex.Seed(1).Stream(0)
	for _, settings := range allSettings() {
		for n, p := range positions(settings, 1500>>(2*settings.Size)) {
			if odd := hex.Shape(1 + rng.IntN(127)); n%4 == 0 && p.Board.CanFit(odd) {
				p.Queue = hex.NewQueue(hex.Piece{Shape: odd})
			}
			if got, _ := Choose(NewNrsearch(), See(&p, settings)); got != plainNrsearch(&p) {
				t.Fatalf("%v with %v: %v, want %v", p.Board, p.Queue.Pieces(), got, plainNrsearch(&p))
			}
		}
	}
}

func TestBaselinesLastAsLongAsTheOriginals(t *testing.T) {
	for _, c := range []struct {
		bot       Bot
		mode      hex.Mode
		moves     int
		low, high float64
	}{
		{NewRandom(1), hex.Normal, 100_000, 16.6, 17.2},
		{NewRandom(1), hex.Hard, 60_000, 12.2, 12.8},
		{NewNrsearch(), hex.Normal, 900_000, 173, 187},
		{NewNrsearch(), hex.Hard, 100_000, 36, 40},
	} {
		if turns := float64(c.moves) / float64(play(t, c.bot, hex.Settings{Mode: c.mode}, c.moves, c.moves)); turns < c.low || turns > c.high {
			t.Errorf("%v: %.1f turns a game, want %v to %v", c.mode, turns, c.low, c.high)
		}
	}
}

func TestLearnedOutlastsNrsearch(t *testing.T) {
	for _, settings := range allSettings() {
		moves := 12_000 >> (2 * settings.Size)
		learned, plain := play(t, NewLearned(), settings, moves, moves), play(t, NewNrsearch(), settings, moves, moves)
		if learned > (plain+19)/20 {
			t.Errorf("%v: %d deaths in %d moves, and nrsearch has %d", settings, learned, moves, plain)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	for _, b := range []Bot{NewRandom(1), NewNrsearch(), NewLearned()} {
		views := positions(hex.Settings{}, 50)
		if n := testing.AllocsPerRun(2, func() {
			for i := range views {
				Choose(b, See(&views[i], hex.Settings{}))
			}
		}); n != 0 {
			t.Errorf("%T: %v allocations", b, n)
		}
	}
}
