package bot

import "github.com/cubby/cubby/internal/hex"

// casualSlips is how many moves in a hundred the casual player makes at random.
const casualSlips = 5

// NewCasual returns the stand-in for a person, by whose fate the coach judges
// positions. It plans nothing: it plays as [Nrsearch], with one move in twenty
// made at random.
func NewCasual(seed hex.Seed) Bot { return newSloppy(seed, casualSlips) }

// newSloppy returns [Nrsearch] with a number of moves in a hundred made at random.
func newSloppy(seed hex.Seed, slips int) Bot {
	rng, random := seed.Stream(choiceStream+1), NewRandom(seed)
	return &oneStep{choose: func(v *View) (hex.Move, bool) {
		if rng.IntN(100) < slips {
			return Choose(random, *v)
		}
		return nrsearch(v)
	}}
}

// Horizon returns the number of moves that the coach's chances look ahead.
// Larger boards take longer to fill.
func Horizon(size hex.Size) int { return 20 + 10*int(size) }

// playOut makes a legal move on a copy of p, lets the casual player go on with
// the dealer's pieces, and reports whether it makes Horizon more moves.
func playOut(p hex.Position, m hex.Move, d hex.Dealer) bool {
	casual := NewCasual(d.Seed)
	for range Horizon(d.Settings.Size) {
		must(d.Play(&p, m))
		var ok bool
		if m, ok = Choose(casual, See(&p, d.Settings)); !ok {
			return false
		}
	}
	return true
}
