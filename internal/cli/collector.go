package cli

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// The heap may grow by leastHeadroom, or by leastPercent if that is more, before the next collection.
// Small runs then never collect, and large ones stay close to what they keep.
const (
	leastHeadroom = 128 << 20
	leastPercent  = 60
	// firstHeap is what Go takes the heap for until it has collected once.
	firstHeap = 4 << 20
)

// TuneCollector paces the garbage collector for the rest of the process, unless
// the user has set GOGC. The runtime honours GOMEMLIMIT either way.
func TuneCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	pace := func(live uint64) {
		debug.SetGCPercent(max(leastPercent, int(100*uint64(leastHeadroom)/max(live, firstHeap))))
	}
	pace(0)
	go func() {
		sample, paced := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, uint64(0)
		for range time.Tick(10 * time.Millisecond) {
			metrics.Read(sample)
			if live := sample[0].Value.Uint64(); live != paced {
				pace(live)
				paced = live
			}
		}
	}()
}
