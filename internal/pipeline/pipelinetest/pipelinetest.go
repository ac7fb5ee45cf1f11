// Package pipelinetest renders YAML text for tests.
package pipelinetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
)

// Output is one run's outcome. Its objects have both nodes and YAML.
type Output struct {
	*pipeline.Result
	Objects []*krm.Object
	Report  *finding.Report

	t testing.TB
}

// Run renders files, which findings call 1.yaml, 2.yaml and so on.
func Run(t testing.TB, files ...string) Output {
	t.Helper()
	var inputs []read.File
	for i, text := range files {
		inputs = append(inputs, read.File{Name: fmt.Sprintf("%d.yaml", i+1), Text: text, Named: true})
	}
	out := Output{Report: &finding.Report{}, t: t}
	out.Result = pipeline.Run(t.Context(), read.Objects(inputs, out.Report), out.Report,
		pipeline.Options{Each: pipeline.Encode, KeepNodes: true})
	for _, unit := range out.Units {
		out.Objects = append(out.Objects, unit.Objects...)
	}
	return out
}

// Render is Run for input that must have no error.
func Render(t testing.TB, files ...string) Output {
	t.Helper()
	out := Run(t, files...)
	if out.Report.Failed() {
		t.Fatalf("the render failed:\n%s", out.Findings())
	}
	return out
}

// Refuse fails the test unless files are refused with a finding that holds want.
func Refuse(t testing.TB, want string, files ...string) {
	t.Helper()
	if out := Run(t, files...); !out.Report.Failed() || !strings.Contains(out.Findings(), want) {
		t.Errorf("want an error with %q, got:\n%s", want, out.Findings())
	}
}

// Findings returns the findings, one a line.
func (out Output) Findings() string {
	var text strings.Builder
	for _, f := range out.Report.Findings() {
		text.WriteString(f.String() + "\n")
	}
	return text.String()
}

// Stream returns the objects as one YAML stream.
func (out Output) Stream() string {
	var text strings.Builder
	for _, o := range out.Objects {
		text.WriteString("---\n" + string(o.YAML))
	}
	return text.String()
}

// Get returns the first object of a kind with this name, or this name before its hash.
func (out Output) Get(kind, name string) *krm.Object {
	out.t.Helper()
	for _, o := range out.Objects {
		if o.Kind == kind && (o.Name == name || o.Hashed && o.Stem == name) {
			return o
		}
	}
	out.t.Fatalf("the output has no %s %s", kind, name)
	return nil
}
