package bot

import (
	"math"
	"slices"
	"testing"

	"github.com/cubby/cubby/internal/hex"
)

func reviewed(g *hex.Game, first int) *Review {
	r := NewReview(g, first)
	for !r.Work(500) {
	}
	return r
}

func gameBy(b Bot, settings hex.Settings, seed hex.Seed, limit int) *hex.Game {
	g := hex.NewGame(settings, seed)
	for !g.Over() && g.Turn() < limit {
		m, _ := Choose(b, See(g.Position(), settings))
		must(g.Play(m))
	}
	return g
}

// A band gathers the moves whose stated chance lies in one fifth of the scale.
type band struct{ moves, stated, survived float64 }

// calibration states the chance of moves that training never saw, and plays out from each.
func calibration(settings hex.Settings, n int) (bands [5]band) {
	moves, coach := newSampler(settings, 424242), NewCoach()
	for range n {
		p, m := moves.next()
		coach.Begin(See(&p, settings))
		chance := coach.rate(m).chance
		b := &bands[min(int(5*chance), 4)]
		b.moves, b.stated = b.moves+1, b.stated+chance
		if playOut(p, m, moves.freshDealer()) {
			b.survived++
		}
	}
	return bands
}

func TestStatedChancesMatchPlayOuts(t *testing.T) {
	for index := range len(curves{}) {
		settings := curveSettings(index)
		for _, b := range calibration(settings, [...]int{5000, 1000, 300}[settings.Size]) {
			if b.moves < 10 {
				continue
			}
			stated, seen := b.stated/b.moves, b.survived/b.moves
			if noise := math.Sqrt(stated * (1 - stated) / b.moves); math.Abs(stated-seen) > 0.03+3*noise {
				t.Errorf("%v: of %v moves said to leave %.3f, %.3f survived", settings, b.moves, stated, seen)
			}
		}
	}
}

func TestAccuracyRanksPlayers(t *testing.T) {
	var accuracies []float64
	for _, b := range []Bot{NewRandom(1), NewNrsearch(), NewLearned(), NewCoach()} {
		sum := 0.0
		for seed := range hex.Seed(10) {
			sum += reviewed(gameBy(b, hex.Settings{}, seed, 60), 0).Accuracy()
		}
		accuracies = append(accuracies, sum/10)
	}
	if !slices.IsSorted(accuracies) || accuracies[0] > 60 || accuracies[2] < 90 || accuracies[3] != 100 {
		t.Errorf("random, nrsearch, learned and the coach score %.1f", accuracies)
	}
}

func TestAVerdictIgnoresWhatCameAfter(t *testing.T) {
	g := gameBy(NewCasual(1), hex.Settings{}, 4, 20)
	want, record := reviewed(g, 0).Verdicts(), g.Record()
	for moves := 1; moves <= g.Turn(); moves++ {
		pieces := append(slices.Clone(record.Pieces[:2+moves]), hex.Piece{Shape: hex.Full})
		got := reviewed(must(hex.Import(record.Settings, pieces, record.Moves[:moves])), moves-1).Verdicts()
		if len(got) != 1 || got[0] != want[moves-1] {
			t.Fatalf("move %d: %v with another future, want %v", moves, got, want[moves-1])
		}
	}
}

func TestReviewCoversTheMovesAsked(t *testing.T) {
	for _, settings := range allSettings() {
		g := gameBy(NewRandom(1), settings, 1, 10)
		g.Undo()
		r, graded := reviewed(g, 2), 0
		for grade := range Grade(NumGrades) {
			graded += r.Count(grade)
		}
		if r.First() != 2 || r.Len() != g.Turn()-2 || graded != r.Len() || !g.CanRedo() {
			t.Fatalf("%v: %d of %d moves from %d", settings, graded, r.Len(), r.First())
		}
		for n, v := range r.Verdicts() {
			sound := 0 <= v.Chance && v.Chance <= v.BestChance && v.BestChance <= 1 && (settings.Mode != hex.God || v.Chance == 1)
			if !sound || v.Move != g.Move(2+n) || r.Before(n).Check(v.Best) != nil {
				t.Errorf("%v: %+v", settings, v)
			}
		}
	}
	if r := reviewed(hex.NewGame(hex.Settings{}, 1), -5); r.Len() != 0 || r.Accuracy() != 100 {
		t.Errorf("a game of no moves: %d moves, accuracy %v", r.Len(), r.Accuracy())
	}
}

func TestGrades(t *testing.T) {
	for loss, want := range map[float64]string{0: "best", 0.004: "best", 0.01: "good", 0.05: "inaccuracy", 0.15: "mistake", 0.9: "blunder"} {
		if got := (Verdict{BestChance: loss}).Grade().String(); got != want {
			t.Errorf("a loss of %v is %q, want %q", loss, got, want)
		}
	}
}

func TestFitCurveFindsTheCurveBehindTrials(t *testing.T) {
	want, rng := curve{0.5, -1, 2, 0, -0.7}, hex.Seed(1).Stream(0)
	trials := make([]trial, 20_000)
	for n := range trials {
		s := signs{1}
		for i := 1; i < len(s); i++ {
			s[i] = float64(rng.IntN(2001)-1000) / 700
		}
		odds := want.odds(s)
		trials[n] = trial{s, float64(rng.IntN(1e6)) < 1e6*odds/(1+odds)}
	}
	for n, got := range fitCurve(trials) {
		if math.Abs(got-want[n]) > 0.1 {
			t.Errorf("coefficient %d is %v, want %v", n, got, want[n])
		}
	}
}
