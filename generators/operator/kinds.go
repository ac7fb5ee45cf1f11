// Package operator turns an operator's plain manifests into an OLM bundle.
package operator

import (
	"reflect"
	"sync"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

const (
	olmGroup = "operators.coreos.com"
	csvKind  = "ClusterServiceVersion"
)

// Kinds returns the kinds of this package, in the order in which they resolve.
func Kinds() []generators.Kind {
	return []generators.Kind{{
		APIVersion: v1alpha1.APIVersion, Name: "OperatorBundle", Spec: reflect.TypeFor[v1alpha1.OperatorBundleSpec](),
		Resolver: func(repository *generators.Repository) generators.Resolver {
			groups := sync.OnceValue(func() operatorGroups { return findOperatorGroups(repository) })
			return func(in *generators.Intent) generators.Resolved {
				// An overlay's name prefix is for the operator's objects, and does not make this another package.
				b := &bundle{Intent: in, report: repository.Report, groups: groups, packageName: in.Object.OriginalName()}
				if generators.DecodeSpec(in, &b.spec) {
					b.validate()
					b.collect(repository.Inputs)
					b.resolveInstallModes()
					b.resolveInstall()
					b.resolveWebhooks()
				}
				return b
			}
		},
	}}
}

// bundle is a resolved OperatorBundle.
type bundle struct {
	*generators.Intent
	manifests
	spec        v1alpha1.OperatorBundleSpec
	packageName string
	// modes are the supported install modes.
	modes []string
	// definitions are the webhooks, and servers the Deployments behind them.
	definitions []*node.Node
	servers     map[*krm.Object]bool
	report      *finding.Report
	groups      func() operatorGroups
}

// Consumed returns the objects that the bundle holds, or that OLM stands in for.
func (b *bundle) Consumed() []*krm.Object { return b.consumed }

// Generate returns the ClusterServiceVersion, the bundle's other objects, and then those that install it.
func (b *bundle) Generate(*generators.Repository, *image.Ledger) generators.Output {
	access := b.splitRBAC()
	objects := []*krm.Object{b.csv(access)}
	for _, group := range [][]*krm.Object{b.crds, access.kept, b.carried} {
		for _, o := range group {
			objects = append(objects, bundled(o))
		}
	}
	b.checkSize(objects)
	return generators.Output{Objects: append(objects, b.installObjects()...), Layout: b}
}

// about returns the scope for findings that point into one of the manifests.
func (b *bundle) about(o *krm.Object) *finding.Scope { return b.report.About(o) }
