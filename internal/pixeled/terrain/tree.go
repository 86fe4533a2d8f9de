package terrain

import "github.com/cubby/cubby/internal/pixeled/block"

// Brush receives the blocks of a tree. Unless force is set, a block belongs only in an empty cell.
type Brush func(x, y, z int, id block.ID, force bool)

// disc offers the cells of one layer whose squared distance from x, z is at most reach2.
func (put Brush) disc(x, y, z, reach2 int, id block.ID) {
	for dz := -treeReach; dz <= treeReach; dz++ {
		for dx := -treeReach; dx <= treeReach; dx++ {
			if dx*dx+dz*dz <= reach2 {
				put(x+dx, y, z+dz, id, false)
			}
		}
	}
}

// layer is one disc of foliage, dy above the top of the trunk.
type layer struct{ dy, reach2 int }

// tree is a trunk of some height under a crown.
type tree struct {
	log, leaves block.ID
	trunk       int
	crown       []layer
	tipped      bool // foliage replaces the top of the trunk
}

var (
	oakCrown   = []layer{{-2, 2}, {-1, 4}, {0, 1}, {1, 0}}
	birchCrown = []layer{{-1, 8}, {0, 8}, {1, 1}, {2, 1}}
	swampCrown = []layer{{0, 10}}
)

func oak(trunk int) tree { return tree{block.Log, block.Leaves, trunk, oakCrown, false} }

// draw grows the tree from the ground block at x, y, z.
func (t tree) draw(put Brush, x, y, z int) {
	top := y + t.trunk
	for ty := y + 1; ty <= top; ty++ {
		put(x, ty, z, t.log, true)
	}
	for _, l := range t.crown {
		put.disc(x, top+l.dy, z, l.reach2, t.leaves)
	}
	if t.tipped {
		put(x, top, z, t.leaves, true)
		put(x, top+1, z, t.leaves, true)
	}
}

// wildTree returns the tree that the original game grows on a column. It may be the zero tree,
// which draws nothing.
func wildTree(seed uint32, x, z int, col Column) tree {
	size := Hash(x, 11, z, seed)
	switch {
	case col.Biome == Snow:
		n := 6 + int(4*size)
		return tree{block.SpruceLog, block.SpruceNeedles, n, []layer{{2 - n, 5}, {3 - n, 2}, {4 - n, 5}, {6 - n, 2}}, true}
	case col.Biome == Swamp:
		return tree{block.Log, block.Leaves, 4 + int(3*size), swampCrown, false}
	case Hash(x, 23, z, seed^0x5A11) < 0.42:
		n := 5 + int(4*Hash(x, 17, z, seed))
		if col.Height+n >= 61 {
			return tree{}
		}
		return tree{block.BirchLog, block.BirchLeaves, n, birchCrown, false}
	case col.Biome == Savanna:
		return oak(5 + int(3*size))
	default:
		return oak(4 + int(3*size))
	}
}

// GrowSapling draws the tree that a sapling at p becomes.
func GrowSapling(put Brush, seed uint32, p block.Pos, biome Biome) {
	odds := biomes[Plains].trees
	if biome == Forest {
		odds = biomes[Forest].trees
	}
	var t tree
	if biome == Snow || biome == Swamp || Hash(p.X, 7, p.Z, seed) <= odds {
		t = wildTree(seed, p.X, p.Z, Column{p.Y - 1, biome})
	}
	if t.trunk == 0 {
		t = oak(5)
	}
	t.draw(put, p.X, p.Y-1, p.Z)
}
