package screens

import (
	"flag"
	"image"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

var picturesDir = flag.String("pictures", "", "draw the manual's pictures into this folder; needs a display")

// inFrame runs the tests inside one frame of a window, where they may draw.
type inFrame struct{ m *testing.M }

func (f inFrame) Update() error {
	f.m.Run()
	return ebiten.Termination
}

func (inFrame) Draw(*ebiten.Image)         {}
func (inFrame) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	if flag.Parse(); *picturesDir == "" {
		m.Run()
	} else if err := ebiten.RunGame(inFrame{m}); err != nil {
		log.Fatal(err)
	}
}

// draw draws the latest frame, with everything in view loaded.
func (p *player) draw() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(p.Viewport.Width), int(p.Viewport.Height)))
	window := ebiten.NewImage(img.Rect.Dx(), img.Rect.Dy())
	defer window.Deallocate()
	p.settings.AdaptiveResolution = false
	p.Frames(1)
	p.eyes.renderer.Settle(&p.eyes.frame)
	p.Frames(2 * mapSide / mapRowsAtATime)
	p.App.Context().Draw(window)
	window.ReadPixels(img.Pix)
	return img
}

func (p *player) picture(name string) {
	data, err := encodePNG(p.draw())
	if err == nil {
		err = os.WriteFile(filepath.Join(*picturesDir, name+".png"), data, 0o600)
	}
	p.must(err == nil, "%v", err)
}
