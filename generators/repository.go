package generators

import (
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
)

// Repository is the whole input of a run. Generators only read it.
type Repository struct {
	Report *finding.Report
	// Release is zero if the run has none.
	Release v1alpha1.ReleaseSpec
	// Inputs are the objects that are not intents, local-config included, in order of their IDs.
	Inputs []*krm.Object
	// Resolved holds the intents resolved so far, by kind and then by namespace and name.
	Resolved []Resolved
}

// All returns the resolved intents of type T. It visits every intent, so call it once and not per cluster.
func All[T any](repository *Repository) []T {
	var matches []T
	for _, resolved := range repository.Resolved {
		if match, ok := resolved.(T); ok {
			matches = append(matches, match)
		}
	}
	return matches
}
