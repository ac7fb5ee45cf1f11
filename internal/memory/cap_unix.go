//go:build linux || darwin

package memory

import (
	"math"
	"syscall"
)

// Cap returns the bytes that ulimit -d allows.
func Cap() int {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return math.MaxInt
	}
	return int(min(limit.Cur, math.MaxInt))
}
