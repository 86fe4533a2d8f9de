package bot

import (
	"slices"
	"sync"

	"github.com/cubby/cubby/internal/hex"
)

// A layout says how a board selects the weights that are summed to rate it.
//
// The board is covered by overlapping patches: every pair of adjacent parallel
// lines, and every seven-cell hexagon. Each patch selects one entry of a table,
// and patches that a turn or a mirror maps onto each other share their table.
// An entry's index is linear in the patch's cells, so a placement only adds
// known strides to the few patches that it touches.
type layout struct {
	*geometry
	weights   int      // the number of entries in all tables
	empty     []int32  // the entry that each patch selects on an empty board
	cellTerms [][]term // by place
	tables    []table
	termsOf   [hex.Full + 1]func() [][]term
}

// A term moves one patch's index by a stride. It is packed because the search
// is bound by what fits the processor's cache.
type term uint32

// patchBits is enough to number the patches of the largest board.
const patchBits = 9

func newTerm(patch, stride int) term { return term(stride<<patchBits | patch) }

func (t term) patch() int    { return int(t & (1<<patchBits - 1)) }
func (t term) stride() int32 { return int32(t >> patchBits) }

// A table is the run of weights that a family of symmetric patches shares.
type table struct {
	start, len int
	// twins lists the ways a symmetry maps a patch onto itself. In each, bit n of
	// an index becomes bit twin[n]. Tables that count cells have none.
	twins [][]int
}

// maxPatternCells is the largest patch whose every pattern has an entry. Longer
// pairs of lines are indexed by how many cells of each line are filled.
const maxPatternCells = 17

var layouts = func() (table [hex.MaxRadius + 1]func() *layout) {
	for radius := range table {
		table[radius] = sync.OnceValue(func() *layout { return newLayout(radius) })
	}
	return table
}()

func newLayout(radius int) *layout {
	g := geometryOf(radius)
	l := &layout{geometry: g, cellTerms: make([][]term, g.span*g.span)}
	for line := range radius - 1 {
		outer, inner := g.lines[line], g.lines[line+1]
		if 2*g.span-1 <= maxPatternCells {
			l.addFamily(slices.Concat(outer, inner), nil)
			continue
		}
		strides := slices.Concat(slices.Repeat([]int{1}, len(outer)), slices.Repeat([]int{len(outer) + 1}, len(inner)))
		l.addFamily(slices.Concat(outer, inner), strides)
	}
	// Every cell off the rim is a turn or mirror of just one in this wedge.
	middle := hex.Cell{I: radius - 1, K: radius - 1}
	for i := range radius - 1 {
		for k := 0; 2*k <= i; k++ {
			center := middle.Add(hex.Cell{I: i, K: k})
			around := center.Neighbors()
			l.addFamily(append(around[:], center), nil)
		}
	}
	for shape := range hex.Full + 1 {
		l.termsOf[shape] = sync.OnceValue(func() [][]term { return l.newTerms(shape) })
	}
	return l
}

// addFamily adds a table, and a patch for each distinct symmetric image of the
// cells. Without strides the table has an entry for each pattern.
func (l *layout) addFamily(cells []hex.Cell, strides []int) {
	pattern := strides == nil
	t := table{start: l.weights, len: 1}
	for n := range cells {
		if pattern {
			strides = append(strides, 1<<n)
		}
		t.len += strides[n]
	}
	middle := hex.Cell{I: l.radius - 1, K: l.radius - 1}
	var images [][]hex.Cell
	for _, symmetry := range symmetries() {
		image := make([]hex.Cell, len(cells))
		for n, c := range cells {
			image[n] = middle.Add(symmetry(c.Sub(middle)))
		}
		if twin := positionsIn(cells, image); twin != nil && pattern {
			t.twins = append(t.twins, twin)
		}
		if slices.ContainsFunc(images, func(seen []hex.Cell) bool { return positionsIn(seen, image) != nil }) {
			continue
		}
		images = append(images, image)
		for n, c := range image {
			l.cellTerms[l.place(c)] = append(l.cellTerms[l.place(c)], newTerm(len(l.empty), strides[n]))
		}
		l.empty = append(l.empty, int32(t.start))
	}
	l.tables = append(l.tables, t)
	l.weights += t.len
}

// positionsIn returns where each cell of image lies in cells, or nil if one does not.
func positionsIn(cells, image []hex.Cell) []int {
	positions := make([]int, len(image))
	for n, c := range image {
		if positions[n] = slices.Index(cells, c); positions[n] < 0 {
			return nil
		}
	}
	return positions
}

// newTerms merges the terms of a shape's cells at each anchor, by place.
func (l *layout) newTerms(shape hex.Shape) [][]term {
	table := make([][]term, l.span*l.span)
	empty := hex.NewBoard(l.radius)
	anchors := empty.Anchors(shape)
	merged := make([]term, 0, 8*shape.Len()*anchors.Len()) // each anchor's terms follow the last one's in memory
	for anchor := range anchors.All() {
		merged = merged[len(merged):]
		for _, offset := range shape.Offsets() {
			for _, t := range l.cellTerms[l.place(anchor.Add(offset))] {
				if n := slices.IndexFunc(merged, func(m term) bool { return m.patch() == t.patch() }); n >= 0 {
					merged[n] += newTerm(0, int(t.stride()))
				} else {
					merged = append(merged, t)
				}
			}
		}
		table[l.place(anchor)] = merged
	}
	return table
}

// representatives returns, for each entry, the lowest entry that stands for a
// symmetric pattern. A symmetric net gives the two one weight.
func (l *layout) representatives() []int32 {
	lowest := make([]int32, l.weights)
	for _, t := range l.tables {
		for index := range t.len {
			lowest[t.start+index] = int32(t.start + index)
		}
		images := make([]int32, t.len)
		for _, twin := range t.twins {
			for bit, to := range twin {
				for rest := range 1 << bit {
					index := 1<<bit | rest
					images[index] = 1<<to | images[rest]
					lowest[t.start+index] = min(lowest[t.start+index], int32(t.start)+images[index])
				}
			}
		}
	}
	return lowest
}
