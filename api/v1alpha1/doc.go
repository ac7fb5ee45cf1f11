// Package v1alpha1 holds the intent kinds of clusterloom.dev/v1alpha1.
//
// Doc comments and struct tags here are the source of the JSON Schemas, the
// CRDs, the field reference and "clusterloom explain".
package v1alpha1

// The API group and version of every kind in this package.
const (
	Group      = "clusterloom.dev"
	APIVersion = Group + "/v1alpha1"
)
