package generators

import (
	"cmp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Sorted returns a copy of n with its keys in order, so that text made from it does not depend on theirs.
func Sorted(n *node.Node) *node.Node {
	clone := n.Clone()
	clone.Walk(func(_ node.Path, value *node.Node) bool {
		if value.IsMap() {
			entries := slices.Collect(slices.Chunk(slices.Clone(value.Content), 2))
			slices.SortFunc(entries, func(x, y []*yaml.Node) int { return cmp.Compare(x[0].Value, y[0].Value) })
			value.Content = slices.Concat(entries...)
		}
		return true
	})
	return clone
}
