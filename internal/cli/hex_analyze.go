package cli

import (
	"bufio"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/bot"
	"github.com/cubby/cubby/internal/hex/save"
)

// hexAnalyzeCmd prints the review of a game.
type hexAnalyzeCmd struct {
	File string `arg:"" help:"A .hpyhex or .cubby game."`
	Last int    `help:"Review only this many moves at the end." placeholder:"N"`
	JSON bool   `help:"Print JSON."`
}

// An analysis is a review as scripts get it. Chances are from 0 to 1.
type analysis struct {
	Turn     int            `json:"turn"`
	Score    int            `json:"score"`
	Horizon  int            `json:"horizon"`
	Accuracy float64        `json:"accuracy"`
	Grades   map[string]int `json:"grades"`
	Moves    []analyzedMove `json:"moves"`
}

type analyzedMove struct {
	Turn       int     `json:"turn"` // that the move reached: the first is 1
	Move       [3]int  `json:"move"` // i, k and slot, as in the autoplay protocol
	Chance     float64 `json:"chance"`
	Best       [3]int  `json:"best"`
	BestChance float64 `json:"best_chance"`
	Loss       float64 `json:"loss"`
	Grade      string  `json:"grade"`
}

func (cmd *hexAnalyzeCmd) Run(env *Env) error {
	if err := inRange("last", cmd.Last, 0, save.MaxMoves); err != nil {
		return err
	}
	opened, err := save.OpenPath(cmd.File)
	if err != nil {
		return err
	}
	game, first := opened.Game.Game, 0
	if cmd.Last > 0 {
		first = game.Turn() - cmd.Last
	}
	review := bot.NewReview(game, first)
	var graded atomic.Int64
	moves := float64(max(review.Len(), 1))
	stop := env.showProgress(func() (float64, string) { return float64(graded.Load()) / moves, "reviewing" })
	for !review.Work(math.MaxInt32) {
		graded.Store(int64(len(review.Verdicts())))
	}
	stop()
	a := newAnalysis(game, review)
	if cmd.JSON {
		return env.PrintJSON(a)
	}
	return a.print(env)
}

func newAnalysis(game *hex.Game, review *bot.Review) analysis {
	a := analysis{
		Turn: game.Turn(), Score: game.Score(), Horizon: bot.Horizon(game.Settings().Size),
		Accuracy: math.Round(10*review.Accuracy()) / 10, Grades: map[string]int{}, Moves: []analyzedMove{},
	}
	for g := range bot.Grade(bot.NumGrades) {
		a.Grades[g.String()] = review.Count(g)
	}
	triple := func(m hex.Move) [3]int { return [3]int{m.Anchor.I, m.Anchor.K, m.Slot} }
	rounded := func(chance float64) float64 { return math.Round(1e4*chance) / 1e4 }
	for n, v := range review.Verdicts() {
		a.Moves = append(a.Moves, analyzedMove{
			Turn: review.First() + n + 1, Move: triple(v.Move), Chance: rounded(v.Chance),
			Best: triple(v.Best), BestChance: rounded(v.BestChance), Loss: rounded(v.Loss()), Grade: v.Grade().String(),
		})
	}
	return a
}

func (a analysis) print(env *Env) error {
	out := bufio.NewWriter(env.Stdout)
	fmt.Fprintf(out, "Chance is that of a casual player lasting %d more moves. A move is [i k slot].\n\n", a.Horizon)
	fmt.Fprintf(out, "%6s  %-10s %6s  %-10s  %s\n", "turn", "move", "chance", "grade", "better")
	for _, m := range a.Moves {
		line := fmt.Sprintf("%6d  %-10s %5.1f%%  %s", m.Turn, fmt.Sprint(m.Move), 100*m.Chance, m.Grade)
		if m.Grade != bot.Best.String() {
			line = fmt.Sprintf("%-38s %-10s %5.1f%%", line, fmt.Sprint(m.Best), 100*m.BestChance)
		}
		fmt.Fprintln(out, line)
	}
	fmt.Fprintf(out, "\naccuracy %.1f over %d moves:", a.Accuracy, len(a.Moves))
	for g := range bot.Grade(bot.NumGrades) {
		fmt.Fprintf(out, " %s %d", g, a.Grades[g.String()])
	}
	fmt.Fprintln(out)
	return out.Flush()
}
