package drive_test

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cubby/cubby/internal/drive"
	"github.com/cubby/cubby/internal/ui"
)

// TestScript plays the real program by hand, for looking at it:
//
//	ARGS='hex --seed 1' PLAY='size 400 400; click QUIT; press Enter; shot /tmp/a.png' \
//		go test ./internal/drive -run Script -count 1 -v
//
// DATA names a folder for saves. Without PLAY it opens and closes the settings.
func TestScript(t *testing.T) {
	p := drive.Window(t, cmp.Or(os.Getenv("DATA"), t.TempDir()), strings.Fields(os.Getenv("ARGS"))...)
	for step := range strings.SplitSeq(cmp.Or(os.Getenv("PLAY"), "click Settings; see Volume; press Escape; find Quit"), ";") {
		verb, rest, _ := strings.Cut(strings.TrimSpace(step), " ")
		var n [4]float64
		for i, field := range strings.Fields(rest) {
			if i < len(n) {
				n[i], _ = strconv.ParseFloat(field, 64)
			}
		}
		do, ok := map[string]func(){
			"click":  func() { p.Click(rest) },
			"find":   func() { p.Find(rest) },
			"at":     func() { p.ClickAt(ui.Pt(n[0], n[1])) },
			"hover":  func() { p.Hover(ui.Pt(n[0], n[1])) },
			"drag":   func() { p.Drag(ui.Pt(n[0], n[1]), ui.Pt(n[2], n[3])) },
			"look":   func() { p.Look(int(n[0]), int(n[1])) },
			"wheel":  func() { p.Wheel(int(n[0])) },
			"press":  func() { p.Press(strings.Fields(rest)...) },
			"down":   func() { p.Down(rest) },
			"up":     func() { p.Up(rest) },
			"type":   func() { p.Type(rest) },
			"see":    func() { p.See(rest) },
			"screen": func() { p.Screen(rest) },
			"size":   func() { p.Resize(int(n[0]), int(n[1])) },
			"frames": func() { p.Frames(int(n[0])) },
			"wait":   func() { time.Sleep(time.Duration(n[0] * float64(time.Second))) },
			"shot":   func() { p.SaveScreenshot(rest) },
			"probe":  func() { probe := p.Probe(); fmt.Printf("%s %v %s\n", probe.Screen, probe.Widgets, probe.State) },
		}[verb]
		if !ok {
			t.Fatalf("unknown step %q", step)
		}
		do()
	}
	p.Quit()
}
