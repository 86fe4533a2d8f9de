package drive

import (
	"testing"
	"time"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/input"
	"github.com/cubby/cubby/internal/ui"
)

// Remote is a program that another package runs in real time, such as the one in a browser.
// Positions are in the interface's units.
type Remote interface {
	Probe() app.Probe
	Frames(n int)
	Set(c input.Control, down bool)
	MoveTo(p ui.Point)
	Wheel(notches int)
	Write(text string)
	Resize(width, height int)
}

// Over returns a Driver of r.
func Over(tb testing.TB, r Remote) Driver { return Driver{tb: tb, backend: remote{r}} }

type remote struct{ Remote }

func (r remote) probe() app.Probe               { return r.Probe() }
func (r remote) frames(n int)                   { r.Frames(n) }
func (r remote) set(c input.Control, down bool) { r.Set(c, down) }
func (r remote) moveTo(p ui.Point)              { r.MoveTo(p) }
func (r remote) wheel(notches int)              { r.Wheel(notches) }
func (r remote) write(text string)              { r.Write(text) }
func (r remote) resize(width, height int)       { r.Resize(width, height) }

func (r remote) tap(c input.Control) {
	r.Set(c, true)
	r.Set(c, false)
}

func (remote) patience() func() bool {
	deadline := time.Now().Add(windowPatience)
	return func() bool { return time.Now().Before(deadline) }
}
