package hex_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"testing"

	"github.com/cubby/cubby/internal/hex"
)

// odds maps each shape that may be dealt to its chance.
type odds map[hex.Shape]float64

func (o odds) add(chance float64, shapes ...hex.Shape) odds {
	for _, s := range shapes {
		if chance > 0 {
			o[s] += chance
		}
	}
	return o
}

var arcs = []hex.Shape{23, 39, 83, 101, 114, 116}

func baseOdds(easy bool) odds {
	w := func(normalWeight, easyWeight float64) float64 {
		if easy {
			return easyWeight / 370
		}
		return normalWeight / 86
	}
	return odds{}.add(w(0, 6), 8).add(w(6, 40), 13, 88).add(w(4, 30), 28, 42, 73).
		add(w(2, 15), 14, 25, 41, 56, 74, 76).add(w(4, 20), 27, 90, 120).add(w(6, 4), 57, 78).
		add(w(2, 2), arcs...).add(w(1, 2), 29, 30, 43, 46, 58, 60, 75, 77, 89, 92, 105, 106).add(w(2, 0), 127)
}

// checkOdds holds draws against their odds with Pearson's test, at about one false alarm in 10,000.
func checkOdds(t *testing.T, want odds, draws int, draw func(n int) hex.Shape) {
	t.Helper()
	counts := map[hex.Shape]float64{}
	for n := range draws {
		s := draw(n)
		if want[s] == 0 {
			t.Fatalf("dealt %d, which has no chance", s)
		}
		counts[s]++
	}
	chiSquare := 0.0
	for s, chance := range want {
		expected := chance * float64(draws)
		chiSquare += (counts[s] - expected) * (counts[s] - expected) / expected
	}
	df := float64(max(len(want)-1, 1))
	limit := df * math.Pow(1-2/(9*df)+3.72*math.Sqrt(2/(9*df)), 3) // Wilson and Hilferty
	if chiSquare > limit {
		t.Errorf("chi-square is %.1f, above %.1f: counts %v", chiSquare, limit, counts)
	}
}

func checkDeal(t *testing.T, settings hex.Settings, b hex.Board, want odds, draws int) {
	t.Helper()
	d := hex.Dealer{Settings: settings, Seed: 77}
	checkOdds(t, want, draws, func(n int) hex.Shape { return d.Deal(n, &b).Shape })
}

func TestBaseOdds(t *testing.T) {
	empty := hex.NewBoard(5)
	for _, easy := range []bool{false, true} {
		want := baseOdds(easy)
		for s := range hex.Full + 1 {
			if math.Abs(hex.Odds(s, easy)-want[s]) > 1e-12 {
				t.Errorf("Odds(%d, %v) = %v, want %v", s, easy, hex.Odds(s, easy), want[s])
			}
		}
		checkDeal(t, hex.Settings{Easy: easy}, empty, want, 500_000)
	}
	t.Run("first piece of neighboring seeds", func(t *testing.T) {
		checkOdds(t, baseOdds(false), 200_000, func(n int) hex.Shape { return hex.Dealer{Seed: hex.Seed(n)}.Deal(0, &empty).Shape })
	})
	t.Run("piece after a triangle", func(t *testing.T) {
		d, n := hex.Dealer{Seed: 5}, 0
		checkOdds(t, baseOdds(false), 50_000, func(int) hex.Shape {
			for d.Deal(n, &empty).Shape != 13 {
				n++
			}
			n += 2
			return d.Deal(n-1, &empty).Shape
		})
	})
	t.Run("colors", func(t *testing.T) {
		even := odds{}.add(1.0/12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
		checkOdds(t, even, 100_000, func(n int) hex.Shape { return hex.Shape(hex.Dealer{Seed: 9}.Deal(n, &empty).Color) })
	})
}

func TestHardOdds(t *testing.T) {
	rng := hex.Seed(4).Stream(0)
	kinds := map[string]int{}
	for kinds["scarce"] < 5 || kinds["open"] < 2 || kinds["no ring"] < 2 {
		b, plain := scatter(&rng, 5, rng.IntN(40))
		scarce := slices.DeleteFunc(hex.Catalog(), func(s hex.Shape) bool {
			return s == 58 || s == 127 || len(plain.anchors(s)) >= 6
		})
		kind, want, base := "open", odds{}.add(2.0/13, 57, 78).add(1.0/13, arcs...), 2.0/13
		if len(plain.anchors(119)) > 0 {
			want.add(1.0/13, 119)
		} else {
			kind, base = "no ring", 3.0/13
		}
		for s, chance := range baseOdds(false) {
			want.add(base*chance, s)
		}
		for s, chance := range want {
			if kind == "open" && math.Abs(hex.HardOdds(s)-chance) > 1e-12 {
				t.Fatalf("HardOdds(%d) = %v, want %v", s, hex.HardOdds(s), chance)
			}
		}
		if len(scarce) > 0 {
			kind, want = "scarce", odds{}.add(1/float64(len(scarce)), scarce...)
		}
		if kinds[kind]++; kinds[kind] <= 5 {
			checkDeal(t, hex.Settings{Mode: hex.Hard}, b, want, 20_000)
			checkDeal(t, hex.Settings{Mode: hex.Hard, Easy: true}, b, baseOdds(true), 20_000)
		}
	}
}

func TestGodOdds(t *testing.T) {
	rng := hex.Seed(5).Stream(0)
	for _, percent := range []int{0, 40, 55, 70, 85, 100} {
		b, plain := scatter(&rng, 5, percent)
		fitting := slices.DeleteFunc(hex.Catalog(), func(s hex.Shape) bool { return len(plain.anchors(s)) == 0 })
		if len(fitting) == 0 {
			fitting = []hex.Shape{8}
		}
		want := odds{}
		for s, chance := range baseOdds(true) {
			if len(plain.anchors(s)) >= 2 {
				want.add(chance, s)
			} else {
				want.add(chance/float64(len(fitting)), fitting...)
			}
		}
		checkDeal(t, hex.Settings{Mode: hex.God, Easy: true}, b, want, 30_000)
	}
}

func TestWhichBoardAModeJudges(t *testing.T) {
	rng := hex.Seed(6).Stream(0)
	for _, mode := range []hex.Mode{hex.Hard, hex.God} {
		for seed := range hex.Seed(30) {
			d := hex.Dealer{Settings: hex.Settings{Mode: mode}, Seed: seed}
			for p := d.Start(); !p.Over() && p.Turn < 100; {
				m, judged := randomMove(&rng, &p), p.Board
				if mode == hex.God {
					judged.Place(p.Queue.At(m.Slot).Shape, m.Anchor)
				}
				want := d.Deal(3+p.Turn, &judged)
				if o, err := d.Play(&p, m); err != nil || o.Dealt != want {
					t.Fatalf("%v: dealt %v, %v; want %v", mode, o.Dealt, err, want)
				}
			}
		}
	}
}

func TestGodGamesNeverEnd(t *testing.T) {
	for _, size := range hex.Sizes {
		if g := randomGame(t, hex.Settings{Size: size, Mode: hex.God}, 1, 10_000); g.Over() {
			t.Errorf("%v: over at turn %d", size, g.Turn())
		}
	}
}

func TestGeneratorIsSplitMix64(t *testing.T) {
	var rng hex.Rand
	for _, want := range []uint64{0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F} {
		if got := rng.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestParseSeed(t *testing.T) {
	for text, want := range map[string]hex.Seed{
		"1234": 1234, " 1234\n": 1234, "+7": 7, "-1": math.MaxUint64, "18446744073709551615": math.MaxUint64,
		"": 0xCBF29CE484222325, "a": 0xAF63DC4C8601EC8C, "foobar": 0x85944171F73967E8,
	} {
		if got := hex.ParseSeed(text); got != want || hex.ParseSeed(got.String()) != want {
			t.Errorf("ParseSeed(%q) = %v, want %v", text, got, want)
		}
	}
}

// TestGoldenDeal pins what seeds mean. Players keep seeds, so these sums may never change.
func TestGoldenDeal(t *testing.T) {
	golden := map[string]string{
		"{small false normal}":  "52a0dee72339605b",
		"{small true normal}":   "f50ce754b40991d7",
		"{small false hard}":    "d708fda5cc107186",
		"{small true hard}":     "f50ce754b40991d7",
		"{small false god}":     "8ff2591eb602f806",
		"{small true god}":      "f6cf859ea92008c0",
		"{medium false normal}": "eadb4c917ff026bd",
		"{medium true normal}":  "881610db51625b7a",
		"{medium false hard}":   "38b050d3a894ee40",
		"{medium true hard}":    "881610db51625b7a",
		"{medium false god}":    "ba3d26816cd7b022",
		"{medium true god}":     "ee2f6dc5487f5a94",
		"{large false normal}":  "699b3b2504a2bb44",
		"{large true normal}":   "23979002aacf2aed",
		"{large false hard}":    "143d022573d5d91f",
		"{large true hard}":     "23979002aacf2aed",
		"{large false god}":     "f2655d158111f061",
		"{large true god}":      "54365d0b7f8b78b4",
	}
	for _, settings := range allSettings() {
		sum := fnv.New64a()
		for _, text := range []string{"0", "1234", "-5", "2026-12-25", "héllo wörld"} {
			g := randomGame(t, settings, hex.ParseSeed(text), 300)
			for _, p := range g.Record().Pieces {
				sum.Write([]byte{byte(p.Shape), byte(p.Color)})
			}
			// An imported game's further pieces are promised too.
			imported := reimport(t, g.Branch(3))
			playRandomly(t, imported, 1, 10)
			fmt.Fprint(sum, g.Score(), imported.Record().Pieces)
		}
		name := fmt.Sprint(settings)
		if got := fmt.Sprintf("%016x", sum.Sum64()); got != golden[name] {
			t.Errorf("%q: %q, want %q", name, got, golden[name])
		}
	}
}
