package pipeline

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/blueprint"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// classifier sorts the input, and what Blueprints yield from it, into intents and plain objects.
type classifier struct {
	*run
	kinds []generators.Kind
	// intents is parallel to kinds.
	intents   [][]*generators.Intent
	library   *blueprint.Library
	instances []*blueprint.Instance
	// pending holds the instances that are not expanded yet.
	pending []*generators.Intent
	plain   []*krm.Object
}

// Blueprints returns the Blueprints among objects, and looks at nothing else.
func Blueprints(objects []*krm.Object, report *finding.Report) []*blueprint.Blueprint {
	return newRun(report, Options{}).newClassifier(objects).library.Blueprints
}

func (r *run) newClassifier(objects []*krm.Object) *classifier {
	c := &classifier{run: r, kinds: Kinds()}
	c.intents = make([][]*generators.Intent, len(c.kinds))
	var blueprints []*generators.Intent
	for _, o := range objects {
		if o.Kind == blueprint.KindName && o.APIVersion == v1alpha1.APIVersion {
			blueprints = append(blueprints, c.newIntent(o, false, nil))
		}
	}
	c.library = blueprint.NewLibrary(withoutDuplicates(blueprints), c.kinds)
	return c
}

func (r *run) classify(objects []*krm.Object) *classifier {
	c := r.newClassifier(objects)
	for _, o := range objects {
		if _, isBlueprint := r.Fates[o]; !isBlueprint {
			c.add(o, nil)
		}
	}
	c.expandInstances()
	return c
}

// expandInstances expands one level of instances at a time, each in order, so that the order of files does not matter.
func (c *classifier) expandInstances() {
	seen := map[krm.Ref]*generators.Intent{}
	for len(c.pending) > 0 {
		level := withoutDuplicates(c.pending)
		c.pending = nil
		for _, in := range level {
			definition, _ := c.library.Find(in.Object)
			yielded := c.library.Expand(definition, in)
			if first := seen[in.Ref]; first != nil && !in.Failed() {
				reportRepeat(in, first)
				continue
			}
			seen[in.Ref] = in
			instance := &blueprint.Instance{Intent: in}
			c.instances = append(c.instances, instance)
			for _, o := range yielded {
				c.add(o, instance)
			}
		}
	}
}

// add files an object of the input, or one that parent has yielded.
func (c *classifier) add(o *krm.Object, parent *blueprint.Instance) {
	errorf := func(path node.Path, format string, args ...any) {
		c.newIntent(o, o.Namespace != "", parent).Errorf(path, format, args...)
	}
	index, ok := kindOf(o, c.kinds, errorf)
	switch definition, mistake := c.library.Find(o); {
	case !ok:
	case index >= 0:
		c.intents[index] = append(c.intents[index], c.newIntent(o, c.kinds[index].Namespaced, parent))
	case definition != nil:
		c.pending = append(c.pending, c.newIntent(o, o.Namespace != "", parent))
	case mistake != "":
		errorf(node.At("kind"), "%s", mistake)
	case isToolConfig(o):
	case parent != nil && !o.IsLocalConfig():
		parent.Objects = append(parent.Objects, o)
	default:
		c.plain = append(c.plain, o)
	}
}

func (c *classifier) newIntent(o *krm.Object, namespaced bool, parent *blueprint.Instance) *generators.Intent {
	in := generators.NewIntent(o, namespaced, c.Decoding, c.report)
	c.Fates[o] = Fate{By: in}
	if parent != nil {
		in.Parent = parent.Intent
		in.Note(blueprint.Origin(parent.Intent))
	}
	return in
}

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

// isToolConfig reports whether o configures a host or another tool, and is not for a cluster.
func isToolConfig(o *krm.Object) bool {
	switch o.Group() {
	case "kustomize.config.k8s.io", "skaffold", "kind.x-k8s.io", "k3d.io", "eksctl.io", "backstage.io":
		return true
	}
	return o.Is("kpt.dev", "Kptfile") || o.Is("kpt.dev", "ResourceGroup") || o.APIVersion == "builtin" ||
		o.Is("argoproj.io", "ConfigManagementPlugin") || o.Annotation(krm.Function) != ""
}

// sortInputs puts objects in an order that does not depend on their files, with what others need first.
func sortInputs(objects []*krm.Object) {
	type entry struct {
		rank, index int
		id          krm.ID
		object      *krm.Object
	}
	ranks := map[string]int{"Namespace": -2, "CustomResourceDefinition": -1}
	entries := make([]*entry, len(objects))
	for i, o := range objects {
		entries[i] = &entry{ranks[o.Kind], i, o.ID(), o}
	}
	slices.SortFunc(entries, func(a, b *entry) int {
		if order := cmp.Or(a.rank-b.rank, a.id.Compare(b.id)); order != 0 {
			return order
		}
		return cmp.Or(bytes.Compare(a.object.Node.AppendJSON(nil), b.object.Node.AppendJSON(nil)), a.index-b.index)
	})
	for i, e := range entries {
		objects[i] = e.object
	}
}
