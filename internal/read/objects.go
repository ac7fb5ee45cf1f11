// Package read turns files, directories and streams into objects whose nodes know their file, line and column.
package read

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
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

// Objects parses files on all cores, and returns their objects with Lists unwrapped.
func Objects(files []File, report *finding.Report) []*krm.Object {
	var objects []*krm.Object
	for i, trees := range parseFiles(files, report) {
		c := collector{report: report}
		for _, t := range trees {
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

// Tree parses a file of one document, such as a ResourceList. It returns the tree with
// aliases expanded, and the tree as written, which is the same unless it has anchors.
func Tree(file File, report *finding.Report) (expanded, asWritten *node.Node) {
	trees := parseFiles([]File{file}, report)[0]
	if len(trees) != 1 {
		return nil, nil
	}
	return trees[0].node, trees[0].asWritten
}

// Unwrap returns the object that n is, or the objects of the List that it is. Anything else yields none.
func Unwrap(n *node.Node, report *finding.Report) []*krm.Object {
	c := collector{report: report}
	c.collect(n)
	return c.objects
}

func parseFiles(files []File, report *finding.Report) [][]tree {
	type job struct {
		file int
		Document
	}
	var jobs []job
	for i, file := range files {
		base := report.Files.Add(file.Name, len(file.Text))
		if line := conflictLine(file.Text); line > 0 {
			report.Add(finding.Finding{Severity: finding.Error, Location: location(file.Name, line),
				Message: "this is a merge conflict marker: resolve the conflict"})
			continue
		}
		// Joining files leaves each one's byte order mark, which the parser takes for text.
		for _, document := range Split(strings.ReplaceAll(file.Text, "\n\ufeff", "\n")) {
			document.LinesBefore += base
			jobs = append(jobs, job{i, document})
		}
	}
	treesByFile := make([][]tree, len(files))
	for i, trees := range parallel.Map(jobs, func(j job) []tree {
		trees, problems := parse(j.Document)
		fail(report, problems...)
		return trees
	}) {
		treesByFile[jobs[i].file] = append(treesByFile[jobs[i].file], trees...)
	}
	if !aliasesFit(treesByFile, report) {
		return make([][]tree, len(files))
	}
	for _, trees := range treesByFile {
		for i := range trees {
			fail(report, trees[i].expandAliases()...)
		}
	}
	return treesByFile
}

func aliasesFit(treesByFile [][]tree, report *finding.Report) bool {
	added := 0
	for _, t := range slices.Concat(treesByFile...) {
		if added += t.added; added > maxAddedValues {
			fail(report, Problem{t.node.Pos(), tooManyAliases})
			return false
		}
	}
	return true
}

func fail(report *finding.Report, problems ...Problem) {
	for _, problem := range problems {
		report.Add(finding.Finding{Severity: finding.Error, Location: report.Files.Locate(problem.Pos), Message: problem.Message})
	}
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
