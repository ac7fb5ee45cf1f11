// Package memory keeps a run within the memory that the system lets the process take.
// Past that the Go runtime ends with a stack trace, which nothing can catch.
package memory

import "runtime/debug"

// CollectBeforeCap makes the garbage collector work harder as the heap nears Cap.
func CollectBeforeCap() {
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(Cap()/4*3)))
}
