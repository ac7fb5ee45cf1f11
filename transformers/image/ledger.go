package image

import (
	"fmt"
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
	l.record(place{path: path}, split(use.Source), split(use.Pulled))
}

// Chart returns a chart's repository URL, mirrored if it is oci://, and records the chart as unseen.
func (l *Ledger) Chart(path node.Path, repository, chart, version string) string {
	scheme, location, _ := strings.Cut(repository, "://")
	origin := withoutUser(repository)
	if scheme == "oci" {
		moved := l.Repository(location)
		if l.airgap && !l.mirrors.holds(unalias(moved)) {
			l.errorf(place{path: path}, "airgap is on, but the chart repository %s is outside the mirrors: add a mirror for it", origin)
		}
		if moved != location {
			repository = "oci://" + moved
			origin += ", mirrored to " + repository
		}
	} else if host := registryOf(location); l.airgap && !l.mirrors.registries[host] {
		l.warnf(place{path: path}, "airgap is on, and mirrors reach only oci:// charts: make sure that clusters can reach %s", origin)
	}
	l.CannotSee(strings.Join(strings.Fields(fmt.Sprintf("the images of the chart %s %s from %s", chart, version, origin)), " "))
	return repository
}

// withoutUser returns a URL without the credentials that it may hold.
func withoutUser(url string) string {
	scheme, rest, _ := strings.Cut(url, "://")
	if at := strings.LastIndexByte(registryOf(rest), '@'); at >= 0 {
		return scheme + "://" + rest[at+1:]
	}
	return url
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
func (l *Ledger) Manifests(path node.Path, text string) string {
	s := search{ledger: l, budget: maxDecompressed}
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

// resolve returns a reference after pins and mirrors, and records it.
func (l *Ledger) resolve(at place, text string) string {
	result, found := l.results[text]
	if found {
		return result
	}
	if l.policy.isValid(text) {
		result = l.rewrite(at, text)
	} else {
		result = l.rewriteUnknown(at, text)
	}
	if l.results == nil {
		l.results = map[string]string{}
	}
	l.results[text] = result
	if _, found := l.results[result]; !found {
		l.results[result] = result
	}
	return result
}

func (l *Ledger) rewrite(at place, text string) string {
	source, pin := l.policy.pinned(split(text))
	if pin != nil && pin.DropDigest && source.digest != "" {
		l.errorf(at, "%s has no tag, so the Release cannot drop its digest: give %s a newTag", at.show(text), pin.path)
	}
	pulled, qualified := source, qualify(source.repository)
	if moved, _ := l.mirrors.move(qualified); moved != qualified {
		pulled.repository = moved
	}
	result := pulled.String()
	if result != text && (!l.policy.isValid(result) || pulled != source && !hasRegistry(pulled.repository)) {
		l.errorf(at, "%s would become %s, which names no image: check the pin, or the mirror's to", at.show(text), at.show(result))
		return text
	}
	l.record(at, source, pulled)
	return result
}

// rewriteUnknown handles text that is not a reference, or not yet: it may hold a variable.
func (l *Ledger) rewriteUnknown(at place, text string) string {
	if start := variableDefault(text); start > 0 && l.policy.isValid(text[start:len(text)-1]) {
		return text[:start] + l.resolve(at, text[start:len(text)-1]) + "}"
	}
	result, covered := l.mirrors.move(text)
	l.CannotSee(fmt.Sprintf("which image is meant by %s%s", at.show(text), at.within()))
	if l.airgap && !covered {
		l.errorf(at, "airgap is on, but %s is not a complete image name, so no mirror applies: write it out", at.show(text))
	}
	return result
}

func (l *Ledger) record(at place, source, pulled name) {
	l.Uses = append(l.Uses, Use{Source: source.full(), Pulled: pulled.full()})
	if !l.airgap {
		return
	}
	repository := qualify(pulled.repository)
	switch moved, covered := l.mirrors.move(repository); {
	case at.secret && !covered:
		l.errorf(at, "airgap is on, but an image in this Secret is outside the mirrors: add a mirror for its registry")
	case !covered && l.mirrors.registries[registryOf(repository)]:
		l.errorf(at, "airgap is on, but %s is outside the mirrors, although in their registry: allow all of it with the mirror {from: %q, to: %[2]q}",
			pulled, registryOf(repository))
	case !covered:
		l.errorf(at, "airgap is on, but %s is outside the mirrors: add a mirror from %s", pulled, registryOf(repository))
	case moved != repository:
		pulled.repository = moved
		l.errorf(at, "airgap is on, but mirrors cannot change the image here: write %s", at.show(pulled.String()))
	}
}

// list records an image that must stay as it is.
func (l *Ledger) list(at place, text string) {
	if l.results[text] != text && l.policy.isValid(text) {
		l.record(at, split(text), split(text))
	}
}
