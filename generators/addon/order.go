package addon

import (
	"maps"
	"slices"

	"github.com/clusterloom/clusterloom/internal/suggest"
)

// checkDependencies reports each one for which a cluster would wait for ever.
func (a *addon) checkDependencies(selected []*candidate) {
	siblings := a.world().addons[a.Namespace]
	for i, name := range a.spec.DependsOn {
		at := field("dependsOn").Index(i)
		switch other := siblings[name]; {
		case other == nil:
			a.Warnf(at, "the render has no Addon %s/%s, and clusters wait until there is one%s",
				a.Namespace, name, suggest.DidYouMean(name, slices.Sorted(maps.Keys(siblings))))
		case !other.valid:
		case other.spec.Engine != engineFleet || other.isManagement():
			a.Errorf(at, "Fleet can wait only for what it delivers to the same clusters, and %s is not such an add-on", name)
		case other.needs(a, map[*addon]bool{}):
			a.Errorf(at, "%s in turn waits for %s, so neither would be installed", name, a.Name)
		default:
			if missed := slices.DeleteFunc(slices.Clone(selected), other.selects); len(missed) > 0 {
				a.Warnf(at, "%s does not select %s, where this add-on would wait for ever", name, describe(missed))
			}
		}
	}
}

// needs reports whether a is target, or waits for it.
func (a *addon) needs(target *addon, visited map[*addon]bool) bool {
	if a == nil || visited[a] {
		return false
	}
	visited[a] = true
	return a == target || slices.ContainsFunc(a.spec.DependsOn, func(name string) bool {
		return a.world().addons[a.Namespace][name].needs(target, visited)
	})
}
