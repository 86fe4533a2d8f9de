package main

import (
	"runtime"
	"runtime/debug"
	"syscall/js"
)

// collectBetweenFrames runs the garbage collector in browser tasks of its own, long before it is due.
// With one thread, a collection that starts by itself is paid for inside the frame that allocates most,
// which is the one with the least time to spare. One that has less garbage to sweep is also shorter.
func collectBetweenFrames() {
	const everyMilliseconds, leastGarbage = 100, 8 << 20
	const limit = 512 << 20 // near it a collection is always due, so the runtime is left to pace itself
	debug.SetGCPercent(1200)
	debug.SetMemoryLimit(limit)
	var stats runtime.MemStats
	var live uint64
	js.Global().Call("setInterval", js.FuncOf(func(js.Value, []js.Value) any {
		runtime.ReadMemStats(&stats)
		if live = min(live, stats.HeapAlloc); stats.HeapAlloc > live+max(live/2, leastGarbage) && stats.HeapAlloc < limit/2 {
			go runtime.GC()
			live = stats.HeapAlloc // the next reading lowers it to what was left
		}
		return nil
	}), everyMilliseconds)
}
