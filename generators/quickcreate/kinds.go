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
		if !generators.DecodeSpec(in, &spec) {
			return nil
		}
		c := conversion{in}
		c.warnOfUnknownAnnotations()
		converted := node.Map().From(in.Root()).Set("metadata", in.Root().Get("metadata"))
		in.Converted(c.standIn(converted, "spec", convert(c, &spec), node.At("spec")))
		return cluster.Resolve(in)
	}
	return generators.Kind{
		APIVersion: api.APIVersion, Name: name, Spec: reflect.TypeFor[Spec](), Namespaced: true,
		Resolver: func(*generators.Repository) generators.Resolver { return resolve },
	}
}
