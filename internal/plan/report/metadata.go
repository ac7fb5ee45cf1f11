package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/plan"
	"github.com/clusterloom/clusterloom/internal/prose"
)

// metadataChanges counts the changes to labels and annotations, which often reach every object at once.
type metadataChanges struct {
	order  []*metadataChange
	byLine map[string]*metadataChange
}

type metadataChange struct {
	// first is the change as it reads for its first object, and general as it does for all.
	first, general string
	subject        plan.Subject
	objects        int
	clusters       []string
}

// take counts the causes of a change that are about metadata, and returns the others.
func (m *metadataChanges) take(change plan.Change) (others []plan.Cause) {
	for _, cause := range change.Causes {
		if !cause.IsMetadata() {
			others = append(others, cause)
			continue
		}
		cause.Field = strings.Replace(strings.TrimPrefix(cause.Field, "metadata."), "s.", " ", 1) // As in "label env".
		line := describe(cause)
		general := generalise(line, change.Cluster)
		if m.byLine[general] == nil {
			if m.byLine == nil {
				m.byLine = map[string]*metadataChange{}
			}
			m.byLine[general] = &metadataChange{first: line, general: general, subject: change.Subject}
			m.order = append(m.order, m.byLine[general])
		}
		counted := m.byLine[general]
		counted.objects++
		// Changes come in the order of their clusters.
		if last := len(counted.clusters) - 1; change.Cluster != "" && (last < 0 || counted.clusters[last] != change.Cluster) {
			counted.clusters = append(counted.clusters, change.Cluster)
		}
	}
	return others
}

func (m *metadataChanges) section() *section {
	s := &section{title: "Labels and annotations"}
	slices.SortStableFunc(m.order, func(a, b *metadataChange) int { return cmp.Compare(a.general, b.general) })
	for _, c := range m.order {
		line, where := c.first, prose.Count(c.objects, "object")
		switch {
		case c.objects == 1:
			where = oneLine(c.subject.QualifiedKind() + " " + c.subject.QualifiedName())
		case len(c.clusters) == 1:
			where += " of " + clusterList(c.clusters)
		case len(c.clusters) > 1:
			line, where = c.general, where+" of "+prose.Count(len(c.clusters), "cluster")
		}
		s.items = append(s.items, item{action: plan.Update, subject: line + " on " + where})
	}
	return s
}
