// Package cluster turns a WorkloadCluster into its Cluster API objects, by
// composing one distribution with one infrastructure.
package cluster

import (
	"reflect"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
)

// Kinds returns the kinds of this package, in the order in which they resolve.
func Kinds() []generators.Kind {
	return []generators.Kind{{
		APIVersion: v1alpha1.APIVersion, Name: "ClusterProfile", Spec: reflect.TypeFor[v1alpha1.ClusterProfileSpec](),
		Merged:   true,
		Resolver: func(*generators.Repository) generators.Resolver { return resolveProfile },
	}, {
		APIVersion: v1alpha1.APIVersion, Name: "WorkloadCluster", Spec: reflect.TypeFor[v1alpha1.WorkloadClusterSpec](),
		Namespaced: true, Merged: true,
		Resolver: func(repository *generators.Repository) generators.Resolver { return indexProfiles(repository).resolve },
	}}
}

// Resolve resolves an intent whose scope has been converted to the shape of a WorkloadCluster without profiles.
func Resolve(in *generators.Intent) generators.Resolved { return profileIndex{}.resolve(in) }
