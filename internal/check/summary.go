package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/prose"
)

// gap is the reason why an object is unchecked.
type gap uint8

const (
	noGap gap = iota
	noCRD
	unusableCRD
	builtInKind
	encrypted
)

// Counts says what became of a run's objects. An input that failed before it yielded any counts as one invalid object.
type Counts struct {
	Valid     int `json:"valid"`
	Invalid   int `json:"invalid"`
	Unchecked int `json:"unchecked"`
}

func (c Counts) String() string {
	return fmt.Sprintf("%s: %d valid, %d invalid, %d unchecked",
		prose.Count(c.Valid+c.Invalid+c.Unchecked, "object"), c.Valid, c.Invalid, c.Unchecked)
}

// Summarize counts the objects of a finished run, and reports those that are unchecked, with what to do about them.
func (c *Checker) Summarize(severity finding.Severity) Counts {
	failed := map[krm.Ref]bool{}
	for _, f := range c.repository.Report.Findings() {
		if f.Severity == finding.Error && f.Subject.Kind != "" {
			failed[f.Subject] = true
		}
	}
	var counts Counts
	type shortfall struct {
		gap
		group string
	}
	unchecked := map[shortfall][]*object{}
	for _, o := range c.distinctObjects() {
		switch from := o.origin; {
		case from.intent == nil && from.scope.Failed():
			delete(failed, o.Ref)
			counts.Invalid++
		case o.invalid:
			delete(failed, from.intent.Ref)
			counts.Invalid++
		case o.gap != noGap:
			key := shortfall{o.gap, o.Group()}
			unchecked[key] = append(unchecked[key], o)
			counts.Unchecked++
		default:
			counts.Valid++
		}
	}
	counts.Invalid += len(failed)
	for _, objects := range unchecked {
		first := slices.MinFunc(objects, compareObjects)
		report := c.repository.Report
		report.Add(finding.Finding{
			Severity: severity, Location: report.Files.Locate(first.origin.scope.Root().Pos()),
			Message: c.explainGap(objects), Rule: ruleUnchecked,
		})
	}
	return counts
}

// distinctObjects returns every object, with one copy of each that intents share.
func (c *Checker) distinctObjects() []*object {
	var objects []*object
	shared := map[krm.ID]*object{}
	for _, from := range c.origins {
		for i := range from.objects {
			if o := &from.objects[i]; !o.Shared {
				objects = append(objects, o)
			} else if other := shared[o.ID()]; other == nil || compareObjects(o, other) < 0 {
				shared[o.ID()] = o
			}
		}
	}
	for _, o := range objects {
		delete(shared, o.ID())
	}
	return slices.AppendSeq(objects, maps.Values(shared))
}

// explainGap describes objects of one group that are unchecked for one reason.
func (c *Checker) explainGap(objects []*object) string {
	present := map[string]bool{}
	for _, o := range objects {
		present[o.Kind] = true
	}
	kinds, first := slices.Sorted(maps.Keys(present)), objects[0]
	text := fmt.Sprintf("%s unchecked (%s in %s): ", prose.Count(len(objects), "object"), strings.Join(kinds, ", "), cmp.Or(first.Group(), "the core group"))
	switch first.gap {
	case unusableCRD:
		return text + "the CRD cannot be used in full, as another finding says"
	case builtInKind:
		return text + "not in a stable API of Kubernetes, so only metadata is checked: kubectl apply --dry-run=server checks the rest"
	case encrypted:
		return text + "only metadata is checked in what SOPS has encrypted"
	}
	if first.IsClusterAPI() && !strings.HasPrefix(first.Group(), "operator.") {
		return text + "no CRD: name the provider in a ProviderBundle and run clusterloom vendor, or pass --crds PATH"
	}
	return text + "no CRD: pass --crds PATH, such as a file from kubectl get crds -o yaml"
}
