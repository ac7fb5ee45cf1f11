package image

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/source"
)

// edit replaces old, which starts at a byte offset.
type edit struct {
	at       int
	old, new string
}

// change is the edits that the value of one string needs, in order.
type change struct {
	node  *node.Node
	edits []edit
}

func (c change) text() string { return applyEdits(c.node.Value, c.edits) }

func applyEdits(text string, edits []edit) string {
	if len(edits) == 0 {
		return text
	}
	var edited strings.Builder
	edited.Grow(len(text))
	done := 0
	for _, e := range edits {
		edited.WriteString(text[done:e.at])
		edited.WriteString(e.new)
		done = e.at + len(e.old)
	}
	edited.WriteString(text[done:])
	return edited.String()
}

// locate turns changes to the strings of root into edits of the document that it was parsed from.
// It succeeds only if the edited document parses to exactly the changed tree.
func locate(document read.Document, root *node.Node, changes []change) ([]edit, bool) {
	slices.SortStableFunc(changes, func(a, b change) int { return comparePos(a.node.Pos(), b.node.Pos()) })
	// An alias has the position of its anchor.
	changes = slices.CompactFunc(changes, func(a, b change) bool { return a.node.Pos() == b.node.Pos() })

	var edits []edit
	values := make(map[source.Pos]string, len(changes))
	c := newCursor(document)
	done := 0
	for _, change := range changes {
		values[change.node.Pos()] = change.text()
		raw, value := c.valueOf(change.node), 0
		if raw < done {
			return nil, false
		}
		// Quotes and indentation shift offsets, but the nth occurrence in the value is still the nth in the text.
		for _, e := range change.edits {
			for range strings.Count(change.node.Value[value:e.at], e.old) + 1 {
				i := strings.Index(document.Text[raw:], e.old)
				if i < 0 {
					return nil, false
				}
				raw += i + len(e.old)
			}
			edits = append(edits, edit{raw - len(e.old), e.old, e.new})
			value, done = e.at+len(e.old), raw
		}
	}

	root.Walk(func(_ node.Path, n *node.Node) bool {
		if value, changed := values[n.Pos()]; changed && n.IsScalar() {
			n.SetText(value)
		}
		return true
	})
	edited, err := read.Parse(read.Document{Text: applyEdits(document.Text, edits)})
	if err != nil || !node.Equal(edited, root) {
		return nil, false
	}
	return edits, true
}

func comparePos(a, b source.Pos) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}

// cursor turns rising positions into byte offsets, counting as the YAML parser does.
type cursor struct {
	text   string
	offset int
	pos    source.Pos
}

func newCursor(document read.Document) *cursor {
	return &cursor{
		text:   document.Text,
		offset: len(document.Text) - len(strings.TrimPrefix(document.Text, "\uFEFF")),
		pos:    source.Pos{Line: document.LinesBefore + 1, Column: 1},
	}
}

// valueOf returns the offset of a string's content, past its anchor, tag and block header.
func (c *cursor) valueOf(n *node.Node) int {
	for c.offset < len(c.text) && comparePos(c.pos, n.Pos()) < 0 {
		r, size := utf8.DecodeRuneInString(c.text[c.offset:])
		c.offset += size
		c.pos.Column++
		if r == '\n' || r == '\r' && !strings.HasPrefix(c.text[c.offset:], "\n") || r == '\u0085' || r == '\u2028' || r == '\u2029' {
			c.pos = source.Pos{Line: c.pos.Line + 1, Column: 1}
		}
	}
	rest := c.text[c.offset:]
	skipTo := func(ends string) {
		if i := strings.IndexAny(rest, ends); i >= 0 {
			rest = rest[i:]
		}
	}
	for range 2 {
		if strings.HasPrefix(rest, "&") || strings.HasPrefix(rest, "!") {
			skipTo(" \t\r\n")
			rest = strings.TrimLeft(rest, " \t\r\n")
		}
	}
	if strings.HasPrefix(rest, "|") || strings.HasPrefix(rest, ">") {
		skipTo("\r\n")
	}
	return len(c.text) - len(rest)
}
