package cluster

import (
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

type profile struct{ *generators.Intent }

func resolveProfile(in *generators.Intent) generators.Resolved {
	decodePartial(in, new(v1alpha1.ClusterProfileSpec))
	return profile{in}
}

func decodePartial[T any](in *generators.Intent, spec *T) {
	options := in.Decoding
	options.Partial = true
	decode.Strict(in.Scope, node.Path{"spec"}, spec, options)
}

// profileIndex finds profiles by their names, and by those that they had before an overlay's prefix or suffix.
type profileIndex struct {
	byName         map[string]profile
	byOriginalName map[string][]profile
}

func indexProfiles(repository *generators.Repository) profileIndex {
	index := profileIndex{map[string]profile{}, map[string][]profile{}}
	for _, p := range generators.All[profile](repository) {
		index.byName[p.Name] = p
		original := p.Object.OriginalName()
		index.byOriginalName[original] = append(index.byOriginalName[original], p)
	}
	return index
}

func (index profileIndex) find(in *generators.Intent, i int, name string) (profile, bool) {
	// Several overlays may each hold a copy of one profile: the cluster means the copy renamed along with it.
	prefix, suffix, _ := strings.Cut(in.Name, in.Object.OriginalName())
	if p, found := index.byName[prefix+name+suffix]; found && p.Object.OriginalName() == name {
		return p, true
	}
	if p, found := index.byName[name]; found {
		return p, true
	}
	switch renamed, path := index.byOriginalName[name], node.At("spec.profiles").Index(i); len(renamed) {
	case 1:
		return renamed[0], true
	case 0:
		in.Errorf(path, "no ClusterProfile is named %q%s", name, suggest.DidYouMean(name, slices.Sorted(maps.Keys(index.byName))))
	default:
		in.Errorf(path, "overlays have renamed %q to both %s and %s: name one of those", name, renamed[0].Name, renamed[1].Name)
	}
	return profile{}, false
}

// layered returns the cluster's spec over its profiles, or false if a profile is missing or wrong.
func (index profileIndex) layered(in *generators.Intent) (*node.Node, bool) {
	own, complete := in.Root().Get("spec"), true
	var spec *node.Node
	for i, name := range own.Get("profiles").Items() {
		if !name.IsScalar() {
			complete = false
		} else if p, found := index.find(in, i, name.Text()); !found || p.Failed() {
			complete = false
		} else {
			spec = applyLayer(spec, p.Root().Get("spec"))
		}
	}
	return applyLayer(spec, own), complete
}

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
