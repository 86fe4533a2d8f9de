package world

import (
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/terrain"
)

// ChunkPos is the place of a chunk, in units of terrain.Side.
type ChunkPos struct{ X, Z int }

// ChunkOf returns the place of the chunk that holds p.
func ChunkOf(p block.Pos) ChunkPos { return ChunkPos{p.X >> 4, p.Z >> 4} }

// Origin returns the chunk's lowest cell.
func (cp ChunkPos) Origin() block.Pos {
	return block.Pos{X: cp.X * terrain.Side, Z: cp.Z * terrain.Side}
}

// At returns the position of the chunk's cell number i.
func (cp ChunkPos) At(i int) block.Pos { return cp.Origin().Add(local(i)) }

func (cp ChunkPos) side(f block.Face) ChunkPos {
	return ChunkPos{cp.X + f.Normal().X, cp.Z + f.Normal().Z}
}

func index(p block.Pos) int { return terrain.Index(p.X, p.Y, p.Z) }

func local(i int) block.Pos { return block.Pos{X: i & 15, Y: i >> 8, Z: i >> 4 & 15} }

// Chunk is a loaded part of the world, open for reading only.
// Its arrays are indexed by terrain.Index.
type Chunk struct {
	near [4]*Chunk // the loaded neighbours, by block.Face

	Pos ChunkPos
	// CellRevision and LightRevision grow whenever a cell or its light changes. A chunk that is
	// unloaded and loaded again is a new Chunk, and counts from the start.
	CellRevision, LightRevision int
	// LayerRevision grows whenever a cell or its light changes at that y.
	LayerRevision [terrain.Height]uint32

	terrain.Chunk
	Variants [terrain.Volume]block.Variant
	Light    [terrain.Volume]Light
	// Heights is, for each column, the lowest y from which there is only air.
	Heights [terrain.Area]uint8
}

// Cell returns the chunk's cell number i.
func (c *Chunk) Cell(i int) block.Cell { return block.Cell{ID: c.Blocks[i], Variant: c.Variants[i]} }

// measure sets a column's height, given that there is only air from top upwards.
func (c *Chunk) measure(column, top int) {
	for top > 0 && c.Blocks[column+(top-1)*terrain.Area] == block.Air {
		top--
	}
	c.Heights[column] = uint8(top)
}

// Region is the cells from Min up to, but not including, Max. The zero Region is empty.
type Region struct{ Min, Max block.Pos }

// Span returns the smallest region that holds both a and b.
func Span(a, b block.Pos) Region { return Region{}.with(a).with(b) }

// Empty reports whether the region has no cells.
func (r Region) Empty() bool { return r.Min == r.Max }

// Size returns the region's extent along each axis.
func (r Region) Size() block.Pos { return r.Max.Sub(r.Min) }

// Cells yields the region's cells, layer by layer from the bottom.
func (r Region) Cells(yield func(block.Pos) bool) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for z := r.Min.Z; z < r.Max.Z; z++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(block.Pos{X: x, Y: y, Z: z}) {
					return
				}
			}
		}
	}
}

func (r Region) with(p block.Pos) Region {
	if r.Empty() {
		r = Region{p, p}
	}
	return Region{
		block.Pos{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y), Z: min(r.Min.Z, p.Z)},
		block.Pos{X: max(r.Max.X, p.X+1), Y: max(r.Max.Y, p.Y+1), Z: max(r.Max.Z, p.Z+1)},
	}
}
