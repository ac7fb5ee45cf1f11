package finding

import "github.com/clusterloom/clusterloom/internal/node"

// largeMap is the size from which a map is worth an index.
const largeMap = 256

// indexKey holds the length because a map of the output can still grow.
type indexKey struct {
	mapping *node.Node
	length  int
}

type index = func(name string) (key, value *node.Node)

// follow is Node.Follow with an index for each large map, so that a finding for each of its keys is not quadratic.
func (r *Report) follow(root *node.Node, path node.Path) (key, value *node.Node) {
	value = root
	for i, step := range path {
		var nextKey, next *node.Node
		if value.IsMap() && value.Len() >= largeMap {
			nextKey, next = r.indexOf(value)(step)
		} else if k, v, rest := value.Follow(path[i : i+1]); rest == nil {
			nextKey, next = k, v
		}
		if next == nil {
			break
		}
		key, value = nextKey, next
	}
	return key, value
}

func (r *Report) indexOf(mapping *node.Node) index {
	key := indexKey{mapping, mapping.Len()}
	find, found := r.indexes.Load(key)
	if !found {
		find, _ = r.indexes.LoadOrStore(key, mapping.Finder())
	}
	return find.(index)
}
