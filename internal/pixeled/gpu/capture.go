package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cubby/cubby/internal/pixeled/block"
	"github.com/cubby/cubby/internal/pixeled/scene"
)

// Capture returns a frame as a picture, with everything in view loaded. Each pixel is the mean of samples
// by samples rays, or fewer if the device cannot hold an image that large: 1 suits a screenshot, and 2 or 3
// a thumbnail or a photo. A picture that is itself too large is made smaller.
func (r *Renderer) Capture(f *scene.Frame, width, height, samples int) *image.RGBA {
	size := image.Pt(max(width, 1), max(height, 1))
	limit := min(maxImageSize(), maxCapture)
	if longest := max(size.X, size.Y); longest > limit {
		size = image.Pt(max(size.X*limit/longest, 1), max(size.Y*limit/longest, 1))
	}
	samples = max(1, min(samples, limit/max(size.X, size.Y)))

	r.Settle(f)
	r.Effects.Advance(r.textures.world, f)
	large := readBack(size.Mul(samples), func(dst *ebiten.Image) { r.paint(dst, f, 1) })
	if r.view != nil {
		r.view.Deallocate()
		r.view = nil
	}
	return shrink(large, samples)
}

// maxCapture bounds the memory that a capture takes.
const maxCapture = 4096

func readBack(size image.Point, draw func(*ebiten.Image)) *image.RGBA {
	dst := newImage(size)
	defer dst.Deallocate()
	draw(dst)
	img := image.NewRGBA(dst.Bounds())
	dst.ReadPixels(img.Pix)
	return img
}

// shrink averages squares of n by n pixels.
func shrink(large *image.RGBA, n int) *image.RGBA {
	if n == 1 {
		return large
	}
	img := image.NewRGBA(image.Rectangle{Max: large.Rect.Max.Div(n)})
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:][:img.Stride]
		for i := range row {
			sum, corner := n*n/2, large.PixOffset(i/4*n, y*n)+i%4
			for dy := range n {
				for dx := range n {
					sum += int(large.Pix[corner+dy*large.Stride+4*dx])
				}
			}
			row[i] = uint8(sum / (n * n))
		}
	}
	return img
}

// iconSize is large enough for a hotbar slot on a dense screen.
const iconSize = 128

var icons [block.Count]*ebiten.Image

// Icon returns a square picture of a block in its true shape, to be scaled with a linear filter.
func Icon(id block.ID) *ebiten.Image {
	if icons[id] == nil {
		icons[id] = ebiten.NewImageFromImage(scene.Icon(id, iconSize))
	}
	return icons[id]
}
