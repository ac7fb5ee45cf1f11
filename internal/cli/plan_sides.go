package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/check"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/plan"
	"github.com/clusterloom/clusterloom/internal/plan/revision"
	"github.com/clusterloom/clusterloom/internal/read"
)

// planSide is the old or the new side of a plan, on its way from files to objects.
type planSide struct {
	files   []read.File
	options pipeline.Options
	report  finding.Report
	objects []*plan.Object
}

// compare renders both sides and plans the change between them.
func (p *planCommand) compare(cmd *cobra.Command, paths []string) (*plan.Plan, error) {
	// A change that repairs what a check finds must be plannable.
	before, after := &planSide{options: pipeline.Options{SkipChecks: true}}, &planSide{}
	if p.base == "" {
		before.readOld(cmd, paths[0])
		paths = paths[1:]
	} else {
		var err error
		if paths, err = before.readRevision(cmd, p.base, paths); err != nil {
			return nil, err
		}
	}
	after.files = read.Paths(paths, cmd.InOrStdin(), &after.report)
	after.options.CRDs = read.Paths(p.input.crds, cmd.InOrStdin(), &after.report)
	// Each side uses every core, and one after the other they take half the memory.
	before.render(cmd, p.namespace)
	checker := after.render(cmd, p.namespace)

	findings := &after.report
	if checker != nil && plan.LacksKinds(checker.Unresolved(), before.objects, after.objects) {
		findings = allowPartialSet(findings)
	}
	err := printFindings(cmd.ErrOrStderr(), findings)
	if before.report.Failed() {
		_ = printFindings(cmd.ErrOrStderr(), &before.report)
		return nil, errors.New("the old side does not render, so there is nothing to compare with; plan against a revision that does, or a dump of the clusters")
	}
	if err != nil {
		return nil, err
	}
	if len(before.objects)+len(after.objects) == 0 {
		return nil, errors.New("nothing to plan: neither side has any object")
	}
	outcome := plan.Compare(before.objects, after.objects, plan.Options{Selector: p.input.selector.Selector, ShowText: p.showText, Default: checker.Default})
	if p.input.selector.Selector != nil && outcome.Clusters == 0 {
		return nil, fmt.Errorf("no cluster matches the selector %s", p.input.selector.String())
	}
	return outcome, nil
}

// allowPartialSet turns the dangling references of plain manifests into warnings.
func allowPartialSet(report *finding.Report) *finding.Report {
	var lenient finding.Report
	for _, f := range report.Findings() {
		if f.Rule == check.RuleReference && f.Subject.IsClusterAPI() {
			f.Severity = finding.Warning
		}
		lenient.Add(f)
	}
	return &lenient
}

// readOld refuses a blank file, which is what a failed kubectl or helm leaves, and would make everything look new.
func (s *planSide) readOld(cmd *cobra.Command, path string) {
	s.files = read.Paths([]string{path}, cmd.InOrStdin(), &s.report)
	if len(s.files) == 1 && s.files[0].Named && strings.TrimSpace(s.files[0].Text) == "" && path != os.DevNull && !s.report.Failed() {
		s.report.Add(finding.Finding{Severity: finding.Error,
			Message: s.files[0].Name + " is empty; to plan from nothing, name an empty directory"})
	}
}

// readRevision reads paths as they were at rev. It returns them without those that have been removed since.
func (s *planSide) readRevision(cmd *cobra.Command, rev string, paths []string) ([]string, error) {
	scratch, err := os.MkdirTemp("", "clusterloom-plan-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	export, err := revision.Copy(cmd.Context(), rev, paths, scratch)
	if err != nil {
		return nil, err
	}
	var present []string
	for i, path := range paths {
		if _, err := os.Lstat(path); !errors.Is(err, os.ErrNotExist) || export.Paths[i] == "" {
			present = append(present, path)
		}
	}
	s.files = read.Paths(slices.DeleteFunc(export.Paths, func(path string) bool { return path == "" }), nil, &s.report)
	for i, file := range s.files {
		s.files[i].Name = rev + ":" + filepath.ToSlash(strings.TrimPrefix(file.Name, export.Root+string(filepath.Separator)))
	}
	return present, nil
}

// render sets the side's objects, and returns what checked them.
func (s *planSide) render(cmd *cobra.Command, namespace string) *check.Checker {
	var captured sync.Map
	s.options.ConsumeClusters = true
	s.options.Each = func(unit *pipeline.Unit) {
		for _, o := range unit.Objects {
			captured.Store(o, plan.Capture(o, namespace))
		}
	}
	result := pipeline.Run(cmd.Context(), read.Objects(s.files, &s.report), &s.report, s.options)
	s.files = nil
	// The units come in a fixed order, and hold only one copy of a shared object.
	for _, unit := range result.Units {
		for _, o := range unit.Objects {
			if object, found := captured.Load(o); found {
				s.objects = append(s.objects, object.(*plan.Object))
			}
		}
	}
	return result.Checker
}
