package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// isClosed reports whether an intent yields a Cluster, all its pools, and all that its members refer to.
func (c *Checker) isClosed(from *origin, members []*object) bool {
	if from.intent == nil || !slices.ContainsFunc(members, (*object).IsCluster) {
		return false
	}
	present := make(map[krm.ID]bool, len(from.objects))
	for i := range from.objects {
		present[from.objects[i].ID()] = true
	}
	for _, o := range members {
		if o.Node.Text(clusterNamePath...) != "" && !present[o.cluster] || o.IsCluster() && c.extended()[o.cluster] {
			return false
		}
		for _, reference := range o.references {
			if !present[reference.Target] {
				return false
			}
		}
	}
	return true
}

func extendedClusters(repository *generators.Repository) map[krm.ID]bool {
	extended := map[krm.ID]bool{}
	for _, o := range repository.Inputs {
		if isPool(o.Ref) {
			extended[clusterOf(o)] = true
		}
	}
	return extended
}

func clusterOf(o *krm.Object) krm.ID {
	name := cmp.Or(o.Node.Text(clusterNamePath...), o.Node.Text("metadata", "labels", krm.ClusterNameLabel))
	if o.IsCluster() {
		name = o.Name
	}
	return krm.ID{Group: krm.ClusterGroup, Kind: "Cluster", Namespace: o.Namespace, Name: name}
}

// index holds every object of a run. The value is nil for one that is only input.
type index map[krm.ID]*object

// find allows for objects without a namespace, which take the one that they are applied to.
func (x index) find(id krm.ID) (*object, bool) {
	for _, id.Namespace = range []string{id.Namespace, cmp.Or(id.Namespace, "default"), ""} {
		if o, found := x[id]; found {
			return o, true
		}
	}
	return nil, false
}

// checkReferences follows references from the members of each Cluster that the run holds.
// The rest of any other cluster is elsewhere, so nothing can be said of it.
func (c *Checker) checkReferences(members []*object) {
	all := make(index, len(c.repository.Inputs))
	for _, o := range c.repository.Inputs {
		all[o.ID()] = nil
	}
	for _, from := range c.origins {
		for i := range from.objects {
			// Of duplicates, the same one must count in every run.
			if o := &from.objects[i]; all[o.ID()] == nil || compareObjects(o, all[o.ID()]) < 0 {
				all[o.ID()] = o
			}
		}
	}
	w := walker{all: all, sorted: sync.OnceValue(func() []krm.ID { return slices.SortedFunc(maps.Keys(all), krm.ID.Compare) })}
	for _, o := range members {
		// Most members are templates, which refer to nothing.
		if len(o.references) == 0 && o.origin.intent == nil {
			continue
		}
		if _, found := all.find(o.cluster); found {
			w.follow(o)
		} else if in := o.origin.intent; in != nil && o.Node.Text(clusterNamePath...) != "" && c.contracts()[in] != "" {
			w.refuse(o, clusterNamePath, o.cluster)
		}
	}
	c.unresolved = w.unresolved
}

// Unresolved returns the targets of a finished run's dangling references.
func (c *Checker) Unresolved() []krm.ID { return c.unresolved }

type walker struct {
	all        index
	sorted     func() []krm.ID
	unresolved []krm.ID
}

func (w *walker) follow(o *object) {
	if o == nil || o.member == nil || o.partial {
		return
	}
	references := o.references
	o.references = nil
	for _, reference := range references {
		if target, found := w.all.find(reference.Target); found {
			w.follow(target)
		} else if reference.Target.Kind != "" {
			w.refuse(o, reference.Path.Key("name"), reference.Target)
		}
	}
}

func (w *walker) refuse(o *object, path node.Path, target krm.ID) {
	if krm.HasVariable(target.Name) {
		return
	}
	// Only neighbours in order are compared, so that many broken references take no longer each than one.
	const reach = 32
	ids := w.sorted()
	at, _ := slices.BinarySearchFunc(ids, target, krm.ID.Compare)
	var names []string
	hint := ""
	for _, id := range ids[max(0, at-reach):min(len(ids), at+reach)] {
		switch {
		case id.Namespace != target.Namespace || id.Kind != target.Kind:
		case w.all[id] != nil && w.all[id].Stem == target.Name:
			hint = ", only " + id.Name + ", whose name changes with its spec: refer to a template of your own"
		case id.Group == target.Group:
			names = append(names, id.Name)
		case id.Name == target.Name:
			hint = ", did you mean the one in the group " + id.Group + "?"
		}
	}
	hint = cmp.Or(hint, suggest.DidYouMean(target.Name, names), ": add it, as local-config if it is deployed from elsewhere")
	missing := krm.Ref{Kind: target.Kind, Namespace: target.Namespace, Name: target.Name}
	w.unresolved = append(w.unresolved, target)
	o.refuse(RuleReference, path, fmt.Sprintf("there is no %s%s", missing, hint))
}
