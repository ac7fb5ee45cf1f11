package pipeline

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/transformers/hashname"
	"github.com/clusterloom/clusterloom/transformers/patch"
)

func (r *run) plainUnits() []*Unit {
	inUse := map[string]bool{}
	for _, cluster := range generators.All[generators.Cluster](r.Repository) {
		inUse[cluster.Source().Namespace] = true
	}
	units := parallel.Map(r.Repository.Inputs, func(o *krm.Object) *Unit {
		if _, consumed := r.Fates[o]; consumed || o.IsLocalConfig() {
			return nil
		}
		// Pruning a Namespace would delete every cluster in it at once.
		if o.Is("", "Namespace") && inUse[o.Name] {
			o.Keep()
		}
		return &Unit{
			Output:   generators.Output{Objects: []*krm.Object{o}},
			Scope:    r.report.About(o),
			Selected: r.Selector == nil || r.Selector.Matches(labels.Set(o.Labels())),
		}
	})
	return slices.DeleteFunc(units, func(unit *Unit) bool { return unit == nil })
}

func (r *run) generatedUnits() []*Unit {
	var units []*Unit
	for _, generator := range generators.All[generators.Generator](r.Repository) {
		if in := generator.Source(); !in.Failed() {
			units = append(units, &Unit{Generator: generator, Scope: in.Scope, Selected: r.selects(in)})
		}
	}
	return units
}

// selects picks an intent by its own labels, or by those of the Blueprint instance that yielded it.
func (r *run) selects(in *generators.Intent) bool {
	if r.Selector == nil {
		return true
	}
	merged := labels.Set{}
	for ; in != nil; in = in.Parent {
		merged = labels.Merge(in.Labels, merged)
	}
	return r.Selector.Matches(merged)
}

// build takes one unit through every step after resolve.
func (r *run) build(unit *Unit) {
	unit.Images = r.injector.images.Ledger(unit.Scope)
	if unit.Generator == nil {
		r.injector.plain(unit.Objects[0], unit.Images, unit.Scope, r.InPlace)
	} else {
		r.generate(unit)
	}
	checked := true
	if unit.Selected && !unit.Scope.Failed() {
		checked = r.check(unit)
		if r.Each != nil {
			r.Each(unit)
		}
	}
	if unit.Generator != nil && !r.KeepNodes {
		for _, o := range unit.Objects {
			o.Node = nil
		}
	}
	if cluster, ok := unit.Generator.(generators.Cluster); ok && checked && r.ConsumeClusters {
		unit.Scope.Forget(cluster.Source().Object, collisionPaths(unit))
	}
}

func (r *run) generate(unit *Unit) {
	unit.Output = unit.Generator.Generate(r.Repository, unit.Images)
	if unit.Scope.Failed() && len(unit.Objects) == 0 {
		return
	}
	patch.Apply(unit.Patches, unit.Objects, unit.Scope)
	mark := unit.Generator.Source().Mark()
	for _, o := range unit.Objects {
		r.injector.generated(o, unit.Images)
		o.SetAnnotation(krm.GeneratedBy, mark)
	}
	hashname.Apply(unit.Objects)
}

// check reports whether the checks are done with the unit's input.
func (r *run) check(unit *Unit) (done bool) {
	switch {
	case r.Checker == nil:
		return true
	case unit.Generator == nil:
		r.Checker.Plain(unit.Scope, unit.Objects[0])
		return false
	}
	return r.Checker.Generated(unit.Generator.Source(), unit.Objects)
}
