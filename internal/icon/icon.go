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
	// Each face is four tiles, lighter and darker in turn.
	faces = [3][2]color.RGBA{
		{{0x98, 0xda, 0x70, 0xff}, {0x7c, 0xc2, 0x5a, 0xff}}, // top
		{{0xff, 0xc6, 0x62, 0xff}, {0xf7, 0xad, 0x42, 0xff}}, // right
		{{0xf0, 0x82, 0x48, 0xff}, {0xdc, 0x68, 0x33, 0xff}}, // left
	}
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

func polar(radius, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{radius * cos, radius * sin}
}

func drawBlock(img *image.RGBA, radius float64) {
	const gap = 0.022 // around each tile, as a share of a face's side
	for face, shades := range faces {
		angle := 210 + 120*float64(face)
		a, b := polar(radius, angle), polar(radius, angle+120)
		at := func(u, v float64) point { return point{u*a.x + v*b.x, u*a.y + v*b.y} }
		for i := range 2 {
			for j := range 2 {
				u, v, side := float64(i)/2+gap, float64(j)/2+gap, 0.5-2*gap
				fill(img, shades[(i+j)%2], []point{at(u, v), at(u+side, v), at(u+side, v+side), at(u, v+side)})
			}
		}
	}
}

func roundedSquare(half, corner float64) []point {
	var outline []point
	for quarter := range 4 {
		start := 90 * float64(quarter)
		centre := polar((half-corner)*math.Sqrt2, start+45)
		for step := range 31 {
			p := polar(corner, start+3*float64(step))
			outline = append(outline, point{centre.x + p.x, centre.y + p.y})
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
