package addon

import (
	"cmp"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// optOutLabel lets an empty selector, which a ClusterResourceSet refuses, be written as one that all clusters meet.
const optOutLabel = v1alpha1.Group + "/no-resource-sets"

// resourceSets returns a set and its ConfigMap for each namespace, because a set sees only its own.
func (a *addon) resourceSets(selected []*candidate, images *image.Ledger) []*krm.Object {
	selector := *a.spec.ClusterSelector
	if len(selector.MatchLabels)+len(selector.MatchExpressions) == 0 {
		selector.MatchExpressions = []v1alpha1.LabelRequirement{{Key: optOutLabel, Operator: "DoesNotExist"}}
	}
	// All clusters of a render share a management cluster, which serves the oldest contract among them.
	version := "v1beta2"
	if a.world().hasV1beta1 {
		version = "v1beta1"
	}
	stream := string(a.manifests(images))
	var objects []*krm.Object
	for _, namespace := range a.namespaces(selected) {
		content := a.object("v1", "ConfigMap", namespace).Set("data", node.Map().Str(manifestsFile, stream))
		content.Rename(a.Name + "-addon")
		objects = append(objects, content,
			a.object("addons."+krm.ClusterGroup+"/"+version, "ClusterResourceSet", namespace).Set("spec", node.Map().
				Set("clusterSelector", generators.SelectorNode(selector)).
				Set("resources", node.List(node.Map().Str("kind", content.Kind).Str("name", content.Name))).
				Str("strategy", cmp.Or(a.spec.Strategy, "Reconcile"))))
	}
	return objects
}
