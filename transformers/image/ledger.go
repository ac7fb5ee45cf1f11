package image

import (
	"strings"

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

	policy  *Policy
	scope   *finding.Scope
	mirrors *mirrorTable
	airgap  bool
	// results maps each reference met so far to its result, and each result to itself.
	results map[string]string
	// searched holds the strings of manifests that need no second search.
	searched map[string]bool
	// unmirrored holds the registries that an error has already asked a mirror for.
	unmirrored map[string]bool
}

// Ledger returns a ledger that reports to scope.
func (p *Policy) Ledger(scope *finding.Scope) *Ledger {
	return &Ledger{policy: p, scope: scope, mirrors: p.mirrors, airgap: p.airgap}
}

// Override puts a cluster's own spec.mirrors and spec.airgap, where not nil, in place of the Release's.
// It reports the mistakes in the mirrors. Call it before anything else.
func (l *Ledger) Override(mirrors []v1alpha1.Mirror, airgap *bool) {
	if mirrors != nil {
		l.mirrors = newMirrorTable(mirrors, l.scope)
	}
	if airgap != nil {
		l.airgap = *airgap
	}
}

// Mirrors returns the mirrors in force, normalised and in order of From. Do not change them.
// One whose To is its From moves nothing: it only allows a registry under airgap.
func (l *Ledger) Mirrors() []v1alpha1.Mirror { return l.mirrors.sorted }

// Airgap reports whether every image must come from a mirror.
func (l *Ledger) Airgap() bool { return l.airgap }

// Image returns reference after pins and mirrors, and records it. Path is the intent's field to blame, or nil.
func (l *Ledger) Image(path node.Path, reference string) string {
	return l.resolve(place{path: path}, reference)
}

// Repository returns a registry or a path in it, such as registry.k8s.io/coredns, after mirrors. It records nothing.
func (l *Ledger) Repository(prefix string) string {
	usual := unalias(strings.TrimRight(prefix, "/"))
	if moved, _ := l.mirrors.move(usual); moved != usual {
		return moved
	}
	return prefix
}

// Implied records an image that no object names, but that settings make a node pull.
func (l *Ledger) Implied(path node.Path, use Use) {
	l.record(place{path: path, implied: true}, split(use.Source), split(use.Pulled))
}

// CannotSee records something whose images are unknown, such as "the images of RKE2 v1.33.4+rke2r1".
func (l *Ledger) CannotSee(what string) { l.Unseen = append(l.Unseen, what) }

// Object rewrites and records the images in o. Doing so again changes nothing.
// The pipeline calls it for every output object.
func (l *Ledger) Object(o *krm.Object) { l.object(o, false) }

// ObjectInPlace is Object for one that goes back to its own file. It notes in a
// comment what each image was, and later runs start from there.
func (l *Ledger) ObjectInPlace(o *krm.Object) { l.object(o, true) }

func (l *Ledger) object(o *krm.Object, inPlace bool) {
	if !mayHoldImages(o) {
		return
	}
	s := search{ledger: l, budget: maxDecompressed}
	// Without a Release there is nothing to put in place of what an earlier one wrote.
	if l.policy.scope != nil {
		s.history = readHistory(o.Node, inPlace)
	}
	for _, change := range s.object(o, place{path: make(node.Path, 0, 12), owner: o}) {
		change.node.Value = change.text()
	}
	s.history.write(o.Node)
}

// Manifests rewrites and records the images in a YAML stream, leaving every other byte as it is.
// Variables, which may be nil, are those that its installer will fill in.
func (l *Ledger) Manifests(path node.Path, text string, variables map[string]string) string {
	s := search{ledger: l, budget: maxDecompressed, variables: variables}
	return applyEdits(text, s.stream(text, place{path: path, certain: true}))
}

// Searched spares Object the strings that hold a result of Manifests, encoded or not. One that a patch changes is searched again.
func (l *Ledger) Searched(texts ...string) {
	if l.searched == nil {
		l.searched = map[string]bool{}
	}
	for _, text := range texts {
		l.searched[text] = true
	}
}
