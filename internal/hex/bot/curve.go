package bot

import (
	"io/fs"
	"math"

	"github.com/cubby/cubby/internal/hex"
)

// A curve is a logistic model: one coefficient for each of a move's signs.
type curve signs

// odds returns the predicted odds of surviving.
func (c *curve) odds(s signs) float64 {
	sum := 0.0
	for n := range c {
		sum += float64(c[n] * s[n])
	}
	return oddsOf(logit(logitOne * min(max(sum, -30), 30)))
}

// curveDeals lists the deals that have a curve of their own at each size.
var curveDeals = [...]hex.Settings{{}, {Easy: true}, {Mode: hex.Hard}}

// curves holds, size by size, a curve for each of curveDeals.
type curves [len(hex.Sizes) * len(curveDeals)]curve

func curveSettings(index int) hex.Settings {
	settings := curveDeals[index%len(curveDeals)]
	settings.Size = hex.Sizes[index/len(curveDeals)]
	return settings
}

func (c *curves) of(v *View) *curve {
	for index := range c {
		s := curveSettings(index)
		if s.Size.Radius() == v.Board.Radius() && dealFor(s.Easy, s.Mode) == dealOf(v) {
			return &c[index]
		}
	}
	panic("bot: the coach was given a board of none of the three sizes")
}

const (
	curvesFile = "chances.bin"
	curveUnit  = 1024 // a stored coefficient of 1
)

func (c *curves) encode() []byte {
	var numbers []int32
	for _, curve := range c {
		for _, coefficient := range curve {
			numbers = append(numbers, int32(math.Round(coefficient*curveUnit)))
		}
	}
	return encodeNumbers(numbers)
}

func readCurves(files fs.FS) (*curves, error) { return readFile(files, curvesFile, decodeCurves) }

func decodeCurves(data []byte) (*curves, error) {
	var c curves
	numbers, err := decodeNumbers(data, len(c)*len(curve{}), 1000*curveUnit)
	if err != nil {
		return nil, err
	}
	for index, n := range numbers {
		c[index/len(curve{})][index%len(curve{})] = float64(n) / curveUnit
	}
	return &c, nil
}

// A trial is a move's signs, and how a play-out from it ended.
type trial struct {
	signs    signs
	survived bool
}

// fitCurve returns the curve under which the trials are most likely, by Newton's
// method. A slight pull towards zero keeps it finite when the trials are few.
func fitCurve(trials []trial) (c curve) {
	const size, rounds, pull = len(curve{}), 20, 0.01
	for range rounds {
		// Each row holds the Hessian's row and then the gradient.
		var system [size][size + 1]float64
		for i := range size {
			system[i][i], system[i][size] = pull, -pull*c[i]
		}
		for _, t := range trials {
			odds := c.odds(t.signs)
			chance := odds / (1 + odds)
			miss := -chance
			if t.survived {
				miss++
			}
			for i, x := range t.signs {
				for j, y := range t.signs {
					system[i][j] += float64(chance * (1 - chance) * x * y)
				}
				system[i][size] += float64(miss * x)
			}
		}
		// Gauss-Jordan elimination needs no pivoting on a positive definite matrix.
		for i := range size {
			for row := range size {
				if row == i {
					continue
				}
				factor := system[row][i] / system[i][i]
				for j, x := range system[i] {
					system[row][j] -= float64(factor * x)
				}
			}
		}
		for i := range size {
			c[i] += system[i][size] / system[i][i]
		}
	}
	return c
}
