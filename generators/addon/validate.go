package addon

import (
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// longestReleaseName is Helm's limit.
const longestReleaseName = 53

func field(name string) node.Path { return node.Path{"spec"}.Field(name) }

func (a *addon) validate() {
	spec := a.spec
	if krm.Subdomain.Allows(a.Name) {
		a.CheckName(node.At("metadata.name"), a.Name, releaseName())
	}
	if spec.TargetNamespace != "" {
		a.CheckName(field("targetNamespace"), spec.TargetNamespace, krm.DNSLabel)
	}
	for i, namespace := range spec.ClusterNamespaces {
		a.CheckName(field("clusterNamespaces").Index(i), namespace, krm.DNSLabel)
	}
	for i, name := range spec.DependsOn {
		a.CheckName(field("dependsOn").Index(i), name, releaseName())
	}
	a.validateEngine()
	a.validateTarget()

	sources := 0
	if spec.Helm != nil {
		sources++
		a.validateChart()
	}
	if spec.Git != nil {
		sources++
		a.validateGit()
	}
	if len(spec.Manifests) > 0 {
		sources++
		a.validateManifests()
	}
	if sources != 1 {
		a.Errorf(node.Path{"spec"}, "needs exactly one of helm, git and manifests")
	}
}

func releaseName() krm.Syntax { return krm.DNSLabel.UpTo(longestReleaseName) }

// refuse reports each of fields that is set.
func (a *addon) refuse(reason string, fields ...string) {
	for _, name := range fields {
		if value := a.Root().Lookup(field(name)); value.IsScalar() || value.IsMap() || value.Len() > 0 {
			a.Errorf(field(name), "%s", reason)
		}
	}
}

func (a *addon) validateEngine() {
	if a.spec.Engine != engineArgoCD {
		a.refuse("is only for engine: argocd", "project")
	}
	if a.spec.Engine != engineResourceSet {
		a.refuse("is only for engine: resourceSet", "strategy")
	}
	switch a.spec.Engine {
	case engineFleet:
		if a.spec.Git != nil {
			a.refuse("a GitRepo cannot wait for other add-ons: put dependsOn in the fleet.yaml of that repository", "dependsOn")
		}
	case engineArgoCD:
		a.refuse("Argo CD cannot deliver inline manifests: move them to git, or use engine: fleet or resourceSet", "manifests")
		a.refuse("Argo CD cannot order one ApplicationSet after another: remove this, and it retries until the other is there", "dependsOn")
		a.refuse("clusters have no namespace in Argo CD: select them by label", "clusterNamespaces")
		a.refuse("Argo CD finds a repository's credentials by its URL: remove this", "helm.secretName", "git.secretName")
	case engineResourceSet:
		a.refuse("a ClusterResourceSet delivers only manifests: use engine: fleet or argocd", "helm", "git")
		a.refuse("a ClusterResourceSet cannot wait for other add-ons: remove this, and it retries until the other is there", "dependsOn")
		a.refuse("a ClusterResourceSet has no default namespace: give each object its own", "targetNamespace")
		if keep := a.spec.KeepResources; keep != nil && !*keep {
			a.Errorf(field("keepResources"), "a ClusterResourceSet never removes what it applied")
		}
	}
}

func (a *addon) validateTarget() {
	if !a.isManagement() {
		if a.spec.ClusterSelector == nil {
			a.Errorf(field("clusterSelector"), "is required: write {} to select every cluster")
		} else {
			a.selector = a.Selector(field("clusterSelector"), *a.spec.ClusterSelector)
		}
		return
	}
	a.refuse("is not for target: management, which delivers the rendered tree that git names",
		"clusterSelector", "clusterNamespaces", "targetNamespace", "helm", "manifests", "keepResources")
	switch {
	case a.spec.Engine == engineResourceSet:
		a.Errorf(field("target"), "management needs engine: fleet or argocd")
	case a.spec.Engine == engineFleet && a.Namespace != "fleet-local":
		a.Warnf(node.At("metadata.namespace"), "Fleet keeps its own cluster in fleet-local, so from %s this reaches nothing: move it there", a.Namespace)
	}
}
