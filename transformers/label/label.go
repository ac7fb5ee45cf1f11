// Package label puts a Release's labels on objects.
package label

import (
	"maps"
	"slices"

	"github.com/clusterloom/clusterloom/internal/krm"
)

// The labels that say which Release an object was rendered with.
const (
	Release = "clusterloom.dev/release"
	Series  = "clusterloom.dev/release-series"
)

// Set is labels in key order.
type Set []struct{ key, value string }

// NewSet returns labels as a Set.
func NewSet(labels map[string]string) Set {
	set := make(Set, len(labels))
	for i, key := range slices.Sorted(maps.Keys(labels)) {
		set[i].key, set[i].value = key, labels[key]
	}
	return set
}

// Apply labels o's own metadata, and never a selector or a template, where a change would replace pods or machines.
func (s Set) Apply(o *krm.Object) {
	for _, label := range s {
		o.SetLabel(label.key, label.value)
	}
}
