package image

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Inventory gathers the ledgers of a run. Its zero value is ready.
type Inventory struct {
	// uses is true for those that a mirror to itself leaves where they are.
	uses   map[Use]bool
	unseen map[string]bool
}

// Add takes in what l recorded.
func (v *Inventory) Add(l *Ledger) {
	if v.uses == nil {
		v.uses, v.unseen = map[Use]bool{}, map[string]bool{}
	}
	for _, use := range l.Uses {
		v.uses[use] = v.uses[use] || l.mirrors.allows(split(use.Pulled).repository)
	}
	for _, what := range l.Unseen {
		v.unseen[what] = true
	}
}

// Unseen returns, in order, what may need more images.
func (v *Inventory) Unseen() []string { return slices.Sorted(maps.Keys(v.unseen)) }

// Pulled returns every image as a cluster pulls it, in order.
func (v *Inventory) Pulled() []string {
	pulled := make([]string, 0, len(v.uses))
	for use := range v.uses {
		pulled = append(pulled, use.Pulled)
	}
	slices.Sort(pulled)
	return slices.Compact(pulled)
}

// Copies returns, in order, the copies that fill the mirrors, and the images that are neither copied nor allowed.
func (v *Inventory) Copies() (copies []Use, unmirrored []string) {
	supplied := map[string]bool{}
	for use, allowed := range v.uses {
		if use.Source != use.Pulled {
			copies = append(copies, use)
		}
		if use.Source != use.Pulled || allowed {
			supplied[use.Pulled] = true
		}
	}
	slices.SortFunc(copies, func(a, b Use) int { return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Pulled, b.Pulled)) })
	return copies, slices.DeleteFunc(v.Pulled(), func(pulled string) bool { return supplied[pulled] })
}

// Overwrites describes each of copies that would replace another's image in a mirror.
func Overwrites(copies []Use) []string {
	var problems []string
	sources := map[string]name{}
	for _, use := range copies {
		source := split(use.Source)
		if source.digest != "" {
			// What is pulled by digest cannot be mistaken for anything else.
			continue
		}
		if earlier, taken := sources[use.Pulled]; taken {
			problems = append(problems, fmt.Sprintf("%s and %s would both be copied to %s: give their mirrors different paths", earlier, source, use.Pulled))
		}
		sources[use.Pulled] = source
	}
	return problems
}
