//go:build !js

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/cubby/cubby/internal/app"
	"github.com/cubby/cubby/internal/drive"
)

// patience is long because software WebGL on a busy machine is slow.
const patience = 2 * time.Minute

// A device is a screen, in CSS pixels.
type device struct {
	width, height int
	touch         bool
}

var (
	desktop    = device{480, 400, false}
	phone      = device{360, 640, true}
	smallPhone = device{320, 568, true}
)

// A tab is one page of the browser, in a window of its own so that it stays visible.
type tab struct {
	drive.Driver
	devices *devices

	tb     testing.TB
	ctx    context.Context
	close  func()
	window string // the JavaScript expression for the window that runs Cubby

	mu       sync.Mutex
	errors   []string
	expected []string // parts of the console errors that the test provokes
}

func (b *chromium) newTab(d device) *tab {
	b.tb.Helper()
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(true))
	t := &tab{tb: b.tb, ctx: ctx, close: stop, window: "window"}
	t.devices = &devices{tab: t, touch: d.touch}
	t.Driver = drive.Over(b.tb, t.devices)

	messages := chromedp.Console(ctx)
	listened := make(chan struct{})
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			// The program's own output, a panic included, arrives as a plain log.
			if message.Type == "error" || message.Type == "log" || message.IsException() {
				t.mu.Lock()
				t.errors = append(t.errors, message.Text+" "+message.URL)
				t.mu.Unlock()
			}
		}
	}()
	b.tb.Cleanup(func() {
		stop()
		<-listened
		t.checkConsole()
	})

	t.call("Emulation.setFocusEmulationEnabled", args{"enabled": true}, nil)
	t.call("Emulation.setTouchEmulationEnabled", args{"enabled": d.touch, "maxTouchPoints": 5}, nil)
	t.devices.Resize(d.width, d.height)
	return t
}

// open visits an address in a new tab and waits for the game.
func (b *chromium) open(d device, address string) *tab {
	b.tb.Helper()
	t := b.newTab(d)
	t.visit(address)
	return t
}

func (t *tab) checkConsole() {
	t.tb.Helper()
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, text := range t.errors {
		if !slices.ContainsFunc(t.expected, func(part string) bool { return strings.Contains(text, part) }) {
			t.tb.Errorf("on the console: %s", text)
		}
	}
	t.errors = nil
}

func (t *tab) try(method string, params args, result any) error {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.FromContext(t.ctx).Target.Call(ctx, method, params, result)
}

// call sends a DevTools command to the page.
func (t *tab) call(method string, params args, result any) {
	t.tb.Helper()
	if err := t.try(method, params, result); err != nil {
		t.tb.Fatalf("%s: %v", method, err)
	}
}

func tryEval[T any](t *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// eval returns the value of a JavaScript expression, or of the promise that it gives.
func eval[T any](t *tab, expression string) T {
	t.tb.Helper()
	value, err := tryEval[T](t, expression)
	if err != nil {
		t.tb.Fatalf("%s: %v", expression, err)
	}
	return value
}

// run runs JavaScript statements.
func (t *tab) run(statements string) {
	t.tb.Helper()
	eval[bool](t, "(async () => { "+statements+"; return true })()")
}

// runFirst has every later page of the tab run statements before its own scripts.
func (t *tab) runFirst(statements string) {
	t.call("Page.addScriptToEvaluateOnNewDocument", args{"source": statements}, nil)
}

// await waits for a JavaScript condition, even across a navigation.
func (t *tab) await(condition string) {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		met, err := tryEval[bool](t, "(async () => Boolean("+condition+"))()")
		if met {
			return
		}
		if t.checkConsole(); t.tb.Failed() || time.Now().After(deadline) {
			t.tb.Fatalf("gave up waiting for %s: %v", condition, err)
		}
	}
}

// restart does something that loads a page, and waits for the game on that page.
func (t *tab) restart(action func()) {
	t.tb.Helper()
	t.run("window.isOldPage = true")
	action()
	t.await("!window.isOldPage && " + t.window + `.document.getElementById("cover").hidden`)
	t.Frames(2)
}

func (t *tab) navigate(address string) { t.call("Page.navigate", args{"url": address}, nil) }

func (t *tab) visit(address string) {
	t.tb.Helper()
	t.restart(func() { t.navigate(address) })
}

func (t *tab) reload() {
	t.tb.Helper()
	t.restart(func() { t.call("Page.reload", args{}, nil) })
}

func (t *tab) probe() (probe app.Probe) {
	t.tb.Helper()
	must(t.tb, json.Unmarshal([]byte(eval[string](t, t.window+".cubbyProbe()")), &probe))
	return probe
}

// settle waits until everything is saved.
func (t *tab) settle() {
	t.tb.Helper()
	t.Until("the saves to be written", func() bool { return t.probe().Unsaved == 0 })
}

// shot keeps a screenshot, if SHOTS names a folder.
func (t *tab) shot(name string) {
	t.tb.Helper()
	dir := os.Getenv("SHOTS")
	if dir == "" {
		return
	}
	image, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
	must(t.tb, err)
	must(t.tb, os.WriteFile(filepath.Join(dir, fmt.Sprint(strings.ReplaceAll(t.tb.Name(), "/", "-"), "-", name, ".png")), image, 0o600))
}

// hide puts the tab out of sight, where it gets no frames.
func (t *tab) hide() {
	t.tb.Helper()
	var window struct {
		ID int `json:"windowId"`
	}
	t.call("Emulation.setFocusEmulationEnabled", args{"enabled": false}, nil)
	t.call("Browser.getWindowForTarget", args{}, &window)
	t.call("Browser.setWindowBounds", args{"windowId": window.ID, "bounds": args{"windowState": "minimized"}}, nil)
	t.await("document.hidden")
}

// crash ends the page's process without telling the page.
func (t *tab) crash() {
	t.tb.Helper()
	crashed, stop := chromedp.FromContext(t.ctx).Target.Subscribe("Inspector.targetCrashed")
	defer stop()
	go func() { _ = t.try("Page.crash", args{}, nil) }() // It never answers.
	select {
	case <-crashed:
	case <-time.After(patience):
		t.tb.Fatal("the page did not end")
	}
}
