package examples_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/clusterloom/clusterloom/internal/cli"
)

// TestExamples renders each directory here, and compares the findings and the
// manifests with its .expected.yaml, which UPDATE_GOLDEN=1 rewrites. A
// directory whose .inputs file lists paths renders those and not itself.
func TestExamples(t *testing.T) {
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !entry.IsDir() || entry.Name() == "testdata" {
			continue
		}
		t.Run(entry.Name(), func(t *testing.T) {
			t.Parallel()
			got, golden := render(t, entry.Name()), filepath.Join(entry.Name(), ".expected.yaml")
			if os.Getenv("UPDATE_GOLDEN") != "" {
				if err := os.WriteFile(golden, got, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(golden)
			if err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(got, want) {
				t.Errorf("if this change is meant, run make generate:\n%s", diff.Diff(golden, want, "rendered", got))
			}
		})
	}
}

// render returns an example's findings, as comments, and its manifests.
func render(t *testing.T, example string) []byte {
	t.Helper()
	args := []string{"render", example}
	if inputs, err := os.ReadFile(filepath.Join(example, ".inputs")); err == nil {
		args = args[:1]
		for _, input := range strings.Fields(string(inputs)) {
			args = append(args, filepath.Join(example, input))
		}
	}
	var stdout, stderr, output bytes.Buffer
	if status := cli.Run(t.Context(), args, nil, &stdout, &stderr); status != cli.ExitOK {
		t.Fatalf("exit status %d:\n%s", status, &stderr)
	}
	for line := range strings.Lines(stderr.String()) {
		output.WriteString("# " + filepath.ToSlash(line))
	}
	return append(output.Bytes(), stdout.Bytes()...)
}
