package cluster

import (
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// put sets the field at a dotted path in n, unless value is nil, and returns n.
func put(n *node.Node, path string, value *node.Node) *node.Node {
	if value == nil {
		return n
	}
	parent := n
	for {
		field, rest, nested := strings.Cut(path, ".")
		if !nested {
			parent.Set(field, value)
			return n
		}
		parent, path = parent.Ensure(field), rest
	}
}

// positive returns nil for zero, which stands for a size that is not set.
func positive(value int) *node.Node {
	if value == 0 {
		return nil
	}
	return node.Int(value)
}

// optionalText returns nil for an empty string.
func optionalText(text string) *node.Node {
	if text == "" {
		return nil
	}
	return node.Str(text)
}

// nameValueList returns a list of names and values, such as a container's env.
func nameValueList(variables map[string]string) *node.Node {
	return node.ListOf(slices.Sorted(maps.Keys(variables)), func(name string) *node.Node {
		return node.Map().Str("name", name).Set("value", node.Str(variables[name]))
	})
}
