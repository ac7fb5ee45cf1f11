// Package source maps YAML nodes back to the files that they came from.
//
// Like go/token, it gives every file a range of one shared line numbering. A
// node therefore still knows its file after it is merged, copied or patched
// into another object.
package source

import (
	"fmt"
	"sort"
)

// Pos is a place in the shared numbering. The zero Pos is nowhere.
type Pos struct{ Line, Column int }

// Known reports whether p is a place in the input.
func (p Pos) Known() bool { return p.Line > 0 }

// Location is a place as a user knows it. A host may hide the line, or the file too.
type Location struct {
	File         string
	Line, Column int
}

func (l Location) String() string {
	switch {
	case l.Line == 0:
		return l.File
	case l.Column == 0:
		return fmt.Sprintf("%s:%d", l.File, l.Line)
	}
	return fmt.Sprintf("%s:%d:%d", l.File, l.Line, l.Column)
}

// Files is the table of one run's input. Fill it before concurrent use.
type Files struct {
	spans []span
	next  int
}

type span struct {
	base      int
	name      string
	hideLines bool
}

// Add reserves room for a file of the given size, and returns what to add to its line numbers.
func (f *Files) Add(name string, size int) (base int) {
	base = f.next
	f.spans = append(f.spans, span{base: base, name: name})
	f.next += size + 2
	return base
}

// Attribute says that the last file, from line on, stands for the named one,
// which a host has reformatted so that lines mean nothing. Call it in line order.
func (f *Files) Attribute(line int, name string) {
	f.spans = append(f.spans, span{base: line - 1, name: name, hideLines: true})
}

// Locate returns the location of p, which is zero if p is unknown.
func (f *Files) Locate(p Pos) Location {
	i := sort.Search(len(f.spans), func(i int) bool { return f.spans[i].base >= p.Line }) - 1
	if i < 0 {
		return Location{}
	}
	s := f.spans[i]
	if s.hideLines {
		return Location{File: s.name}
	}
	return Location{File: s.name, Line: p.Line - s.base, Column: p.Column}
}
