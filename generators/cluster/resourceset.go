package cluster

import (
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// addManifests adds a ConfigMap that carries objects to the workload cluster, as a member of a resource set.
func (b *builder) addManifests(suffix string, objects ...*krm.Object) krm.Ref {
	documents := make([]string, len(objects))
	for i, o := range objects {
		documents[i] = string(o.Node.Encode())
	}
	return b.add("v1", "ConfigMap", b.Name+"-"+suffix).Set("data", node.Map().Str(suffix+".yaml", strings.Join(documents, "---\n"))).Ref
}

// addResourceSet has Cluster API apply the members to this cluster, and again when they change.
func (b *builder) addResourceSet(suffix string, members ...krm.Ref) *krm.Object {
	resources := node.ListOf(members, func(member krm.Ref) *node.Node {
		return node.Map().Str("kind", member.Kind).Str("name", member.Name)
	})
	return b.add(b.contract.apiVersion(addonsGroup), "ClusterResourceSet", b.Name+"-"+suffix).
		Set("spec", node.Map().Set("clusterSelector", b.clusterSelector()).Str("strategy", "Reconcile").Set("resources", resources))
}
