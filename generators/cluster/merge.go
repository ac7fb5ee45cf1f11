package cluster

import "github.com/clusterloom/clusterloom/internal/node"

// applyLayer merges a profile's or the cluster's spec, which may be nil, over those before it.
func applyLayer(base, layer *node.Node) *node.Node {
	if layer.IsNull() {
		return base
	}
	merged := overlay(base, layer)
	inBase, inMerged := base.Get("pools").Finder(), merged.Get("pools").Finder()
	for key, pool := range layer.Get("pools").Fields() {
		if _, inherited := inBase(key); !inherited.IsMap() {
			continue
		}
		// The merged pool is a new node, since both sides have one.
		_, mergedPool := inMerged(key)
		switch fixed, scaled := !pool.Get("replicas").IsNull(), !pool.Get("autoscale").IsNull(); {
		case fixed && !scaled:
			mergedPool.Delete("autoscale")
		case scaled && !fixed:
			mergedPool.Delete("replicas")
		}
	}
	return merged
}

// overlay is node.Merge, except that a null with nothing to remove stays. In a
// pool, it can then remove what the pool would take from the cluster's defaults.
func overlay(base, layer *node.Node) *node.Node {
	if !base.IsMap() || !layer.IsMap() {
		return layer
	}
	merged := node.Map().From(layer)
	inBase, inLayer := base.Finder(), layer.Finder()
	for key, value := range base.Entries() {
		switch layerKey, layerValue := inLayer(key.Value); {
		case layerKey == nil:
			merged.Add(key, value)
		case !layerValue.IsNull() || value.IsNull():
			merged.Add(layerKey, overlay(value, layerValue))
		}
	}
	for key, value := range layer.Entries() {
		if baseKey, _ := inBase(key.Value); baseKey == nil {
			merged.Add(key, value)
		}
	}
	return merged
}

// withoutNulls drops the nulls that overlay has left. Those inside a patch or
// a chart's values stay: they remove a field of what these are merged into.
func withoutNulls(n *node.Node) *node.Node {
	if !n.IsMap() {
		return n
	}
	clean := node.Map().From(n)
	for key, value := range n.Entries() {
		switch {
		case value.IsNull():
		case key.Value == "values", key.Value == "patch":
			clean.Add(key, value)
		default:
			clean.Add(key, withoutNulls(value))
		}
	}
	return clean
}
