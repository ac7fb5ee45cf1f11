package read

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// splitJSON cuts a document that is only JSON into its values, such as jq prints one after another.
// It returns any other document as it is.
func splitJSON(document Document) []Document {
	text := strings.TrimPrefix(document.Text, "\ufeff")
	if start := strings.TrimLeft(text, " \t\r\n"); start == "" || start[0] != '{' && start[0] != '[' {
		return []Document{document}
	}
	var values []Document
	next, start := Document{LinesBefore: document.LinesBefore}, 0
	for decoder := json.NewDecoder(strings.NewReader(text)); len(values) <= MaxDocuments; {
		if err := decoder.Decode(&json.RawMessage{}); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return []Document{document}
		}
		value := text[start:decoder.InputOffset()]
		start += len(value)
		next.Text = asYAML(value)
		values = append(values, next)
		if last := strings.LastIndexByte(value, '\n'); last >= 0 {
			next.LinesBefore, next.columnsBefore, value = next.LinesBefore+strings.Count(value, "\n"), 0, value[last+1:]
		}
		next.columnsBefore += utf8.RuneCountInString(value)
	}
	return values
}

// asYAML rewrites what JSON allows and the parser does not: \/, surrogate pairs, and a tab before the value.
// In valid JSON a tab is never part of a string, and a backslash always starts an escape.
func asYAML(value string) string {
	var out strings.Builder
	for rest := strings.ReplaceAll(value, "\t", " "); ; {
		i := strings.IndexByte(rest, '\\')
		if i < 0 {
			return out.String() + rest
		}
		out.WriteString(rest[:i])
		rest = rest[i:]
		switch {
		case rest[1] == '/':
			out.WriteByte('/')
			rest = rest[2:]
		case escapedPair(rest) != utf8.RuneError:
			fmt.Fprintf(&out, `\U%08x`, escapedPair(rest))
			rest = rest[len(surrogatePair):]
		default:
			out.WriteString(rest[:2])
			rest = rest[2:]
		}
	}
}

const surrogatePair = `\ud83d\ude00`

// escapedPair returns the character of the surrogate pair that text starts with, or utf8.RuneError.
func escapedPair(text string) rune {
	if len(text) < len(surrogatePair) || text[1] != 'u' || text[6:8] != `\u` {
		return utf8.RuneError
	}
	high, _ := strconv.ParseUint(text[2:6], 16, 16)
	low, _ := strconv.ParseUint(text[8:12], 16, 16)
	return utf16.DecodeRune(rune(high), rune(low))
}
