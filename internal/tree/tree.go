// Package tree writes a render as a directory tree to commit.
//
// Every directory that it owns is two levels down, and holds a record of the
// files written there. A run first compares, then stages what differs under
// temporary names, and only then renames and removes. A file is on record
// before it appears and until it is gone, so a killed run leaves nothing that
// the next cannot finish.
package tree

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/source"
)

// The layouts of a tree.
const (
	Plain = "plain"
	Fleet = "fleet"
)

// Options say which tree to write, and how.
type Options struct {
	Directory string
	// Layout is Plain or Fleet. If it is empty, the tree keeps the one that it has.
	Layout string
	// Partial says that a selector picked the units, so that what it left out must stay.
	Partial bool
	// AllowDelete names, as NAMESPACE/NAME, the clusters that may leave the tree.
	AllowDelete []string

	// intercept runs each change to the file system, so that tests can fail it or look at the state between two.
	intercept func(change func() error) error
}

// Summary is what a run did.
type Summary struct {
	Written, Removed int
	// Dropped names the clusters that left the tree, as NAMESPACE/NAME.
	Dropped []string
	// registrations are the objects that made those clusters known to Fleet and Argo CD.
	registrations []krm.Ref
}

// tree is the state of one run.
type tree struct {
	Options
	report *finding.Report
	root   *os.Root
}

// Write makes the tree hold result's selected units. If report fails, or ctx ends, it has changed nothing.
func Write(ctx context.Context, result *pipeline.Result, report *finding.Report, options Options) (Summary, error) {
	t := &tree{Options: options, report: report}
	created, err := makeDirectories(t.Directory)
	// This removes only empty ones, as a failed run leaves them.
	defer removeDirectories(created)
	if err != nil {
		return Summary{}, err
	}
	if t.root, err = os.OpenRoot(t.Directory); err != nil {
		return Summary{}, err
	}
	defer t.root.Close()
	unlock, err := lock(ctx, t.root)
	if err != nil {
		return Summary{}, err
	}
	defer unlock()

	top, changes := t.compare(ctx, result)
	if report.Failed() || ctx.Err() != nil {
		return Summary{}, ctx.Err()
	}
	summary := Summary{Dropped: t.guardClusters(changes)}
	if t.Layout == Plain && !isDeliveredWith("argocd", result.Repository) {
		t.guardNamespaces(changes)
	}
	if !report.Failed() && len(summary.Dropped) == 0 && len(result.Selected()) == 0 {
		t.errorf(".", "stays as it is: there is nothing to render, and --allow-delete names no cluster that it holds")
	}
	if report.Failed() {
		return Summary{}, nil
	}
	for _, c := range changes {
		t.reportOrphans(c, finding.Warning)
		t.noteDeparture(c)
		summary.registrations = append(summary.registrations, t.registrations(c, summary.Dropped)...)
		summary.Written += len(c.write)
		summary.Removed += len(c.remove)
	}
	return summary, t.apply(ctx, top, changes)
}

// Verify reports each way in which Write would change the tree.
func Verify(ctx context.Context, result *pipeline.Result, report *finding.Report, options Options) error {
	t := &tree{Options: options, report: report}
	var err error
	if t.root, err = os.OpenRoot(t.Directory); errors.Is(err, fs.ErrNotExist) {
		t.errorf(".", "does not exist: render without --verify to write it")
		return nil
	} else if err != nil {
		return err
	}
	defer t.root.Close()
	top, changes := t.compare(ctx, result)
	if !report.Failed() && ctx.Err() == nil {
		t.reportDifferences(top, changes)
	}
	return ctx.Err()
}

// delivery is an intent that may have an engine deliver the tree.
type delivery interface{ DeliversTreeWith(engine string) bool }

func isDeliveredWith(engine string, repository *generators.Repository) bool {
	return slices.ContainsFunc(generators.All[delivery](repository), func(d delivery) bool { return d.DeliversTreeWith(engine) })
}

// chooseLayout settles t.Layout. Losing the Fleet layout would merge every
// Bundle into one, so only an explicit flag does that.
func (t *tree) chooseLayout(present string, repository *generators.Repository) {
	forFleet := isDeliveredWith("fleet", repository)
	if t.Layout == "" {
		t.Layout = Plain
		if present == Fleet || forFleet {
			t.Layout = Fleet
		}
	}
	if forFleet && t.Layout != Fleet {
		t.errorf(".", "is delivered by a Fleet Addon, which would make one Bundle of the %s layout: use --layout fleet", t.Layout)
	}
	if t.Partial && present != "" && present != t.Layout {
		t.errorf(".", "has the %s layout: change it to %s in a run without -l", present, t.Layout)
	}
}

// display returns a path of the tree as the user knows it.
func (t *tree) display(name string) string {
	return filepath.Join(t.Directory, filepath.FromSlash(name))
}

func (t *tree) add(severity finding.Severity, name, format string, args ...any) {
	t.report.Add(finding.Finding{
		Severity: severity, Location: source.Location{File: t.display(name)}, Message: fmt.Sprintf(format, args...),
	})
}

func (t *tree) errorf(name, format string, args ...any) { t.add(finding.Error, name, format, args...) }

// cause strips the path from a file system's error, which the caller names better.
func cause(err error) error {
	if wrapped := errors.Unwrap(err); wrapped != nil {
		return wrapped
	}
	return err
}

// makeDirectories makes directory and its parents, and returns those that were missing, deepest first.
func makeDirectories(directory string) (missing []string, err error) {
	for name := filepath.Clean(directory); name != filepath.Dir(name); name = filepath.Dir(name) {
		if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, name)
	}
	return missing, os.MkdirAll(directory, 0o777)
}

func removeDirectories(names []string) {
	for _, name := range names {
		os.Remove(name)
	}
}
