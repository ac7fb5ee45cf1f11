package addon

import (
	"fmt"
	"maps"
	"slices"

	"github.com/clusterloom/clusterloom/generators/register"
)

// selectClusters returns the rendered clusters that match, and warns if there are none or the engine cannot see some.
func (a *addon) selectClusters() []*candidate {
	var selected, unregistered []*candidate
	for _, c := range a.world().shortlist(a.spec.ClusterSelector.MatchLabels) {
		if !a.selects(c) {
			continue
		}
		selected = append(selected, c)
		if !a.isRegistered(c) {
			unregistered = append(unregistered, c)
		}
	}
	switch {
	case len(unregistered) > 0:
		fix := "set its spec.register.fleet"
		if a.spec.Engine == engineArgoCD {
			fix = "set its spec.register.argocd, with copyLabels: true if that has a server"
		}
		a.Warnf(field("clusterSelector"), "matches %s, which the engine will not find unless something else registers it: %s", describe(unregistered), fix)
	case len(selected) == 0:
		a.Warnf(field("clusterSelector"), "matches none of the rendered clusters")
	}
	return selected
}

func (a *addon) selects(c *candidate) bool {
	return a.selector.Matches(c.labelsFor(a.spec.Engine)) && a.looksIn(a.namespaceOf(c))
}

func (a *addon) looksIn(namespace string) bool {
	return len(a.spec.ClusterNamespaces) == 0 || slices.Contains(a.spec.ClusterNamespaces, namespace) ||
		a.spec.Engine == engineFleet && namespace == a.Namespace
}

// namespaceOf returns the namespace in which the add-on's engine looks for a cluster.
func (a *addon) namespaceOf(c *candidate) string {
	if registration := c.Registration(); a.spec.Engine == engineFleet && registration != nil && registration.Fleet != nil {
		return register.FleetNamespace(registration.Fleet, c.Source().Namespace)
	}
	return c.Source().Namespace
}

// isRegistered reports whether the render gives the engine all that it needs to select c.
func (a *addon) isRegistered(c *candidate) bool {
	switch registration := c.Registration(); {
	case a.spec.Engine == engineResourceSet:
		return true
	case registration == nil:
		return false
	case a.spec.Engine == engineArgoCD:
		return registration.ArgoCD != nil && (register.CopiesLabels(registration.ArgoCD) || a.selector.Empty())
	default:
		return registration.Fleet != nil
	}
}

// namespaces returns, in order, those in which the add-on selects clusters.
func (a *addon) namespaces(selected []*candidate) []string {
	set := map[string]bool{}
	for _, namespace := range a.spec.ClusterNamespaces {
		set[namespace] = true
	}
	for _, c := range selected {
		set[a.namespaceOf(c)] = true
	}
	if len(set) == 0 {
		return []string{a.Namespace}
	}
	return slices.Sorted(maps.Keys(set))
}

func describe(clusters []*candidate) string {
	text := "the cluster " + clusters[0].Source().QualifiedName()
	if len(clusters) > 1 {
		text += fmt.Sprintf(" (and %d more)", len(clusters)-1)
	}
	return text
}
