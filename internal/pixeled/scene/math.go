package scene

import (
	"image/color"
	"math"

	"github.com/cubby/cubby/internal/pixeled/block"
)

// Color is red, green and blue, where 1 is the brightest that a screen shows.
type Color struct{ R, G, B float64 }

func grey(v float64) Color { return Color{v, v, v} }

func (c Color) plus(d Color) Color     { return Color{c.R + d.R, c.G + d.G, c.B + d.B} }
func (c Color) times(d Color) Color    { return Color{c.R * d.R, c.G * d.G, c.B * d.B} }
func (c Color) scaled(k float64) Color { return Color{c.R * k, c.G * k, c.B * k} }
func (c Color) luma() float64          { return 0.3*c.R + 0.55*c.G + 0.15*c.B }

func (c Color) towards(d Color, share float64) Color {
	return c.scaled(1 - share).plus(d.scaled(share))
}

func (c Color) each(f func(float64) float64) Color { return Color{f(c.R), f(c.G), f(c.B)} }

// Opaque returns the colour in bytes.
func (c Color) Opaque() color.RGBA { return color.RGBA{byteOf(c.R), byteOf(c.G), byteOf(c.B), 255} }

func colorOf(r, g, b uint8) Color { return Color{float64(r), float64(g), float64(b)}.scaled(1.0 / 255) }

func byteOf(v float64) uint8 { return uint8(255*clamp01(v) + 0.5) }

func clamp01(v float64) float64 { return min(max(v, 0), 1) }

// ramp goes from 0 to 1 as x goes from one value to the other, and stays there.
func ramp(from, to, x float64) float64 { return clamp01((x - from) / (to - from)) }

func lerp(a, b, share float64) float64 { return a + (b-a)*share }

// ease moves v towards target, closing the gap at the given rate a second.
func ease(v, target, rate, dt float64) float64 { return lerp(target, v, math.Exp(-rate*dt)) }

func fract(v float64) float64 { return v - math.Floor(v) }

func vec(x, y, z float64) block.Vec { return block.Vec{X: x, Y: y, Z: z} }

func dot(a, b block.Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

func cross(a, b block.Vec) block.Vec {
	return vec(a.Y*b.Z-a.Z*b.Y, a.Z*b.X-a.X*b.Z, a.X*b.Y-a.Y*b.X)
}

func unit(v block.Vec) block.Vec { return v.Mul(1 / v.Len()) }

// A pose places a model: where its origin is, and where one unit along each of its axes leads.
type pose struct{ origin, x, y, z block.Vec }

func poseAt(origin block.Vec) pose { return pose{origin, vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)} }

func (p pose) direction(v block.Vec) block.Vec {
	return p.x.Mul(v.X).Add(p.y.Mul(v.Y)).Add(p.z.Mul(v.Z))
}

func (p pose) point(v block.Vec) block.Vec { return p.origin.Add(p.direction(v)) }

// The methods below act along the pose's own axes.

func (p pose) moved(x, y, z float64) pose { return pose{p.point(vec(x, y, z)), p.x, p.y, p.z} }

func (p pose) scaled(k float64) pose { return pose{p.origin, p.x.Mul(k), p.y.Mul(k), p.z.Mul(k)} }

func (p pose) yawed(angle float64) pose {
	p.z, p.x = turn(p.z, p.x, angle)
	return p
}

func (p pose) pitched(angle float64) pose {
	p.y, p.z = turn(p.y, p.z, angle)
	return p
}

func (p pose) rolled(angle float64) pose {
	p.x, p.y = turn(p.x, p.y, angle)
	return p
}

// turn turns a towards b, and b with it.
func turn(a, b block.Vec, angle float64) (block.Vec, block.Vec) {
	sin, cos := math.Sincos(angle)
	return a.Mul(cos).Add(b.Mul(sin)), b.Mul(cos).Sub(a.Mul(sin))
}
