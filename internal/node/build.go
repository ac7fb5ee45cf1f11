package node

import (
	"maps"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// Map returns an empty mapping. Its setters chain:
//
//	node.Map().Str("region", region).Set("network", node.Map().Str("id", id).OrNil())
func Map() *Node { return &Node{Kind: yaml.MappingNode} }

// List returns a list of the items that are not nil.
func List(items ...*Node) *Node { return (&Node{Kind: yaml.SequenceNode}).Append(items...) }

// Str returns a scalar that Kubernetes reads back as exactly s.
func Str(s string) *Node {
	n := &Node{Kind: yaml.ScalarNode, Value: s}
	n.Tag, n.Style = formOf(s)
	return n
}

// Int returns an integer.
func Int(i int) *Node { return &Node{Kind: yaml.ScalarNode, Tag: intTag, Value: strconv.Itoa(i)} }

// Bool returns a boolean.
func Bool(b bool) *Node {
	return &Node{Kind: yaml.ScalarNode, Tag: boolTag, Value: strconv.FormatBool(b)}
}

// Null returns an explicit null.
func Null() *Node { return &Node{Kind: yaml.ScalarNode, Tag: nullTag, Value: "null"} }

// Strs returns a list of strings, or nil for none.
func Strs(values ...string) *Node { return ListOf(values, Str) }

// ListOf returns the list of build's results, or nil for no values.
func ListOf[T any](values []T, build func(T) *Node) *Node {
	if len(values) == 0 {
		return nil
	}
	list := &Node{Kind: yaml.SequenceNode, Content: make([]*yaml.Node, 0, len(values))}
	for _, value := range values {
		list.Append(build(value))
	}
	return list
}

// StrMap returns a mapping of strings in key order, or nil for none.
func StrMap(values map[string]string) *Node {
	if len(values) == 0 {
		return nil
	}
	keys := slices.AppendSeq(make([]string, 0, len(values)), maps.Keys(values))
	slices.Sort(keys)
	n := &Node{Kind: yaml.MappingNode, Content: make([]*yaml.Node, 0, 2*len(keys))}
	for _, key := range keys {
		n.Add(n.newKey(key), Str(values[key]))
	}
	return n
}

// Set sets key, in place if it exists. A nil value changes nothing, so optional fields need no branch.
func (n *Node) Set(key string, value *Node) *Node {
	if value == nil {
		return n
	}
	if i := n.find(key); i >= 0 {
		n.Content[i+1] = value.YAML()
		return n
	}
	return n.Add(n.newKey(key), value)
}

// Add appends a field whose key is known to be new.
func (n *Node) Add(key, value *Node) *Node {
	if n.Content == nil {
		n.Content = make([]*yaml.Node, 0, 8)
	}
	n.Content = append(n.Content, key.YAML(), value.YAML())
	return n
}

// Str sets key to a string, unless it is empty. Set(key, Str("")) writes an empty one.
func (n *Node) Str(key, value string) *Node {
	if value == "" {
		return n
	}
	return n.Set(key, Str(value))
}

// Int sets key to an integer, zero included.
func (n *Node) Int(key string, value int) *Node { return n.Set(key, Int(value)) }

// Bool sets key to a boolean, false included.
func (n *Node) Bool(key string, value bool) *Node { return n.Set(key, Bool(value)) }

// OptInt sets key to an integer, unless value is nil.
func (n *Node) OptInt(key string, value *int) *Node {
	if value == nil {
		return n
	}
	return n.Int(key, *value)
}

// OptBool sets key to a boolean, unless value is nil.
func (n *Node) OptBool(key string, value *bool) *Node {
	if value == nil {
		return n
	}
	return n.Bool(key, *value)
}

// Flag sets key to true if value is, and otherwise leaves it out.
func (n *Node) Flag(key string, value bool) *Node {
	if !value {
		return n
	}
	return n.Bool(key, true)
}

// Ensure returns the mapping under keys, making each level that is not one yet.
func (n *Node) Ensure(keys ...string) *Node {
	for _, key := range keys {
		child := n.Get(key)
		if !child.IsMap() {
			child = Map()
			n.Set(key, child)
		}
		n = child
	}
	return n
}

// Delete removes key, and returns its value or nil.
func (n *Node) Delete(key string) *Node {
	i := n.find(key)
	if i < 0 {
		return nil
	}
	value := n.Content[i+1]
	n.Content = slices.Delete(n.Content, i, i+2)
	return (*Node)(value)
}

// Append adds the items that are not nil to a list.
func (n *Node) Append(items ...*Node) *Node {
	for _, item := range items {
		if item != nil {
			n.Content = append(n.Content, item.YAML())
		}
	}
	return n
}

// OrNil returns nil for an empty mapping or list, so that Set leaves it out.
func (n *Node) OrNil() *Node {
	if n.Len() == 0 {
		return nil
	}
	return n
}

// SetText makes n the string s, keeping its comments and position.
func (n *Node) SetText(s string) {
	n.Kind, n.Value, n.Content = yaml.ScalarNode, s, nil
	n.Tag, n.Style = formOf(s)
}

// Clone returns a deep copy in our own formatting: positions stay, while
// comments and the author's style go. Input nodes are shared between
// goroutines, so clone one before it becomes part of an output object.
func (n *Node) Clone() *Node {
	if n == nil {
		return nil
	}
	switch n.Type() {
	case MapType:
		clone := &Node{Kind: yaml.MappingNode, Content: make([]*yaml.Node, 0, len(n.Content))}
		for key, value := range n.Entries() {
			clone.Add(Str(key.Value).From(key), value.Clone())
		}
		return clone.From(n)
	case ListType:
		clone := &Node{Kind: yaml.SequenceNode, Content: make([]*yaml.Node, 0, len(n.Content))}
		for _, item := range n.Items() {
			clone.Append(item.Clone())
		}
		return clone.From(n)
	case StringType:
		return Str(n.Value).From(n)
	case NullType:
		return Null().From(n)
	case BoolType:
		return Bool(n.IsTrue()).From(n)
	default:
		return (&Node{Kind: yaml.ScalarNode, Tag: n.Tag, Value: n.Value}).From(n)
	}
}
