package terrain

import "github.com/cubby/cubby/internal/pixeled/block"

// plant may grow grass, a flower or a cactus on a column.
func plant(c canvas, seed uint32, x, z int, col Column) {
	h := col.Height
	if !c.holds(x, h, z) || c.at(x, h+1, z) != block.Air {
		return
	}
	if ground := c.at(x, h, z); ground != block.Grass && ground != block.Sand {
		return
	}
	cover := biomes[col.Biome].plants
	switch r := Hash(x, 29, z, seed^0x2F1D); {
	case col.Biome == Desert && r < 0.02:
		top := h + 1 + int(3*Hash(x, 41, z, seed))
		for y := h + 1; y <= top && c.at(x, y, z) == block.Air; y++ {
			c.put(x, y, z, block.Cactus, false)
		}
	case col.Biome == Desert && r < 0.035, r < cover*0.75:
		c.put(x, h+1, z, block.TallGrass, false)
	case r < cover:
		c.put(x, h+1, z, block.Flower, false)
	}
}

func pumpkin(c canvas, seed uint32, x, z int, col Column) {
	if (col.Biome == Plains || col.Biome == Forest) && Hash(x, 41, z, seed^0x7F4A) <= 0.004 {
		c.put(x, col.Height+1, z, block.Pumpkin, false)
	}
}

func hasBoulder(seed uint32, x, z int) bool { return Hash(x, 53, z, seed^0x71A3) <= 0.004 }

func boulder(c canvas, x, z int, col Column) {
	rock := block.Stone
	switch col.Biome {
	case Mountains, Snow:
		rock = block.Gravel
	case Swamp, Forest:
		rock = block.MossyStone
	default:
	}
	Brush(c.put).disc(x, col.Height, z, 2, rock)
	Brush(c.put).disc(x, col.Height+1, z, 1, rock)
}
