// Package quickcreate expands Verrazzano's quick-create kinds, by converting each to a WorkloadCluster.
//
// The converted tree is made of the quick-create's own nodes, so a finding
// about it points at the line and the field that the user wrote.
package quickcreate

import (
	"reflect"

	api "github.com/clusterloom/clusterloom/api/quickcreate"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/cluster"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Kinds returns the kinds of this package, in the order in which they resolve.
func Kinds() []generators.Kind {
	return []generators.Kind{
		kind("OCNEOCIQuickCreate", convertOCNE),
		kind("OKEQuickCreate", convertOKE),
	}
}

// kind describes a quick-create, whose spec convert turns into a WorkloadCluster's.
func kind[Spec any](name string, convert func(conversion, *Spec) *node.Node) generators.Kind {
	resolve := func(in *generators.Intent) generators.Resolved {
		var spec Spec
		expand := func(in *generators.Intent) generators.Resolved {
			c := conversion{in}
			c.warnOfUnknownAnnotations()
			converted := node.Map().From(in.Root()).Set("metadata", in.Root().Get("metadata"))
			in.Converted(c.standIn(converted, "spec", convert(c, &spec), node.At("spec")))
			return cluster.Resolve(in)
		}
		if generators.DecodeSpec(in, &spec) {
			return expand(in)
		}
		malformed := errorsOf(in, func(trial *generators.Intent) { generators.DecodeSpec(trial, new(Spec)) })
		reportOthers(in, errorsOf(in, func(trial *generators.Intent) { expand(trial) }), malformed)
		return nil
	}
	return generators.Kind{
		APIVersion: api.APIVersion, Name: name, Spec: reflect.TypeFor[Spec](), Namespaced: true,
		Resolver: func(*generators.Repository) generators.Resolver { return resolve },
	}
}

// errorsOf returns, by field, the errors that step would report about in.
func errorsOf(in *generators.Intent, step func(trial *generators.Intent)) map[string][]string {
	report, trial := new(finding.Report), *in
	trial.Scope = report.About(in.Object)
	step(&trial)
	messages := map[string][]string{}
	for _, f := range report.Findings() {
		if f.Severity == finding.Error {
			messages[f.Field] = append(messages[f.Field], f.Message)
		}
	}
	return messages
}

// reportOthers reports the errors about values that are well formed. The rest only follow from the malformed ones.
func reportOthers(in *generators.Intent, all, malformed map[string][]string) {
	in.Root().Walk(func(path node.Path, value *node.Node) bool {
		field := path.String()
		if malformed[field] != nil {
			return false
		}
		if value.IsScalar() {
			for _, message := range all[field] {
				in.Errorf(path, "%s", message)
			}
		}
		return true
	})
}
