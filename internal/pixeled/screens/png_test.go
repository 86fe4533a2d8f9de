package screens

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"
)

func TestTheStandardLibraryReadsOurPNGs(t *testing.T) {
	noise := image.NewRGBA(image.Rect(0, 0, 500, 400))
	_, _ = rand.NewChaCha8([32]byte{1}).Read(noise.Pix)
	for i := 3; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = 255
	}
	for _, part := range []image.Rectangle{noise.Rect, image.Rect(7, 9, 8, 10), image.Rect(30, 20, 222, 128)} {
		data, err := encodePNG(noise.SubImage(part).(*image.RGBA))
		if err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(bytes.NewReader(data))
		if err != nil || got.Bounds().Size() != part.Size() {
			t.Fatalf("%v: %v", part, err)
		}
		for y := range part.Dy() {
			for x := range part.Dx() {
				if want := noise.At(part.Min.X+x, part.Min.Y+y); got.At(x, y) != want {
					t.Fatalf("%v: pixel %d, %d is %v, not %v", part, x, y, got.At(x, y), want)
				}
			}
		}
	}
}
