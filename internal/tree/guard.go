package tree

import (
	"path"
	"slices"

	"github.com/clusterloom/clusterloom/internal/finding"
)

// guardClusters refuses each cluster that would leave its directory unless AllowDelete
// names it. It returns, in order, those that leave the tree altogether.
func (t *tree) guardClusters(changes []*change) (dropped []string) {
	destinations := map[string]string{}
	for _, c := range changes {
		for _, cluster := range c.after.clusters {
			destinations[cluster] = c.directory
		}
	}
	allowed, unused := map[string]bool{}, map[string]bool{}
	for _, cluster := range t.AllowDelete {
		allowed[cluster], unused[cluster] = true, true
	}
	for _, c := range changes {
		for _, cluster := range c.before.clusters {
			if _, stays := slices.BinarySearch(c.after.clusters, cluster); stays {
				continue
			}
			delete(unused, cluster)
			switch destination := destinations[cluster]; {
			case allowed[cluster] && destination == "":
				dropped = append(dropped, cluster)
			case allowed[cluster]:
			case destination == "":
				t.errorf(c.directory, "holds the cluster %s, which the input no longer gives: restore its intent, "+
					"or pass --allow-delete %s to drop it from the tree", cluster, cluster)
			default:
				t.errorf(c.directory, "holds the cluster %s, which would move to %s, and an engine may delete what leaves a directory: "+
					"first deliver its objects with your engine's keep annotation, then pass --allow-delete %s", cluster, destination, cluster)
			}
		}
	}
	for cluster := range unused {
		reason := "the tree does not hold it"
		switch {
		case destinations[cluster] != "":
			reason = "the input still gives it"
		case t.Partial:
			reason = "-l leaves other directories alone"
		}
		t.add(finding.Warning, ".", "--allow-delete %s drops nothing: %s", cluster, reason)
	}
	slices.Sort(dropped)
	return slices.Compact(dropped)
}

// guardNamespaces refuses to drop a Namespace in which a cluster stays: an
// engine that applies the tree as a whole would delete both.
func (t *tree) guardNamespaces(changes []*change) {
	inhabitant := map[string]string{}
	for _, c := range changes {
		for _, cluster := range c.after.clusters {
			inhabitant[path.Dir(cluster)] = cluster
		}
	}
	for _, c := range changes {
		parent, namespace := path.Split(c.directory)
		if cluster := inhabitant[namespace]; parent == namespacesDirectory+"/" && cluster != "" && c.after.empty() && len(c.remove) > 0 {
			t.errorf(c.directory, "holds the Namespace of the cluster %s, which an engine would delete with it, and the input no longer gives it: "+
				"restore it, or deliver it with your engine's keep annotation and then delete this directory yourself", cluster)
		}
	}
}
