package hex_test

import (
	"slices"
	"testing"
	"time"

	"github.com/cubby/cubby/internal/hex"
)

// playOut plays a whole game at random and returns its turns and score.
func playOut(d hex.Dealer) (turns, score int) {
	p, rng := d.Start(), d.Seed.Stream(1<<40)
	for {
		m, ok := p.RandomMove(&rng)
		if !ok {
			return p.Turn, p.Score
		}
		if _, err := d.Play(&p, m); err != nil {
			panic(err)
		}
	}
}

// plainPlayOut is playOut on the plain engine, for the normal deal.
func plainPlayOut(d hex.Dealer) (turns, score int) {
	start, rng := d.Start(), d.Seed.Stream(1<<40)
	g := plainGame{plainBoard: newPlainBoard(start.Board.Radius()), queue: start.Queue.Pieces()}
	for moves := g.moves(); len(moves) > 0; moves = g.moves() {
		g.play(moves[rng.IntN(len(moves))], d.Deal(len(g.queue)+turns, nil))
		turns++
	}
	return turns, g.score
}

func TestPlayOutsMatchThePlainEngine(t *testing.T) {
	for seed := range hex.Seed(30) {
		d := hex.Dealer{Settings: hex.Settings{Size: hex.Sizes[seed%3]}, Seed: seed}
		turns, score := playOut(d)
		if wantTurns, wantScore := plainPlayOut(d); turns != wantTurns || score != wantScore {
			t.Errorf("seed %d: %d turns and %d points, want %d and %d", seed, turns, score, wantTurns, wantScore)
		}
	}
}

func TestPlayOutsAllocateNothing(t *testing.T) {
	for _, settings := range slices.DeleteFunc(allSettings(), func(s hex.Settings) bool { return s.Mode == hex.God }) {
		if n := testing.AllocsPerRun(5, func() { playOut(hex.Dealer{Settings: settings, Seed: 1}) }); n != 0 {
			t.Errorf("%v: %v allocations a game", settings, n)
		}
	}
}

// BenchmarkPlayOut reports the speed of random play-outs, and its ratio to the plain engine's.
func BenchmarkPlayOut(b *testing.B) {
	var moves, seconds [2]float64
	d := hex.Dealer{}
	for b.Loop() {
		for engine, play := range []func(hex.Dealer) (int, int){playOut, plainPlayOut} {
			start := time.Now()
			for range [...]int{100, 1}[engine] {
				d.Seed++
				turns, _ := play(d)
				moves[engine] += float64(turns)
			}
			seconds[engine] += time.Since(start).Seconds()
		}
	}
	b.ReportMetric(moves[0]/seconds[0], "moves/s")
	b.ReportMetric(moves[0]/seconds[0]/(moves[1]/seconds[1]), "x-plain")
}
