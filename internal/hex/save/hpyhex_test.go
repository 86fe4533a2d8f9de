package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/profile"
	"github.com/cubby/cubby/internal/store"
	"github.com/cubby/cubby/internal/testenv"
	"github.com/cubby/cubby/internal/transfer"
)

type expectations struct {
	Games map[string]struct {
		Report

		Colored       bool
		OriginalReads bool   `json:"original_reads"`
		BoardColors   string `json:"board_colors"`
		QueueColors   []int  `json:"queue_colors"`
		FirstMove     []int  `json:"first_move"`
		LastMove      []int  `json:"last_move"`
		CrossingMoves int    `json:"crossing_moves"`
	}
	Logs         map[string]map[string]any
	Achievements map[string]struct {
		User     string
		Achieved []string
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(tb testing.TB, name string) transfer.File {
	tb.Helper()
	return transfer.File{Name: name, Data: must(os.ReadFile(testenv.Shared(tb, "happyhex", "fixtures", name)))}
}

func expected(tb testing.TB) expectations {
	tb.Helper()
	var e expectations
	if err := json.Unmarshal(fixture(tb, "expected.json").Data, &e); err != nil || len(e.Games) == 0 {
		tb.Fatalf("no expected games: %v", err)
	}
	return e
}

func TestOriginalGames(t *testing.T) {
	for name, want := range expected(t).Games {
		t.Run(name, func(t *testing.T) {
			original := fixture(t, name)
			game := must(Open(original))
			check := func(what string, want, got any) {
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s (-want +got):\n%s", what, diff)
				}
			}
			check("report", want.Report, game.Report())
			check("end", want.Complete, game.Over())
			if want.Colored {
				check("board colours", want.BoardColors, strings.ToUpper(game.Summary().Picture))
				for slot, color := range want.QueueColors {
					check("queue colour", hex.Color(color), game.Position().Queue.At(slot).Color)
				}
			} else {
				check("blocks without colour", strings.NewReplacer("0", "f", "1", "e").Replace(want.Board), game.Summary().Picture)
			}

			var first, last []int
			crossings := 0
			for game.Seek(0); game.CanRedo(); {
				o, _ := game.Redo()
				last = []int{o.Move.Anchor.I, o.Move.Anchor.K, o.Move.Slot, int(o.Piece.Shape)}
				if first == nil {
					first = last
				}
				if o.Cleared.Cells().Len() < o.Cleared.Length() {
					crossings++
				}
			}
			check("moves", []any{want.FirstMove, want.LastMove, want.CrossingMoves}, []any{first, last, crossings})

			written := must(game.Hpyhex())
			check("report after writing", want.Report, must(Open(written)).Report())
			if want.Colored && want.OriginalReads {
				check("written file", original, written)
			}
		})
	}
}

// play returns a game of that many moves, in the mode that never ends.
func play(player string, seed hex.Seed, moves int) Game {
	g := Game{Info{ID: store.Key(seed.String()), Player: player}, hex.NewGame(hex.Settings{Easy: true, Mode: hex.God}, seed)}
	playOn(g, moves)
	return g
}

func playOn(g Game, moves int) {
	for range moves {
		for m := range g.Position().Moves() {
			must(g.Play(m))
			break
		}
	}
}

func TestGuestGamesAreWrittenWithoutAPlayerBlock(t *testing.T) {
	r := nibbleReader{data: must(play(profile.Guest, 1, 5).Hpyhex()).Data, at: 113}
	if got := r.read(8); got != 0xFFFF0005 {
		t.Errorf("the header is followed by %X, want a divider and the radius", got)
	}
}

// rewrite returns a file with the nibbles from an offset on replaced.
func rewrite(data []byte, offset, nibbles int, value uint64) []byte {
	r, w := nibbleReader{data: data}, nibbleWriter{}
	for r.left() > 0 {
		if r.at == offset {
			r.at += nibbles
			w.write(nibbles, value)
		}
		w.write(1, r.read(1))
	}
	return w.data
}

func TestUncoloredGameWithAPlayer(t *testing.T) {
	r, w := nibbleReader{data: fixture(t, "F5984DEB7E4FD5DB.hpyhex").Data}, nibbleWriter{}
	for r.left() > 0 {
		if r.at == 113 {
			w.player("Bob")
		}
		w.write(1, r.read(1))
	}
	if got := must(Open(transfer.File{Data: w.data})).Report(); got.Player != "Bob" || got.PlayerID != "00000000380b40aa" || got.Score != 428 {
		t.Errorf("report = %+v", got)
	}
}

func TestBoardSavedBeforeItsLinesCleared(t *testing.T) {
	g := play("Bob", 3, 1)
	for g.Position().Board.FilledCount() > g.At(g.Turn()-1).Board.FilledCount() {
		playOn(g, 1)
	}
	before, m := g.At(g.Turn()-1), g.Move(g.Turn()-1)
	before.Board.Place(before.Queue.At(m.Slot).Shape, m.Anchor)
	var uncleared nibbleWriter
	uncleared.board(before)
	const states = 4 + 61
	r := nibbleReader{data: uncleared.data, at: states}
	data := rewrite(must(g.Hpyhex()).Data, 229+states, 16, r.read(16))
	if got := must(Open(transfer.File{Data: data})); got.Position().Board != g.Position().Board || got.Score() != g.Score() {
		t.Errorf("opened %+v", got.Report())
	}
}

func TestBadHpyhexIsRefusedWithItsCause(t *testing.T) {
	g := play("Bob", 1, 20)
	good := must(g.Hpyhex()).Data
	claiming := func(turn uint32) []byte {
		return rewrite(rewrite(good, 96, 8, uint64(turn)), 32, 16, checkWord(generatorID, turn, uint32(g.Score())))
	}
	for cause, data := range map[string][]byte{
		"claims 2000000000 moves":      claiming(2_000_000_000),
		"4000000 moves that it claims": claiming(4_000_000),
		"fails its check":              rewrite(good, 104, 8, 99),
		"radius 32767":                 rewrite(good, 229, 4, 32767),
		"queue of 4":                   rewrite(good, 312, 4, 4),
		"do not lead to its board":     rewrite(good, 294, 16, 1),
		"move 1 is illegal":            rewrite(good, 327, 4, 99),
		"cut short":                    good[:len(good)-1],
		"not a HappyHex game":          []byte("hello"),
	} {
		if _, err := Open(transfer.File{Data: data}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("error %v, want one that says %q", err, cause)
		}
	}
	for _, moves := range []uint32{4_000_000, 2_000_000_000} {
		huge := transfer.File{Data: claiming(moves)}
		if testenv.Capped(t, "a false claim", 1, func() error { _, err := Open(huge); return err }) == nil {
			t.Errorf("a false claim of %d moves opened", moves)
		}
	}
	for length := len(hpyhexMagic); length < len(good); length++ {
		if _, err := Open(transfer.File{Data: good[:length]}); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("the first %d bytes give %v", length, err)
		}
	}
}

func FuzzHpyhex(f *testing.F) {
	f.Add(must(play("Bob", 1, 12).Hpyhex()).Data)
	f.Add(must(play(profile.Guest, 2, 3).Hpyhex()).Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := Open(transfer.File{Data: data})
		if err != nil {
			return
		}
		written := must(game.Hpyhex())
		if again := must(Open(written)); *again.Position() != *game.Position() || !bytes.Equal(must(again.Hpyhex()).Data, written.Data) {
			t.Errorf("%+v came back as %+v", game.Report(), again.Report())
		}
	})
}
