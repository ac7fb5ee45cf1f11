package examples_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"
	"sigs.k8s.io/yaml"
)

// A frozen fixture is a copy of an example's input, with the name and spec of
// each object that machines are built from, under frozenPrefix. Nothing rewrites one.
const (
	frozenDirectory = "testdata/frozen"
	frozenPrefix    = "frozen: "
)

// TestUpgradingRollsNoMachine fails on any change that would replace machines when users upgrade clusterloom.
func TestUpgradingRollsNoMachine(t *testing.T) {
	fixtures, err := filepath.Glob(filepath.Join(frozenDirectory, "*.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range fixtures {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			inputs, want := readFixture(t, path)
			directory := t.TempDir()
			if err := txtar.Write(inputs, directory); err != nil {
				t.Fatal(err)
			}
			got := machineSpecs(t, directory)
			if len(want) == 0 {
				t.Error("the fixture freezes nothing")
			}
			for name, spec := range want {
				if got[name] != spec {
					t.Errorf("users' machines would be replaced, so undo this change or put it behind a new field:\n%s",
						diff.Diff(frozenPrefix+name, []byte(spec), "rendered", []byte(got[name])))
				}
			}
		})
	}
}

// TestEveryExampleIsFrozen requires a fixture for each example that has clusters. FREEZE=1 adds those that are missing.
func TestEveryExampleIsFrozen(t *testing.T) {
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		example := entry.Name()
		fixture := filepath.Join(frozenDirectory, example+".txtar")
		if _, err := os.Stat(fixture); err == nil || !entry.IsDir() || example == "testdata" {
			continue
		}
		t.Run(example, func(t *testing.T) {
			switch specs := machineSpecs(t, example); {
			case len(specs) == 0:
			case os.Getenv("FREEZE") == "":
				t.Errorf("%s is missing: run FREEZE=1 go test ./examples -run Frozen", fixture)
			default:
				freeze(t, fixture, inputsOf(t, example), specs)
			}
		})
	}
}

func readFixture(t *testing.T, path string) (inputs *txtar.Archive, specs map[string]string) {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	inputs, specs = &txtar.Archive{}, map[string]string{}
	for _, file := range archive.Files {
		if name, frozen := strings.CutPrefix(file.Name, frozenPrefix); frozen {
			specs[name] = string(file.Data)
		} else {
			inputs.Files = append(inputs.Files, file)
		}
	}
	return inputs, specs
}

// inputsOf returns the files that rendering an example may read.
func inputsOf(t *testing.T, example string) *txtar.Archive {
	t.Helper()
	archive, files := &txtar.Archive{}, os.DirFS(example)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		isManifest := slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name)) && !strings.Contains("/"+name, "/.")
		if err != nil || entry.IsDir() || !isManifest && name != ".inputs" {
			return err
		}
		data, err := fs.ReadFile(files, name)
		archive.Files = append(archive.Files, txtar.File{Name: name, Data: data})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

// machineSpecs renders a directory, and returns the specs that decide what its machines are, by kind and name.
func machineSpecs(t *testing.T, directory string) map[string]string {
	t.Helper()
	specs := map[string]string{}
	for document := range strings.SplitSeq(string(render(t, directory)), "\n---\n") {
		var o struct {
			APIVersion, Kind string
			Metadata         struct{ Name, Namespace string }
			Spec             map[string]any
		}
		if err := yaml.Unmarshal([]byte(document+"\n"), &o); err != nil {
			t.Fatal(err)
		}
		decides := slices.ContainsFunc([]string{"ControlPlane", "MachineDeployment", "MachinePool", "Template", "Config", "HelmChartProxy"},
			func(suffix string) bool { return strings.HasSuffix(o.Kind, suffix) })
		if strings.Contains(o.APIVersion, "cluster.x-k8s.io/") && (decides || o.Spec["topology"] != nil) {
			spec, err := yaml.Marshal(o.Spec)
			if err != nil {
				t.Fatal(err)
			}
			specs[o.Kind+" "+o.Metadata.Namespace+"/"+o.Metadata.Name] = string(spec)
		}
	}
	return specs
}

func freeze(t *testing.T, path string, archive *txtar.Archive, specs map[string]string) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(specs)) {
		archive.Files = append(archive.Files, txtar.File{Name: frozenPrefix + name, Data: []byte(specs[name])})
	}
	if err := os.MkdirAll(frozenDirectory, 0o755); err != nil {
		t.Fatal(err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		t.Fatal(err)
	}
	_, err = file.Write(txtar.Format(archive))
	if err := errors.Join(err, file.Close()); err != nil {
		t.Fatal(err)
	}
}
