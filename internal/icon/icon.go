// Package icon draws Cubby's icon at any size: a block seen from its corner, which is also a hexagon.
package icon

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

var (
	night = color.RGBA{0x20, 0x1a, 0x28, 0xff}
	faces = [...]color.RGBA{{0x86, 0xcc, 0x62, 0xff}, {0xff, 0xb8, 0x4d, 0xff}, {0xe8, 0x74, 0x3b, 0xff}} // top, right, left
)

// Tile returns the icon on a rounded square with clear corners.
func Tile(size int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	fill(img, night, roundedSquare(0.48, 0.2))
	drawBlock(img, 0.38)
	return img
}

// Tiles returns the icon in the sizes that window managers and file browsers choose from.
func Tiles() []image.Image {
	return []image.Image{Tile(16), Tile(32), Tile(48), Tile(128)}
}

// Full returns the icon on a background that reaches the edges, for systems that cut their own shape from it.
func Full(size int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	fill(img, night, roundedSquare(0.5, 0))
	drawBlock(img, 0.29)
	return img
}

// A point is measured from the icon's centre, in units of its width, with y downwards.
type point struct{ x, y float64 }

func (p point) add(q point) point { return point{p.x + q.x, p.y + q.y} }

func polar(radius, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{radius * cos, radius * sin}
}

func drawBlock(img *image.RGBA, radius float64) {
	const gap = 0.06 // between each face and the centre, as a share of the radius
	for i, face := range faces {
		angle := 210 + 120*float64(i)
		hub := polar(gap*radius, angle+60)
		corner := func(turn float64) point { return hub.add(polar((1-gap)*radius, angle+turn)) }
		fill(img, face, []point{hub, corner(0), corner(60), corner(120)})
	}
}

func roundedSquare(half, corner float64) []point {
	var outline []point
	for quarter := range 4 {
		start := 90 * float64(quarter)
		centre := polar((half-corner)*math.Sqrt2, start+45)
		for step := range 31 {
			outline = append(outline, centre.add(polar(corner, start+3*float64(step))))
		}
	}
	return outline
}

func fill(img *image.RGBA, c color.RGBA, outline []point) {
	size := img.Bounds().Dx()
	pixel := func(p point) (x, y float32) {
		return float32((p.x + 0.5) * float64(size)), float32((p.y + 0.5) * float64(size))
	}
	r := vector.NewRasterizer(size, size)
	r.MoveTo(pixel(outline[0]))
	for _, p := range outline[1:] {
		r.LineTo(pixel(p))
	}
	r.ClosePath()
	r.Draw(img, img.Bounds(), image.NewUniform(c), image.Point{})
}
