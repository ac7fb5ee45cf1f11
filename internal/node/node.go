// Package node reads and builds YAML trees.
//
// A Node is the YAML library's node, which is also kyaml's, with methods that
// accept a nil receiver, so that a lookup needs no check at each step. Trees
// hold no aliases: package read expands them.
package node

import (
	"iter"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/source"
)

// Node is a mapping, a list or a scalar. Nil stands for an absent field.
type Node yaml.Node

// YAML returns n as the library's type.
func (n *Node) YAML() *yaml.Node { return (*yaml.Node)(n) }

// Pos returns where n was read. It is unknown for a node that was built.
func (n *Node) Pos() source.Pos {
	if n == nil {
		return source.Pos{}
	}
	return source.Pos{Line: n.Line, Column: n.Column}
}

// From gives n the position of origin, so that findings about n point there.
func (n *Node) From(origin *Node) *Node {
	if n != nil && origin != nil {
		n.Line, n.Column = origin.Line, origin.Column
	}
	return n
}

// IsMap reports whether n is a mapping.
func (n *Node) IsMap() bool { return n != nil && n.Kind == yaml.MappingNode }

// IsList reports whether n is a list.
func (n *Node) IsList() bool { return n != nil && n.Kind == yaml.SequenceNode }

// IsScalar reports whether n is a scalar other than null.
func (n *Node) IsScalar() bool { return n != nil && n.Kind == yaml.ScalarNode && n.Tag != nullTag }

// IsNull reports whether n is absent or null.
func (n *Node) IsNull() bool { return n == nil || n.Tag == nullTag }

// HoldsNull reports whether n, or any value below it, is null.
func (n *Node) HoldsNull() bool {
	return n.IsNull() || slices.ContainsFunc(n.Content, func(child *yaml.Node) bool { return (*Node)(child).HoldsNull() })
}

// Len returns the number of fields or items.
func (n *Node) Len() int {
	switch {
	case n.IsMap():
		return len(n.Content) / 2
	case n.IsList():
		return len(n.Content)
	}
	return 0
}

// TextSize returns the bytes of all keys and scalars in n.
func (n *Node) TextSize() int {
	if n == nil {
		return 0
	}
	size := len(n.Value)
	for _, child := range n.Content {
		size += (*Node)(child).TextSize()
	}
	return size
}

// Get follows keys through nested mappings. It returns nil if one is missing.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		_, n = n.Field(key)
	}
	return n
}

// Field returns the nodes of one key and its value, or nils.
func (n *Node) Field(name string) (key, value *Node) {
	if i := n.find(name); i >= 0 {
		return (*Node)(n.Content[i]), (*Node)(n.Content[i+1])
	}
	return nil, nil
}

func (n *Node) find(key string) int {
	if n.IsMap() {
		for i := 0; i < len(n.Content); i += 2 {
			if n.Content[i].Value == key {
				return i
			}
		}
	}
	return -1
}

// Item returns a list's item i, or nil.
func (n *Node) Item(i int) *Node {
	if !n.IsList() || i < 0 || i >= len(n.Content) {
		return nil
	}
	return (*Node)(n.Content[i])
}

// Text returns the scalar under keys as it was spelled, or "".
func (n *Node) Text(keys ...string) string {
	if n = n.Get(keys...); n.IsScalar() {
		return n.Value
	}
	return ""
}

// Entries yields a mapping's key and value nodes in order.
func (n *Node) Entries() iter.Seq2[*Node, *Node] {
	return func(yield func(*Node, *Node) bool) {
		if !n.IsMap() {
			return
		}
		for i := 0; i < len(n.Content); i += 2 {
			if !yield((*Node)(n.Content[i]), (*Node)(n.Content[i+1])) {
				return
			}
		}
	}
}

// Fields yields a mapping's keys, as text, and values in order.
func (n *Node) Fields() iter.Seq2[string, *Node] {
	return func(yield func(string, *Node) bool) {
		for key, value := range n.Entries() {
			if !yield(key.Value, value) {
				return
			}
		}
	}
}

// Items yields a list's items in order.
func (n *Node) Items() iter.Seq2[int, *Node] {
	return func(yield func(int, *Node) bool) {
		if !n.IsList() {
			return
		}
		for i, item := range n.Content {
			if !yield(i, (*Node)(item)) {
				return
			}
		}
	}
}

// TextMap returns a mapping of scalars, such as labels, as a Go map.
func (n *Node) TextMap() map[string]string {
	texts := make(map[string]string, n.Len())
	for key, value := range n.Fields() {
		texts[key] = value.Text()
	}
	return texts
}
