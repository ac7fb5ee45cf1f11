package read

import (
	"fmt"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/node"
)

const mergeTag = "!!merge"

// measureAliases returns how many values the aliases add to a document of the given size.
func measureAliases(root *node.Node, size int) (added int, problems []Problem) {
	limit := min(size*maxValuesPerByte, maxAddedValues)
	e := expander{sizes: map[*yaml.Node]extent{}, limit: limit}
	switch whole := e.measure(root.YAML()); {
	case e.problems != nil:
		return 0, e.problems
	case e.added > limit:
		return 0, []Problem{{root.Pos(), fmt.Sprintf("aliases expand this document past its limit of %d values", limit)}}
	case whole.depth > MaxDepth:
		return 0, []Problem{{root.Pos(), tooDeep}}
	}
	return e.added, nil
}

// expandAliases replaces t's node with a copy in which no two places share
// a node, so that a label set in one cannot reach a selector.
func (t *tree) expandAliases() []Problem {
	var e expander
	if t.hasAliases {
		t.node = e.expand(t.asWritten)
	}
	return e.problems
}

type extent struct{ values, depth int }

type expander struct {
	// sizes holds the extent of each anchored node, which is zero while it is being measured.
	sizes        map[*yaml.Node]extent
	added, limit int
	problems     []Problem
}

// measure returns n's extent after expansion, without expanding it.
func (e *expander) measure(n *yaml.Node) extent {
	if n.Kind == yaml.AliasNode {
		size := e.sizes[n.Alias]
		if size.values == 0 {
			e.problems = append(e.problems, Problem{(*node.Node)(n).Pos(), "an alias must follow its anchor in the same document, and stand outside it"})
		}
		e.added += size.values
		return size
	}
	size := extent{values: 1 + len(n.Value)/bytesPerValue}
	for _, child := range n.Content {
		inner := e.measure(child)
		size = extent{min(size.values+inner.values, e.limit+1), max(size.depth, inner.depth+1)}
	}
	if n.Anchor != "" {
		e.sizes[n] = size
	}
	return size
}

func (e *expander) expand(n *node.Node) *node.Node {
	if n.Kind == yaml.AliasNode {
		return e.expand((*node.Node)(n.Alias))
	}
	expanded := *n
	expanded.Anchor, expanded.Content = "", nil
	for _, item := range n.Items() {
		expanded.Append(e.expand(item))
	}
	var merged []*node.Node
	for key, value := range n.Entries() {
		switch value := e.expand(value); {
		case key.Tag != mergeTag:
			expanded.Add(e.expand(key), value)
		case value.IsList():
			for _, item := range value.Items() {
				merged = append(merged, item)
			}
		default:
			merged = append(merged, value)
		}
	}
	if merged != nil {
		e.merge(&expanded, merged)
	}
	return &expanded
}

// merge follows YAML's rule for <<: a map's own keys win, and then the earliest source.
func (e *expander) merge(into *node.Node, sources []*node.Node) {
	present := make(map[string]bool, into.Len())
	for key := range into.Fields() {
		present[key] = true
	}
	for _, from := range sources {
		if !from.IsMap() {
			e.problems = append(e.problems, Problem{from.Pos(), "<< merges maps, and this is " + string(from.Type())})
		}
		for key, value := range from.Entries() {
			if !present[key.Value] {
				present[key.Value] = true
				into.Add(key, value)
			}
		}
	}
}
