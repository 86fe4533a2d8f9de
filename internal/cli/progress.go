package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// showProgress draws a bar on standard error until stop is called. It polls
// status, from another goroutine, for the share done and a few words. A terminal
// gets a lively bar; anything else, rare updates.
func (e *Env) showProgress(status func() (done float64, words string)) (stop func()) {
	const steps = 1000
	file, isFile := e.Stderr.(*os.File)
	terminal := isFile && term.IsTerminal(int(file.Fd()))
	interval := 10 * time.Second
	if terminal {
		interval = 200 * time.Millisecond
	}
	bar := progressbar.NewOptions(steps+1, progressbar.OptionSetWriter(e.Stderr), progressbar.OptionSetWidth(24))
	quit, ended := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ended)
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		said := ""
		for drawn := false; ; drawn = true {
			select {
			case <-ticker.C:
				done, words := status()
				if words != said {
					said = words
					bar.Describe(words)
				}
				_ = bar.Set(int(min(done, 1) * steps)) // a bar that cannot be drawn stops no work
			case <-quit:
				if drawn {
					_ = bar.Clear()
				}
				return
			}
		}
	}()
	return func() {
		close(quit)
		<-ended
	}
}
