package hex_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cubby/cubby/internal/hex"
)

func allSettings() (all []hex.Settings) {
	for _, size := range hex.Sizes {
		for _, mode := range []hex.Mode{hex.Normal, hex.Hard, hex.God} {
			all = append(all, hex.Settings{Size: size, Mode: mode}, hex.Settings{Size: size, Mode: mode, Easy: true})
		}
	}
	return all
}

func randomMove(rng *hex.Rand, p *hex.Position) hex.Move {
	moves := slices.Collect(p.Moves())
	return moves[rng.IntN(len(moves))]
}

func playRandomly(tb testing.TB, g *hex.Game, seed hex.Seed, moves int) {
	tb.Helper()
	rng := seed.Stream(1 << 40)
	for ; moves > 0 && !g.Over(); moves-- {
		if _, err := g.Play(randomMove(&rng, g.Position())); err != nil {
			tb.Fatal(err)
		}
	}
}

func randomGame(tb testing.TB, settings hex.Settings, seed hex.Seed, moves int) *hex.Game {
	tb.Helper()
	g := hex.NewGame(settings, seed)
	playRandomly(tb, g, seed, moves)
	return g
}

func reimport(t *testing.T, g *hex.Game) *hex.Game {
	t.Helper()
	r := g.Record()
	imported, err := hex.Import(r.Settings, r.Pieces, r.Moves)
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func TestGamesMatchThePlainEngine(t *testing.T) {
	rng := hex.Seed(7).Stream(0)
	for n, settings := range allSettings() {
		g := hex.NewGame(settings, hex.Seed(n))
		plain := plainGame{plainBoard: newPlainBoard(settings.Size.Radius()), queue: g.Position().Queue.Pieces()}
		for g.Turn() < 200 {
			moves := plain.moves()
			if !slices.Equal(slices.Collect(g.Position().Moves()), moves) || g.Over() != (len(moves) == 0) {
				t.Fatalf("%v, turn %d: legal moves differ", settings, g.Turn())
			}
			if len(moves) == 0 {
				break
			}
			m := moves[rng.IntN(len(moves))]
			o, err := g.Play(m)
			if err != nil || !slices.Equal(o.Placed(), plainCells(plain.queue[m.Slot].Shape, m.Anchor)) {
				t.Fatalf("%v: placed %v, %v", m, o.Placed(), err)
			}
			cleared, p := plain.play(m, o.Dealt), g.Position()
			if !cmp.Equal(cleared, lineCells(o.Cleared)) || p.Score != plain.score || !slices.Equal(p.Queue.Pieces(), plain.queue) {
				t.Fatalf("%v, turn %d: lines, score or queue differ", settings, p.Turn)
			}
			for _, c := range plain.cells() {
				if want, filled := plain.filled[c]; filled && p.Color(c) != want || !filled && p.Color(c) != hex.Empty {
					t.Fatalf("%v, turn %d: cell %v has color %d", settings, p.Turn, c, p.Color(c))
				}
			}
		}
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	g := randomGame(t, hex.Settings{}, 1, 4)
	g.Undo()
	before, record := *g.Position(), g.Record()
	refused := map[error]int{}
	for slot := -1; slot <= 3; slot++ {
		for _, c := range append(before.Board.Cells(), cell(-1, 0), cell(1<<30, 3), cell(4, -1<<30)) {
			m := hex.Move{Slot: slot, Anchor: c}
			if before.Check(m) != nil {
				_, err := g.Play(m)
				refused[err]++
			}
		}
	}
	if len(refused) != 3 || refused[nil] != 0 || *g.Position() != before || !cmp.Equal(g.Record(), record) {
		t.Errorf("refusals %v left turn %d", refused, g.Turn())
	}
}

func TestSameMovesBringSamePieces(t *testing.T) {
	for _, settings := range allSettings() {
		seeded := randomGame(t, settings, 3, 300)
		for _, g := range []*hex.Game{seeded, reimport(t, seeded)} {
			end, record := *g.Position(), g.Record()
			g.Seek(2)
			playRandomly(t, g, 99, 5)
			if g.CanRedo() {
				t.Fatal("a new move kept the undone ones")
			}
			// The detour must not matter even after saving and loading.
			g, err := hex.Restore(g.Record())
			if err != nil {
				t.Fatal(err)
			}
			g.Seek(2)
			for _, m := range record.Moves[2:] {
				if _, err := g.Play(m); err != nil {
					t.Fatalf("%v: %v", settings, err)
				}
			}
			if *g.Position() != end {
				t.Errorf("%v: the same moves ended elsewhere", settings)
			}
		}
	}
}

func TestSeekUndoRedoAndBranch(t *testing.T) {
	g := hex.NewGame(hex.Settings{Mode: hex.God}, 8)
	if g.Undo() {
		t.Error("undid a move of a new game")
	}
	history := []hex.Position{*g.Position()}
	rng := hex.Seed(8).Stream(0)
	for step := range 4000 {
		switch action := rng.IntN(400); {
		case action == 0:
			g.Seek(g.Turn() - rng.IntN(300))
		case action < 20:
			g.Undo()
		case action < 60:
			can := g.CanRedo()
			if _, ok := g.Redo(); ok != can {
				t.Fatal("Redo disagrees with CanRedo")
			}
		default:
			history = history[:g.Turn()+1]
			playRandomly(t, g, hex.Seed(step), 1)
			history = append(history, *g.Position())
		}
		turn := rng.IntN(len(history))
		if g.Len() != len(history)-1 || *g.Position() != history[g.Turn()] || *g.At(turn) != history[turn] {
			t.Fatalf("step %d: turn %d or %d is wrong", step, g.Turn(), turn)
		}
	}
	g.Undo()
	branch := g.Branch(300)
	playRandomly(t, branch, 1, 400)
	restored, err := hex.Restore(g.Record())
	if err != nil || branch.Len() != 700 || *g.At(600) != history[600] || *g.At(1 << 30) != history[g.Len()] {
		t.Fatalf("branching changed the game: %v", err)
	}
	if *restored.Position() != *g.Position() || restored.Len() != g.Len() {
		t.Error("the restored game differs")
	}
}

func TestRestoreRefusesBadRecords(t *testing.T) {
	for name, damage := range map[string]func(*hex.Record){
		"size":           func(r *hex.Record) { r.Settings.Size = 3 },
		"mode":           func(r *hex.Record) { r.Settings.Mode = 3 },
		"too few pieces": func(r *hex.Record) { r.Pieces = r.Pieces[:2] },
		"extra piece":    func(r *hex.Record) { r.Pieces = append(r.Pieces, r.Pieces[0]) },
		"empty shape":    func(r *hex.Record) { r.Pieces[7].Shape = 0 },
		"large shape":    func(r *hex.Record) { r.Pieces[7].Shape = 128 },
		"color":          func(r *hex.Record) { r.Pieces[0].Color = 12 },
		"slot":           func(r *hex.Record) { r.Moves[1].Slot = 3 },
		"anchor":         func(r *hex.Record) { r.Moves[1].Anchor.I += 256 },
		"undone":         func(r *hex.Record) { r.Undone = 6 },
	} {
		r := randomGame(t, hex.Settings{}, 1, 5).Record()
		damage(&r)
		if _, err := hex.Restore(r); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestSettingsAsText(t *testing.T) {
	want := hex.Settings{Size: hex.Large, Easy: true, Mode: hex.God}
	text, err := json.Marshal(want)
	if err != nil || string(text) != `{"size":"large","easy":true,"mode":"god"}` {
		t.Fatalf("%s, %v", text, err)
	}
	var got hex.Settings
	if err := json.Unmarshal(text, &got); err != nil || got != want {
		t.Errorf("%v, %v", got, err)
	}
	if err := got.Size.UnmarshalText([]byte("huge")); err == nil {
		t.Error("accepted the size huge")
	}
	if size, err := hex.SizeOf(8, 5); size != hex.Medium || err != nil {
		t.Errorf("SizeOf(8, 5) = %v, %v", size, err)
	}
	if _, err := hex.SizeOf(8, 3); !errors.Is(err, hex.ErrUnsupported) {
		t.Errorf("SizeOf(8, 3): %v", err)
	}
}

func BenchmarkSeekInAMillionMoves(b *testing.B) {
	g := randomGame(b, hex.Settings{Mode: hex.God}, 1, 1_000_000)
	rng := hex.Seed(1).Stream(0)
	for b.Loop() {
		g.Seek(rng.IntN(g.Len()))
	}
}
