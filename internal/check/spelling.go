package check

import (
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/schema"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// checkSpelling warns of a plain object without a schema whose kind or group is nearly one that has.
// It cannot refuse it, since its own CRD may only be missing.
func (c *Checker) checkSpelling(o *object) {
	if o.origin.intent != nil {
		return
	}
	unknown := groupKind{o.Group(), o.Kind}
	cached, found := c.spellings.Load(unknown)
	if !found {
		cached = c.crds.nearestKind(unknown)
		c.spellings.Store(unknown, cached)
	}
	if typo, _ := cached.(*schema.Violation); typo != nil {
		o.report(finding.Warning, *typo)
	}
}

func (c catalog) nearestKind(unknown groupKind) *schema.Violation {
	var kinds, groups []string
	for known := range c {
		switch {
		case known.group == unknown.group && isAlike(known.kind, unknown.kind):
			kinds = append(kinds, known.kind)
		case known.kind == unknown.kind && isAlike(known.group, unknown.group):
			groups = append(groups, known.group)
		}
	}
	if isBuiltIn(unknown.group) {
		for known := range stableKinds() {
			if known.Group == unknown.group && isAlike(known.Kind, unknown.kind) {
				kinds = append(kinds, known.Kind)
			}
		}
		if slices.Contains(kinds, unknown.kind) {
			return nil // Only its version is unknown.
		}
	}
	if hint := suggest.DidYouMean(unknown.kind, kinds); hint != "" {
		return &schema.Violation{Rule: ruleKind, Path: node.At("kind"), Message: "unknown kind" + hint}
	}
	if hint := suggest.DidYouMean(unknown.group, groups); hint != "" {
		return &schema.Violation{Rule: ruleKind, Path: node.At("apiVersion"), Message: "unknown group" + hint}
	}
	return nil
}

// isAlike is stricter than package suggest. Providers share groups, so AWSCluster must not be taken for a typo of OCICluster.
func isAlike(a, b string) bool {
	const stem = 3
	return strings.EqualFold(a[:min(stem, len(a))], b[:min(stem, len(b))]) && max(len(a)-len(b), len(b)-len(a)) < stem
}
