// Package bot plays HappyHex, and judges how others play it.
//
// A [Bot] is handed a [View], which has no seed and no dealer, so it cannot see
// the pieces to come. Everything slow here (search, review) is resumable: the
// caller says how much work to do at a time, and no goroutine is needed.
package bot

import (
	"fmt"
	"math"

	"github.com/cubby/cubby/internal/hex"
)

// A View is all that a bot may know.
type View struct {
	Board hex.Board // with no full line
	Queue hex.Queue
	Easy  bool
	Mode  hex.Mode
}

// See returns what a player sees of a position.
func See(p *hex.Position, settings hex.Settings) View {
	return View{Board: p.Board, Queue: p.Queue, Easy: settings.Easy, Mode: settings.Effective().Mode}
}

// A Bot chooses moves. It serves one goroutine at a time.
type Bot interface {
	// Begin starts on a position and drops any search in progress.
	Begin(v View)
	// Think looks at about budget placements, each some tens of nanoseconds on a
	// desktop, and reports whether the choice is made. How the work is divided
	// never changes the choice.
	Think(budget int) (done bool)
	// Move returns the choice once Think is done, or false if no move is legal.
	Move() (hex.Move, bool)
}

// Choose lets a bot think to the end and returns its move, or false if no move is legal.
func Choose(b Bot, v View) (hex.Move, bool) {
	b.Begin(v)
	for !b.Think(math.MaxInt32) {
	}
	return b.Move()
}

// The names of the built-in bots.
const (
	Random   = "random"
	Nrsearch = "nrsearch"
	Learned  = "learned"
)

// A Maker returns a new bot. The seed is for the bot's own choices, if it makes any by chance.
type Maker func(hex.Seed) Bot

// Named returns the maker of a built-in bot.
func Named(name string) (Maker, error) {
	switch name {
	case Random:
		return NewRandom, nil
	case Nrsearch:
		return func(hex.Seed) Bot { return NewNrsearch() }, nil
	case Learned:
		return func(hex.Seed) Bot { return NewLearned() }, nil
	}
	return nil, fmt.Errorf("unknown bot %q: use %s, %s or %s", name, Random, Nrsearch, Learned)
}

// A oneStep is a bot so quick that it never needs to pause.
type oneStep struct {
	choose   func(*View) (hex.Move, bool)
	view     View
	move     hex.Move
	ok, done bool
}

func (b *oneStep) Begin(v View) { b.view, b.done = v, false }

func (b *oneStep) Think(int) bool {
	if !b.done {
		b.move, b.ok = b.choose(&b.view)
		b.done = true
	}
	return true
}

func (b *oneStep) Move() (hex.Move, bool) { return b.move, b.ok }

// choiceStream is a stream of a seed that no deal reaches, so that a game and
// its random player may share the seed.
const choiceStream = 1 << 62

// NewRandom returns a bot that plays any legal move with equal chance.
func NewRandom(seed hex.Seed) Bot {
	rng := seed.Stream(choiceStream)
	var p hex.Position
	return &oneStep{choose: func(v *View) (hex.Move, bool) {
		p.Board, p.Queue = v.Board, v.Queue
		return p.RandomMove(&rng)
	}}
}
