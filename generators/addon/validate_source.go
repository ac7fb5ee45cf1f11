package addon

import (
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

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
	if err != nil || parsed.Host == "" || !slices.Contains(schemes, parsed.Scheme) || !strings.HasPrefix(text, parsed.Scheme) {
		a.Errorf(field(name), "must be a URL that starts with %s://", strings.Join(schemes, ":// or "))
	} else if _, hasPassword := parsed.User.Password(); hasPassword || parsed.User != nil && !namesAnAccount(parsed) {
		a.Errorf(field(name), "holds a credential, or what may be one: remove the part before the @, and give the engine a Secret")
	}
}

// namesAnAccount reports whether the URL's user is surely no token, as in the clone URLs of Azure DevOps and Bitbucket.
func namesAnAccount(u *url.URL) bool {
	return u.Scheme == "ssh" || u.Host == "bitbucket.org" || strings.HasPrefix(u.Path, "/"+u.User.Username()+"/")
}

func (a *addon) validateGit() {
	git := a.spec.Git
	// The form git@host:path is no URL.
	if user, _, isShort := strings.Cut(git.Repo, "@"); !isShort || strings.ContainsAny(user, ":/") {
		a.validateURL("git.repo", git.Repo, "https", "http", "ssh", "git")
	}
	switch {
	case git.Branch != "" && git.Revision != "":
		a.Errorf(field("git"), "set branch, to follow, or revision, a tag or commit, not both")
	case git.Branch == "" && git.Revision == "" && a.spec.Engine == engineFleet:
		a.Warnf(field("git"), "Fleet will follow master, whatever the repository's default branch: set branch or revision")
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

// warnOfOwnDefinitions reports the first object whose CRD is among the manifests. Fleet installs
// them as one Helm release, and Helm looks up every kind before it creates anything.
func (a *addon) warnOfOwnDefinitions() {
	defined := map[krm.ID]bool{}
	for _, manifest := range a.spec.Manifests {
		if manifest.Text("kind") == "CustomResourceDefinition" {
			defined[krm.ID{Group: manifest.Get("spec").Text("group"), Kind: manifest.Get("spec", "names").Text("kind")}] = true
		}
	}
	for i, manifest := range a.spec.Manifests {
		if o := krm.FromNode(manifest); defined[krm.ID{Group: o.Group(), Kind: o.Kind}] {
			a.Warnf(field("manifests").Index(i), "Fleet cannot install a %s together with its CRD: "+
				"move the CRD to another add-on, and name that in dependsOn", o.Kind)
			return
		}
	}
}
