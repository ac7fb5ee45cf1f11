package addon

import (
	"fmt"
	"net/url"
	"path"
	"strings"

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
			a.Selector(field("clusterSelector"), *a.spec.ClusterSelector)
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

func (a *addon) validateChart() {
	helm := a.spec.Helm
	if helm.ReleaseName != "" {
		a.CheckName(field("helm.releaseName"), helm.ReleaseName, releaseName())
	}
	if helm.Values != nil && !helm.Values.IsMap() {
		a.Errorf(field("helm.values"), "must be a mapping")
	}
	if strings.HasSuffix(strings.ToLower(helm.Chart), ".tgz") {
		a.validateURL("helm.chart", helm.Chart, "https", "http")
		a.refuse("is not for a chart that is the URL of a .tgz", "helm.repo", "helm.version")
		if a.spec.Engine == engineArgoCD {
			a.Errorf(field("helm.chart"), "Argo CD cannot install a .tgz: give repo, chart and version")
		}
		return
	}
	a.validateURL("helm.repo", helm.Repo, "https", "http", "oci")
	if helm.Version == "" {
		a.Errorf(field("helm.version"), "is required, so that git says what runs")
	}
	switch location, isOCI := a.ociLocation(); {
	case strings.Contains(helm.Chart, "://"):
		a.Errorf(field("helm.chart"), "must be a name, or the URL of a .tgz: put the repository's URL in repo")
	case helm.Chart == "" && !strings.Contains(location, "/"):
		a.Errorf(field("helm.chart"), "is required, unless an oci:// repo ends in the chart's name")
	case isOCI && strings.ContainsAny(path.Base(location), ":@"):
		a.Errorf(field("helm.repo"), "must have no tag or digest: put the chart's version in version")
	}
}

// validateURL never repeats the URL, which may hold a password.
func (a *addon) validateURL(name, text string, schemes ...string) {
	parsed, err := url.Parse(text)
	for _, scheme := range schemes {
		if err != nil || parsed.Host == "" || !strings.HasPrefix(text, scheme+"://") {
			continue
		}
		if _, hasPassword := parsed.User.Password(); hasPassword || parsed.User != nil && scheme != "ssh" {
			a.Errorf(field(name), "holds a credential: remove it, and give the engine a Secret")
		}
		return
	}
	a.Errorf(field(name), "must be a URL that starts with %s://", strings.Join(schemes, ":// or "))
}

func (a *addon) validateGit() {
	git := a.spec.Git
	// The form git@host:path is no URL.
	if user, _, isShort := strings.Cut(git.Repo, "@"); !isShort || strings.ContainsAny(user, ":/") {
		a.validateURL("git.repo", git.Repo, "https", "http", "ssh", "git")
	}
	if (git.Branch == "") == (git.Revision == "") {
		a.Errorf(field("git"), "needs exactly one of branch, to follow, and revision, a tag or commit")
	}
	switch directory := a.gitPath(); {
	case directory == ".." || strings.HasPrefix(directory, "../"):
		a.Errorf(field("git.path"), "must stay inside the repository")
	case a.isManagement() && strings.ContainsAny(directory, `*?[\`):
		a.Errorf(field("git.path"), "must name the tree's directory, without wildcards or backslashes")
	}
}

func (a *addon) validateManifests() {
	first := map[krm.ID]int{}
	for i, manifest := range a.spec.Manifests {
		o, at := krm.FromNode(manifest), field("manifests").Index(i)
		problem := ""
		earlier, isRepeated := first[o.ID()]
		switch {
		case o.APIVersion == "" || o.Kind == "" || o.Name == "":
			problem = "must be an object with apiVersion, kind and metadata.name"
		case manifest.Get("metadata", "name").Type() != node.StringType:
			problem = "has a name that Kubernetes does not read as text: quote it"
		case o.Is("", "Secret") && manifest.Get("data").Len()+manifest.Get("stringData").Len() > 0:
			problem = "is a Secret with data, which would be readable in git and in the object that carries it: deliver it with a secrets operator"
		case isRepeated:
			problem = fmt.Sprintf("repeats %s of item %d", o.Ref, earlier)
		default:
			first[o.ID()] = i
			continue
		}
		a.Errorf(at, "%s", problem)
	}
}
