package check

import (
	"slices"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/source"
)

// written indexes an intent with its profiles, so that a mistake that spoils each of many pools is located once for all.
type written struct {
	// paths holds the path of each key, and of each value that is no mapping.
	paths map[source.Pos]node.Path
	// values holds the scalars, and under an empty text the nulls.
	values map[poolValue][]writtenField
	// passwords leads to the proxy settings that hold one.
	passwords []node.Path
}

// poolValue is a text within one pool or, if that is empty, outside all.
type poolValue struct{ pool, text string }

type writtenField struct {
	name  string
	value *node.Node
}

// written builds the index when the first finding needs it.
func (from *origin) written() *written {
	if from.index == nil {
		root := from.scope.Root()
		from.index = &written{map[source.Pos]node.Path{}, map[poolValue][]writtenField{}, proxyPasswords(root)}
		root.Walk(from.index.add)
	}
	return from.index
}

func (w *written) add(path node.Path, n *node.Node) bool {
	if !n.IsMap() && w.paths[n.Pos()] == nil {
		w.paths[n.Pos()] = slices.Clone(path)
	}
	for key := range n.Entries() {
		if w.paths[key.Pos()] == nil {
			w.paths[key.Pos()] = slices.Clone(path).Key(key.Value)
		}
	}
	if len(path) > 0 && (n.IsNull() || n.Text() != "") {
		key := poolValue{text: n.Text()}
		if len(path) > 3 && path[1] == "pools" {
			key.pool = path[2]
		}
		w.values[key] = append(w.values[key], writtenField{path[len(path)-1], n})
	}
	return true
}
