package read

import "strings"

// Document is one document of a YAML stream, not yet parsed.
type Document struct {
	// Text includes the document's own "---", so the texts add up to the stream.
	Text string
	// LinesBefore is added to the line numbers of the document's nodes.
	LinesBefore int
	// columnsBefore is added to the columns on its first line.
	columnsBefore int
}

// Split cuts a stream before each document marker, so that documents can be
// parsed in parallel or not at all. No YAML value can hold such a line.
func Split(stream string) []Document {
	var documents []Document
	start, lines := 0, 0
	for at := 0; ; {
		i := strings.Index(stream[at:], "\n---")
		if i < 0 {
			return append(documents, Document{Text: stream[start:], LinesBefore: lines})
		}
		marker := at + i + 1
		at = marker + len("---")
		endsThere := at == len(stream) || strings.IndexByte(" \t\r\n", stream[at]) >= 0
		if text := stream[start:marker]; endsThere && !endsInDirective(text) {
			documents = append(documents, Document{Text: text, LinesBefore: lines})
			start, lines = marker, lines+strings.Count(text, "\n")
		}
	}
}

// endsInDirective reports whether text's last line, such as "%YAML 1.1", belongs to the next document.
func endsInDirective(text string) bool {
	return text[strings.LastIndexByte(text[:len(text)-1], '\n')+1] == '%'
}
