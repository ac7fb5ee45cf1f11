// Package patch applies an intent's own patches to the objects that it yields.
package patch

import (
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// Apply applies spec.patches in name order. Patched nodes keep their positions, so later findings point into the patch.
func Apply(patches map[string]v1alpha1.Patch, objects []*krm.Object, scope *finding.Scope) {
	for _, name := range slices.Sorted(maps.Keys(patches)) {
		if patch := patches[name]; patch.Enabled == nil || *patch.Enabled {
			applyOne(patch, node.At("spec.patches").Key(name), objects, scope)
		}
	}
}

func applyOne(patch v1alpha1.Patch, path node.Path, objects []*krm.Object, scope *finding.Scope) {
	switch {
	case patch.Target == v1alpha1.PatchTarget{}:
		scope.Errorf(path.Key("target"), "needs a kind, name, pool or role")
		return
	case patch.Patch.Len() == 0:
		scope.Errorf(path.Key("patch"), "must be a merge patch (a map) or a list of JSON Patch operations, and not empty")
		return
	}
	matched := false
	for _, o := range objects {
		if !matches(patch.Target, o) {
			continue
		}
		matched = true
		if patch.Patch.IsMap() {
			o.Node = node.Merge(o.Node, patch.Patch.Clone())
		}
		for i, operation := range patch.Patch.Items() {
			if err := operate(o.Node, operation); err != nil {
				scope.Errorf(path.Key("patch").Index(i), "on %s %s: %v", o.Kind, o.Name, err)
				break
			}
		}
		if krm.FromNode(o.Node).Ref != o.Ref {
			scope.Errorf(path.Key("patch"), "changes the apiVersion, kind, namespace or name of %s %s, which others refer to: use objectName or templateNames", o.Kind, o.Name)
		}
	}
	if !matched {
		scope.Errorf(path.Key("target"), "matches no object%s", advice(patch.Target, objects))
	}
}

func matches(target v1alpha1.PatchTarget, o *krm.Object) bool {
	if target.Kind == "Cluster" && target.Group == "" {
		target.Group = krm.ClusterGroup
	}
	holds := func(want, got string) bool { return want == "" || want == got }
	return holds(target.Kind, o.Kind) && holds(target.Pool, o.Pool) && holds(target.Role, string(o.Role)) &&
		holds(target.Name, o.Name) && holds(target.Group, o.Group())
}

// advice explains the first of target's conditions that no object meets.
func advice(target v1alpha1.PatchTarget, objects []*krm.Object) string {
	for _, condition := range []struct {
		field, want string
		of          func(*krm.Object) string
	}{
		{"kind", target.Kind, func(o *krm.Object) string { return o.Kind }},
		{"pool", target.Pool, func(o *krm.Object) string { return o.Pool }},
		{"name", target.Name, func(o *krm.Object) string { return o.Name }},
	} {
		present := map[string]bool{}
		for _, o := range objects {
			present[condition.of(o)] = true
		}
		delete(present, "")
		if condition.want == "" || present[condition.want] {
			continue
		}
		options := slices.Sorted(maps.Keys(present))
		hint := suggest.DidYouMean(condition.want, options)
		if hint == "" && len(options) > 0 {
			hint = ", only " + strings.Join(options[:min(len(options), 20)], ", ")
		}
		return ": there is no " + condition.field + " " + condition.want + hint
	}
	return ""
}
