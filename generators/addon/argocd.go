package addon

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

func (a *addon) applicationSet(images *image.Ledger) *krm.Object {
	spec := node.Map().Bool("goTemplate", true).Set("goTemplateOptions", node.Strs("missingkey=error"))
	if a.isManagement() {
		a.overTree(spec)
	} else {
		a.overClusters(spec, images)
	}
	spec.Set("syncPolicy", node.Map().Flag("preserveResourcesOnDeletion", a.keepsResources()).OrNil())
	return a.object("argoproj.io/v1alpha1", "ApplicationSet", a.Namespace).Set("spec", spec)
}

// overClusters makes spec yield an Application for each selected cluster.
func (a *addon) overClusters(spec *node.Node, images *image.Ledger) {
	selector := a.selectorNode()
	if selector.Len() == 0 {
		// An empty selector would include the cluster that Argo CD runs in.
		selector.Set("matchLabels", node.Map().Str("argocd.argoproj.io/secret-type", "cluster"))
	}
	var source *node.Node
	if a.spec.Helm != nil {
		source = a.chartSource(images)
	} else {
		source = a.gitSource(literal(a.gitPath()))
	}
	options := []string{"ServerSideApply=true"}
	if a.spec.TargetNamespace != "" {
		options = append(options, "CreateNamespace=true")
	}
	// An add-on's name has no dot, so no two add-ons name one Application.
	spec.Set("generators", node.List(node.Map().Set("clusters", node.Map().Set("selector", selector)))).
		Set("template", a.application(a.Name+".{{ .nameNormalized }}", source, "{{ .server }}", options...))
}

// overTree makes spec yield an Application for each directory of a rendered tree.
//
// Only a cluster's Application deletes its objects when it goes, and its
// Cluster asks for confirmation first. Namespaces and providers always stay.
func (a *addon) overTree(spec *node.Node) {
	tree := a.gitPath()
	directories := func(exclude string, include ...string) *node.Node {
		list := node.ListOf(include, func(pattern string) *node.Node {
			return node.Map().Str("path", path.Join(tree, pattern))
		})
		list.Append(node.Map().Str("path", path.Join(tree, exclude)).Bool("exclude", true))
		return node.Map().Str("repoURL", a.spec.Git.Repo).Str("revision", a.gitRevision()).Set("directories", list)
	}
	depth := strings.Count(path.Join(tree, "*"), "/")
	parent, child := fmt.Sprintf("index .path.segments %d", depth), fmt.Sprintf("index .path.segments %d", depth+1)
	// A generator's template is merged over the set's, but its schema requires these fields too.
	clusters := directories("_*/*", "*/*").Set("template", node.Map().
		Set("metadata", node.Map().Str("name", a.Name+".{{ "+parent+" }}.{{ "+child+" }}").
			Set("finalizers", node.Strs("resources-finalizer.argocd.argoproj.io/background"))).
		Set("spec", node.Map().Str("project", a.project()).Set("destination", node.Map())))
	// An OLM bundle is for building an image: only the objects that install it are for applying.
	others := directories("_operatorbundle/*", "_*/*", "_operatorbundle/*/install")
	spec.Set("generators", node.List(node.Map().Set("git", clusters), node.Map().Set("git", others))).
		Set("template", a.application(a.Name+`-{{ `+parent+` | trimAll "_" }}.{{ `+child+` }}`,
			a.gitSource("{{ .path.path }}"), "https://kubernetes.default.svc",
			"ServerSideApply=true", "PrunePropagationPolicy=background", "SkipDryRunOnMissingResource=true"))
}

func (a *addon) application(name string, source *node.Node, server string, syncOptions ...string) *node.Node {
	return node.Map().Set("metadata", node.Map().Str("name", name)).Set("spec", node.Map().
		Str("project", a.project()).
		Set("source", source).
		// Without a namespace, Argo CD fails on any object that names none.
		Set("destination", node.Map().Str("server", server).Str("namespace", cmp.Or(a.spec.TargetNamespace, "default"))).
		Set("syncPolicy", node.Map().
			Set("automated", node.Map().Bool("prune", true).Bool("selfHeal", true)).
			// Argo CD would otherwise soon give up on a commit whose CRDs or namespace were slow to arrive.
			Set("retry", node.Map().Int("limit", 10).Set("backoff", node.Map().Str("maxDuration", "3m"))).
			Set("syncOptions", node.Strs(syncOptions...))))
}

func (a *addon) project() string { return literal(cmp.Or(a.spec.Project, "default")) }

func (a *addon) gitRevision() string { return cmp.Or(a.spec.Git.Branch, a.spec.Git.Revision, "HEAD") }

func (a *addon) gitSource(directory string) *node.Node {
	return node.Map().Str("repoURL", literal(a.spec.Git.Repo)).Str("targetRevision", literal(a.gitRevision())).Str("path", directory)
}

func (a *addon) chartSource(images *image.Ledger) *node.Node {
	chart := a.chart(images)
	if location, isOCI := strings.CutPrefix(chart.repo, "oci://"); isOCI {
		// Argo CD takes a chart repository without a scheme for a registry.
		chart.repo, chart.name = path.Dir(location), path.Base(location)
	}
	values := a.spec.Helm.Values.Clone()
	if !a.spec.Helm.Template {
		escapeTemplates(values)
	}
	return node.Map().Str("repoURL", literal(chart.repo)).Str("chart", literal(chart.name)).Str("targetRevision", literal(chart.version)).
		Set("helm", node.Map().Str("releaseName", a.releaseName()).Set("valuesObject", values))
}

// literal returns a Go template that yields text.
func literal(text string) string { return strings.ReplaceAll(text, "{{", "{{`{{`}}") }

// escapeTemplates applies literal to every key and string under n.
func escapeTemplates(n *node.Node) {
	if n == nil {
		return
	}
	if strings.Contains(n.Value, "{{") {
		n.SetText(literal(n.Value))
	}
	for _, child := range n.Content {
		escapeTemplates((*node.Node)(child))
	}
}
