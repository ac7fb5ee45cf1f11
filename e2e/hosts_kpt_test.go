package e2e

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const (
	bareKptfile = `apiVersion: kpt.dev/v1
kind: Kptfile
metadata:
  name: fleet
  annotations:
    config.kubernetes.io/local-config: "true"
`
	execKptfile = bareKptfile + "pipeline:\n  mutators:\n  - exec: clusterloom\n"
)

// kptPackage writes files and a Kptfile to a new directory.
func kptPackage(t *testing.T, files harness.Files, kptfile string) string {
	t.Helper()
	dir := harness.Dir(t, files)
	harness.WriteFiles(t, dir, harness.Files{"Kptfile": kptfile})
	return dir
}

func kptRender(t *testing.T, dir string) harness.Result {
	t.Helper()
	return harness.Kpt(t, dir, "fn", "render", "--allow-exec")
}

// kptApplied returns the objects of a package that kpt would send to a cluster.
func kptApplied(t *testing.T, dir string) harness.Objects {
	t.Helper()
	return harness.Load(t, dir).Where(func(o harness.Object) bool {
		return o.Text("metadata", "annotations", "config.kubernetes.io/local-config") != "true"
	})
}

// kptResources returns a package's files but for its Kptfiles, in which kpt
// records each run.
func kptResources(t *testing.T, dir string) harness.Files {
	t.Helper()
	files := harness.ReadFiles(t, dir)
	maps.DeleteFunc(files, func(name, _ string) bool { return path.Base(name) == "Kptfile" })
	return files
}

func mustBeUnchanged(t *testing.T, dir string, before harness.Files) {
	t.Helper()
	if diff := cmp.Diff(before, kptResources(t, dir)); diff != "" {
		t.Errorf("files changed (-before +after):\n%s", diff)
	}
}

// mustBeSettled requires that another render changes nothing.
func mustBeSettled(t *testing.T, dir string) {
	t.Helper()
	before := kptResources(t, dir)
	kptRender(t, dir).MustExit(t, 0)
	mustBeUnchanged(t, dir, before)
}

// mustKeepSources requires that a package still holds each source file with
// its objects and comments, and nothing new outside generated/.
func mustKeepSources(t *testing.T, dir string, sources harness.Files) {
	t.Helper()
	files := kptResources(t, dir)
	for name, source := range sources {
		if diff := cmp.Diff(harness.Parse(t, source).IDs(), harness.Parse(t, files[name]).IDs()); diff != "" {
			t.Errorf("the objects of %s changed (-before +after):\n%s", name, diff)
		}
		for _, comment := range regexp.MustCompile(`# .*`).FindAllString(source, -1) {
			if !strings.Contains(files[name], comment) {
				t.Errorf("%s lost the comment %q", name, comment)
			}
		}
	}
	for name := range files {
		if _, ok := sources[name]; !ok && !strings.HasPrefix(name, "generated/") {
			t.Errorf("%s was written outside generated/", name)
		}
	}
}

func TestKptGivesTheObjectsOfTheCLI(t *testing.T) {
	files := hostInputs(t)
	// kpt fn eval leaves its config out of the items, so the function cannot mark it.
	files["release.yaml"] = asLocalConfig(t, files["release.yaml"])
	want := renderedByCLI(t, files)
	check := func(t *testing.T, kptfile string, args ...string) {
		dir := kptPackage(t, files, kptfile)
		harness.Kpt(t, dir, args...).MustExit(t, 0)
		harness.MustEqual(t, kptApplied(t, dir), want)
		mustKeepSources(t, dir, files)
		harness.MustEqual(t, harness.Render(t, dir), want)

		first := kptResources(t, dir)
		harness.Kpt(t, dir, args...).MustExit(t, 0)
		mustBeUnchanged(t, dir, first)
	}

	t.Run("render", func(t *testing.T) {
		check(t, execKptfile, "fn", "render", "--allow-exec")
	})
	t.Run("render with the Release as config", func(t *testing.T) {
		check(t, execKptfile+"    configPath: release.yaml\n", "fn", "render", "--allow-exec")
	})
	t.Run("eval", func(t *testing.T) {
		check(t, bareKptfile, "fn", "eval", "--exec", "clusterloom")
	})
	t.Run("eval with the Release as config", func(t *testing.T) {
		check(t, bareKptfile, "fn", "eval", "--exec", "clusterloom", "--fn-config", "release.yaml")
	})
	t.Run("container", func(t *testing.T) {
		check(t, replaced(t, execKptfile, "exec: clusterloom", "image: "+harness.Image(t)), "fn", "render", "--image-pull-policy", "never")
	})
}

func TestKptReplacesStaleOutput(t *testing.T) {
	files := hostInputs(t)
	dir := kptPackage(t, files, execKptfile)
	kptRender(t, dir).MustExit(t, 0)

	for _, edit := range []struct{ name, file, old, new string }{
		{"a new machine type", "profile.yaml", "m6i.large", "m6i.xlarge"},
		{"a renamed pool", "dev.yaml", "workers:", "general:"},
		{"a later mirror", "release.yaml", "registry.example.com/ghcr", "mirror.example.com/ghcr"},
	} {
		t.Run(edit.name, func(t *testing.T) {
			files[edit.file] = replaced(t, files[edit.file], edit.old, edit.new)
			harness.WriteFiles(t, dir, harness.Files{edit.file: replaced(t, harness.ReadFile(t, dir, edit.file), edit.old, edit.new)})
			kptRender(t, dir).MustExit(t, 0)
			harness.MustEqual(t, kptApplied(t, dir), renderedByCLI(t, files))
			mustKeepSources(t, dir, files)
		})
	}
}

func TestKptDeletesAClusterOnlyWhenConfirmed(t *testing.T) {
	files := hostInputs(t)
	dir := kptPackage(t, files, execKptfile)
	kptRender(t, dir).MustExit(t, 0)
	remove := func(name string) {
		if err := os.RemoveAll(filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}

	remove("dev.yaml")
	before := kptResources(t, dir)
	mustFailWith(t, kptRender(t, dir), "generated/clusters/dev")
	mustBeUnchanged(t, dir, before)

	remove("generated/clusters/dev")
	kptRender(t, dir).MustExit(t, 0)
	delete(files, "dev.yaml")
	harness.MustEqual(t, kptApplied(t, dir), renderedByCLI(t, files))
}

func TestKptLetsAnIntentChangeItsKind(t *testing.T) {
	dir := kptPackage(t, hostInputs(t, "quickcreate.yaml"), execKptfile)
	kptRender(t, dir).MustExit(t, 0)
	files := harness.Files{"quickcreate.yaml": replaced(t, hostInputs(t)["dev.yaml"], "name: dev", "name: alder")}
	harness.WriteFiles(t, dir, files)
	kptRender(t, dir).MustExit(t, 0)
	harness.MustEqual(t, kptApplied(t, dir), renderedByCLI(t, files))
}

func TestKptNeverDeletesACopyOfItsOutput(t *testing.T) {
	dir := kptPackage(t, hostInputs(t, "dev.yaml"), execKptfile)
	kptRender(t, dir).MustExit(t, 0)
	pool := harness.ReadFile(t, dir, "generated/clusters/dev/machinedeployment_dev-workers.yaml")
	harness.WriteFiles(t, dir, harness.Files{"spare.yaml": replaced(t, pool, "name: dev-workers\n", "name: dev-spare\n")})
	before := kptResources(t, dir)
	mustFailWith(t, kptRender(t, dir), "spare.yaml", "remove the annotation to keep it")
	mustBeUnchanged(t, dir, before)
}

func TestKptKeepsTheCommentsOfAliasesAndFlowStyle(t *testing.T) {
	files := hostInputs(t, "release.yaml")
	files["flow.yaml"] = "# Above.\n{apiVersion: v1, kind: ConfigMap, metadata: {name: flow}} # Beside.\n"
	files["web.yaml"] = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: &labels
    app: web
spec:
  selector:
    matchLabels: *labels # The Release must not reach this.
  template:
    metadata:
      labels:
        <<: *labels # Nor this.
`
	dir := kptPackage(t, files, execKptfile)
	kptRender(t, dir).MustExit(t, 0)
	harness.MustEqual(t, kptApplied(t, dir), harness.Render(t, harness.Dir(t, files)))
	mustKeepSources(t, dir, files)
	mustBeSettled(t, dir)
}

func TestKptSelectorsAreRefused(t *testing.T) {
	dir := kptPackage(t, hostInputs(t, "dev.yaml"), execKptfile+"    selectors: [{kind: WorkloadCluster}]\n")
	mustFailWith(t, kptRender(t, dir), "each run would add another copy")
}

func TestKptFailureChangesNoFile(t *testing.T) {
	files := hostInputs(t)
	files["dev.yaml"] = replaced(t, files["dev.yaml"], "pools:", "pols:")
	dir := kptPackage(t, files, execKptfile)
	mustFailWith(t, kptRender(t, dir), "dev.yaml", "did you mean pools?")
	mustBeUnchanged(t, dir, files)
}

func TestKptLeavesANestedPackageAlone(t *testing.T) {
	outer := hostInputs(t, "profile.yaml", "shops.yaml", "release.yaml")
	inner := hostInputs(t, "dev.yaml", "dashboard.yaml", "release.yaml")
	inner["release.yaml"] = replaced(t, replaced(t, inner["release.yaml"], "platform", "team"), "registry.example.com", "team.example.com")
	want := append(renderedByCLI(t, outer), renderedByCLI(t, inner)...)

	// The two commands describe a nested package's files in different ways.
	for name, args := range map[string][]string{"render": {"fn", "render", "--allow-exec"}, "eval": {"fn", "eval", "--exec", "clusterloom"}} {
		t.Run(name, func(t *testing.T) {
			dir := kptPackage(t, outer, execKptfile)
			nested := filepath.Join(dir, "teams", "blue")
			harness.WriteFiles(t, nested, inner)
			harness.WriteFiles(t, nested, harness.Files{"Kptfile": replaced(t, execKptfile, "name: fleet", "name: blue")})
			kptRender(t, nested).MustExit(t, 0)
			alone := kptResources(t, nested)

			harness.Kpt(t, dir, args...).MustExit(t, 0)
			mustBeUnchanged(t, nested, alone)
			harness.MustEqual(t, kptApplied(t, dir), want)

			harness.WriteFiles(t, dir, hostInputs(t, "dev.yaml"))
			mustFailWith(t, harness.Kpt(t, dir, args...), "already defined at teams/blue/generated/clusters/dev/")
		})
	}
}

func TestKptExpandsANestedPackageThatDoesNotRunClusterloom(t *testing.T) {
	files := hostInputs(t, "release.yaml")
	files["team/dev.yaml"] = hostInputs(t)["dev.yaml"]
	want := renderedByCLI(t, files)
	dir := kptPackage(t, files, execKptfile)
	harness.WriteFiles(t, dir, harness.Files{"team/Kptfile": replaced(t, bareKptfile, "name: fleet", "name: team")})

	kptRender(t, dir).MustExit(t, 0)
	harness.MustEqual(t, kptApplied(t, dir), want)
	mustKeepSources(t, dir, files)

	mustBeSettled(t, dir)
}

// kpt puts a blank line above an indented line before clusterloom sees it.
func TestKptCannotDamageFoldedText(t *testing.T) {
	files := hostInputs(t, "dev.yaml", "release.yaml")
	files["dev.yaml"] += "  node:\n    files:\n    - path: /etc/motd\n      content: >\n        one\n        two\n\n        three\n"
	dir := kptPackage(t, files, execKptfile)
	kptRender(t, dir).MustExit(t, 0)
	harness.MustEqual(t, kptApplied(t, dir), renderedByCLI(t, files))
	mustBeSettled(t, dir)

	files["dev.yaml"] += "          indented\n"
	dir = kptPackage(t, files, execKptfile)
	mustFailWith(t, kptRender(t, dir), "spec.node.files[0].content", "write it with |")
	mustBeUnchanged(t, dir, files)
}
