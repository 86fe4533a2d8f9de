package main

import (
	"runtime"
	"runtime/debug"
	"syscall/js"
)

// collectBetweenFrames runs the garbage collector in browser tasks of its own, a little before it is due.
// With one thread, a collection that starts by itself is paid for inside the frame that allocates most,
// which is the one with the least time to spare.
func collectBetweenFrames() {
	const everyMilliseconds, dueShare = 100, 0.7
	const limit = 512 << 20 // near it a collection is always due, so the runtime is left to pace itself
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(limit)
	var stats runtime.MemStats
	js.Global().Call("setInterval", js.FuncOf(func(js.Value, []js.Value) any {
		if runtime.ReadMemStats(&stats); float64(stats.HeapAlloc) > dueShare*float64(stats.NextGC) && stats.HeapAlloc < limit/2 {
			go runtime.GC()
		}
		return nil
	}), everyMilliseconds)
}
