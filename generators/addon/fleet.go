package addon

import (
	"slices"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/fleet"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// addonLabel is on every Bundle of an add-on, for mappings and other add-ons to select.
const addonLabel = v1alpha1.Group + "/addon"

func (a *addon) fleet(selected []*candidate, images *image.Ledger) []*krm.Object {
	var kind string
	var spec *node.Node
	switch {
	case a.spec.Helm != nil:
		kind, spec = "HelmOp", a.helmOp(images)
	case a.spec.Git != nil:
		kind, spec = "GitRepo", a.gitRepo()
	default:
		kind, spec = "Bundle", a.bundle(images)
	}
	spec.Flag("keepResources", a.keepsResources()).
		Set("dependsOn", node.ListOf(a.spec.DependsOn, func(name string) *node.Node {
			return fleet.After(map[string]string{addonLabel: name, "fleet.cattle.io/bundle-namespace": a.Namespace})
		}))
	// A GitRepo passes its labels on to its Bundles.
	objects := []*krm.Object{a.object(fleet.APIVersion, kind, a.Namespace).SetLabel(addonLabel, a.Name).Set("spec", spec)}
	if a.isManagement() {
		spec.Set("targets", node.List(node.Map().Str("clusterName", "local")))
		return objects
	}

	// The target does not go through the group: losing a group would uninstall the add-on.
	spec.Set("targets", node.List(node.Map().Set("clusterSelector", a.selectorNode())))
	namespaces := a.namespaces(selected)
	for _, namespace := range namespaces {
		objects = append(objects, a.object(fleet.APIVersion, "ClusterGroup", namespace).Set("spec", node.Map().Set("selector", a.selectorNode())))
	}
	if others := slices.DeleteFunc(namespaces, func(namespace string) bool { return namespace == a.Namespace }); len(others) > 0 {
		objects = append(objects, a.object(fleet.APIVersion, "BundleNamespaceMapping", a.Namespace).
			Set("bundleSelector", generators.SelectorNode(v1alpha1.LabelSelector{MatchLabels: map[string]string{addonLabel: a.Name}})).
			Set("namespaceSelector", generators.SelectorNode(v1alpha1.LabelSelector{MatchExpressions: []v1alpha1.LabelRequirement{
				{Key: "kubernetes.io/metadata.name", Operator: "In", Values: others},
			}})))
	}
	return objects
}

func (a *addon) helmOp(images *image.Ledger) *node.Node {
	helm, chart := a.spec.Helm, a.chart(images)
	return node.Map().
		Set("helm", node.Map().Str("repo", chart.repo).Str("chart", chart.name).Str("version", chart.version).
			Str("releaseName", a.releaseName()).Flag("disablePreProcess", !helm.Template).Set("values", helm.Values.Clone())).
		Str("helmSecretName", helm.SecretName).
		Str("defaultNamespace", a.spec.TargetNamespace).
		// A HelmOp's Bundle gets these, and not the labels of its metadata.
		Set("labels", node.Map().Str(addonLabel, a.Name))
}

func (a *addon) gitRepo() *node.Node {
	git := a.spec.Git
	return node.Map().Str("repo", git.Repo).Str("branch", git.Branch).Str("revision", git.Revision).
		Set("paths", node.Strs(a.gitPath())).Str("clientSecretName", git.SecretName).Str("targetNamespace", a.spec.TargetNamespace)
}

func (a *addon) bundle(images *image.Ledger) *node.Node {
	a.warnOfOwnDefinitions()
	stream := a.manifests(images)
	if problem := fleet.SizeProblem([][]byte{stream}); problem != "" {
		a.Errorf(field("manifests"), "are too large for one Fleet Bundle: %s; split the add-on", problem)
	}
	return node.Map().Str("defaultNamespace", a.spec.TargetNamespace).
		Set("resources", node.List(node.Map().Str("name", manifestsFile).Str("content", string(stream))))
}
