package read

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clusterloom/clusterloom/internal/source"
)

// explain turns the parser's error into the cause that a user can act on. It never quotes the input, which may be a Secret.
func explain(err error, document Document) Problem {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if place, rest, found := strings.Cut(message, ": "); found {
		if number, err := strconv.Atoi(strings.TrimPrefix(place, "line ")); err == nil {
			message, line = rest, number
		}
	}
	lines := strings.Split(document.Text, "\n")
	at := func(line int, message string) Problem {
		return Problem{source.Pos{Line: document.LinesBefore + min(line, len(lines))}, message}
	}
	first := func(from int, matches func(string) bool) int {
		for i := max(from, 1); i <= len(lines); i++ {
			if matches(lines[i-1]) {
				return i
			}
		}
		return 0
	}
	switch {
	case strings.HasPrefix(message, "unknown anchor"):
		alias := "*" + strings.Split(message, "'")[1]
		return at(max(line, first(1, func(text string) bool { return strings.Contains(text, alias) })),
			"this alias has no anchor in its document: put quotes around text that starts with *")
	case strings.Contains(message, "exceeded max depth"):
		return at(line, tooDeep)
	case strings.Contains(message, "UTF-8"):
		return at(max(line, first(1, func(text string) bool { return !utf8.ValidString(text) })),
			"the text is not valid UTF-8: save the file as UTF-8")
	case strings.Contains(message, "control characters"):
		return at(max(line, first(1, hasControl)), "the text holds a control character: save the file as UTF-8 text")
	}
	// The parser names the line where the enclosing value starts, so the cause may be further down.
	if tabbed := first(line, isTabIndented); tabbed > 0 && (tabbed <= line+1 && !strings.Contains(message, "',' or") || strings.Contains(message, "tab character")) {
		return at(tabbed, "this line is indented with a tab, and YAML allows only spaces")
	}
	if spaced := first(1, hasOddSpace); spaced > 0 {
		return at(spaced, noBreakSpace)
	}
	if fence := first(1, func(text string) bool { return strings.HasPrefix(text, "```") }); fence > 0 {
		return at(fence, "this is a Markdown code fence: remove the line")
	}
	return at(line, "not valid YAML: "+message+hints[message])
}

const noBreakSpace = "this line has a no-break space, as after pasting from a web page: use plain spaces"

var hints = map[string]string{
	"mapping values are not allowed in this context":        `; check the indentation, and put quotes around text that holds ": "`,
	"did not find expected key":                             "; check the indentation and the quotes from this line on",
	"did not find expected <document start>":                "; put --- between documents",
	"found incompatible YAML document":                      "; remove the %YAML line, since Kubernetes reads YAML 1.1",
	"found character that cannot start any token":           "; put quotes around text that starts with @, ` or %",
	"did not find expected alphabetic or numeric character": "; put quotes around text that starts with * or &",
}

func isTabIndented(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " "), "\t") }

func hasOddSpace(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, " -"), "\u00a0") || strings.Contains(line, ":\u00a0")
}

func hasControl(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) })
}

// leftByGit finds what git leaves in place of a file's content. A conflict can span documents, and both can parse.
func leftByGit(stream string) (line int, message string) {
	const marker, conflict = "<<<<<<< ", "this is a merge conflict marker: resolve the conflict"
	switch i := strings.Index(stream, "\n"+marker); {
	case strings.HasPrefix(stream, lfsPointer):
		return 1, "this is a Git LFS pointer, and not the file's content: run git lfs pull"
	case strings.HasPrefix(stream, marker):
		return 1, conflict
	case i >= 0:
		return strings.Count(stream[:i], "\n") + 2, conflict
	}
	return 0, ""
}

const lfsPointer = "version https://git-lfs."
