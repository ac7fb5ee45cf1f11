//go:build !linux && !darwin

package memory

import "math"

// Cap returns the bytes that the process may take: this system has no limit to ask for.
func Cap() int { return math.MaxInt }
