//go:build unix

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/read"
)

// workspace holds the generated inputs. It keeps its first error, so that preparing a row reads as a recipe.
type workspace struct {
	binary, upstream, sources, root string
	seed                            uint64
	made                            map[string]bool
	err                             error
}

func (w *workspace) fail(err error) { w.err = cmp.Or(w.err, err) }

// once returns the path of an input, which fill writes the first time.
func (w *workspace) once(name string, fill func(path string)) string {
	path := filepath.Join(w.root, name)
	if !w.made[name] {
		w.made[name] = true
		fill(path)
	}
	return path
}

func (w *workspace) write(path, text string) {
	w.fail(os.MkdirAll(filepath.Dir(path), 0o777))
	w.fail(os.WriteFile(path, []byte(text), 0o666))
}

// source returns a file of bench/inputs.
func (w *workspace) source(name string) string {
	text, err := os.ReadFile(filepath.Join(w.sources, "inputs", name))
	w.fail(err)
	return string(text)
}

func (w *workspace) clusterloom(args ...string) command {
	return command{argv: append([]string{w.binary}, args...)}
}

// output runs c and returns what it printed.
func (w *workspace) output(c command) []byte {
	if w.err != nil {
		return nil
	}
	var stderr bytes.Buffer
	cmd := exec.Command(c.argv[0], c.argv[1:]...)
	cmd.Stderr = &stderr
	if c.stdin != "" {
		file, err := os.Open(c.stdin)
		w.fail(err)
		defer func() { _ = file.Close() }()
		cmd.Stdin = file
	}
	output, err := cmd.Output()
	if err != nil {
		w.fail(fmt.Errorf("%s: %w\n%.2000s", strings.Join(c.argv, " "), err, stderr.String()))
	}
	return output
}

func (w *workspace) parse(manifests []byte) []*krm.Object {
	report := &finding.Report{}
	objects := read.Objects([]read.File{{Name: "output", Text: string(manifests)}}, report)
	if report.Failed() {
		w.fail(fmt.Errorf("%s", report.Findings()[0]))
	}
	return objects
}

// requireSame fails unless both commands give the same objects, since otherwise their times say nothing.
func (w *workspace) requireSame(ours, other command) (command, command) {
	want := map[krm.ID]string{}
	for _, o := range w.parse(w.output(ours)) {
		want[o.ID()] = string(o.Node.AppendJSON(nil))
	}
	objects := w.parse(w.output(other))
	for _, o := range objects {
		if got := string(o.Node.AppendJSON(nil)); got != want[o.ID()] {
			w.fail(fmt.Errorf("%s gives\n%s\nand clusterloom gives\n%s", other.argv[0], got, want[o.ID()]))
		}
	}
	if len(objects) != len(want) {
		w.fail(fmt.Errorf("%s gives %d objects and clusterloom %d", other.argv[0], len(objects), len(want)))
	}
	return ours, other
}
