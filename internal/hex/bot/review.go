package bot

import (
	"math"

	"github.com/cubby/cubby/internal/hex"
)

// A Verdict compares a move with the best that was on offer, by their chances: see [Coach].
type Verdict struct {
	Move       hex.Move
	Chance     float64
	Best       hex.Move // Move itself, if nothing was better
	BestChance float64
}

// Loss returns the chance that the move gave up, from 0 to 1.
func (v Verdict) Loss() float64 { return v.BestChance - v.Chance }

// Accuracy returns 100 for a move that gave up nothing, halved for each 2.5 points of chance given up.
func (v Verdict) Accuracy() float64 { return 100 * math.Exp2(-v.Loss()/0.025) }

// A Grade names the size of a loss.
type Grade uint8

// The grades, from best to worst.
const (
	Best Grade = iota
	Good
	Inaccuracy
	Mistake
	Blunder
	NumGrades = iota
)

var grades = [NumGrades]struct {
	name  string
	least float64 // the smallest loss with this grade
}{{"best", 0}, {"good", 0.005}, {"inaccuracy", 0.04}, {"mistake", 0.10}, {"blunder", 0.20}}

// String returns the grade in lower case.
func (g Grade) String() string { return grades[g].name }

// Grade returns the move's grade.
func (v Verdict) Grade() Grade {
	g := Blunder
	for g > Best && v.Loss() < grades[g].least {
		g--
	}
	return g
}

// A Review grades the moves of a game, a little at a time. Each move is judged
// on the board and queue before it, never on the pieces that followed.
type Review struct {
	game     *hex.Game
	coach    *Coach
	first    int
	verdicts []Verdict
	counts   [NumGrades]int
	accuracy float64 // the sum over verdicts
}

// NewReview starts on a copy of a game, with the moves from turn first up to its current turn.
func NewReview(g *hex.Game, first int) *Review {
	r := &Review{game: g.Branch(g.Turn()), coach: NewCoach()}
	r.game.Seek(first)
	r.first = r.game.Turn()
	r.coach.Begin(See(r.game.Position(), g.Settings()))
	return r
}

// Work grades for about budget placements, as in [Bot.Think], finishing at most
// one move, and reports whether the review is done.
func (r *Review) Work(budget int) bool {
	if !r.Done() && r.coach.Think(budget) {
		v := r.coach.Judge(r.game.Move(r.game.Turn()))
		r.verdicts = append(r.verdicts, v)
		r.counts[v.Grade()]++
		r.accuracy += v.Accuracy()
		r.game.Redo()
		r.coach.Begin(See(r.game.Position(), r.game.Settings()))
	}
	return r.Done()
}

// Done reports whether every move has its verdict.
func (r *Review) Done() bool { return !r.game.CanRedo() }

// First returns the turn at which the first reviewed move was made.
func (r *Review) First() int { return r.first }

// Len returns the number of moves under review.
func (r *Review) Len() int { return r.game.Len() - r.first }

// Before returns the position in which the nth reviewed move was made.
func (r *Review) Before(n int) *hex.Position { return r.game.At(r.first + n) }

// Verdicts returns those reached so far, in order. The slice is shared: do not change it.
func (r *Review) Verdicts() []Verdict { return r.verdicts }

// Count returns how many moves so far have a grade.
func (r *Review) Count(g Grade) int { return r.counts[g] }

// Accuracy returns the mean of the verdicts' accuracies so far, or 100 if there is none.
func (r *Review) Accuracy() float64 {
	if len(r.verdicts) == 0 {
		return 100
	}
	return r.accuracy / float64(len(r.verdicts))
}
