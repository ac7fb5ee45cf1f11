package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// hostInputs returns the named files of testdata/hosts, or all of them.
func hostInputs(t *testing.T, names ...string) harness.Files {
	t.Helper()
	files := harness.ReadFiles(t, "testdata/hosts")
	if len(names) > 0 {
		maps.DeleteFunc(files, func(name, _ string) bool { return !slices.Contains(names, name) })
	}
	return files
}

// renderedByCLI returns the objects that every host must produce from files.
func renderedByCLI(t *testing.T, files harness.Files) harness.Objects {
	t.Helper()
	objects := harness.Render(t, harness.Dir(t, files))
	harness.MustResolve(t, objects)
	return objects
}

// replaced returns text with every old, of which there must be one, changed to new.
func replaced(t *testing.T, text, old, new string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("there is no %q in:\n%s", old, text)
	}
	return strings.ReplaceAll(text, old, new)
}

// annotated returns text with an annotation on each of its objects.
func annotated(t *testing.T, text, key, value string) string {
	t.Helper()
	return replaced(t, text, "\nmetadata:\n", "\nmetadata:\n  annotations:\n    "+key+": '"+value+"'\n")
}

func asLocalConfig(t *testing.T, text string) string {
	t.Helper()
	return annotated(t, text, "config.kubernetes.io/local-config", "true")
}

// mustFailWith requires a failed run whose messages hold each of words.
func mustFailWith(t *testing.T, result harness.Result, words ...string) {
	t.Helper()
	result.MustExit(t, 1)
	for _, word := range words {
		if !strings.Contains(result.Stderr, word) {
			t.Errorf("stderr does not say %q: %s", word, result)
		}
	}
}
