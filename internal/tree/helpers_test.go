package tree

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// cluster returns the intent of the cluster NAMESPACE/NAME, with one pool for each of pools.
func cluster(qualifiedName string, pools ...string) string {
	namespace, name, _ := strings.Cut(qualifiedName, "/")
	var entries []string
	for _, pool := range pools {
		entries = append(entries, pool+": {replicas: 1}")
	}
	return fmt.Sprintf(`apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: %s, namespace: %s}
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure: {docker: {}}
  controlPlane: {replicas: 1}
  pools: {%s}
`, name, namespace, strings.Join(entries, ", "))
}

// write renders intents into a tree, and returns the findings or the error as text if that fails.
func write(t *testing.T, options Options, intents ...string) (summary Summary, failure string) {
	t.Helper()
	out := pipelinetest.Render(t, intents...)
	summary, err := Write(t.Context(), out.Result, out.Report, options)
	switch {
	case err != nil:
		return summary, err.Error()
	case out.Report.Failed():
		return summary, filepath.ToSlash(out.Findings())
	}
	return summary, ""
}

func mustWrite(t *testing.T, options Options, intents ...string) Summary {
	t.Helper()
	summary, failure := write(t, options, intents...)
	if failure != "" {
		t.Fatal(failure)
	}
	return summary
}

// mustRefuse requires a failure that holds want, and that everything beside the tree's directory stays as it was.
func mustRefuse(t *testing.T, want string, options Options, intents ...string) {
	t.Helper()
	before := snapshot(t, filepath.Dir(options.Directory))
	if _, failure := write(t, options, intents...); !strings.Contains(failure, want) {
		t.Errorf("want a failure with %q, got %q", want, failure)
	}
	mustMatch(t, snapshot(t, filepath.Dir(options.Directory)), before)
}

func newTree(t *testing.T, layout string) Options {
	return Options{Directory: filepath.Join(t.TempDir(), "rendered"), Layout: layout}
}

// files maps paths to contents. A directory's path ends in a slash.
type files map[string]string

func snapshot(t *testing.T, directory string) files {
	t.Helper()
	found := files{}
	err := fs.WalkDir(os.DirFS(directory), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir():
			found[name+"/"] = ""
		case entry.Type().IsRegular():
			content, err := os.ReadFile(filepath.Join(directory, name))
			found[name] = string(content)
			return err
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
	return found
}

// withoutDirectories returns what git would see.
func (f files) withoutDirectories() files {
	kept := maps.Clone(f)
	maps.DeleteFunc(kept, func(name, _ string) bool { return strings.HasSuffix(name, "/") })
	return kept
}

func (f files) writeTo(t *testing.T, directory string) {
	t.Helper()
	for name, content := range f.withoutDirectories() {
		name = filepath.Join(directory, name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o777))
		must(t, os.WriteFile(name, []byte(content), 0o666))
	}
}

// differences returns the paths that are not the same in both, in order.
func (f files) differences(other files) []string {
	var names []string
	for _, name := range slices.Concat(slices.Collect(maps.Keys(f)), slices.Collect(maps.Keys(other))) {
		a, inF := f[name]
		if b, inOther := other[name]; a != b || inF != inOther {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func mustMatch(t *testing.T, got, want files) {
	t.Helper()
	if names := got.differences(want); len(names) > 0 {
		t.Errorf("these differ: %s", strings.Join(names, ", "))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
