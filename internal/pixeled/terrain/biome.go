package terrain

import "github.com/cubby/cubby/internal/pixeled/block"

// Biome is the climate of a column.
type Biome uint8

// The biomes, numbered as in the original game.
const (
	Plains Biome = iota
	Forest
	Desert
	Snow
	Savanna
	Swamp
	Mountains

	// BiomeCount is the number of biomes.
	BiomeCount = iota
)

var biomes = [BiomeCount]struct {
	name          string
	green         [3]float64
	trees, plants float64 // the share of columns that grow one
}{
	Plains:    {"plains", [3]float64{0.47, 0.75, 0.35}, 0.012, 0.07},
	Forest:    {"forest", [3]float64{0.33, 0.65, 0.28}, 0.055, 0.10},
	Desert:    {"desert", [3]float64{0.72, 0.78, 0.42}, 0, 0},
	Snow:      {"snow", [3]float64{0.72, 0.82, 0.78}, 0.03, 0},
	Savanna:   {"savanna", [3]float64{0.70, 0.72, 0.34}, 0.006, 0.16},
	Swamp:     {"swamp", [3]float64{0.36, 0.53, 0.27}, 0.03, 0.30},
	Mountains: {"mountains", [3]float64{0.55, 0.68, 0.45}, 0.004, 0},
}

func (b Biome) String() string { return biomes[b].name }

// Tint returns the factors by which the biome scales the red, green and blue of a block.
// They are 1 for a block that takes no tint.
func (b Biome) Tint(id block.ID) [3]float64 {
	tint := [3]float64{1, 1, 1}
	if !id.Info().Tinted {
		return tint
	}
	home := Plains
	if id == block.Leaves || id == block.SpruceNeedles {
		home = Forest
	}
	for i := range tint {
		tint[i] = min(1.3, biomes[b].green[i]/biomes[home].green[i])
	}
	return tint
}
