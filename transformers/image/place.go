package image

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/source"
)

// place is where an image stands. Inside nested manifests it stays at the outermost string.
type place struct {
	// path leads into owner, or into the intent if there is none.
	path  node.Path
	pos   source.Pos
	owner *krm.Object
	// depth counts the strings of manifests around the place.
	depth int
	// certain text must be manifests, while a ConfigMap's may be anything.
	certain bool
	// secret text is never quoted.
	secret bool
	// frozen images are listed, but never changed.
	frozen bool
	// implied images come by the dozen from one setting, and need one error for each registry.
	implied bool
}

// step returns the place of child. It shares its path with its siblings.
func (p place) step(key string, child *node.Node) place {
	if p.depth == 0 {
		p.path, p.pos = append(p.path, key), child.Pos()
	}
	return p
}

// into returns the node under keys, and its place.
func (p place) into(n *node.Node, keys ...string) (*node.Node, place) {
	for _, key := range keys {
		n = n.Get(key)
		p = p.step(key, n)
	}
	return n, p
}

func (p place) show(text string) string {
	if p.secret {
		return "a value in this Secret"
	}
	return strconv.Quote(text)
}

// within returns words that name the place, to end a sentence with.
func (p place) within() string {
	switch {
	case p.owner != nil:
		return fmt.Sprintf(" at %s of %s", p.path, p.owner.Ref)
	case p.path != nil:
		return " at " + p.path.String()
	}
	return ""
}

func (l *Ledger) errorf(at place, format string, args ...any) {
	l.report(finding.Error, at, fmt.Sprintf(format, args...))
}

func (l *Ledger) warnf(at place, format string, args ...any) {
	l.report(finding.Warning, at, fmt.Sprintf(format, args...))
}

func (l *Ledger) report(severity finding.Severity, at place, message string) {
	entry := finding.Entry{Severity: severity, Path: slices.Clone(at.path), Pos: at.pos, Message: message}
	if at.owner != nil && !l.isSubject(at.owner) {
		entry.Path, entry.Message = nil, fmt.Sprintf("%s: %s: %s", at.owner.Ref, at.path, message)
	}
	l.scope.Add(entry)
}

// isSubject reports whether o is the object that findings are about, or a copy of it.
func (l *Ledger) isSubject(o *krm.Object) bool {
	root := l.scope.Root()
	return o.Node == root || o.Kind == root.Text("kind") && o.Name == root.Text("metadata", "name")
}
