package check

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/schema"
	"github.com/clusterloom/clusterloom/internal/source"
)

const (
	crdGroup = "apiextensions.k8s.io"
	crdKind  = "CustomResourceDefinition"
)

type groupKind struct{ group, kind string }

// catalog holds every CRD of a run. A kind has several where several releases of its provider are at hand.
type catalog map[groupKind][]*definition

// definition is one CRD.
type definition struct {
	groupKind
	file   string
	served []*version
}

// version is one served version of a CRD.
type version struct {
	name string
	// ownsStatus is set if the API server drops the status of a new object.
	ownsStatus bool
	// replicas leads to the count that the scale subresource changes, if there is one.
	replicas node.Path
	// schema parses and compiles on first use. It returns nil, having warned, if it cannot.
	schema   func() *schema.Schema
	compiled atomic.Bool
}

// newCatalog lists the repository's CRDs. Those in flagged replace the ones of the same kind.
func newCatalog(repository *generators.Repository, flagged []read.File) catalog {
	var vendored []read.File
	for _, provider := range generators.All[generators.SchemaSource](repository) {
		for _, manifests := range provider.Schemas(repository) {
			vendored = append(vendored, read.File{Name: manifests.Name, Text: manifests.Text})
		}
	}
	report := repository.Report
	own, overriding := catalog{}, catalog{}
	own.addFiles(vendored, report)
	own.add(definitions(repository.Inputs, &report.Files, nil, report))
	overriding.addFiles(flagged, report)
	if len(flagged) > 0 && len(overriding) == 0 {
		warn(report, source.Location{}, "the files of --crds hold no CRD")
	}
	maps.Copy(own, overriding)
	return own
}

func (c catalog) addFiles(files []read.File, report *finding.Report) {
	c.add(slices.Concat(parallel.Map(files, func(file read.File) []*definition {
		outline := outlineOf(file.Text)
		var parsing finding.Report
		objects := read.Objects([]read.File{{Name: file.Name, Text: outline.text.String()}}, &parsing)
		for _, problem := range parsing.Findings() {
			warn(report, problem.Location, "cannot read a CRD: "+problem.Message)
		}
		return definitions(objects, &parsing.Files, outline.schemas, report)
	})...))
}

func (c catalog) add(definitions []*definition) {
	// The order of files must not change a finding.
	slices.SortStableFunc(definitions, func(a, b *definition) int { return cmp.Compare(a.file, b.file) })
	for _, d := range definitions {
		c[d.groupKind] = append(c[d.groupKind], d)
	}
}

func warn(report *finding.Report, where source.Location, message string) {
	report.Add(finding.Finding{Severity: finding.Warning, Location: where, Message: message, Rule: ruleUnusableCRD})
}

// definitions returns the CRDs among objects, whose schemas are either in place or among cut.
func definitions(objects []*krm.Object, files *source.Files, cut []read.Document, report *finding.Report) []*definition {
	var found []*definition
	for _, o := range objects {
		if o.Kind != crdKind || o.APIVersion != crdGroup+"/v1" {
			continue
		}
		d := &definition{
			groupKind: groupKind{o.Spec().Text("group"), o.Spec().Text("names", "kind")},
			file:      files.Locate(o.Node.Pos()).File,
		}
		for _, n := range o.Spec().Get("versions").Items() {
			if !n.Get("served").IsTrue() {
				continue
			}
			v := &version{name: n.Text("name"), ownsStatus: n.Get("subresources", "status").IsMap()}
			if path := n.Text("subresources", "scale", "specReplicasPath"); path != "" {
				v.replicas = node.At(strings.TrimPrefix(path, "."))
			}
			v.schema = sync.OnceValue(func() *schema.Schema {
				defer v.compiled.Store(true)
				compiled, err := compile(n.Get("schema", schemaKey), cut)
				if err != nil {
					warn(report, files.Locate(n.Pos()), fmt.Sprintf("cannot use the schema of %s %s: %v", d.kind, v.name, err))
				}
				return compiled
			})
			d.served = append(d.served, v)
		}
		found = append(found, d)
	}
	return found
}

func compile(n *node.Node, cut []read.Document) (*schema.Schema, error) {
	if i, isIndex := n.Integer(); isIndex && 0 <= i && i < int64(len(cut)) {
		var err error
		if n, err = read.Parse(cut[i]); err != nil {
			return nil, err
		}
	}
	compiled, mistakes := schema.CompileResource(n)
	if compiled == nil {
		return nil, errors.New(strings.TrimSpace(mistakes[0].Path.String() + " " + mistakes[0].Message))
	}
	return compiled, nil
}

func (c catalog) of(ref krm.Ref) []*definition { return c[groupKind{ref.Group(), ref.Kind}] }

// serving yields the version of ref from each CRD that serves it.
func (c catalog) serving(ref krm.Ref) iter.Seq[*version] {
	return func(yield func(*version) bool) {
		for _, d := range c.of(ref) {
			for _, v := range d.served {
				if v.name == ref.Version() && !yield(v) {
					return
				}
			}
		}
	}
}

// prepare compiles, on all cores, the schemas that objects are the first to need.
func (c catalog) prepare(objects []*krm.Object) {
	var needed []*version
	for _, o := range objects {
		for v := range c.serving(o.Ref) {
			if !v.compiled.Load() && !slices.Contains(needed, v) {
				needed = append(needed, v)
			}
			// Another CRD is only asked if this one refuses.
			break
		}
	}
	if len(needed) > 1 {
		parallel.Each(needed, func(v *version) { v.schema() })
	}
}
