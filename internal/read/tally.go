package read

import (
	"fmt"
	"strings"
)

// tally counts documents and values before the parser, which cannot be stopped, spends memory on them.
type tally struct {
	documents, values, bytes int
	// memory is the bytes that the process may take.
	memory int
}

func (t *tally) exhausted() bool {
	return t.documents > MaxDocuments || t.values > MaxValues || t.values*memoryPerValue+t.bytes*memoryPerByte > t.memory
}

var punctuation = [256]bool{'[': true, '{': true, ',': true, ':': true, '-': true, '?': true}

// add counts text, and returns the line at which it passes a limit. It goes by punctuation, also
// that within text. Each apiVersion starts an object, so that a List may hold any number of them.
func (t *tally) add(text string) (line int, message string) {
	t.bytes += len(text)
	objectStart := t.values
	// In {a, b} each key has a value that nothing marks.
	inBraces, paired := false, false
	for i := range len(text) {
		switch c := text[i]; {
		case !punctuation[c]:
			continue
		case c == '[' || c == '{':
			t.values++
			inBraces = c == '{'
		case c == ',':
			if t.values++; inBraces && !paired {
				t.values++
			}
			paired = false
		case !isIndicator(text, i):
			continue
		case strings.HasSuffix(text[:i+1], "\n---") || strings.HasSuffix(text[:i+1], "\r---"):
			t.documents++
			objectStart = t.values
		case c == '-':
			t.values++
		default:
			if strings.HasSuffix(strings.TrimSuffix(text[:i], `"`), "apiVersion") {
				objectStart = t.values
			}
			t.values += 2
			paired = true
		}
		if message := t.passedLimit(t.values - objectStart); message != "" {
			return 1 + strings.Count(text[:i], "\n"), message
		}
	}
	return 0, ""
}

// isIndicator reports whether the mark at i is no part of a word: it stands before white space, or after a key in JSON.
func isIndicator(text string, i int) bool {
	return i+1 == len(text) || text[i+1] <= ' ' || i > 0 && text[i-1] == '"'
}

func (t *tally) passedLimit(objectValues int) string {
	switch {
	case objectValues > MaxObjectValues:
		return fmt.Sprintf("this object has more than the limit of %d keys and values", MaxObjectValues)
	case !t.exhausted():
		return ""
	case t.documents > MaxDocuments:
		return tooManyDocuments
	case t.values > MaxValues:
		return fmt.Sprintf("the input has more than the limit of %d keys and values", MaxValues)
	}
	return fmt.Sprintf("the input does not fit in the %d MiB of memory that ulimit -d allows", t.memory>>20)
}
