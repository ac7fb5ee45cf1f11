// Package template evaluates YAML trees in which every string is a Go template of its own.
//
// A value can therefore never change the structure around it, and is never
// expanded again. Templates are pure, and their work is limited.
package template

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/template"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Engine compiles and evaluates the templates of one run, within one set of limits. It is not safe for concurrent use.
type Engine struct {
	set      *template.Template
	compiled int
	budget
	// schemas holds the schema of each map in the data, by the map's address.
	schemas map[mapAddress]*node.Node
	// kept is the value of the last template that was exactly one action.
	kept any
}

// NewEngine returns an engine with its whole budget left.
func NewEngine() *Engine {
	e := &Engine{schemas: map[mapAddress]*node.Node{}}
	e.set = template.New("").Funcs(functions(&e.budget)).Funcs(template.FuncMap{
		fieldFunc: e.field, chargeFunc: e.charge, tickFunc: e.tick, textFunc: text,
		weighFunc: e.weigh, presentFunc: e.weighPresent, enterFunc: e.enter,
		keepFunc: func(value any) string { e.kept = value; return "" },
	})
	return e
}

// Error is a mistake in one string of a tree.
type Error struct {
	// Path leads to the string from the root of the tree.
	Path    node.Path
	Node    *node.Node
	Message string
}

// Tree is a compiled YAML tree.
type Tree struct {
	source *node.Node
	path   node.Path
	// program is set for a string that holds an action, and keepsType if that is all it holds.
	program   *template.Template
	keepsType bool
	// cost is the steps that running the program takes, apart from its calls and loops.
	cost int
	// keys is set for a map, and children for a map or a list.
	keys, children []*Tree
}

// Delimiters are the marks around an action.
type Delimiters struct{ Left, Right string }

// Compile compiles every string in n, which stands at path. It returns nil for nil.
func (e *Engine) Compile(n *node.Node, path node.Path, delimiters Delimiters, report func(Error)) *Tree {
	if n == nil {
		return nil
	}
	t := &Tree{source: n, path: path}
	for key, value := range n.Entries() {
		t.keys = append(t.keys, e.Compile(key, path.Key(key.Value), delimiters, report))
		t.children = append(t.children, e.Compile(value, path.Key(key.Value), delimiters, report))
	}
	for i, item := range n.Items() {
		t.children = append(t.children, e.Compile(item, path.Index(i), delimiters, report))
	}
	if strings.Contains(n.Text(), delimiters.Left) {
		if err := e.compileString(t, delimiters); err != nil {
			report(Error{path, n, cause(err)})
		}
	}
	return t
}

func (e *Engine) compileString(t *Tree, delimiters Delimiters) error {
	if len(t.source.Value) > MaxValueBytes {
		return errValueTooLarge
	}
	e.compiled++
	name := strconv.Itoa(e.compiled)
	program, err := e.set.New(name).Delims(delimiters.Left, delimiters.Right).Parse(t.source.Value)
	if err != nil {
		return err
	}
	t.program = program
	t.keepsType, t.cost, err = instrument(program.Tree)
	return err
}

// cause strips text/template's own description of the place, which shows our instrumented code.
func cause(err error) string {
	message := err.Error()
	if _, rest, found := strings.Cut(message, ">: "); found && errors.As(err, new(template.ExecError)) {
		message = rest
	} else if rest, found := strings.CutPrefix(message, "template: "); found {
		_, message, _ = strings.Cut(rest, ": ")
	}
	for _, name := range []string{fieldFunc, chargeFunc, tickFunc, textFunc, weighFunc, presentFunc, enterFunc} {
		message = strings.TrimPrefix(message, "error calling "+name+": ")
	}
	if strings.HasPrefix(message, "invalid value; expected") || strings.HasSuffix(message, "got interface {}") {
		return errNoValue.Error()
	}
	return message
}

// run executes the template of a string.
func (e *Engine) run(t *Tree, data Data) (any, error) {
	if err := e.Spend(t.cost); err != nil {
		return nil, err
	}
	out := limitedText{}
	if err := t.program.Execute(&out, data.values); err != nil {
		return nil, err
	}
	if t.keepsType {
		return e.kept, nil
	}
	return out.String(), nil
}

// Value evaluates t to nil, a bool, an int, a float64, a string, a list or a map.
func (e *Engine) Value(t *Tree, data Data, report func(Error)) any {
	if t.program == nil || e.Exhausted() {
		return e.values(e.Node(t, data, report), nil)
	}
	value, err := e.run(t, data)
	if err != nil {
		report(Error{t.path, t.source, cause(err)})
	}
	return value
}

// Node evaluates t to new nodes, with the positions of t's own. A field or an
// item whose one action has no value is left out.
func (e *Engine) Node(t *Tree, data Data, report func(Error)) *node.Node {
	if e.Exhausted() {
		return nil
	}
	n, err := e.node(t, data, report)
	if err != nil {
		report(Error{t.path, t.source, cause(err)})
	}
	return n
}

func (e *Engine) node(t *Tree, data Data, report func(Error)) (*node.Node, error) {
	if t.program != nil {
		return e.actionNode(t, data)
	}
	if err := e.yield(1 + len(t.keys) + len(t.source.Value)/bytesPerValue); err != nil {
		return nil, err
	}
	switch {
	case t.source.IsMap():
		return e.mapNode(t, data, report), nil
	case t.source.IsList():
		list := node.List().From(t.source)
		for _, child := range t.children {
			list.Append(e.Node(child, data, report))
		}
		return list, nil
	}
	return t.source.Clone(), nil
}

func (e *Engine) actionNode(t *Tree, data Data) (*node.Node, error) {
	value, err := e.run(t, data)
	if err != nil || value == nil {
		return nil, err
	}
	size, err := measure(value)
	if err == nil {
		err = e.yield(size.values + size.bytes/bytesPerValue)
	}
	if err != nil {
		return nil, err
	}
	n, err := node.FromInterface(value)
	n.Walk(func(_ node.Path, inner *node.Node) bool {
		inner.From(t.source)
		return true
	})
	return n, err
}

func (e *Engine) mapNode(t *Tree, data Data, report func(Error)) *node.Node {
	mapping := node.Map().From(t.source)
	seen := make(map[string]bool, 8)
	for i, key := range t.keys {
		name, err := e.keyName(key, data)
		if err == nil && seen[name] {
			err = fmt.Errorf("the key %q comes out twice", name)
		}
		if err != nil {
			report(Error{key.path, key.source, cause(err)})
			continue
		}
		seen[name] = true
		if value := e.Node(t.children[i], data, report); value != nil {
			mapping.Add(node.Str(name).From(key.source), value)
		}
	}
	return mapping
}

func (e *Engine) keyName(key *Tree, data Data) (string, error) {
	if key.program == nil {
		return key.source.Value, nil
	}
	n, err := e.actionNode(key, data)
	if err == nil && n.Text() == "" {
		err = fmt.Errorf("a key must come out as text, and not empty or %s", n.Type())
	}
	return n.Text(), err
}
