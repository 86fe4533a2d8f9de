package testenv

import (
	"runtime"
	"testing"
	"time"
)

// timeCap is far above what a refusal takes: it catches a hang, and measures nothing.
const timeCap = 30 * time.Second

// Capped returns the error of work, such as the refusal of a hostile file. It
// fails the test if work allocates more than the given megabytes or outlasts timeCap.
func Capped(tb testing.TB, what string, megabytes uint64, work func() error) (err error) {
	tb.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err = <-done:
	case <-time.After(timeCap):
		tb.Fatalf("%s: still running after %v", what, timeCap)
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > megabytes<<20 {
		tb.Errorf("%s: allocated %d bytes, above the cap of %d MB", what, used, megabytes)
	}
	return err
}
