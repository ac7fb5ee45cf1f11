package krm

import (
	"cmp"
	"iter"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// ClusterGroup is Cluster API's core group. Every provider's group ends in it.
const ClusterGroup = "cluster.x-k8s.io"

// ClusterNameLabel ties an object to its cluster.
const ClusterNameLabel = "cluster.x-k8s.io/cluster-name"

// IsCluster reports whether r is a Cluster API Cluster, and not Fleet's or Argo CD's.
func (r Ref) IsCluster() bool { return r.Is(ClusterGroup, "Cluster") }

// IsClusterAPI reports whether r belongs to Cluster API or one of its providers.
func (r Ref) IsClusterAPI() bool { return strings.HasSuffix(r.Group(), ClusterGroup) }

// Reference is a field of one Cluster API object that names another.
type Reference struct {
	Path node.Path
	// Node is the mapping that holds the name.
	Node   *node.Node
	Target ID
}

// referenceFields lists where references stand, under both contracts. Some name no kind, because it is implied.
var referenceFields = []struct {
	path        node.Path
	group, kind string
}{
	{path: node.At("spec.infrastructureRef")},
	{path: node.At("spec.controlPlaneRef")},
	{path: node.At("spec.machineTemplate.infrastructureRef")},
	{path: node.At("spec.machineTemplate.spec.infrastructureRef")},
	{path: node.At("spec.template.spec.infrastructureRef")},
	{path: node.At("spec.template.spec.bootstrap.configRef")},
	{node.At("spec.template.spec.dataTemplate"), "infrastructure." + ClusterGroup, "Metal3DataTemplate"},
	{node.At("spec.loadBalancer.customHAProxyConfigTemplateRef"), "", "ConfigMap"},
	{node.At("spec.backend.docker.loadBalancer.customHAProxyConfigTemplateRef"), "", "ConfigMap"},
}

// References yields o's references to other objects of its cluster.
func (o *Object) References() iter.Seq[Reference] {
	return func(yield func(Reference) bool) {
		if !o.IsClusterAPI() {
			return
		}
		for _, field := range referenceFields {
			n := o.Node.Get(field.path...)
			if n.Text("name") == "" {
				continue
			}
			target := ID{
				Group:     cmp.Or(n.Text("apiGroup"), Ref{APIVersion: n.Text("apiVersion")}.Group(), field.group),
				Kind:      cmp.Or(n.Text("kind"), field.kind),
				Namespace: cmp.Or(n.Text("namespace"), o.Namespace),
				Name:      n.Text("name"),
			}
			if !yield(Reference{field.path, n, target}) {
				return
			}
		}
	}
}
