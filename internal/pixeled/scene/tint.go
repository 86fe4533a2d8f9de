package scene

import (
	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/scene/art"
	"github.com/cubby/cubby/internal/pixeled/terrain"
	"github.com/cubby/cubby/internal/pixeled/world"
)

const (
	tintPitch = 8
	tintNodes = terrain.Side/tintPitch + 1
)

// chunkTints is the biomes' tint of greenery over one chunk, on a coarse grid that it shares with its
// neighbours, so that one biome shades into the next.
type chunkTints struct {
	origin block.Pos
	nodes  [tintNodes][tintNodes]Color
}

func tintsOf(w *world.World, cp world.ChunkPos) chunkTints {
	t := chunkTints{origin: cp.Origin()}
	for j := -1; j <= tintNodes; j++ {
		for i := -1; i <= tintNodes; i++ {
			tint := w.Biome(t.origin.X+i*tintPitch, t.origin.Z+j*tintPitch).Tint(block.Grass)
			for z := max(j-1, 0); z <= min(j+1, tintNodes-1); z++ {
				for x := max(i-1, 0); x <= min(i+1, tintNodes-1); x++ {
					t.nodes[z][x] = t.nodes[z][x].plus(Color{tint[0], tint[1], tint[2]}.towards(grey(1), 0.2).scaled(1.0 / 9))
				}
			}
		}
	}
	return t
}

// at returns the tint of a column. No two neighbours are quite alike, which hides the repeating texture.
func (t *chunkTints) at(column int) Color {
	x, z := column%terrain.Side, column/terrain.Side
	i, j := x/tintPitch, z/tintPitch
	u, v := (float64(x%tintPitch)+0.5)/tintPitch, (float64(z%tintPitch)+0.5)/tintPitch
	tint := t.nodes[j][i].towards(t.nodes[j][i+1], u).towards(t.nodes[j+1][i].towards(t.nodes[j+1][i+1], u), v)
	luck := art.Random(t.origin.X+x, t.origin.Z+z, 17) - 0.5
	return tint.times(Color{1 + 0.09*luck, 1 + 0.05*luck, 1})
}

func (t *chunkTints) packed(column int) uint32 {
	c := t.at(column).scaled(0.5)
	return uint32(byteOf(c.R)) | uint32(byteOf(c.G))<<8 | uint32(byteOf(c.B))<<16
}
