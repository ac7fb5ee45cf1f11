package cluster

import "github.com/clusterloom/clusterloom/internal/node"

// level is how far down the way to a pool a merge is.
type level int

const (
	inSpec level = iota
	inPools
	inPool
	elsewhere
)

func (l level) below(key string) level {
	if l == inSpec && key == "pools" || l == inPools {
		return l + 1
	}
	return elsewhere
}

// overlay merges layers in order, all in one pass, so that a thousand cost no more than their size.
// It follows node.Merge, except that a null with nothing to remove stays. In a
// pool, it can then remove what the pool would take from the cluster's defaults.
func overlay(layers []*node.Node, at level) *node.Node {
	last := layers[len(layers)-1]
	if len(layers) == 1 || !last.IsMap() {
		return last
	}
	type field struct {
		key *node.Node
		// values are the maps to merge, or one other value, or none once a null has removed the field.
		values []*node.Node
	}
	fields, index := make([]field, 0, 8), make(map[string]int, 8)
	for _, layer := range layers {
		for key, value := range layer.Entries() {
			if i, seen := index[key.Value]; seen {
				fields[i] = field{key, stack(fields[i].values, value)}
			} else {
				index[key.Value] = len(fields)
				fields = append(fields, field{key, []*node.Node{value}})
			}
		}
		if cleared := clearedSize(layer, at); cleared != "" {
			if i, seen := index[cleared]; seen {
				fields[i].values = nil
			}
		}
	}
	merged := node.Map().From(last)
	for _, f := range fields {
		if len(f.values) > 0 {
			merged.Add(f.key, overlay(f.values, at.below(f.key.Value)))
		}
	}
	return merged
}

// stack returns what is left to merge of a field's values after one more.
// A null that repeats an earlier layer's changes nothing.
func stack(values []*node.Node, next *node.Node) []*node.Node {
	switch {
	case next.IsNull() && (len(values) == 0 || !values[0].IsNull()):
		return nil
	case next.IsMap() && len(values) > 0 && values[0].IsMap():
		return append(values, next)
	}
	return append(values[:0], next)
}

// clearedSize returns the way to size a pool that layer gives up by setting the other, or "".
func clearedSize(layer *node.Node, at level) string {
	if at != inPool {
		return ""
	}
	switch fixed, scaled := !layer.Get("replicas").IsNull(), !layer.Get("autoscale").IsNull(); {
	case fixed == scaled:
		return ""
	case fixed:
		return "autoscale"
	}
	return "replicas"
}

// withoutNulls drops the nulls that overlay has left, and shares every map that holds none.
// Those inside a patch or a chart's values stay: they remove a field of what these are merged into.
func withoutNulls(parent string, n *node.Node) *node.Node {
	if !n.IsMap() || !n.HoldsNull() {
		return n
	}
	clean := node.Map().From(n)
	for key, value := range n.Entries() {
		switch {
		case value.IsNull():
		case keepsNulls(parent, key.Value):
			clean.Add(key, value)
		default:
			clean.Add(key, withoutNulls(key.Value, value))
		}
	}
	return clean
}

// keepsNulls tells the fields patch and values from a pool, a patch or a variable that only has such a name.
func keepsNulls(parent, key string) bool {
	return (key == "values" || key == "patch") && parent != "pools" && parent != "patches" && parent != "variables"
}
