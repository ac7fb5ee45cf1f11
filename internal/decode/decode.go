// Package decode fills API types from YAML nodes, strictly, and reports every mistake at its place.
package decode

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// Options adapt decoding to where the input came from.
type Options struct {
	// Partial is for input that is merged into something else: nothing is required, and null removes a map's entry.
	Partial bool
	// Retyped says that a host has parsed and rewritten numbers, so that 1.3 may have been 1.30.
	Retyped bool
}

// Strict fills target from the node at path in scope's tree, and reports whether all of it was right.
//
// Targets are built from structs (see Field), pointers, slices, maps with
// string keys, strings, booleans, integers, encoding.TextUnmarshalers, and
// *node.Node for free-form values, which are shared with the input.
func Strict[T any](scope *finding.Scope, path node.Path, target *T, options Options) bool {
	d := decoder{Options: options, scope: scope, path: append(make(node.Path, 0, 16), path...)}
	n := scope.Root().Lookup(path)
	if n.IsNull() {
		n = node.Map()
	}
	d.value(n, reflect.ValueOf(target).Elem(), &Field{})
	return !d.failed
}

type decoder struct {
	Options
	scope  *finding.Scope
	path   node.Path
	failed bool
}

func (d *decoder) errorAt(n *node.Node, format string, args ...any) {
	d.failed = true
	d.scope.Add(finding.Entry{Severity: finding.Error, Path: d.path, Pos: n.Pos(), Message: fmt.Sprintf(format, args...)})
}

func (d *decoder) enter(step string) { d.path = append(d.path, step) }
func (d *decoder) leave()            { d.path = d.path[:len(d.path)-1] }

func (d *decoder) expect(n *node.Node, want node.Type) bool {
	if n.Type() != want {
		d.errorAt(n, "must be %s, not %s", want, n.Type())
	}
	return n.Type() == want
}

var freeForm = reflect.TypeFor[*node.Node]()

func (d *decoder) value(n *node.Node, target reflect.Value, field *Field) {
	switch kind := target.Kind(); {
	case n.IsNull():
		d.errorAt(n, "has no value")
	case target.Type() == freeForm:
		target.Set(reflect.ValueOf(n))
	case kind == reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		d.value(n, target.Elem(), field)
	case IsText(target.Type()):
		d.text(n, target, field)
	case kind == reflect.Struct:
		d.structure(n, target)
	case kind == reflect.Map:
		d.mapping(n, target, field)
	case kind == reflect.Slice:
		d.list(n, target, field)
	case kind == reflect.Bool:
		d.boolean(n, target)
	default:
		d.integer(n, target, field)
	}
}

func (d *decoder) structure(n *node.Node, target reflect.Value) {
	if !d.expect(n, node.MapType) {
		return
	}
	fields := Fields(target.Type())
	var misspelt []string
	for key, value := range n.Entries() {
		d.enter(key.Value)
		switch i := indexOf(fields, key.Value); {
		case i < 0:
			misspelt = append(misspelt, d.unknown(key, fields))
		case !value.IsNull():
			d.value(value, target.FieldByIndex(fields[i].Index), &fields[i])
		}
		d.leave()
	}
	for i := range fields {
		if !fields[i].Required || d.Partial {
			continue
		}
		key := fields[i].Key
		value := n.Get(key)
		missing := value.IsNull() || value.IsScalar() && value.Value == ""
		// A misspelt field is one mistake, not two.
		if missing && !slices.Contains(misspelt, suggest.DidYouMean(key, []string{key})) {
			d.enter(key)
			d.errorAt(nil, "is required")
			d.leave()
		}
	}
}

// unknown reports a key that is none of fields, and returns its hint.
func (d *decoder) unknown(key *node.Node, fields []Field) string {
	hint := suggest.DidYouMean(key.Value, keys(fields))
	if name, _, found := strings.Cut(key.Value, ":"); found && indexOf(fields, name) >= 0 {
		hint = ": put a space after the colon"
	}
	d.errorAt(key, "unknown field%s", hint)
	return hint
}

func indexOf(fields []Field, key string) int {
	for i := range fields {
		if fields[i].Key == key {
			return i
		}
	}
	return -1
}

func keys(fields []Field) []string {
	names := make([]string, len(fields))
	for i := range fields {
		names[i] = fields[i].Key
	}
	return names
}

func (d *decoder) mapping(n *node.Node, target reflect.Value, field *Field) {
	if !d.expect(n, node.MapType) {
		return
	}
	target.Set(reflect.MakeMapWithSize(target.Type(), n.Len()))
	element := reflect.New(target.Type().Elem()).Elem()
	for key, value := range n.Fields() {
		if d.Partial && value.IsNull() {
			continue
		}
		d.enter(key)
		element.SetZero()
		d.value(value, element, field)
		target.SetMapIndex(reflect.ValueOf(key).Convert(target.Type().Key()), element)
		d.leave()
	}
}

func (d *decoder) list(n *node.Node, target reflect.Value, field *Field) {
	if !d.expect(n, node.ListType) {
		return
	}
	// A list replaces as a whole, so its items are complete even in partial input.
	partial := d.Partial
	d.Partial = false
	target.Set(reflect.MakeSlice(target.Type(), n.Len(), n.Len()))
	for i, item := range n.Items() {
		d.enter(node.IndexStep(i))
		d.value(item, target.Index(i), field)
		d.leave()
	}
	d.Partial = partial
}
