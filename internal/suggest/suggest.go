// Package suggest finds what a user probably meant to type.
package suggest

import "strings"

// Past these sizes there is no hint, since many mistakes among many options would take quadratic time.
const (
	longestWord = 256
	mostOptions = 500
)

// DidYouMean returns ", did you mean X?" for the option nearest to word, or "" if none is near.
func DidYouMean(word string, options []string) string {
	if len(word) > longestWord || len(options) > mostOptions {
		return ""
	}
	best, bestDistance := "", max(1, (len(word)+1)/3)+1
	for _, option := range options {
		if max(len(word)-len(option), len(option)-len(word)) > bestDistance {
			continue
		}
		d := distance(strings.ToLower(word), strings.ToLower(option))
		if d < bestDistance || d == bestDistance && option < best {
			best, bestDistance = option, d
		}
	}
	if best == "" {
		return ""
	}
	return ", did you mean " + best + "?"
}

// distance counts the insertions, deletions, replacements and swaps that turn a into b.
func distance(a, b string) int {
	before, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(previous[j]+1, row[j-1]+1, replace)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], before[j-2]+1)
			}
		}
		before, previous, row = previous, row, before
	}
	return previous[len(b)]
}
