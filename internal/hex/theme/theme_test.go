package theme

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/testenv"
)

func TestSurprises(t *testing.T) {
	for _, c := range []struct {
		date, chosen string
		luck         Luck
		want         string
	}{
		{"2027-02-14", White, Luck{Gray: true}, "lovely"},
		{"2027-06-16", Normal, Luck{}, "snowy"},
		{"2027-07-04", Dark, Luck{}, "july-dark"},
		{"2027-07-04", White, Luck{}, "july-light"},
		{"2027-09-11", Dark, Luck{}, Grayscale},
		{"2027-09-22", Normal, Luck{}, "winter"},
		{"2027-10-31", Normal, Luck{}, "spooky"},
		{"2029-11-22", Normal, Luck{}, "harvest"},
		{"2029-11-29", Normal, Luck{}, ""},
		{"2030-11-21", Normal, Luck{}, ""},
		{"2030-11-28", Normal, Luck{}, "harvest"},
		{"2027-12-25", Normal, Luck{}, "christmas"},
		{"2027-03-03", Normal, Luck{Gray: true}, Grayscale},
		{"2027-03-03", Normal, Luck{Cycling: true}, ""},
	} {
		today, err := time.Parse(time.DateOnly, c.date)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if theme := Surprise(c.chosen, today, c.luck); theme != nil {
			got = theme.ID
		}
		if got != c.want {
			t.Errorf("%+v shows %q", c, got)
		}
	}
}

func TestLuck(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)).Float64
	const launches = 20000
	var gray, cycling float64
	for range launches {
		if Roll(random, true) != (Luck{}) {
			t.Fatal("a first launch was not ordinary")
		}
		luck := Roll(random, false)
		if luck.Gray {
			gray++
		}
		if luck.Cycling {
			cycling++
		}
	}
	if math.Abs(gray/launches-0.06) > 0.006 || math.Abs(cycling/launches-0.1) > 0.008 {
		t.Errorf("%v gray and %v cycling launches of %d", gray, cycling, launches)
	}
}

func TestCyclingPaletteWraps(t *testing.T) {
	normal := ByID("no such theme")
	if got, want := normal.Block(11, 0.5), (Color{R: 50, B: 220, A: 255}); got != want {
		t.Errorf("halfway from the last colour to the first is %v, want %v", got, want)
	}
	if got, want := normal.Block(hex.Uncolored, 3), (Color{R: 142, G: 157, B: 153, A: 255}); got != want {
		t.Errorf("a block of no colour is %v, want %v", got, want)
	}
}

func TestPiecesHaveTheOriginalColors(t *testing.T) {
	sheet, err := os.ReadFile(testenv.Shared(t, "happyhex", "themes.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range [][]string{
		{Normal, Dark, White, Grayscale, "july-light", "july-dark"},
		{"lovely", "spooky", "harvest", "snowy", "christmas", "winter"},
	} {
		for n := range hex.NumColors {
			row := fmt.Sprintf("| piece %d |", n)
			for _, id := range table {
				c := ByID(id).Block(hex.Color(n), 0)
				row += fmt.Sprintf(" %d,%d,%d |", c.R, c.G, c.B)
			}
			if !strings.Contains(string(sheet), row) {
				t.Errorf("the original has no row %s", row)
			}
		}
	}
}

// visions are the simulations of Machado, Oliveira and Fernandes at full severity, on linear RGB.
var visions = map[string][3][3]float64{
	"gray":         {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
	"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
}

func TestBlocksAndMarksStandOutWithoutHue(t *testing.T) {
	for vision, matrix := range visions {
		brightness := func(c Color) float64 {
			sum := 0.05
			for n, weight := range [3]float64{0.2126, 0.7152, 0.0722} {
				sum += weight * max(0, matrix[n][0]*linear[c.R]+matrix[n][1]*linear[c.G]+matrix[n][2]*linear[c.B])
			}
			return sum
		}
		for _, theme := range All() {
			check := func(what string, a, b Color) {
				if ratio := max(brightness(a)/brightness(b), brightness(b)/brightness(a)); ratio < 1.8 {
					t.Errorf("%s in %s: %s has contrast %.2f", theme.ID, vision, what, ratio)
				}
			}
			check("the dot on a legal cell", Legible(theme.Table, theme.Empty), theme.Empty)
			for n, block := range theme.Pieces {
				check(fmt.Sprint("block ", n), theme.Rim(block), theme.Empty)
				check(fmt.Sprint("a ring or cross on block ", n), Opposite(block), block)
			}
		}
	}
}
