// Package memory paces the garbage collector, and keeps a run within the memory that the process may take.
package memory

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// The heap may grow by leastHeadroom, or by leastPercent if that is more, before the next collection.
// Small runs then never collect, and large ones stay close to what they keep.
const (
	leastHeadroom = 128 << 20
	leastPercent  = 80
	// firstHeap is what Go takes the heap for until it has collected once.
	firstHeap = 4 << 20
)

var expected atomic.Int64

// Expect says that this many bytes are about to be allocated and kept, so that collecting before then would be in vain.
func Expect(bytes int) { expected.Store(int64(bytes)) }

// TuneCollector paces the garbage collector for the rest of the process, unless
// the user has set GOGC. The runtime honours GOMEMLIMIT either way.
func TuneCollector() {
	// Past Cap the runtime ends with a stack trace, which nothing can catch.
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(Cap()/4*3)))
	if os.Getenv("GOGC") != "" {
		return
	}
	current := percent(0)
	debug.SetGCPercent(current)
	go func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		for range time.Tick(10 * time.Millisecond) {
			metrics.Read(live)
			if next := percent(int64(live[0].Value.Uint64())); next != current {
				current = next
				debug.SetGCPercent(current)
			}
		}
	}()
}

// percent returns the GOGC that suits a heap with this many live bytes.
func percent(live int64) int {
	headroom := leastHeadroom + max(0, expected.Load()-live)
	return max(leastPercent, int(100*headroom/max(live, firstHeap)))
}
