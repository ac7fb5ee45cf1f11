package plan

import (
	"cmp"
	"strconv"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	minSizeAnnotation   = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size"
	maxSizeAnnotation   = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size"
	managedByAnnotation = "cluster.x-k8s.io/replicas-managed-by"
)

var replicasPath = node.Path{"spec", "replicas"}

// size is how many machines a control plane or pool has, or may have.
type size struct{ least, most int }

func (s size) varies() bool { return s.least != s.most }

func annotation(fields value.Map, key string) any {
	return value.Get(fields, "metadata", "annotations", key)
}

// autoscalerRange returns the bounds that Cluster API keeps a pool in, if it has both.
func autoscalerRange(fields value.Map) (size, bool) {
	least, leastErr := strconv.Atoi(value.As[string](annotation(fields, minSizeAnnotation)))
	most, mostErr := strconv.Atoi(value.As[string](annotation(fields, maxSizeAnnotation)))
	return size{least, most}, leastErr == nil && mostErr == nil
}

func isScaledElsewhere(fields value.Map) bool {
	manager := annotation(fields, managedByAnnotation)
	return manager != nil && manager != "false"
}

func scaledElsewhere(e *edit, _ value.Difference) bool { return isScaledElsewhere(e.to) }

// sizeOf returns the size of the pool o, whose content is fields.
func (s *side) sizeOf(o *Object, fields value.Map) size {
	replicas, given := value.Get(fields, replicasPath...).(int64)
	if isScaledElsewhere(fields) && o.server == nil {
		group := value.Get(s.referent(o, infrastructureGroup).decode(), "spec")
		least := cmp.Or(value.As[int64](group, "scaling", "minSize"), value.As[int64](group, "minSize"))
		if most := cmp.Or(value.As[int64](group, "scaling", "maxSize"), value.As[int64](group, "maxSize")); most > 0 {
			return size{int(least), int(most)}
		}
	}
	if given {
		return size{int(replicas), int(replicas)}
	}
	if bounds, autoscaled := autoscalerRange(fields); autoscaled {
		return bounds
	}
	return size{1, 1}
}

// settleReplicas spells out the replicas that the webhook gives a pool that names none, and returns the sizes.
func (e *edit) settleReplicas() (from, to size) {
	from = e.comparison.before.sizeOf(e.before, e.from)
	old, hadReplicas := value.Get(e.from, replicasPath...).(int64)
	hasReplicas := value.Get(e.to, replicasPath...) != nil
	bounds, autoscaled := autoscalerRange(e.to)
	switch {
	case isScaledElsewhere(e.to) && (e.before.server != nil || !hasReplicas), autoscaled && !hadReplicas && e.after.server != nil:
		value.Take(e.from, replicasPath...)
		value.Take(e.to, replicasPath...)
		return from, from
	case !hasReplicas && autoscaled && hadReplicas:
		value.Set(e.to, replicasPath, min(max(old, int64(bounds.least)), int64(bounds.most)))
	case !hasReplicas && !autoscaled:
		value.Set(e.to, replicasPath, int64(1))
	}
	if _, wasAutoscaled := autoscalerRange(e.from); !hadReplicas && !wasAutoscaled && !isScaledElsewhere(e.from) {
		value.Set(e.from, replicasPath, int64(1))
	}
	return from, e.comparison.after.sizeOf(e.after, e.to)
}

// replicasTypeRow stands in for the CRD, which may not be at hand. A chart that quotes the count is the usual cause.
func replicasTypeRow() row {
	return rejects(spec("replicas"), "the API server takes only a whole number").onlyIf(func(_ *edit, d value.Difference) bool {
		_, isNumber := d.To.(int64)
		return d.To != nil && !isNumber
	})
}

// count fills in how many machines a roll or scale concerns.
func (c *Change) count(from, to size) {
	switch c.Action {
	case Roll:
		c.Machines, c.Autoscaled = min(from.most, to.most), from.varies()
	case Scale:
		// A range forces only the machines outside it to come or go.
		c.Machines = max(to.least-from.least, from.most-to.most, 0)
		c.Autoscaled = from.varies() && c.Machines > 0
	}
}
