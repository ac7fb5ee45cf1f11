package resourcelist

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/source"
)

const (
	pathAnnotation       = "internal.config.kubernetes.io/path"
	legacyPathAnnotation = "config.kubernetes.io/path"
	indexAnnotation      = "internal.config.kubernetes.io/index"
)

// list is the input ResourceList.
type list struct {
	file  read.File
	items []*item
	// config is the function config, or nil.
	config         *item
	results        *node.Node
	underKustomize bool
	// folded holds the places of folded text with indented lines.
	folded []source.Pos
}

// item is one entry of a list.
type item struct {
	*krm.Object
	// asWritten is the item with its anchors, and is Node itself if it has none.
	asWritten *node.Node
	// objects are the item itself, or what it holds if it is a List.
	objects []*krm.Object
	// foreign is set for an item of a nested package that runs clusterloom itself.
	foreign bool
	// isConfig is set for the function config's copy.
	isConfig bool
	// file is the item's path in the package, or "" if the host has no files.
	file string
	// packageDirectory is the directory of the item's package. Only kpt fn render tells it,
	// and then the path that it gives starts there, and not in the package that is being rendered.
	packageDirectory string
	// generated is set for an item that clusterloom wrote, and fromKustomize for one that kustomize has marked.
	generated, fromKustomize bool
	repairs                  []repair
}

// newItem reads the hosts' annotations once, since a list can hold a hundred thousand items of earlier output.
func newItem(n *node.Node) *item {
	o := krm.FromNode(n)
	return &item{
		Object: o, asWritten: n,
		file:             strings.ReplaceAll(cmp.Or(o.Annotation(pathAnnotation), o.Annotation(legacyPathAnnotation)), `\`, "/"),
		packageDirectory: strings.ReplaceAll(o.Annotation("internal.config.kubernetes.io/package-path"), `\`, "/"),
		generated:        o.Annotation(krm.GeneratedBy) != "",
		fromKustomize:    o.Annotation("kustomize.config.k8s.io/id") != "",
	}
}

// entries returns the items and the function config.
func (l *list) entries() []*item {
	entries := slices.Clone(l.items)
	if l.config != nil {
		entries = append(entries, l.config)
	}
	return entries
}

// readList returns nil if in is no ResourceList.
func readList(in io.Reader, report *finding.Report) *list {
	files := read.Paths([]string{"-"}, in, report)
	l := parseList(files[0], report)
	if l == nil && !report.Failed() {
		report.Add(finding.Finding{Severity: finding.Error,
			Message: "standard input is not a ResourceList: to render manifests, run clusterloom render -"})
	}
	return l
}

func parseList(file read.File, report *finding.Report) *list {
	root, asWritten, folded := read.Tree(file, report)
	items := root.Get("items")
	if root.Text("kind") != "ResourceList" || !items.IsList() && !items.IsNull() {
		return nil
	}
	l := &list{file: file, folded: folded}
	if results := root.Get("results"); results.IsList() {
		l.results = results
	}
	for i, n := range items.Items() {
		entry := newItem(n)
		if written := asWritten.Get("items").Item(i); written != n && isSelfContained(written) {
			entry.asWritten = written
		}
		l.items = append(l.items, entry)
	}
	if config := root.Get("functionConfig"); config.IsMap() {
		l.config = newItem(config)
	}
	l.locateFiles()
	l.setAsideNestedPackages()
	l.findConfigCopy()
	l.underKustomize = l.showsKustomize()
	l.attributeLines(report)
	return l
}

// isSelfContained reports whether n has anchors, and every alias in it refers to one of its own.
func isSelfContained(n *node.Node) bool {
	anchors, contained := map[*node.Node]bool{}, true
	var visit func(n *node.Node)
	visit = func(n *node.Node) {
		if n.Anchor != "" {
			anchors[n] = true
		}
		contained = contained && (n.Alias == nil || anchors[(*node.Node)(n.Alias)])
		for _, child := range n.Content {
			visit((*node.Node)(child))
		}
	}
	if n != nil {
		visit(n)
	}
	return contained && len(anchors) > 0
}

func (l *list) findConfigCopy() {
	if l.config == nil {
		return
	}
	for _, i := range l.items {
		// An overlay may have given the copy a namespace and a name prefix.
		sameName := i.Name == l.config.Name && cmp.Or(l.config.Namespace, i.Namespace) == i.Namespace ||
			i.Name != i.OriginalName() && i.OriginalName() == l.config.Name
		if sameName && !i.foreign && i.Kind == l.config.Kind && i.APIVersion == l.config.APIVersion {
			i.isConfig = true
			return
		}
	}
}

// attributeLines makes findings name an item's own file. Hosts reformat items, so lines in the list mean nothing to a user.
func (l *list) attributeLines(report *finding.Report) {
	entries := l.entries()
	if !l.underKustomize && !slices.ContainsFunc(entries, func(i *item) bool { return i.file != "" }) {
		return
	}
	slices.SortStableFunc(entries, func(a, b *item) int { return a.Node.Line - b.Node.Line })
	for _, i := range entries {
		name := i.file
		if l.underKustomize {
			name = originFile(i.Object)
		}
		report.Files.Attribute(i.Node.Line, name)
	}
}

// objects returns the pipeline's input, in which the function config counts once.
func (l *list) objects(report *finding.Report) []*krm.Object {
	var objects []*krm.Object
	hasCopy := false
	for _, i := range l.items {
		if i.isEarlierOutput() && !l.underKustomize {
			// Nothing reads its fields again, and they are most of the list.
			i.Node.Content, i.asWritten = nil, nil
		} else if !i.foreign {
			if !l.underKustomize {
				unfold(i.Node)
			}
			i.objects = read.Unwrap(i.Node, report)
			objects = append(objects, i.objects...)
			hasCopy = hasCopy || i.isConfig
		}
	}
	if l.config != nil && !hasCopy {
		// A config that is no intent, such as kpt's empty ConfigMap, is never output.
		l.config.objects = read.Unwrap(l.config.SetAnnotation(krm.LocalConfig, "true").Node, report)
		objects = append(objects, l.config.objects...)
		if l.config.Is("", configMap) && l.config.Node.Get("data").Len() > 0 {
			report.About(l.config.Object).Warnf(node.At("data"), "is ignored: the function's settings are those of a Release")
		}
	}
	return objects
}
