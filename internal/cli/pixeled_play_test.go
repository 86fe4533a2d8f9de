package cli

import (
	"strings"
	"testing"
)

func TestPixeledRefusesBadValuesBeforeOpeningAWindow(t *testing.T) {
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	for args, want := range map[string]string{
		"--width 0":                   "--width 0",
		"--height 999999":             "--height 999999",
		"--scale -1":                  "--scale -1",
		"--fps 0":                     "--fps 0",
		"--width 4000 --scale 3":      "too large",
		"--mode peaceful":             "survival, creative",
		"--world round":               "classic",
		"--daily 2026-02-30":          "YYYY-MM-DD",
		"--daily 2026-03-10 --seed 1": "its own seed",
	} {
		_, stderr, status := runPixeled(append(strings.Fields(args), "--data-dir", t.TempDir())...)
		if status == 0 || !strings.Contains(stderr, want) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: status %d and %q, want one line with %q", args, status, stderr, want)
		}
	}
}

func TestPixeledSizesItsWindowAsTheOriginalsDo(t *testing.T) {
	for _, c := range []struct {
		flags                    pixeledPlayCmd
		width, height, pixelSize int
	}{
		{pixeledPlayCmd{}, 0, 0, 0},
		{pixeledPlayCmd{Scale: new(4)}, 896, 504, 4},
		{pixeledPlayCmd{Width: new(288), Height: new(162)}, 864, 486, 3},
		{pixeledPlayCmd{Width: new(1280)}, 1280, 720, 1},
		{pixeledPlayCmd{Width: new(1), Height: new(1)}, minWindowSide, minWindowSide, 3},
	} {
		window, options, err := c.flags.window()
		if err != nil || window.Width != c.width || window.Height != c.height || options.PixelSize != c.pixelSize {
			t.Errorf("got %dx%d with pixels of %d, %v; want %+v", window.Width, window.Height, options.PixelSize, err, c)
		}
	}
}
