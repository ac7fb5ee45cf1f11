package finding

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/source"
)

// Scope reports findings about one input object, at the line that a field path leads to.
type Scope struct {
	report  *Report
	subject krm.Ref
	root    *node.Node
	// fieldsAsWritten names the fields of a converted object by their positions.
	fieldsAsWritten func() map[source.Pos]node.Path
	// kept holds the places that Forget has spared.
	kept   []keptPlace
	note   string
	failed atomic.Bool
}

// About returns a scope for o.
func (r *Report) About(o *krm.Object) *Scope {
	return &Scope{report: r, subject: o.Ref, root: o.Node}
}

// Root returns the tree in which paths are looked up.
func (s *Scope) Root() *node.Node { return s.root }

// Merged makes paths lead into root, the object with what it inherits, so that
// a finding about an inherited value points to where that value stands.
func (s *Scope) Merged(root *node.Node) { s.root = root }

// Converted makes paths lead into root, the object in the shape of another
// kind, built from its nodes. Findings still name the field that the user wrote.
func (s *Scope) Converted(root *node.Node) {
	written := s.root
	s.root = root
	s.fieldsAsWritten = sync.OnceValue(func() map[source.Pos]node.Path {
		fields := map[source.Pos]node.Path{}
		written.Walk(func(path node.Path, value *node.Node) bool {
			fields[value.Pos()] = slices.Clone(path)
			return true
		})
		return fields
	})
}

type keptPlace struct {
	path node.Path
	pos  source.Pos
}

// Forget empties the object, to free its nodes. Later findings point at one of paths, or else at the object as a whole.
func (s *Scope) Forget(o *krm.Object, paths []node.Path) {
	if s.fieldsAsWritten != nil {
		return
	}
	kept := make([]keptPlace, len(paths))
	for i, path := range paths {
		kept[i] = keptPlace{path, s.place(path)}
	}
	s.kept, s.root, o.Node.Content = kept, o.Node, nil
}

// Note adds text, in brackets, to each later message.
func (s *Scope) Note(text string) { s.note = " (" + text + ")" }

// Failed reports whether the scope has had an error.
func (s *Scope) Failed() bool { return s.failed.Load() }

// Errorf reports an error at path, or at as much of path as exists.
func (s *Scope) Errorf(path node.Path, format string, args ...any) {
	s.Add(Entry{Severity: Error, Path: path, Message: fmt.Sprintf(format, args...)})
}

// Warnf reports a warning at path.
func (s *Scope) Warnf(path node.Path, format string, args ...any) {
	s.Add(Entry{Severity: Warning, Path: path, Message: fmt.Sprintf(format, args...)})
}

// Infof reports something that the user must know or do, although the input is right.
func (s *Scope) Infof(path node.Path, format string, args ...any) {
	s.Add(Entry{Severity: Info, Path: path, Message: fmt.Sprintf(format, args...)})
}

// First returns the first of paths that exists, or else the last. It finds a
// value that may be set in several places, such as a pool's or the cluster's machine.
func (s *Scope) First(paths ...node.Path) node.Path {
	for _, path := range paths {
		if s.root.Lookup(path) != nil {
			return path
		}
	}
	return paths[len(paths)-1]
}

// Entry is a finding before its scope has placed it.
type Entry struct {
	Severity Severity
	Path     node.Path
	// Pos overrides the place that Path leads to.
	Pos     source.Pos
	Message string
	Rule    string
}

// Add reports e.
func (s *Scope) Add(e Entry) {
	if e.Severity == Error {
		s.failed.Store(true)
	}
	if !e.Pos.Known() {
		e.Pos = s.place(e.Path)
	}
	s.report.Add(Finding{
		Severity: e.Severity, Location: s.report.Files.Locate(e.Pos), Subject: s.subject,
		Field: s.fieldName(e.Path).String(), Message: e.Message + s.note, Rule: e.Rule,
	})
}

// Where returns " at FILE:LINE:COLUMN" for a message that mentions n, or "" if a host hides that.
func (s *Scope) Where(n *node.Node) string {
	if location := s.report.Files.Locate(n.Pos()); location.File != "" {
		return " at " + location.String()
	}
	return ""
}

// place returns the position of a scalar, or of the key of anything larger, whose own is a line further down.
func (s *Scope) place(path node.Path) source.Pos {
	for _, kept := range s.kept {
		if slices.Equal(kept.path, path) {
			return kept.pos
		}
	}
	for ; len(path) > 0; path = path[:len(path)-1] {
		key, value := s.report.follow(s.root, path)
		if !value.IsScalar() && key.Pos().Known() {
			return key.Pos()
		}
		if value.Pos().Known() {
			return value.Pos()
		}
	}
	return s.root.Pos()
}

func (s *Scope) fieldName(path node.Path) node.Path {
	if s.fieldsAsWritten == nil {
		return path
	}
	for ; len(path) > 0; path = path[:len(path)-1] {
		_, value := s.report.follow(s.root, path)
		if written, found := s.fieldsAsWritten()[value.Pos()]; found {
			return written
		}
	}
	return nil
}
