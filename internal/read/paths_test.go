package read_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/read"
)

func TestATreesOwnChartsAreRead(t *testing.T) {
	tree := t.TempDir()
	for name, text := range map[string]string{
		"whole/" + read.TreeRecord:    "file Chart.yaml\r\n",
		"whole/Chart.yaml":            "name: a",
		"whole/templates/a.yaml":      `whole {{"{{"}} a }}`,
		"split/" + read.TreeRecord:    "file part/Chart.yaml\n",
		"split/part/Chart.yaml":       "name: a",
		"split/part/templates/a.yaml": "part",
		"split/mine/Chart.yaml":       "name: a",
		"split/mine/templates/a.yaml": "{{ .Values }}",
	} {
		file := filepath.Join(tree, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	var texts []string
	for _, file := range read.Paths([]string{tree}, nil, &finding.Report{}) {
		texts = append(texts, file.Text)
	}
	if want := []string{"part", "whole {{ a }}"}; !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
}
