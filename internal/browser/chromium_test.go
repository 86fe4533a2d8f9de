//go:build !js

package browser

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/cubby/cubby/internal/pack"
	"github.com/cubby/cubby/internal/testenv"
)

var buildSite = sync.OnceValues(pack.BuildSite)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// chromium is a browser with a fresh profile, and a copy of the site for it to visit.
type chromium struct {
	tb     testing.TB
	ctx    context.Context
	root   string // what the server serves
	folder string // the site, below root
	server *httptest.Server
}

// sitePath has a space and an accent, and is not the server's root.
const sitePath = "my games/cubbý"

func launch(tb testing.TB, extra ...chromedp.ExecAllocatorOption) *chromium {
	tb.Helper()
	program := testenv.Program(tb, "chromium", "chromium-browser", "google-chrome")
	site, err := buildSite()
	must(tb, err)
	b := &chromium{tb: tb, root: tb.TempDir()}
	b.folder = filepath.Join(b.root, sitePath)
	must(tb, site.Write(b.folder))
	files := http.FileServer(http.Dir(b.root))
	b.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store") // Only the service worker may make it work offline.
		files.ServeHTTP(w, r)
	}))
	tb.Cleanup(b.server.Close)

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("mute-audio", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	tb.Cleanup(stopAllocator)
	ctx, stop := chromedp.NewContext(allocator)
	tb.Cleanup(stop)
	must(tb, chromedp.Do(ctx))
	b.ctx = ctx
	return b
}

// overHTTP returns the site's address on the server.
func (b *chromium) overHTTP() string {
	return b.server.URL + (&url.URL{Path: "/" + sitePath + "/"}).String()
}

// fromDisk returns the address of the site's page on disk.
func (b *chromium) fromDisk() string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(b.folder, "index.html"))}).String()
}

// call sends a DevTools command to the browser itself.
func (b *chromium) call(method string, params args) {
	b.tb.Helper()
	must(b.tb, chromedp.FromContext(b.ctx).Browser.Call(b.ctx, method, params, nil))
}

type args = map[string]any
