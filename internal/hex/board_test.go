package hex_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cubby/cubby/internal/hex"
)

func cell(i, k int) hex.Cell { return hex.Cell{I: i, K: k} }

// scatter returns a board and its twin with about percent of the cells filled.
func scatter(rng *hex.Rand, radius, percent int) (hex.Board, *plainBoard) {
	b, plain := hex.NewBoard(radius), newPlainBoard(radius)
	for _, c := range plain.cells() {
		if rng.IntN(100) < percent {
			b.Fill(c)
			plain.filled[c] = 0
		}
	}
	return b, plain
}

func lineCells(lines hex.Lines) (cells [][]hex.Cell) {
	for line := range lines.All() {
		cells = append(cells, slices.Collect(line.Cells()))
	}
	return cells
}

func TestCellOrder(t *testing.T) {
	for size, want := range map[hex.Size]int{hex.Small: 61, hex.Medium: 169, hex.Large: 331} {
		b := hex.NewBoard(size.Radius())
		if len(b.Cells()) != want || !slices.Equal(b.Cells(), newPlainBoard(size.Radius()).cells()) {
			t.Errorf("%v: cells are %v", size, b.Cells())
		}
		for n, c := range b.Cells() {
			if b.Index(c) != n {
				t.Errorf("%v: Index(%v) = %d, want %d", size, c, b.Index(c), n)
			}
		}
	}
	b := hex.NewBoard(5)
	for c, want := range map[hex.Cell]int{cell(1, 0): 5, b.Middle(): 30, cell(5, 1): 35, cell(5, 0): -1} {
		if got := b.Index(c); got != want {
			t.Errorf("Index(%v) = %d, want %d", c, got, want)
		}
	}
}

func TestCellAtFindsTheNearestCenter(t *testing.T) {
	rng := hex.Seed(1).Stream(0)
	for range 5000 {
		x, y := float64(rng.IntN(4000))/100-20, float64(rng.IntN(4000))/100-20
		distance := func(c hex.Cell) float64 {
			cx, cy := c.Center()
			return math.Hypot(cx-x, cy-y)
		}
		got := hex.CellAt(x, y)
		for _, other := range got.Neighbors() {
			if distance(other) < distance(got)-1e-9 {
				t.Fatalf("CellAt(%v, %v) = %v, but %v is nearer", x, y, got, other)
			}
		}
	}
}

func TestPlacementsMatchThePlainBoard(t *testing.T) {
	rng := hex.Seed(2).Stream(0)
	for radius := 1; radius <= hex.MaxRadius; radius++ {
		for s := hex.Shape(1); s <= hex.Full; s++ {
			b, plain := scatter(&rng, radius, rng.IntN(70))
			anchors, want := b.Anchors(s), plain.anchors(s)
			if !slices.Equal(slices.Collect(anchors.All()), want) || b.Fits(s) != len(want) || b.CanFit(s) != (len(want) > 0) {
				t.Fatalf("shape %d on %v: anchors differ from %v", s, b, want)
			}
			for range 40 {
				c := cell(rng.IntN(2*radius+4)-2, rng.IntN(2*radius+4)-2)
				if got, want := b.Check(s, c), plain.check(s, c); !errors.Is(got, want) {
					t.Fatalf("shape %d at %v on %v: %v, want %v", s, c, b, got, want)
				}
			}
		}
	}
}

func TestClearingMatchesThePlainBoard(t *testing.T) {
	rng := hex.Seed(3).Stream(0)
	for range 600 {
		b, plain := scatter(&rng, 1+rng.IntN(hex.MaxRadius), 80+rng.IntN(21))
		want := plain.fullLines()
		cleared := b.Clear()
		if diff := cmp.Diff(want, lineCells(cleared)); diff != "" {
			t.Fatal(diff)
		}
		all := slices.Concat(want...)
		if cleared.Count() != len(want) || cleared.Length() != len(all) {
			t.Fatalf("%d lines of length %d, want %d of %d", cleared.Count(), cleared.Length(), len(want), len(all))
		}
		set := cleared.Cells()
		for _, c := range plain.cells() {
			gone := slices.Contains(all, c)
			if set.Has(c) != gone || b.Filled(c) != (plain.has(c) && !gone) {
				t.Fatalf("cell %v is wrong after clearing %v", c, want)
			}
		}
	}
}

func TestCrossingLinesScoreTheirSharedCellThrice(t *testing.T) {
	p := hex.Position{Board: hex.NewBoard(5), Queue: hex.NewQueue(hex.Piece{Shape: hex.Single, Color: 3})}
	middle := p.Board.Middle()
	for _, c := range p.Board.Cells() {
		if c != middle && (c.I == 4 || c.K == 4 || c.J() == 0) {
			p.Paint(c, 7)
		}
	}
	preview := p.Board.Completes(hex.Single, middle)
	o, err := p.Play(hex.Move{Anchor: middle}, hex.Piece{Shape: 13})
	if err != nil {
		t.Fatal(err)
	}
	if o.Points != 1+5*27 || o.Cleared != preview || o.Cleared.Directions() != 3 || o.Cleared.Cells().Len() != 25 {
		t.Errorf("outcome %+v", o)
	}
	if p.Board.FilledCount() != 0 || p.Color(middle) != hex.Empty || p.LastColor(middle) != 3 || p.LastColor(cell(4, 0)) != 7 {
		t.Errorf("board %v, middle was %d", p.Board, p.LastColor(middle))
	}
}

func TestDensity(t *testing.T) {
	b := hex.NewBoard(5)
	if got := b.Density(hex.Full, b.Middle()); got != 0 {
		t.Errorf("in the open: %v", got)
	}
	if got := b.Density(hex.Single, cell(0, 0)); got != 0.5 {
		t.Errorf("in a corner: %v", got)
	}
	for _, c := range b.Cells() {
		if !slices.Contains(plainCells(23, b.Middle()), c) {
			b.Fill(c)
		}
	}
	if got := b.Density(23, b.Middle()); got != 1 {
		t.Errorf("a perfect fit: %v", got)
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, text := range []string{"", "X", "OXOXOXO", strings.Repeat("01", 30) + "1", strings.Repeat("é", 9) + "X"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := hex.ParseBoard(text)
		if want := strings.NewReplacer("X", "1", "O", "0").Replace(text); err == nil && b.String() != want {
			t.Errorf("%q was read as %v", text, b)
		}
	})
}
