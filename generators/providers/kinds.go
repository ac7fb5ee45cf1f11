// Package providers turns a ProviderBundle, and the ProviderSources that it
// names, into ConfigMaps and the objects that install providers from them.
package providers

import (
	"reflect"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
)

// The kinds of this package.
const (
	SourceKind = "ProviderSource"
	BundleKind = "ProviderBundle"
)

// Kinds returns the kinds of this package, in the order in which they resolve.
func Kinds() []generators.Kind {
	return []generators.Kind{
		{APIVersion: v1alpha1.APIVersion, Name: SourceKind, Spec: reflect.TypeFor[v1alpha1.ProviderSourceSpec](), Resolver: sourceResolver},
		{APIVersion: v1alpha1.APIVersion, Name: BundleKind, Spec: reflect.TypeFor[v1alpha1.ProviderBundleSpec](), Resolver: bundleResolver},
	}
}
