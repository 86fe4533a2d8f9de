package terrain

import "math"

// wave is fractal gradient noise from about -1 to 1, with a standard deviation near 0.3.
// Each octave has its own seed, offset and turn, so no lattice shows and the origin is not special.
type wave []octave

type octave struct {
	seed      uint32
	cos, sin  float64 // the turn, scaled by the frequency
	frequency float64
	x0, z0    float64
	amplitude float64
}

func newWave(random *Random, length float64, octaves int) wave {
	w := make(wave, octaves)
	amplitude := 1.0
	if octaves > 1 {
		amplitude = 0.85
	}
	for i := range w {
		// A rational point on the unit circle needs no sine.
		t := random.Next()
		tt := float64(t * t)
		w[i] = octave{
			seed: uint32(random.Next() * (1 << 32)),
			cos:  (1 - tt) / (1 + tt) / length, sin: 2 * t / (1 + tt) / length,
			frequency: 1 / length,
			x0:        random.Next(), z0: random.Next(),
			amplitude: amplitude,
		}
		length, amplitude = length/2.1, amplitude/2
	}
	return w
}

func (o *octave) turn(x, z float64) (u, v float64) {
	return float64(x*o.cos) - float64(z*o.sin) + o.x0, float64(x*o.sin) + float64(z*o.cos) + o.z0
}

// slope returns one of 256 evenly spaced numbers between -1 and 1.
func slope(bits uint32) float64 { return (float64(bits&255) - 127.5) / 128 }

// corner splits a coordinate into its lattice cell, its place in it and the eased weight of that.
func corner(c float64) (cell int, f, weight float64) {
	floor := math.Floor(c)
	f = c - floor
	return int(floor), f, float64(f * f * (3 - float64(2*f)))
}

func (w wave) at(x, z float64) float64 {
	var sum float64
	for n := range w {
		o := &w[n]
		u, v := o.turn(x, z)
		i, fx, wx := corner(u)
		k, fz, wz := corner(v)
		dot := func(di, dk int, dx, dz float64) float64 {
			bits := hashBits(i+di, 0, k+dk, o.seed)
			return float64(slope(bits)*dx) + float64(slope(bits>>8)*dz)
		}
		near := lerp(dot(0, 0, fx, fz), dot(1, 0, fx-1, fz), wx)
		far := lerp(dot(0, 1, fx, fz-1), dot(1, 1, fx-1, fz-1), wx)
		sum += float64(lerp(near, far, wz) * o.amplitude)
	}
	return float64(sum * 1.8)
}

// at3 is the same in three dimensions.
func (w wave) at3(x, y, z float64) float64 {
	var sum float64
	for n := range w {
		o := &w[n]
		u, v := o.turn(x, z)
		i, fx, wx := corner(u)
		j, fy, wy := corner(float64(y*o.frequency) + o.x0)
		k, fz, wz := corner(v)
		var dots [8]float64
		for c := range dots {
			di, dj, dk := c&1, c>>1&1, c>>2
			bits := hashBits(i+di, j+dj, k+dk, o.seed)
			dots[c] = float64(slope(bits)*(fx-float64(di))) + float64(slope(bits>>8)*(fy-float64(dj))) +
				float64(slope(bits>>16)*(fz-float64(dk)))
		}
		sum += float64(blend(&dots, wx, wy, wz) * o.amplitude)
	}
	return float64(sum * 1.8)
}

// blend interpolates between the corners of a cube, listed with x changing fastest, then y.
func blend(c *[8]float64, x, y, z float64) float64 {
	near := lerp(lerp(c[0], c[1], x), lerp(c[2], c[3], x), y)
	far := lerp(lerp(c[4], c[5], x), lerp(c[6], c[7], x), y)
	return lerp(near, far, z)
}
