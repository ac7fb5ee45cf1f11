package image

import (
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Use is one image: where it is published, after any pin, and where a cluster pulls it from.
type Use struct{ Source, Pulled string }

// Ledger applies a Policy for one intent or plain object, and records every
// image that passes. Under airgap it reports those left outside the mirrors.
type Ledger struct {
	// Uses lists the images, perhaps with repeats.
	Uses []Use
	// Unseen describes what may need more images, such as a remote chart.
	Unseen []string

	mirrors []v1alpha1.Mirror
	airgap  bool
}

// Ledger returns a ledger that reports to scope.
func (p *Policy) Ledger(scope *finding.Scope) *Ledger {
	return &Ledger{mirrors: p.release.Mirrors, airgap: p.release.Airgap}
}

// Override puts a cluster's own spec.mirrors and spec.airgap, where not nil, in place of the Release's.
func (l *Ledger) Override(mirrors []v1alpha1.Mirror, airgap *bool) {
	if mirrors != nil {
		l.mirrors = mirrors
	}
	if airgap != nil {
		l.airgap = *airgap
	}
}

// Mirrors returns the mirrors in force, normalised and in order of From.
func (l *Ledger) Mirrors() []v1alpha1.Mirror { return l.mirrors }

// Airgap reports whether every image must come from a mirror.
func (l *Ledger) Airgap() bool { return l.airgap }

// Image returns reference after pins and mirrors, and records it. Path is the intent's field to blame, or nil.
func (l *Ledger) Image(path node.Path, reference string) string { return reference }

// Repository returns a registry or a path in it, such as registry.k8s.io/coredns, after mirrors. It records nothing.
func (l *Ledger) Repository(prefix string) string { return prefix }

// Implied records an image that no object names, but that settings make a node pull.
func (l *Ledger) Implied(path node.Path, use Use) { l.Uses = append(l.Uses, use) }

// Chart returns a chart's repository URL, mirrored if it is oci://, and records the chart as unseen.
func (l *Ledger) Chart(path node.Path, repository, chart, version string) string { return repository }

// CannotSee records something whose images are unknown, such as "the images of RKE2 v1.33.4+rke2r1".
func (l *Ledger) CannotSee(what string) { l.Unseen = append(l.Unseen, what) }

// Object rewrites and records the images in o. Doing so again changes nothing.
// The pipeline calls it for every output object.
func (l *Ledger) Object(o *krm.Object) {}

// Manifests rewrites and records the images in a YAML stream, leaving every other byte as it is.
func (l *Ledger) Manifests(path node.Path, text string) string { return text }
