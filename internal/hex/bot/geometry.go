package bot

import (
	"math/bits"
	"sync"

	"github.com/cubby/cubby/internal/hex"
)

// maxLines is the number of lines on the largest board, which lets a set of lines be one word.
const maxLines = 3 * (2*hex.MaxRadius - 1)

// A geometry numbers the lines of the boards of one radius: those along I, then J, then K.
type geometry struct {
	radius, span int
	lines        [][]hex.Cell
	footprintsOf [hex.Full + 1]func() []footprint
}

var geometries = func() (table [hex.MaxRadius + 1]func() *geometry) {
	for radius := range table {
		table[radius] = sync.OnceValue(func() *geometry { return newGeometry(radius) })
	}
	return table
}()

func geometryOf(radius int) *geometry { return geometries[radius]() }

func newGeometry(radius int) *geometry {
	empty := hex.NewBoard(radius)
	g := &geometry{radius: radius, span: empty.Span(), lines: make([][]hex.Cell, 3*empty.Span())}
	for _, c := range empty.Cells() {
		for _, line := range g.linesThrough(c) {
			g.lines[line] = append(g.lines[line], c)
		}
	}
	for shape := range hex.Full + 1 {
		g.footprintsOf[shape] = sync.OnceValue(func() []footprint { return g.newFootprints(shape) })
	}
	return g
}

func (g *geometry) linesThrough(c hex.Cell) [3]int {
	return [3]int{c.I, g.span + c.J() + g.radius - 1, 2*g.span + c.K}
}

// place returns a cell's index in tables that have an entry for each (I, K).
func (g *geometry) place(c hex.Cell) int { return c.I*g.span + c.K }

// length returns the summed length of a set of lines.
func (g *geometry) length(lines uint64) int {
	total := 0
	for ; lines != 0; lines &= lines - 1 {
		total += len(g.lines[bits.TrailingZeros64(lines)])
	}
	return total
}

// A footprint holds the sets of lines on which a placement has exactly one, two and three cells.
type footprint [3]uint64

// footprints returns the footprint of a shape at each anchor, by [geometry.place].
func (g *geometry) footprints(shape hex.Shape) []footprint { return g.footprintsOf[shape]() }

func (g *geometry) newFootprints(shape hex.Shape) []footprint {
	table := make([]footprint, g.span*g.span)
	empty := hex.NewBoard(g.radius)
	anchors := empty.Anchors(shape)
	for anchor := range anchors.All() {
		var cells lineCounts
		for _, offset := range shape.Offsets() {
			cells.add(g, anchor.Add(offset), 1)
		}
		table[g.place(anchor)] = footprint(cells.nearlyFull(g))
	}
	return table
}

// lineCounts holds the number of empty cells on each line.
type lineCounts [maxLines + 1]int8

func (l *lineCounts) count(g *geometry, b *hex.Board) {
	*l = lineCounts{}
	for c := range b.Free().All() {
		l.add(g, c, 1)
	}
}

func (l *lineCounts) add(g *geometry, c hex.Cell, n int8) {
	l[c.I] += n
	l[g.span+c.J()+g.radius-1] += n
	l[2*g.span+c.K] += n
}

// gaps holds the sets of lines that lack exactly one, two and three cells.
type gaps [3]uint64

func (l *lineCounts) nearlyFull(g *geometry) gaps {
	var byCount [32]uint64
	for line, n := range l[:len(g.lines)] {
		byCount[n&31] |= 1 << (line & 63)
	}
	return gaps(byCount[1:4])
}

// completedBy returns the lines that a legal placement fills: those on which it
// has as many cells as are lacking.
func (s *gaps) completedBy(f *footprint) uint64 { return s[0]&f[0] | s[1]&f[1] | s[2]&f[2] }

// symmetries returns the twelve ways to turn and mirror offsets about a cell.
func symmetries() (all []func(hex.Cell) hex.Cell) {
	for n := range 12 {
		all = append(all, func(c hex.Cell) hex.Cell {
			if n >= 6 {
				c.I, c.K = c.K, c.I
			}
			for range n % 6 {
				c = hex.Cell{I: c.I - c.K, K: c.I}
			}
			return c
		})
	}
	return all
}
