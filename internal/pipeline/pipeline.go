// Package pipeline turns input objects into output objects:
// resolve, generate, patch, inject, name and check.
package pipeline

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/check"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/read"
)

// Options say what a run is for.
type Options struct {
	// Selector picks intents and plain objects by label. Nil picks all. The
	// others are still generated, so that a collision with one of them is found.
	Selector labels.Selector
	// CRDs are the files of --crds.
	CRDs []read.File
	// SkipChecks leaves out package check, as for the old side of a plan.
	SkipChecks bool
	// InPlace says that the host writes plain objects back to their files.
	InPlace  bool
	Decoding decode.Options
	// Each is called, concurrently, with each selected unit once its objects are final. Encode is one.
	Each func(*Unit)
	// KeepNodes keeps the nodes of generated objects, which otherwise go as soon as Each returns.
	KeepNodes bool
	// ConsumeClusters lets the run empty each cluster's input object once it is built, for a caller that has no more use for it.
	ConsumeClusters bool
}

// Result is a run's output. It is incomplete, and must not be written, if the report has failed.
type Result struct {
	// Units are in the order in which to apply them, whatever the order of the input.
	Units      []*Unit
	Repository *generators.Repository
	// Checker is nil under SkipChecks.
	Checker *check.Checker
	// Fates says what became of each input object that is not itself output or local-config.
	Fates map[*krm.Object]Fate
}

// Fate is what became of an input object.
type Fate struct {
	// Replaced is set for earlier output whose intent is present. Otherwise the object is used up by By.
	Replaced bool
	// By is the object itself as an intent, or the intent that consumed it.
	By *generators.Intent
}

// Selected returns the units that Options.Selector picked.
func (r *Result) Selected() []*Unit {
	var units []*Unit
	for _, unit := range r.Units {
		if unit.Selected {
			units = append(units, unit)
		}
	}
	return units
}

// run is the state of one Run.
type run struct {
	Options
	*Result
	report   *finding.Report
	injector injector
}

func newRun(report *finding.Report, options Options) *run {
	return &run{Options: options, report: report, Result: &Result{
		Repository: &generators.Repository{Report: report},
		Fates:      map[*krm.Object]Fate{},
	}}
}

// Run expands objects. It changes the plain ones in place, and reports all that is wrong.
func Run(ctx context.Context, objects []*krm.Object, report *finding.Report, options Options) *Result {
	r := newRun(report, options)
	if !r.resolve(ctx, objects) {
		return r.Result
	}
	if !r.SkipChecks {
		r.Checker = check.New(r.Repository, r.CRDs)
	}
	plain, generated := r.plainUnits(), r.generatedUnits()
	// Generators read the plain objects, so those change only afterwards.
	for _, units := range [][]*Unit{generated, plain} {
		parallel.Each(units, func(unit *Unit) {
			if ctx.Err() == nil {
				r.build(unit)
			}
		})
	}
	r.Units = slices.Concat(plain, generated)
	if ctx.Err() != nil {
		report.Add(finding.Finding{Severity: finding.Error, Message: "interrupted"})
		return r.Result
	}
	r.settleCollisions()
	if r.Checker != nil {
		r.Checker.Finish()
	}
	if !report.Failed() {
		r.injector.images.WarnOfUnusedPins()
	}
	return r.Result
}
