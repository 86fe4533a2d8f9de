package bot

import (
	"math"
	"slices"
	"testing"

	"github.com/cubby/cubby/internal/hex"
)

// A splitter estimates a death rate that is too low to count. Whenever a game's risk rises past a level, it
// goes on in several copies with different pieces to come, and all but one of them end when the risk
// falls below that level again. Each copy counts for its share, so the estimate has no bias.
type splitter struct {
	player   learned
	settings hex.Settings
	levels   []float64
	rng      hex.Rand

	deaths float64
	top    []float64 // the risks met above the highest level
}

const splitCopies = 4

// play makes at most the given moves from p, whose risk was above so many levels, while it stays above floor of them.
func (s *splitter) play(p hex.Position, level, floor, moves int) {
	dealer := hex.Dealer{Settings: s.settings, Seed: hex.Seed(s.rng.Uint64())}
	for range moves {
		move, _ := Choose(&s.player, See(&p, s.settings))
		risk := s.player.search.risk
		now, _ := slices.BinarySearch(s.levels, risk)
		if now < floor {
			return
		}
		if now == len(s.levels) {
			s.top = append(s.top, risk)
		}
		s.branch(dealer, &p, move, level, now)
		if level = now; p.Over() {
			p = dealer.Start()
			if floor > 0 {
				return
			}
		}
	}
}

// branch plays a move on p, and on the copies that a rise from one level to another calls for.
func (s *splitter) branch(dealer hex.Dealer, p *hex.Position, m hex.Move, from, to int) {
	copies := splitCopies - 1
	for floor := from + 1; floor <= to; floor, copies = floor+1, copies*splitCopies {
		for range copies {
			other := *p
			if s.survives(hex.Dealer{Settings: s.settings, Seed: hex.Seed(s.rng.Uint64())}, &other, m, to) {
				s.play(other, to, floor, math.MaxInt)
			}
		}
	}
	s.survives(dealer, p, m, to)
}

func (s *splitter) survives(dealer hex.Dealer, p *hex.Position, m hex.Move, level int) bool {
	must(dealer.Play(p, m))
	if p.Over() {
		s.deaths += math.Pow(splitCopies, -float64(level))
	}
	return !p.Over()
}

// run returns the deaths per move in a stretch of play.
func (s *splitter) run(moves int) float64 {
	s.deaths, s.top = 0, nil
	s.play(hex.Dealer{Settings: s.settings, Seed: hex.Seed(s.rng.Uint64())}.Start(), 0, 0, moves)
	return s.deaths / float64(moves)
}

// deathRate returns the deaths per move and their standard error.
func deathRate(w *Weights, settings hex.Settings, seed hex.Seed, moves int) (mean, deviation float64) {
	const pilot, stretches = 20_000, 20
	s := splitter{player: learned{weights: w}, settings: settings, rng: seed.Stream(choiceStream + 3)}
	// Short pilot runs set each level where a copy's worth of the time above the last one is spent.
	for share := 40; len(s.levels) < 9; share = splitCopies {
		s.run(pilot)
		if slices.Sort(s.top); len(s.top) < 10*share {
			break
		}
		s.levels = append(s.levels, s.top[len(s.top)-len(s.top)/share])
	}
	squares := 0.0
	for range stretches {
		rate := s.run(moves / stretches)
		mean, squares = mean+rate/stretches, squares+rate*rate/stretches
	}
	return mean, math.Sqrt((squares - mean*mean) / (stretches - 1))
}

// BenchmarkDeaths estimates how often learned dies on Small, Normal.
func BenchmarkDeaths(b *testing.B) {
	for b.Loop() {
		mean, deviation := deathRate(builtIn, hex.Settings{Size: hex.Small}, 77, 2_000_000)
		b.ReportMetric(50e6*mean, "deaths/50M")
		b.ReportMetric(50e6*1.96*deviation, "±95%")
	}
}
