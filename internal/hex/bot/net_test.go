package bot

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cubby/cubby/internal/hex"
)

func netFor(p *hex.Position, settings hex.Settings) *net {
	v := See(p, settings)
	index, _ := specialistFor(&v)
	return builtIn.nets[index]()
}

func TestIncrementalStatesMatchFreshOnes(t *testing.T) {
	crossings := 0
	for _, settings := range allSettings() {
		for _, p := range positions(settings, 200>>(2*settings.Size)) {
			n := netFor(&p, settings)
			var from, to, fresh state
			n.load(&from, &p.Board)
			near := from.lines.nearlyFull(n.geometry)
			for m := range p.Moves() {
				shape, place, after := p.Queue.At(m.Slot).Shape, n.place(m.Anchor), p.Board
				after.Place(shape, m.Anchor)
				cleared, completed := after.Clear(), near.completedBy(&n.footprints(shape)[place])
				n.load(&fresh, &after)
				n.play(&to, &from, shape, m.Anchor, completed)
				if to.board != after || to.lines != fresh.lines || to.sum != fresh.sum || !slices.Equal(to.entries, fresh.entries) {
					t.Fatalf("shape %d at %v on %v: the states differ", shape, m.Anchor, p.Board)
				}
				if completed == 0 && n.sumAfter(&from, n.termsOf[shape]()[place]) != fresh.sum {
					t.Fatalf("shape %d at %v on %v: the quick sum differs", shape, m.Anchor, p.Board)
				}
				if cleared.Directions() > 1 {
					crossings++
				}
			}
		}
	}
	if crossings < 10 {
		t.Errorf("only %d moves cleared crossing lines", crossings)
	}
}

func TestRoomMatchesTheBoard(t *testing.T) {
	for _, settings := range allSettings() {
		for _, p := range positions(settings, 50) {
			var r room
			r.measure(&p.Board)
			for shape := hex.Shape(1); shape <= hex.Full; shape++ {
				fits := p.Board.Fits(shape)
				if got := r.of(&p.Board, shape); int(got) != min(fits, maxRoom) {
					t.Fatalf("shape %d on %v: room %d, want %d", shape, p.Board, got, fits)
				}
				if n := dealtIndex[shape]; n >= 0 && r.scarce()>>n&1 == 1 != (fits < 6 && shape != 58 && shape != 119 && shape != 127) {
					t.Fatalf("shape %d on %v has %d anchors, but scarce is %b", shape, p.Board, fits, r.scarce())
				}
			}
		}
	}
}

func TestTurnedAndMirroredBoardsRateAlike(t *testing.T) {
	for _, size := range hex.Sizes {
		settings := hex.Settings{Size: size}
		for _, p := range positions(settings, 10) {
			n, middle := netFor(&p, settings), p.Board.Middle()
			var want, got state
			n.load(&want, &p.Board)
			for _, symmetry := range symmetries() {
				image := hex.NewBoard(size.Radius())
				for _, c := range p.Board.Cells() {
					if p.Board.Filled(c) {
						image.Fill(middle.Add(symmetry(c.Sub(middle))))
					}
				}
				if n.load(&got, &image); got.sum != want.sum {
					t.Fatalf("%v rates %d, its image %v rates %d", p.Board, want.sum, image, got.sum)
				}
			}
		}
	}
}

func TestOddsOfIsCloseToExp(t *testing.T) {
	for x := -10.0; x <= 10; x += 0.37 {
		if ratio := oddsOf(logit(x*logitOne)) / math.Exp(x); math.Abs(ratio-1) > 0.013 {
			t.Errorf("at %v the ratio is %v", x, ratio)
		}
	}
}

// plainPlanRisk returns the least risk at the end of any plan of a number of moves, trying every one.
func plainPlanRisk(b *beam, from *node, moves int) float64 {
	least := math.Inf(1)
	for slot, shape := range from.held.all() {
		anchors := from.board.Anchors(shape)
		for anchor := range anchors.All() {
			to, board := &node{held: from.held.without(slot), parent: from}, from.board
			board.Place(shape, anchor)
			board.Clear()
			b.net.load(&to.state, &board)
			b.survey(to)
			if to.risk = b.rate(to); moves > 1 {
				to.risk = plainPlanRisk(b, to, moves-1)
			}
			least = min(least, to.risk)
		}
	}
	if math.IsInf(least, 1) {
		return from.risk
	}
	return least
}

func TestAWideBeamFindsTheSafestPlan(t *testing.T) {
	tried := 0
	for _, p := range positions(hex.Settings{}, 150) {
		if len(slices.Collect(p.Moves())) > 14 {
			continue
		}
		tried++
		var s search
		s.start(netFor(&p, hex.Settings{}), normalDeal, &p.Board, handOf(p.Queue))
		s.begin([]pass{{widths: []int{100, 1000, 10000}}})
		s.think(math.MaxInt32)
		if want := plainPlanRisk(&s.beam, &s.levels[0][0], 3); math.Abs(s.risk/want-1) > 1e-9 {
			t.Errorf("%v with %v: risk %v, want %v", p.Board, p.Queue.Pieces(), s.risk, want)
		}
	}
	if tried < 20 {
		t.Errorf("only %d positions were tight enough", tried)
	}
}

func builtInMap(t testing.TB) fstest.MapFS {
	files := fstest.MapFS{}
	for _, entry := range must(fs.ReadDir(BuiltInFiles(), ".")) {
		files[entry.Name()] = &fstest.MapFile{Data: must(fs.ReadFile(BuiltInFiles(), entry.Name()))}
	}
	if len(files) != len(specialists)+1 {
		t.Fatalf("%d weight files", len(files))
	}
	return files
}

func TestBuiltInWeightsAreSmallAndSound(t *testing.T) {
	files, size := builtInMap(t), 0
	for _, f := range files {
		size += len(f.Data)
	}
	if size > 300_000 {
		t.Errorf("the weights take %d bytes", size)
	}
	w, err := LoadWeights(files)
	if err != nil {
		t.Fatal(err)
	}
	for index, s := range specialists {
		if !bytes.Equal(w.nets[index]().encode(), files[netFile(s.settings)].Data) {
			t.Errorf("%s changes when it is read and written", netFile(s.settings))
		}
	}
	files["medium-hard.bin"].Data = files["large-hard.bin"].Data
	if _, err := LoadWeights(files); err == nil || !strings.Contains(err.Error(), "medium-hard.bin") {
		t.Errorf("a net of the wrong size: %v", err)
	}
}

func FuzzDecodeWeights(f *testing.F) {
	files := builtInMap(f)
	f.Add(files["medium-hard.bin"].Data)
	f.Add(files[curvesFile].Data)
	f.Add([]byte(signature + "\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if n, err := decodeNet(data, hex.Medium); err == nil {
			if again, err := decodeNet(n.encode(), hex.Medium); err != nil || !slices.Equal(again.stored, n.stored) {
				t.Errorf("the net changed: %v", err)
			}
		}
		if c, err := decodeCurves(data); err == nil {
			if again, err := decodeCurves(c.encode()); err != nil || *again != *c {
				t.Errorf("the curves changed: %v", err)
			}
		}
	})
}

func TestTrainingDependsOnTheSeedAlone(t *testing.T) {
	train := func(seed hex.Seed, workers int) map[string][]byte {
		training := Training{Seed: seed, Effort: 0.0003, Workers: workers}
		files, err := training.Run(t.Context())
		if err != nil || training.Progress() != 1 {
			t.Fatalf("progress %v, %v", training.Progress(), err)
		}
		return files
	}
	first, again, other := train(1, 1), train(1, 3), train(2, 2)
	for name := range builtInMap(t) {
		if !bytes.Equal(first[name], again[name]) || bytes.Equal(first[name], other[name]) {
			t.Errorf("%s does not follow the seed", name)
		}
	}
}

func TestTrainingTeaches(t *testing.T) {
	c := specialists[0].course
	c.moves = 200_000
	trained := c.train(3, func(int) bool { return true })
	w := Weights{}
	w.nets[0] = func() *net { return trained }
	const moves = 3000
	if learned, plain := play(t, w.NewLearned(), c.settings, moves, moves), play(t, NewNrsearch(), c.settings, moves, moves); learned > plain/4 {
		t.Errorf("%d deaths after a short training, and nrsearch has %d", learned, plain)
	}
}

func TestTrainingStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (&Training{Effort: 1}).Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
