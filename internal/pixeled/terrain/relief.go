package terrain

import (
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
)

// relief is the lie of the land that Classic and Small worlds share.
type relief struct {
	*noise
	mean float64 // of the continent noise over the map, which puts a coast in every world
	top  int
}

func newRelief(seed uint32, size, stride, top int) relief {
	r := relief{noise: newNoise(seed), top: top}
	for x := 0; x < size; x += stride {
		for z := 0; z < size; z += stride {
			r.mean += r.continent(x, z)
		}
	}
	r.mean /= float64(size / stride * size / stride)
	return r
}

func (r relief) plane(x, z int, scale, x0, z0 float64, octaves int) float64 {
	return r.fbm2(scaled(x, scale, x0), scaled(z, scale, z0), octaves)
}

func (r relief) continent(x, z int) float64 { return r.plane(x, z, 0.0038, 0, 0, 5) }

func (r relief) climate(x, z int) (warmth, wetness float64) {
	return r.plane(x, z, 0.0031, 7.3, 2.1, 3), r.plane(x, z, 0.0043, -4.7, 9.4, 3)
}

func (r relief) height(x, z int) int {
	land := clamp01((r.continent(x, z) - (r.mean - 0.065)) / 0.14)
	ridge := math.Abs(r.plane(x, z, 0.011, 31, -17, 3)-0.5) * 2
	inland := clamp01((land - 0.58) / 0.42)
	hills := float64((r.plane(x, z, 0.021, 11, -5, 3) - 0.5) * (3 + float64(land*8)))
	grain := float64((r.plane(x, z, 0.085, -3, 19, 2) - 0.5) * 1.8)
	h := 11 + float64(math.Pow(land, 1.1)*38) + float64(ridge*ridge*ridge*9*inland) + hills + grain
	return max(2, min(r.top, int(math.Floor(h))))
}

// spiral finds the first open, dry ground on a spiral out from the middle of a square world.
func spiral(g Generator, at func(block.Pos) block.ID, size int, radius, growth float64) block.Vec {
	middle := float64(size / 2)
	for k := range 400 {
		sin, cos := math.Sincos(float64(k) * 0.7)
		r := scaled(k, growth, radius)
		x, z := int(math.Floor(middle+float64(cos*r))), int(math.Floor(middle+float64(sin*r)))
		if !inset(x, z, 2, size) {
			continue
		}
		ground := block.Pos{X: x, Y: g.Column(x, z).Height, Z: z}
		if ground.Y > SeaLevel+2 && standsOn(at, ground) {
			return ground.Side(block.Up).Floor()
		}
	}
	return block.Vec{X: middle + 0.5, Y: 26, Z: middle + 0.5}
}

func standsOn(at func(block.Pos) block.ID, ground block.Pos) bool {
	feet := ground.Side(block.Up)
	return at(ground) != block.Air && at(feet) == block.Air && at(feet.Side(block.Up)) == block.Air
}
