package addon

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/register"
	"github.com/clusterloom/clusterloom/generators/release"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// world is the rest of the render, as add-ons see it.
type world struct {
	clusters []candidate
	// addons holds them by namespace and then by name.
	addons map[string]map[string]*addon
}

type candidate struct {
	generators.Cluster
	// labels are the cluster's own with the Release's, as on its objects.
	labels labels.Set
	// withName adds the label that only its Cluster API Cluster has.
	withName labels.Set
}

// labelsFor returns the labels by which an engine selects c.
func (c candidate) labelsFor(engine string) labels.Set {
	switch registration := c.Registration(); {
	case engine == engineArgoCD:
		return c.Source().Labels
	case engine == engineResourceSet, registration != nil && registration.Fleet != nil && registration.Fleet.Via == "caapf":
		return c.withName
	}
	return c.labels
}

func newWorld(repository *generators.Repository) *world {
	w := &world{addons: map[string]map[string]*addon{}}
	injected := krm.New("v1", "List", "", "labels")
	for _, r := range generators.All[*release.Release](repository) {
		r.OutputLabels.Apply(injected)
	}
	releaseLabels := injected.Labels()
	for _, cluster := range generators.All[generators.Cluster](repository) {
		own := labels.Merge(cluster.Source().Labels, releaseLabels)
		w.clusters = append(w.clusters, candidate{cluster, own, labels.Merge(own, labels.Set{krm.ClusterNameLabel: cluster.Source().Name})})
	}
	for _, a := range generators.All[*addon](repository) {
		if w.addons[a.Namespace] == nil {
			w.addons[a.Namespace] = map[string]*addon{}
		}
		w.addons[a.Namespace][a.Name] = a
	}
	return w
}

// match returns the rendered clusters that the add-on reaches, and those whose labels match but that its engine cannot see.
func (a *addon) match() (reached, unseen []generators.Cluster) {
	selector := a.Selector(field("clusterSelector"), *a.spec.ClusterSelector)
	for _, c := range a.world().clusters {
		if !selector.Matches(c.labelsFor(a.spec.Engine)) {
			continue
		}
		switch namespace, known := a.locate(c.Cluster, selector); {
		case !a.looksIn(namespace):
		case known:
			reached = append(reached, c.Cluster)
		default:
			unseen = append(unseen, c.Cluster)
		}
	}
	return reached, unseen
}

// locate returns the namespace in which the add-on's engine looks for a cluster, and whether it will find it.
func (a *addon) locate(c generators.Cluster, selector labels.Selector) (namespace string, known bool) {
	namespace, registration := c.Source().Namespace, c.Registration()
	switch {
	case a.spec.Engine == engineResourceSet:
		return namespace, true
	case registration == nil:
		return namespace, false
	case a.spec.Engine == engineArgoCD:
		return namespace, registration.ArgoCD != nil && (register.CopiesLabels(registration.ArgoCD) || selector.Empty())
	case registration.Fleet == nil:
		return namespace, false
	}
	return register.FleetNamespace(registration.Fleet, namespace), true
}

func (a *addon) looksIn(namespace string) bool {
	return len(a.spec.ClusterNamespaces) == 0 || slices.Contains(a.spec.ClusterNamespaces, namespace) ||
		a.spec.Engine == engineFleet && namespace == a.Namespace
}

// selectClusters returns the rendered clusters that match, and warns if there are none or the engine cannot see some.
func (a *addon) selectClusters() []generators.Cluster {
	reached, unseen := a.match()
	switch {
	case len(unseen) > 0:
		fix := "set its spec.register.fleet"
		if a.spec.Engine == engineArgoCD {
			fix = "set its spec.register.argocd, with copyLabels: true if that has a server"
		}
		a.Warnf(field("clusterSelector"), "matches %s, which the engine will not find unless something else registers it: %s", describe(unseen), fix)
	case len(reached) == 0:
		a.Warnf(field("clusterSelector"), "matches none of the rendered clusters")
	}
	return reached
}

// namespaces returns, in order, those in which the add-on selects clusters.
func (a *addon) namespaces(selected []generators.Cluster) []string {
	set := map[string]bool{}
	for _, namespace := range a.spec.ClusterNamespaces {
		set[namespace] = true
	}
	for _, c := range selected {
		namespace, _ := a.locate(c, labels.Everything())
		set[namespace] = true
	}
	if len(set) == 0 {
		return []string{a.Namespace}
	}
	return slices.Sorted(maps.Keys(set))
}

// checkDependencies reports each one for which a cluster would wait for ever.
func (a *addon) checkDependencies(selected []generators.Cluster) {
	siblings := a.world().addons[a.Namespace]
	for i, name := range a.spec.DependsOn {
		at := field("dependsOn").Index(i)
		switch other := siblings[name]; {
		case other == nil:
			a.Warnf(at, "the render has no Addon %s/%s, and clusters wait until there is one%s",
				a.Namespace, name, suggest.DidYouMean(name, slices.Sorted(maps.Keys(siblings))))
		case !other.valid:
		case other.spec.Engine != engineFleet || other.isManagement():
			a.Errorf(at, "Fleet can wait only for what it delivers to the same clusters, and %s is not such an add-on", name)
		case other.needs(a, map[*addon]bool{}):
			a.Errorf(at, "%s in turn waits for %s, so neither would be installed", name, a.Name)
		default:
			if missed := other.misses(selected); len(missed) > 0 {
				a.Warnf(at, "%s does not select %s, where this add-on would wait for ever", name, describe(missed))
			}
		}
	}
}

// needs reports whether a is target, or waits for it.
func (a *addon) needs(target *addon, visited map[*addon]bool) bool {
	if a == nil || visited[a] {
		return false
	}
	visited[a] = true
	return a == target || slices.ContainsFunc(a.spec.DependsOn, func(name string) bool {
		return a.world().addons[a.Namespace][name].needs(target, visited)
	})
}

// misses returns those of clusters that a does not reach.
func (a *addon) misses(clusters []generators.Cluster) []generators.Cluster {
	reached, _ := a.match()
	covered := make(map[*generators.Intent]bool, len(reached))
	for _, c := range reached {
		covered[c.Source()] = true
	}
	return slices.DeleteFunc(slices.Clone(clusters), func(c generators.Cluster) bool { return covered[c.Source()] })
}

func describe(clusters []generators.Cluster) string {
	text := "the cluster " + clusters[0].Source().QualifiedName()
	if len(clusters) > 1 {
		text += fmt.Sprintf(" (and %d more)", len(clusters)-1)
	}
	return text
}
