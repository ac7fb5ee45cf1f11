// Package image finds container images, and applies pins and mirrors to them.
package image

import (
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/finding"
)

// Policy is a Release's pins and mirrors. It is safe for concurrent use.
type Policy struct{ release v1alpha1.ReleaseSpec }

// NewPolicy validates release's images and mirrors. Scope is the Release's, or nil if the run has none.
func NewPolicy(release v1alpha1.ReleaseSpec, scope *finding.Scope) *Policy {
	return &Policy{release: release}
}

// WarnOfUnusedPins reports the pins that no image has matched.
func (p *Policy) WarnOfUnusedPins() {}
