package pipeline

import (
	"bytes"
	"slices"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// kindOf returns the index of o's kind, or -1 for a plain object. An object
// that only looks like an intent is reported, since passing it through would drop a cluster.
func kindOf(o *krm.Object, kinds []generators.Kind, errorf func(node.Path, string, ...any)) (index int, ok bool) {
	for i, kind := range kinds {
		if kind.Name != o.Kind {
			continue
		}
		if kind.APIVersion == o.APIVersion {
			return i, true
		}
		if isNearGroup(o.Ref, krm.Ref{APIVersion: kind.APIVersion}.Group()) {
			errorf(node.At("apiVersion"), "%s is in %s, not %s", o.Kind, kind.APIVersion, o.APIVersion)
			return -1, false
		}
	}
	if o.Group() != v1alpha1.Group {
		return -1, true
	}
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	errorf(node.At("kind"), "unknown kind in %s%s", v1alpha1.Group, suggest.DidYouMean(o.Kind, names))
	return -1, false
}

// isNearGroup reports whether r is in group, or in a misspelling of it.
func isNearGroup(r krm.Ref, group string) bool {
	written := r.Group()
	if written == "" {
		// Nothing of ours is in the core group, so the group or the version is missing.
		return true
	}
	return written == group || group == v1alpha1.Group && suggest.DidYouMean(written, []string{group}) != ""
}

// isHostFile reports whether o configures kustomize or kpt, and is not for a cluster.
func isHostFile(o *krm.Object) bool {
	group := o.Group()
	return group == "kustomize.config.k8s.io" || o.Is("kpt.dev", "Kptfile") || o.APIVersion == "builtin" ||
		o.Is("argoproj.io", "ConfigManagementPlugin") || o.Annotation(krm.Function) != ""
}

// sortInputs puts objects in an order that does not depend on their files, with what others need first.
func sortInputs(objects []*krm.Object) {
	rank := func(o *krm.Object) int {
		switch o.Kind {
		case "Namespace":
			return 0
		case "CustomResourceDefinition":
			return 1
		}
		return 2
	}
	slices.SortStableFunc(objects, func(a, b *krm.Object) int {
		if order := rank(a) - rank(b); order != 0 {
			return order
		}
		if order := a.ID().Compare(b.ID()); order != 0 {
			return order
		}
		return bytes.Compare(a.Node.AppendJSON(nil), b.Node.AppendJSON(nil))
	})
}
