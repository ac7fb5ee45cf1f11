package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// codeBlocks returns the text of the README's blocks in one language.
func codeBlocks(t *testing.T, language string) []string {
	t.Helper()
	var blocks []string
	pattern := regexp.MustCompile("(?s)```" + language + "\n(.*?)```")
	for _, match := range pattern.FindAllStringSubmatch(harness.ReadFile(t, harness.Project("README.md")), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("the README has no %s block", language)
	}
	return blocks
}

func withPath(directory string) string {
	return "PATH=" + directory + string(os.PathListSeparator) + os.Getenv("PATH")
}

func TestReadmeInstallsAndRenders(t *testing.T) {
	t.Parallel()
	// .ci/run has run the last line itself.
	script, found := strings.CutSuffix(codeBlocks(t, "sh")[0], "make test\n")
	if !found {
		t.Fatalf("the first block does not end with the test command:\n%s", script)
	}
	bin := t.TempDir()
	result := harness.Command{Dir: harness.Project(), Env: []string{"GOBIN=" + bin, withPath(bin)}}.Run(t, "sh", "-ec", script).MustExit(t, 0)
	if !strings.Contains(result.Stdout, "kind: OCNEControlPlane") {
		t.Error(result)
	}
}

func TestReadmeSessionsPrintWhatTheyShow(t *testing.T) {
	t.Parallel()
	shell := harness.Command{Dir: t.TempDir(), Env: []string{withPath(filepath.Dir(harness.Binary(t)))}}
	if err := os.Symlink(harness.Project("examples"), filepath.Join(shell.Dir, "examples")); err != nil {
		t.Fatal(err)
	}
	for _, step := range strings.Split("\n"+strings.Join(codeBlocks(t, "console"), ""), "\n$ ")[1:] {
		command, want, _ := strings.Cut(step, "\n")
		if got := shell.Run(t, "sh", "-c", "exec 2>&1; "+command).Stdout; strings.TrimSpace(got) != strings.TrimSpace(want) {
			t.Errorf("$ %s\n%s\nand the README shows:\n%s", command, got, want)
		}
	}
}

func TestManualHelpExamplesRunInANewRepository(t *testing.T) {
	t.Parallel()
	shell := harness.Command{Dir: t.TempDir(), Env: []string{withPath(filepath.Dir(harness.Binary(t)))}}
	shell.Run(t, "sh", "-c", "clusterloom init .").MustExit(t, 0)
	for _, command := range []string{"render", "check", "images", "graph", "explain", "schema", "init", "version"} {
		help := shell.Run(t, harness.Binary(t), command, "--help").MustExit(t, 0).Stdout
		_, examples, found := strings.Cut(help, "Examples:\n")
		if !found {
			t.Fatalf("%s has no example:\n%s", command, help)
		}
		// The later examples need other programs or files.
		first, _, _ := strings.Cut(examples, "\n")
		shell.Run(t, "sh", "-c", first).MustExit(t, 0)
	}
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	link, notInAnchor := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`[^a-z0-9\n# -]`)
	check := func(page string) {
		for _, match := range link.FindAllStringSubmatch(harness.ReadFile(t, page), -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if match[2] != "" {
				text := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(harness.ReadFile(t, target)), ""), " ", "-")
				if !strings.Contains(text, "#-"+match[2]+"\n") {
					t.Errorf("%s: %s has no heading %s", page, target, match[2])
				}
			}
		}
	}
	err := filepath.WalkDir(harness.Project(), func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			check(path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
