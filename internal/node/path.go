package node

import (
	"slices"
	"strconv"
	"strings"
)

// Path leads to a node, through keys and through list indexes written "[0]".
// Its methods return copies.
type Path []string

// At returns the path of dotted field names, such as "spec.controlPlane.replicas".
func At(fields string) Path { return strings.Split(fields, ".") }

// Field extends p by dotted field names.
func (p Path) Field(fields string) Path { return slices.Concat(p, At(fields)) }

// Key extends p by one key, which may hold dots.
func (p Path) Key(key string) Path { return append(slices.Clip(p), key) }

// Index extends p by a list index.
func (p Path) Index(i int) Path { return p.Key(IndexStep(i)) }

// IndexStep returns the step of a Path that stands for list item i.
func IndexStep(i int) string { return "[" + strconv.Itoa(i) + "]" }

func (p Path) String() string {
	var text strings.Builder
	for i, step := range p {
		if i > 0 && !strings.HasPrefix(step, "[") {
			text.WriteByte('.')
		}
		text.WriteString(step)
	}
	return text.String()
}

// Follow goes along path as far as it exists. It returns the last node
// reached, its key if it has one, and the steps that are left.
func (n *Node) Follow(path Path) (key, value *Node, rest Path) {
	value = n
	for i, step := range path {
		nextKey, next := value.Field(step)
		if value.IsList() {
			if index, err := strconv.Atoi(strings.Trim(step, "[]")); err == nil {
				next = value.Item(index)
			}
		}
		if next == nil {
			return key, value, path[i:]
		}
		key, value = nextKey, next
	}
	return key, value, nil
}

// Lookup returns the node at path, or nil.
func (n *Node) Lookup(path Path) *Node {
	if _, value, rest := n.Follow(path); len(rest) == 0 {
		return value
	}
	return nil
}

// Walk calls visit for n and each value below it, parents first, and skips the
// children of a node for which visit returns false. Clone a path to keep it.
func (n *Node) Walk(visit func(path Path, value *Node) bool) { n.walk(make(Path, 0, 16), visit) }

func (n *Node) walk(path Path, visit func(Path, *Node) bool) {
	if n == nil || !visit(path, n) {
		return
	}
	for key, value := range n.Fields() {
		value.walk(append(path, key), visit)
	}
	for i, item := range n.Items() {
		item.walk(append(path, IndexStep(i)), visit)
	}
}
