package arena

import (
	"context"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/bot"
	"github.com/cubby/cubby/internal/testenv"
)

// The test's own program serves as the outside bot.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "serve" {
		if err := (bot.Server{Bot: bot.NewNrsearch(), Notes: os.Stderr}).Serve(os.Stdin, os.Stdout); err != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

func builtInPlayers(newBot bot.Maker) func() (Player, error) {
	return func() (Player, error) { return BuiltIn(newBot), nil }
}

func outsidePlayers(t *testing.T, command string, timeout time.Duration) func() (Player, error) {
	testenv.Program(t, "/bin/sh")
	return func() (Player, error) { return Outside(command, timeout, io.Discard) }
}

func run(t *testing.T, m *Match) Report {
	t.Helper()
	r, err := m.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if games, moves := m.Progress(); games != r.Games || moves != r.Moves || r.MovesPerSecond <= 0 {
		t.Errorf("progress of %d games and %d moves for %+v", games, moves, r)
	}
	r.MovesPerSecond = 0
	return r
}

func TestTheReportSumsUpTheGames(t *testing.T) {
	for _, games := range []int{1, 2, 51, 200} {
		var mu sync.Mutex
		turns := make([]float64, games)
		var sum, squares, score float64
		deaths := 0
		r := run(t, &Match{Seed: 3, Games: games, MaxTurns: 20, Workers: 3, NewPlayer: builtInPlayers(bot.NewRandom), Keep: func(n int, g *hex.Game) error {
			mu.Lock()
			defer mu.Unlock()
			turns[n] = float64(g.Turn())
			sum, squares, score = sum+turns[n], squares+turns[n]*turns[n], score+float64(g.Score())
			if g.Over() {
				deaths++
			}
			return nil
		}})
		slices.Sort(turns)
		n := float64(games)
		if r.Games != games || r.Moves != int(sum) || r.Deaths != deaths || r.MeanTurns != sum/n || r.MeanScore != score/n ||
			r.MedianTurns != (turns[(games-1)/2]+turns[games/2])/2 || turns[games-1] > 20 || (r.MeanTurns95 == nil) != (games == 1) {
			t.Fatalf("%+v for games of %v turns", r, turns)
		}
		if margin := 1.96 * math.Sqrt((squares-sum*sum/n)/(n-1)/n); games > 1 && math.Abs(r.MeanTurns95[1]-r.MeanTurns-margin) > 1e-3 {
			t.Errorf("interval %v, want a margin of %v", *r.MeanTurns95, margin)
		}
	}
}

func TestPoissonInterval(t *testing.T) {
	for count, exact := range map[float64][2]float64{0: {0, 3.689}, 1: {0.025, 5.572}, 10: {4.795, 18.39}, 100: {81.36, 121.63}} {
		if low, high := poissonInterval(count); math.Abs(low-exact[0]) > 0.03 || math.Abs(high-exact[1]) > 0.03 {
			t.Errorf("%v: %v to %v, want %v", count, low, high, exact)
		}
	}
}

func TestResultsDependOnTheSeedAlone(t *testing.T) {
	result := func(seed hex.Seed, workers int) Report {
		return run(t, &Match{Seed: seed, Games: 300, Workers: workers, NewPlayer: builtInPlayers(bot.NewRandom)})
	}
	if want := result(1, 1); !cmp.Equal(result(1, 7), want) || cmp.Equal(result(2, 1), want) {
		t.Error("the results do not follow the seed")
	}
}

func TestAnEndlessMatchCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	m := &Match{Settings: hex.Settings{Mode: hex.God}, Games: 1, NewPlayer: builtInPlayers(bot.NewRandom)}
	if _, err := m.Run(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAnOutsideBotPlaysLikeTheBuiltInOne(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	match := func(players func() (Player, error)) Report {
		return run(t, &Match{Games: 4, MaxTurns: 60, Workers: 2, NewPlayer: players})
	}
	want := match(builtInPlayers(func(hex.Seed) bot.Bot { return bot.NewNrsearch() }))
	if diff := cmp.Diff(want, match(outsidePlayers(t, "echo loading; '"+self+"' serve", time.Minute))); diff != "" {
		t.Error(diff)
	}
}

func TestFaultsOfAnOutsideBotAreNamed(t *testing.T) {
	for _, c := range []struct {
		command, want string
		timeout       time.Duration
	}{
		{"sleep 60", "timed out: no answer within 100ms", 100 * time.Millisecond},
		{"while read line; do echo thinking; done", "timed out", 300 * time.Millisecond},
		{"read line; echo oops; exit 3", `exited (exit status 3) without answering; its last line, "oops"`, time.Minute},
		{"./no-such-program", "exit status 127", time.Minute},
		{"exec >&-; sleep 60", "closed its output", time.Minute},
		{"read line; echo move 0 0 9", `illegal "move 0 0 9" (the queue has no such slot) in answer to "move OOO`, time.Minute},
		{"while read line; do echo move 4 4 0; done", "move 2: the bot played the illegal", time.Minute},
		{"read line; echo move 99999999 -5 0", "off the board", time.Minute},
		{"read line; echo move 1 two 0", `"two" is not a whole number`, time.Minute},
		{"cat", "malformed", time.Minute},
		{"read line; echo interrupt", "gave up", time.Minute},
	} {
		t.Run(c.command, func(t *testing.T) {
			t.Parallel()
			_, err := (&Match{Games: 1, NewPlayer: outsidePlayers(t, c.command, c.timeout)}).Run(t.Context())
			if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "game 1 (seed ") {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestNothingOfAnOutsideBotIsLeftRunning(t *testing.T) {
	mark := filepath.Join(t.TempDir(), "mark")
	command := "(while :; do echo >> '" + mark + "'; sleep 0.02; done) & until [ -s '" + mark + "' ]; do sleep 0.02; done; echo kill; wait"
	if _, err := (&Match{Games: 1, NewPlayer: outsidePlayers(t, command, time.Minute)}).Run(t.Context()); err == nil {
		t.Fatal("the match went well")
	}
	if err := os.Remove(mark); err != nil {
		t.Fatal(err)
	}
	time.Sleep(300 * time.Millisecond)
	if _, err := os.Stat(mark); err == nil {
		t.Error("the bot's child is still writing")
	}
}
