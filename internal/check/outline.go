package check

import (
	"strconv"
	"strings"

	"github.com/clusterloom/clusterloom/internal/read"
)

const schemaKey = "openAPIV3Schema"

// outline is a YAML stream with its bulk left out, so that megabytes of CRDs
// can be listed in the time that it takes to parse a few. Lines keep their numbers.
type outline struct {
	text strings.Builder
	// schemas holds what was cut from under each schemaKey, which has its index for a value instead.
	schemas []read.Document
}

func outlineOf(stream string) *outline {
	var o outline
	for _, document := range read.Split(stream) {
		switch text := document.Text; {
		case !strings.Contains(text, crdKind) || !strings.Contains(text, schemaKey):
			o.skip(text)
		case strings.Contains(text, ": &"), strings.Contains(text, "- &"):
			// An alias needs its anchor.
			o.text.WriteString(text)
		default:
			o.cutSchemas(document)
		}
	}
	return &o
}

func (o *outline) skip(text string) {
	o.text.WriteString(strings.Repeat("\n", strings.Count(text, "\n")))
}

func (o *outline) cutSchemas(document read.Document) {
	for rest, lines := document.Text, document.LinesBefore; rest != ""; {
		line := firstLine(rest)
		rest, lines = rest[len(line):], lines+1
		if strings.TrimSpace(line) != schemaKey+":" {
			o.text.WriteString(line)
			continue
		}
		block := indentedBlock(rest, indentOf(line))
		o.text.WriteString(strings.TrimRight(line, " \r\n") + " " + strconv.Itoa(len(o.schemas)) + "\n")
		o.skip(block)
		o.schemas = append(o.schemas, read.Document{Text: block, LinesBefore: lines})
		rest, lines = rest[len(block):], lines+strings.Count(block, "\n")
	}
}

// indentedBlock returns the lines at the start of text that are indented further than depth, or hold nothing.
func indentedBlock(text string, depth int) string {
	end := 0
	for line := range strings.Lines(text) {
		indent := indentOf(line[:min(len(line), depth+1)])
		if indent <= depth && indent < len(line) && !strings.ContainsRune("#\r\n", rune(line[indent])) {
			break
		}
		end += len(line)
	}
	return text[:end]
}

func firstLine(text string) string {
	if i := strings.IndexByte(text, '\n'); i >= 0 {
		return text[:i+1]
	}
	return text
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
