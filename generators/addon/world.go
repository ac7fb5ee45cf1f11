package addon

import (
	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/release"
	"github.com/clusterloom/clusterloom/internal/krm"
)

// world is the rest of the render, as add-ons see it.
type world struct {
	clusters []*candidate
	// withLabel holds the clusters on which some engine sees a label.
	withLabel map[label][]*candidate
	// hasV1beta1 says that a cluster is written for that contract.
	hasV1beta1 bool
	// addons holds them by namespace and then by name.
	addons map[string]map[string]*addon
}

type label struct{ key, value string }

type candidate struct {
	generators.Cluster
	// labels are the cluster's own with the Release's, as on its objects.
	labels labels.Set
	// withName adds the label that only its Cluster API Cluster has.
	withName labels.Set
}

func newWorld(repository *generators.Repository) *world {
	w := &world{withLabel: map[label][]*candidate{}, addons: map[string]map[string]*addon{}}
	injected := krm.New("v1", "List", "", "labels")
	for _, r := range generators.All[*release.Release](repository) {
		r.OutputLabels.Apply(injected)
	}
	releaseLabels := injected.Labels()
	for _, cluster := range generators.All[generators.Cluster](repository) {
		own := labels.Merge(cluster.Source().Labels, releaseLabels)
		w.add(&candidate{cluster, own, labels.Merge(own, labels.Set{krm.ClusterNameLabel: cluster.Source().Name})})
	}
	for _, a := range generators.All[*addon](repository) {
		if w.addons[a.Namespace] == nil {
			w.addons[a.Namespace] = map[string]*addon{}
		}
		w.addons[a.Namespace][a.Name] = a
	}
	return w
}

func (w *world) add(c *candidate) {
	w.clusters = append(w.clusters, c)
	w.hasV1beta1 = w.hasV1beta1 || c.Contract() == "v1beta1"
	for _, set := range []labels.Set{c.Source().Labels, c.labels, c.withName} {
		for key, value := range set {
			if list := w.withLabel[label{key, value}]; len(list) == 0 || list[len(list)-1] != c {
				w.withLabel[label{key, value}] = append(list, c)
			}
		}
	}
}

// shortlist returns the clusters that may match, so that an add-on for each cluster does not look at all the others.
func (w *world) shortlist(matchLabels map[string]string) []*candidate {
	shortest := w.clusters
	for key, value := range matchLabels {
		if list := w.withLabel[label{key, value}]; len(list) < len(shortest) {
			shortest = list
		}
	}
	return shortest
}

// labelsFor returns the labels by which an engine selects c.
func (c *candidate) labelsFor(engine string) labels.Set {
	switch registration := c.Registration(); {
	case engine == engineArgoCD:
		return c.Source().Labels
	case engine == engineResourceSet, registration != nil && registration.Fleet != nil && registration.Fleet.Via == "caapf":
		return c.withName
	}
	return c.labels
}
