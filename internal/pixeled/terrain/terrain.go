// Package terrain generates Pixeled's worlds. A chunk is a pure function of the kind of world,
// the seed and its place: the same on every processor, in any order, and in every release.
//
// To keep it so, every product that is later added to is wrapped in float64(), which stops
// the compiler from fusing the two operations.
package terrain

import (
	"fmt"
	"strings"

	"github.com/cubby/cubby/internal/pixeled/block"
)

const (
	// Version is the version of the generators, which saves record.
	Version = 1

	// Side is the width of a chunk, in x and in z.
	Side = 16
	// Height is the height of a chunk, and of the tallest worlds.
	Height = 64
	// Area is the number of columns in a chunk.
	Area = Side * Side
	// Volume is the number of cells in a chunk.
	Volume = Area * Height
	// SeaLevel is the y of the sea's top block.
	SeaLevel = 20
	// Limit is how far an Endless world reaches from its origin.
	Limit = 1 << 24
)

// Kind is a kind of world.
type Kind uint8

// The kinds. Saves store these numbers.
const (
	Classic Kind = iota // 128x64x128, as in the original's web edition
	Small               // 96x48x96, as in its desktop editions
	Flat                // 128x64x128 of level grass
	Endless
)

var kindNames = [...]string{"classic", "small", "flat", "endless"}

// String returns the name used by flags and links.
func (k Kind) String() string { return kindNames[k] }

// ParseKind is the inverse of String, in any case.
func ParseKind(name string) (Kind, error) {
	for k, known := range kindNames {
		if strings.EqualFold(name, known) {
			return Kind(k), nil
		}
	}
	return 0, fmt.Errorf("unknown kind of world %q: use classic, small, flat or endless", name)
}

// Bounds returns the cells of a world of this kind: from lo up to, but not including, hi.
func (k Kind) Bounds() (lo, hi block.Pos) {
	switch k {
	case Small:
		return lo, block.Pos{X: 96, Y: 48, Z: 96}
	case Endless:
		return block.Pos{X: -Limit, Z: -Limit}, block.Pos{X: Limit, Y: Height, Z: Limit}
	default:
		return lo, block.Pos{X: 128, Y: Height, Z: 128}
	}
}

// Contains reports whether p is a cell of a world of this kind.
func (k Kind) Contains(p block.Pos) bool {
	lo, hi := k.Bounds()
	return lo.X <= p.X && p.X < hi.X && lo.Y <= p.Y && p.Y < hi.Y && lo.Z <= p.Z && p.Z < hi.Z
}

// Chunk is 16x64x16 cells of a world.
type Chunk struct {
	Blocks [Volume]block.ID // at Index(x, y, z)
	Biomes [Area]Biome      // at Index(x, 0, z)
}

// Index returns where a chunk keeps the cell at x, y, z. Both world and chunk coordinates serve.
func Index(x, y, z int) int { return y<<8 | (z&15)<<4 | x&15 }

// Column is the outline of one column of terrain.
type Column struct {
	Height int // the y of the ground's top block, before caves and trees
	Biome  Biome
}

// Generator makes one world. It never changes, so any number of goroutines may use it.
type Generator interface {
	// Column describes the column at x, z.
	Column(x, z int) Column
	// Fill writes the chunk whose lowest corner is at cx*Side, cz*Side into c, which must be zero.
	Fill(c *Chunk, cx, cz int)
	// Spawn returns where a player starts, and facing which way. In the original's worlds that
	// depends on the blocks as they are now, which it reads through at. A long search calls pause often.
	Spawn(at func(block.Pos) block.ID, pause func()) Start
}

// Start is a place and a view to begin from.
type Start struct {
	Feet       block.Vec
	Yaw, Pitch float64
}

// New returns the generator of a world.
func New(kind Kind, seed uint32) Generator {
	switch kind {
	case Small:
		return newSmall(seed)
	case Flat:
		return flat{seed}
	case Endless:
		return newEndless(seed)
	default:
		return newClassic(seed)
	}
}

// canvas is a chunk being generated, addressed in world coordinates.
type canvas struct {
	*Chunk
	x0, z0 int
}

func (c canvas) holds(x, y, z int) bool {
	return uint(x-c.x0) < Side && uint(z-c.z0) < Side && uint(y) < Height
}

func (c canvas) at(x, y, z int) block.ID { return c.Blocks[Index(x, y, z)] }

// put is the canvas's Brush. It drops what falls outside the chunk.
func (c canvas) put(x, y, z int, id block.ID, force bool) {
	if c.holds(x, y, z) && (force || c.at(x, y, z) == block.Air) {
		c.Blocks[Index(x, y, z)] = id
	}
}

// stack fills a column of the chunk from y0 to y1 inclusive.
func (c canvas) stack(x, z, y0, y1 int, id block.ID) {
	for y := max(y0, 0); y <= y1; y++ {
		c.Blocks[Index(x, y, z)] = id
	}
}

// columns yields the x and z of the chunk's columns and of those up to margin outside it,
// row by row. Features overlap, so this order is part of every generator.
func (c canvas) columns(margin int) func(yield func(x, z int) bool) {
	return func(yield func(x, z int) bool) {
		for z := c.z0 - margin; z < c.z0+Side+margin; z++ {
			for x := c.x0 - margin; x < c.x0+Side+margin; x++ {
				if !yield(x, z) {
					return
				}
			}
		}
	}
}

// inset reports whether a column is at least margin from every edge of a square world.
func inset(x, z, margin, size int) bool {
	return min(x, z) >= margin && max(x, z) < size-margin
}
