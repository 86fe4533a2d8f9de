package arena

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/cubby/cubby/internal/hex"
)

// A Report sums up a match. Scripts rely on its JSON names. A game that was
// stopped counts with the turns and score it had reached.
type Report struct {
	Games          int     `json:"games"`
	Moves          int     `json:"moves"`
	Deaths         int     `json:"deaths"`
	MeanTurns      float64 `json:"mean_turns"`
	MedianTurns    float64 `json:"median_turns"`
	MeanScore      float64 `json:"mean_score"`
	MovesPerSecond float64 `json:"moves_per_second"`

	// MeanTurns95 is the 95% confidence interval of MeanTurns, by the normal
	// approximation. A single game has none.
	MeanTurns95 *[2]float64 `json:"mean_turns_95"`
	// DeathsPerMillion95 is the 95% confidence interval of the deaths in a
	// million moves, taking deaths as a Poisson count.
	DeathsPerMillion95 [2]float64 `json:"deaths_per_million_95"`
}

// A tally is one worker's results. Its size grows with the number of different
// game lengths, not of games.
type tally struct {
	lengths       map[int]int // games by their turns
	deaths, score int
}

func (t *tally) add(end *hex.Position) {
	if t.lengths == nil {
		t.lengths = map[int]int{}
	}
	t.lengths[end.Turn]++
	t.score += end.Score
	if end.Over() {
		t.deaths++
	}
}

const z95 = 1.959964

func report(tallies []tally, took time.Duration) (r Report) {
	lengths, score := map[int]int{}, 0
	for _, t := range tallies {
		for turns, games := range t.lengths {
			lengths[turns] += games
			r.Games += games
			r.Moves += games * turns
		}
		r.Deaths += t.deaths
		score += t.score
	}
	if r.Moves == 0 {
		return r
	}
	games, moves := float64(r.Games), float64(r.Moves)
	r.MeanTurns, r.MeanScore = moves/games, float64(score)/games
	r.MovesPerSecond = moves / max(took.Seconds(), 1e-6)

	squares, shorter := 0.0, 0
	for _, turns := range slices.Sorted(maps.Keys(lengths)) {
		count := lengths[turns]
		squares += float64(count) * math.Pow(float64(turns)-r.MeanTurns, 2)
		for _, middle := range [2]int{(r.Games - 1) / 2, r.Games / 2} {
			if shorter <= middle && middle < shorter+count {
				r.MedianTurns += float64(turns) / 2
			}
		}
		shorter += count
	}
	if r.Games > 1 {
		margin := z95 * math.Sqrt(squares/(games-1)/games)
		r.MeanTurns95 = &[2]float64{max(r.MeanTurns-margin, 0), r.MeanTurns + margin}
	}
	low, high := poissonInterval(float64(r.Deaths))
	r.DeathsPerMillion95 = [2]float64{1e6 * low / moves, 1e6 * high / moves}
	return r
}

// poissonInterval returns the 95% interval for the mean of a count, by Byar's approximation.
func poissonInterval(count float64) (low, high float64) {
	bound := func(n, z float64) float64 { return n * math.Pow(1-1/(9*n)+z/(3*math.Sqrt(n)), 3) }
	if count > 0 {
		low = bound(count, -z95)
	}
	return low, bound(count+1, z95)
}
