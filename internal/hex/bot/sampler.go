package bot

import "github.com/cubby/cubby/internal/hex"

// A sampler yields moves from the games of players of every strength, from the
// casual player down to a random one, so that all kinds of position occur.
type sampler struct {
	dealer   hex.Dealer
	rng      hex.Rand
	player   Bot
	position hex.Position
}

func newSampler(settings hex.Settings, seed hex.Seed) *sampler {
	s := &sampler{dealer: hex.Dealer{Settings: settings}, rng: seed.Stream(choiceStream + 2)}
	s.newGame()
	return s
}

func (s *sampler) newGame() {
	slips := [...]int{casualSlips, 15, 30, 60, 100}
	s.dealer.Seed = hex.Seed(s.rng.Uint64())
	s.player, s.position = newSloppy(s.dealer.Seed, slips[s.rng.IntN(len(slips))]), s.dealer.Start()
}

// next returns a position and the move that was played in it. It skips about
// two moves in three, since neighboring positions tell much the same.
func (s *sampler) next() (hex.Position, hex.Move) {
	for {
		m, ok := Choose(s.player, See(&s.position, s.dealer.Settings))
		if !ok || s.position.Turn >= 8*Horizon(s.dealer.Settings.Size) {
			s.newGame()
			continue
		}
		before := s.position
		must(s.dealer.Play(&s.position, m))
		if s.rng.IntN(3) == 0 {
			return before, m
		}
	}
}

// freshDealer returns a dealer of pieces that the sampled game never saw.
func (s *sampler) freshDealer() hex.Dealer {
	return hex.Dealer{Settings: s.dealer.Settings, Seed: hex.Seed(s.rng.Uint64())}
}

// trial plays out from a sampled move. It returns false where the move itself
// ends the game: that chance is known exactly, and is no part of a curve.
func (s *sampler) trial(w *Weights, memory *search) (trial, bool) {
	p, m := s.next()
	dealer, after := s.freshDealer(), p
	if must(dealer.Play(&after, m)); after.Over() {
		return trial{}, false
	}
	view := See(&p, dealer.Settings)
	signs, _ := w.examine(memory, &view, m)
	return trial{signs, playOut(p, m, dealer)}, true
}
