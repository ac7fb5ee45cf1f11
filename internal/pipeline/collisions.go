package pipeline

import (
	"slices"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// settleCollisions reports two objects that the API server would take for one, and keeps one copy of each Shared object.
func (r *run) settleCollisions() {
	count := 0
	for _, unit := range r.Units {
		count += len(unit.Objects)
	}
	owners := make(map[krm.ID]*Unit, count)
	for _, unit := range r.Units {
		reported := false
		for _, o := range unit.Objects {
			if o.Shared || o.Name == "" {
				continue
			}
			if owner, taken := owners[o.ID()]; !taken {
				owners[o.ID()] = unit
			} else if !reported {
				// A pool's templates collide when the pool does, and once is enough to say so.
				reportCollision(o, unit, owner)
				reported = true
			}
		}
	}
	// A selected unit must not lose its Namespace to one that is left out.
	for _, unit := range r.Selected() {
		unit.Objects = slices.DeleteFunc(unit.Objects, func(o *krm.Object) bool {
			if !o.Shared {
				return false
			}
			_, taken := owners[o.ID()]
			owners[o.ID()] = unit
			return taken
		})
	}
}

func reportCollision(o *krm.Object, unit, owner *Unit) {
	entry := finding.Entry{Severity: finding.Error, Path: collisionPath(o), Rule: "duplicate"}
	where := unit.Scope.Where(owner.Scope.Root())
	switch {
	case unit.Generator == nil:
		entry.Message = "is already defined" + where
	case owner == unit:
		entry.Message = "yields " + o.String() + " twice: the names collide"
	case owner.Generator == nil:
		entry.Message = "yields " + o.String() + ", which is already defined" + where
	default:
		entry.Message = "yields " + o.String() + ", which collides with the one from " + owner.Generator.Source().String() + where
	}
	unit.Scope.Add(entry)
}

// collisionPath returns the field of the input that o is named after.
func collisionPath(o *krm.Object) node.Path {
	if o.Pool != "" {
		return node.Path{"spec", "pools", o.Pool}
	}
	return node.Path{"metadata", "name"}
}

func collisionPaths(unit *Unit) []node.Path {
	var paths []node.Path
	for i, o := range unit.Objects {
		if i == 0 || o.Pool != unit.Objects[i-1].Pool {
			paths = append(paths, collisionPath(o))
		}
	}
	return paths
}
