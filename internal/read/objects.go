// Package read turns files, directories and streams into objects whose nodes know their file, line and column.
package read

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/source"
)

// File is the content of one input file.
type File struct {
	// Name is what findings call the file.
	Name string
	Text string
	// Named is set if the user named this very file, which must then hold objects.
	// A file that was only found in a directory may be something else, such as Helm values.
	Named bool
}

// isUnrelated reports whether f was only found, and cannot hold even a damaged object. Other
// tools' files need not be valid YAML. One that is encrypted or not checked out may stand for a cluster.
func (f File) isUnrelated() bool {
	if f.Named || strings.Contains(f.Text, "apiVersion") || f.isKustomization() ||
		strings.Contains(f.Text, "\x00") || strings.HasPrefix(f.Text, lfsPointer) {
		return false
	}
	text := strings.ToLower(f.Text)
	has := func(word string) bool { return strings.Contains(text, word) }
	return !has("apiversion") && (!has("metadata") || !has("kind") && !has("spec"))
}

// Objects parses files on all cores, and returns their objects with Lists unwrapped.
func Objects(files []File, report *finding.Report) []*krm.Object {
	var objects []*krm.Object
	files = slices.DeleteFunc(slices.Clone(files), File.isUnrelated)
	underKustomize := slices.ContainsFunc(files, File.isKustomization)
	for i, trees := range parseFiles(files, report) {
		c := collector{report: report}
		for _, t := range trees {
			if files[i].isKustomization() {
				warnOfPatches(t.node, report)
			} else if underKustomize {
				warnOfFoldedText(t.folded, report)
			}
			c.collect(t.node)
		}
		// Among objects, a document that is none is a damaged one.
		if files[i].Named || len(c.objects) > 0 {
			for _, n := range c.others {
				fail(report, Problem{n.Pos(), "this is not a Kubernetes object: it has no apiVersion and kind"})
			}
		}
		objects = append(objects, c.objects...)
	}
	return objects
}

// Tree parses a file of one document, such as a ResourceList. It returns the tree with aliases expanded,
// the tree as written, which is the same unless it has anchors, and the places of folded text with indented lines.
func Tree(file File, report *finding.Report) (expanded, asWritten *node.Node, folded []source.Pos) {
	trees := parseFiles([]File{file}, report)[0]
	if len(trees) != 1 || trees[0].damaged {
		return nil, nil, nil
	}
	return trees[0].node, trees[0].asWritten, trees[0].folded
}

// Unwrap returns the object that n is, or the objects of the List that it is. Anything else yields none.
func Unwrap(n *node.Node, report *finding.Report) []*krm.Object {
	c := collector{report: report}
	c.collect(n)
	return c.objects
}

// collector sorts one file's documents into objects and others.
type collector struct {
	report  *finding.Report
	objects []*krm.Object
	others  []*node.Node
}

func (c *collector) collect(n *node.Node) {
	o := krm.FromNode(n)
	switch {
	case strings.HasSuffix(o.Kind, "List") && o.Name == "" && n.Get("items") != nil:
		if items := n.Get("items"); !items.IsList() && !items.IsNull() {
			fail(c.report, Problem{items.Pos(), "items must be a list"})
		}
		for _, item := range n.Get("items").Items() {
			c.collect(item)
		}
	case holdsObjects(n):
		// A bare array of objects, as jq .items prints.
		for _, item := range n.Items() {
			c.collect(item)
		}
	case o.APIVersion != "" && o.Kind != "":
		if n.Style&yaml.FlowStyle != 0 {
			// JSON would come out on one line, and kubectl would take the rest of the stream for JSON too.
			*n = *n.Clone()
		}
		c.objects = append(c.objects, o)
	case o.Kind == "Kustomization":
	case n.Get("metadata").IsMap() && (o.Kind != "" || o.APIVersion != "" || n.Get("spec") != nil), strings.Contains(o.APIVersion, "clusterloom"):
		// Skipping an object with a mistyped first line would drop a cluster.
		fail(c.report, Problem{n.Pos(), "this object needs both apiVersion and kind, spelled just so"})
	default:
		c.others = append(c.others, n)
	}
}

func holdsObjects(list *node.Node) bool {
	for _, item := range list.Items() {
		if item.Get("kind") != nil && item.Get("metadata").IsMap() {
			return true
		}
	}
	return false
}
