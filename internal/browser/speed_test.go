//go:build !js

package browser

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/cubby/cubby/internal/pixeled/screens"
)

// A traceEvent is one record of Chromium's tracing. Times are in microseconds.
type traceEvent struct {
	Name     string
	PID, TID int
	Start    float64 `json:"ts"`
	CPU      float64 `json:"tdur"`
	CPUClock float64 `json:"tts"`
}

// trace returns the events of the page's main thread during play, which must call mark at least once.
func (t *tab) trace(play func()) []traceEvent {
	t.tb.Helper()
	target := chromedp.FromContext(t.ctx).Target
	batches, stopBatches := target.Subscribe("Tracing.dataCollected")
	defer stopBatches()
	complete, stopComplete := target.Subscribe("Tracing.tracingComplete")
	defer stopComplete()
	t.call("Tracing.start", args{"traceConfig": args{
		"includedCategories": []string{"disabled-by-default-devtools.timeline", "blink.user_timing"},
	}}, nil)
	play()
	t.call("Tracing.end", args{}, nil)
	<-complete

	var events []traceEvent
	for more := true; more; {
		select {
		case raw := <-batches:
			var batch struct{ Value []traceEvent }
			must(t.tb, json.Unmarshal(raw, &batch))
			events = append(events, batch.Value...)
		case <-time.After(time.Second):
			more = false
		}
	}
	mark := find(t.tb, events, "playing")
	return slices.DeleteFunc(events, func(e traceEvent) bool { return e.PID != mark.PID || e.TID != mark.TID })
}

func (t *tab) mark() { t.run(`performance.mark("playing")`) }

func find(tb testing.TB, events []traceEvent, name string) traceEvent {
	tb.Helper()
	i := slices.IndexFunc(events, func(e traceEvent) bool { return e.Name == name })
	if i < 0 {
		tb.Fatalf("the trace has no %s", name)
	}
	return events[i]
}

// reportTasks reports the CPU time of the main thread's tasks after the mark. Each blocks a frame for that long.
// Unlike wall time, this leaves out waiting for software WebGL.
func reportTasks(b *testing.B, events []traceEvent) {
	start := find(b, events, "playing").Start
	var tasks []float64
	for _, e := range events {
		if e.Name == "RunTask" && e.Start > start {
			tasks = append(tasks, e.CPU/1000)
			if e.CPU > 50_000 {
				b.Logf("%.0f ms at %.1f s", e.CPU/1000, (e.Start-start)/1e6)
			}
		}
	}
	b.ReportMetric(slices.Max(tasks), "longest-task-ms")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkClassicWorld measures the time from the program's start to the first frame of play in a new Classic
// world, and then the longest task while the rest loads and the player walks, mines, saves and opens panels.
func BenchmarkClassicWorld(b *testing.B) {
	for b.Loop() {
		browser := launch(b)
		p := browser.newTab(desktop)
		events := p.trace(func() {
			p.visit(browser.overHTTP() + "?seed=1234")
			p.enterWorld()
			p.mark()
			p.untilWorld("the view", func(w screens.Probe) bool { return w.Ready })
			p.roam()
		})
		start, ready := find(b, events, "cubby-start"), find(b, events, "cubby-ready")
		b.ReportMetric((ready.Start-start.Start)/1e6, "playable-s")
		b.ReportMetric((ready.CPUClock-start.CPUClock)/1e6, "playable-cpu-s")
		reportTasks(b, events)
		p.close()
	}
}

// BenchmarkEndlessWorld measures the longest task while land is generated around a moving player.
func BenchmarkEndlessWorld(b *testing.B) {
	for b.Loop() {
		browser := launch(b)
		p := browser.open(desktop, browser.overHTTP()+"?seed=1234&world=endless&mode=creative")
		reportTasks(b, p.trace(func() {
			p.enterWorld()
			p.mark()
			p.roam()
		}))
		p.close()
	}
}

func (t *tab) roam() {
	t.tb.Helper()
	t.takeControl()
	t.lookDown()
	start := t.mineOne()
	t.Down("W")
	t.Down("Space")
	t.untilWorld("an autosave to pass", func(w screens.Probe) bool { return w.Ticks > start.Ticks+7*60 })
	t.Up("Space")
	t.Up("W")
	t.Press("E", "E", "C", "C", "Escape")
	t.Screen("pixeled/pause")
	t.settle()
}

// BenchmarkHexGame measures the longest task while pieces are placed on the largest board.
func BenchmarkHexGame(b *testing.B) {
	for b.Loop() {
		browser := launch(b)
		p := browser.open(desktop, browser.overHTTP()+hexLink+"&size=large")
		reportTasks(b, p.trace(func() {
			p.hexGame()
			p.Frames(2)
			p.mark()
			for range 8 {
				p.placePiece()
			}
			p.settle()
		}))
		p.close()
	}
}
