package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/prose"
)

// Limits say what a plan may do without being refused.
type Limits struct {
	// AllowAnyDelete allows deleting every cluster and pool. AllowDelete allows those
	// named NAMESPACE/NAME, and the pools of the clusters so named.
	AllowAnyDelete bool
	AllowDelete    []string
	// MaxRollingClusters, unless negative, is the most clusters in which machines may be replaced.
	MaxRollingClusters int
}

// Judge sets the plan's refusals.
func (p *Plan) Judge(limits Limits) {
	var rejected int
	var deleted []string
	rolling := map[string]bool{}
	for _, change := range p.Changes {
		switch {
		case change.Action == Reject:
			rejected++
		case change.Action == Roll:
			rolling[cmp.Or(change.Cluster, change.QualifiedName())] = true
		case change.destructive && !limits.allowDeleting(change.Subject):
			deleted = append(deleted, change.Kind+" "+change.QualifiedName())
		}
	}
	var missing []string
	for _, warning := range p.Warnings {
		if warning.mayHideRoll && !slices.Contains(missing, warning.Kind) {
			missing = append(missing, warning.Kind)
		}
	}
	if len(missing) > 0 {
		p.Refusals = append(p.Refusals, "the dump is incomplete; add "+strings.Join(missing, ", ")+" to the kinds that kubectl gets")
	}
	if rejected > 0 {
		p.Refusals = append(p.Refusals, prose.Count(rejected, "object")+" would be rejected")
	}
	if len(deleted) > 0 {
		p.Refusals = append(p.Refusals, prose.Enumerate(deleted, 5)+" would be deleted; pass --allow-delete if that is meant")
	}
	if limit := limits.MaxRollingClusters; limit >= 0 && len(rolling) > limit {
		p.Refusals = append(p.Refusals, fmt.Sprintf("%s would roll, and --max-rolling-clusters is %d", prose.Count(len(rolling), "cluster"), limit))
	}
}

func (l Limits) allowDeleting(s Subject) bool {
	return l.AllowAnyDelete || slices.Contains(l.AllowDelete, s.Cluster) || s.Kind != "Cluster" && slices.Contains(l.AllowDelete, s.QualifiedName())
}
