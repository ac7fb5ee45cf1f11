package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const githubWorkflow = ".github/workflows/clusters.yaml"

func TestDeliveryWorkflowPassesActionlint(t *testing.T) {
	harness.Command{}.Run(t, "actionlint", harness.Project("examples/fleet", githubWorkflow)).MustExit(t, 0)
}

// ciPrelude stands in for the forge: gh and curl keep the comment that they are asked to post.
const ciPrelude = `
go() { :; }
gh() { while test "$1" != --body-file; do shift; done; cp "$2" ../comment.md; }
curl() { while test "$1" != --data-urlencode; do shift; done; cp "${2#body@}" ../comment.md; }
export GITHUB_BASE_REF=main GITHUB_STEP_SUMMARY=../summary.md FORK=false NUMBER=1
export CI_DEFAULT_BRANCH=main CI_SERVER_FQDN=git.example.com CI_PROJECT_PATH=clusters RENDER_TOKEN=token
export CI_MERGE_REQUEST_DIFF_BASE_SHA=$(git rev-parse origin/main)
`

// ciJobs are the scripts of a pipeline. Post runs even if review fails.
type ciJobs struct {
	review, post, render string
	// labelled is how the jobs see the label allow-delete.
	labelled string
}

func githubJobs(t *testing.T) ciJobs {
	workflow := harness.Load(t, harness.Project("examples/fleet", githubWorkflow))[0]
	script := func(job string, always bool) (text string) {
		for _, step := range workflow.List("jobs", job, "steps") {
			if strings.Contains(step.Text("if"), "!cancelled()") == always {
				text += step.Text("run") + "\n"
			}
		}
		return text
	}
	return ciJobs{script("review", false), script("review", true), script("render", false), "ALLOW=yes\n"}
}

func gitlabJobs(t *testing.T) ciJobs {
	pipeline := harness.Load(t, harness.Project("examples/fleet/.gitlab-ci.yml"))[0]
	script := func(path ...string) string { return strings.Join(deliveryWords(pipeline.Get(path...)), "\n") }
	return ciJobs{script("review", "script"), script("review", "after_script"), script("render", "script"), "CI_MERGE_REQUEST_LABELS=urgent,allow-delete\n"}
}

func TestDeliveryPipelinesRun(t *testing.T) {
	for name, jobs := range map[string]ciJobs{"GitHub": githubJobs(t), "GitLab": gitlabJobs(t)} {
		t.Run(name, func(t *testing.T) {
			top := t.TempDir()
			clone := harness.Command{Dir: filepath.Join(top, "clone"), Env: []string{
				"PATH=" + filepath.Dir(harness.Binary(t)) + string(os.PathListSeparator) + os.Getenv("PATH"),
				"GIT_CONFIG_GLOBAL=" + filepath.Join(top, "gitconfig"), "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file",
			}}
			harness.WriteFiles(t, top, harness.Files{"gitconfig": "[user]\nname = test\nemail = test@example.com\n[receive]\nadvertisePushOptions = true\n" +
				"[url \"../origin\"]\ninsteadOf = https://oauth2:token@git.example.com/clusters.git\n"})
			harness.WriteFiles(t, clone.Dir, harness.ReadFiles(t, harness.Project("examples/fleet")))
			shell := func(script string) harness.Result { return clone.Run(t, "bash", "-ec", script) }
			mustPost := func(word string) {
				t.Helper()
				shell("rm -f ../comment.md\n"+ciPrelude+jobs.post).MustExit(t, 0)
				if comment := harness.ReadFile(t, top, "comment.md"); !strings.Contains(comment, word) {
					t.Errorf("the comment does not name %s:\n%s", word, comment)
				}
			}
			shell("git init -q --bare ../origin; git init -qb main; git remote add origin ../origin; git add .; git commit -m start; git push origin main").MustExit(t, 0)

			for range 2 {
				shell(ciPrelude+jobs.render).MustExit(t, 0)
			}
			if log := strings.Fields(shell("git -C ../origin log --format=%f main").Stdout); len(log) != 2 {
				t.Fatalf("two renders must give one commit, and the log is %v", log)
			}
			files := strings.Fields(shell("git -C ../origin ls-tree -r --name-only main rendered").Stdout)
			if clusters := slices.DeleteFunc(files, func(name string) bool { return !strings.Contains(name, "/cluster_") }); len(clusters) != 20 {
				t.Errorf("main holds the clusters %v", clusters)
			}

			dev := harness.ReadFile(t, clone.Dir, "intents/dev.yaml")
			harness.WriteFiles(t, clone.Dir, harness.Files{"intents/dev.yaml": dev + "  machine: {type: m7i.large}\n"})
			shell("git fetch origin\n"+ciPrelude+jobs.review).MustExit(t, 0)
			mustPost("m7i.large")

			// A deletion needs both the label and a tree that no longer holds the cluster.
			harness.WriteFiles(t, clone.Dir, harness.Files{"intents/dev.yaml": dev[:strings.LastIndex(dev, "---")]})
			mustFailWith(t, shell(ciPrelude+jobs.labelled+jobs.review), "--allow-delete dev/dev-payments")
			shell("clusterloom render intents -o rendered --allow-delete dev/dev-payments").MustExit(t, 0)
			shell(ciPrelude+jobs.review).MustExit(t, 1)
			mustPost("dev-payments")
			shell(ciPrelude+jobs.labelled+jobs.review).MustExit(t, 0)
		})
	}
}
