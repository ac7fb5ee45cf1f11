// Package parallel spreads independent work over all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns work's result for each item, in the items' order. A panic in
// work continues in the caller, where a command can report it.
func Map[T, R any](items []T, work func(T) R) []R {
	results := make([]R, len(items))
	var (
		next     atomic.Int64
		workers  sync.WaitGroup
		once     sync.Once
		panicked any
	)
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					once.Do(func() { panicked = cause })
				}
			}()
			for i := int(next.Add(1)) - 1; i < len(items); i = int(next.Add(1)) - 1 {
				results[i] = work(items[i])
			}
		})
	}
	workers.Wait()
	if panicked != nil {
		panic(panicked)
	}
	return results
}

// Each calls work for each item.
func Each[T any](items []T, work func(T)) {
	Map(items, func(item T) struct{} {
		work(item)
		return struct{}{}
	})
}
