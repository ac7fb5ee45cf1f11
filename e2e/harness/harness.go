// Package harness runs the clusterloom binary, the programs that host it and
// real Kubernetes API servers for the end-to-end tests. It treats clusterloom
// as a black box and imports none of its code.
//
// A missing program or data file fails the test that needs it. The one
// exception is kpt, whose absence skips.
package harness

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

var (
	// root is the project's directory.
	root string
	// scratch holds what the tests of one run share, such as the binary.
	scratch string
)

// Main runs the tests of a package and removes what they shared. Call it from
// TestMain.
func Main(m *testing.M) int {
	var err error
	if root, err = findRoot(); err == nil {
		scratch, err = os.MkdirTemp("", "clusterloom-e2e-")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(scratch)
	defer removeImages()
	return m.Run()
}

func findRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "e2e", "go.mod")); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("the end-to-end tests must run inside the project")
}

// Project returns the absolute path of a file of the project, such as
// Project("examples", "eks").
func Project(elem ...string) string {
	return filepath.Join(root, filepath.Join(elem...))
}

// Upstream returns the absolute path of a file or directory of upstream data,
// such as Upstream(t, "crds/fleet-v0.16.1.yaml"). The data is in the directory
// that CLUSTERLOOM_UPSTREAM names, by default ../shared/upstream. A relative
// name starts at the project's directory.
func Upstream(t testing.TB, elem ...string) string {
	t.Helper()
	dir := os.Getenv("CLUSTERLOOM_UPSTREAM")
	if dir == "" {
		dir = filepath.Join("..", "shared", "upstream")
	}
	if !filepath.IsAbs(dir) {
		dir = Project(dir)
	}
	path := filepath.Join(dir, filepath.Join(elem...))
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("upstream data is missing; set CLUSTERLOOM_UPSTREAM to its directory: %v", err)
	}
	return path
}

// Files maps slash-separated relative paths to contents.
type Files map[string]string

// Dir writes files to a new temporary directory and returns its path.
func Dir(t testing.TB, files Files) string {
	t.Helper()
	dir := t.TempDir()
	WriteFiles(t, dir, files)
	return dir
}

// WriteFiles adds files to dir, replacing any that exist.
func WriteFiles(t testing.TB, dir string, files Files) {
	t.Helper()
	if err := files.write(dir, 0o644); err != nil {
		t.Fatal(err)
	}
}

func (files Files) write(dir string, mode fs.FileMode) error {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), mode); err != nil {
			return err
		}
	}
	return nil
}

// ReadFile returns the content of a file.
func ReadFile(t testing.TB, elem ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(elem...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// ReadFiles returns every file under dir.
func ReadFiles(t testing.TB, dir string) Files {
	t.Helper()
	files := Files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = ReadFile(t, dir, name)
		}
		return err
	})
	if err != nil {
		t.Fatalf("%s: %v", dir, err)
	}
	return files
}
