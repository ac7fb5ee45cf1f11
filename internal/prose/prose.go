// Package prose words counts and lists for messages.
package prose

import (
	"fmt"
	"strings"
)

// Count returns a number with its noun, such as "3 clusters".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Enumerate lists the first few items, and counts the rest.
func Enumerate(items []string, few int) string {
	if len(items) <= few {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:few], ", "), len(items)-few)
}
