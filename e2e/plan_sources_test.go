package e2e

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const plannedProfile = `apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: small}
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure: {aws: {region: eu-west-1}}
  machine: {type: m6i.large, image: ami-0a1b2c3d4e5f60000}
  healthCheck: {enabled: false}
  pools: {web: {replicas: 2, machine: {diskGiB: 50}}}
`

func plannedCluster(name string) string {
	return "apiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: " + name + ", namespace: ns}\nspec: {profiles: [small]}\n"
}

// commitAll makes a repository of dir.
func commitAll(t *testing.T, dir string) harness.Command {
	t.Helper()
	in := harness.Command{Dir: dir, Env: []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}}
	for _, args := range []string{"init", "add .", "-c user.name=test -c user.email=test@example.com commit -m first"} {
		in.Run(t, "git", strings.Fields(args)...).MustExit(t, 0)
	}
	return in
}

func TestPlanAgainstARevision(t *testing.T) {
	top := harness.Dir(t, harness.Files{
		"shared/profile.yaml": plannedProfile, "my fleet/a.yaml": plannedCluster("a"), "my fleet/eu/b.yaml": plannedCluster("b"),
		".gitattributes": "shared export-ignore\n",
	})
	fleet := filepath.Join(top, "my fleet")
	if err := os.Symlink("../shared/profile.yaml", filepath.Join(fleet, "profile.yaml")); err != nil {
		t.Fatal(err)
	}
	in := commitAll(t, top)
	expectPlan(t, in, 0, []string{"--base", "HEAD", "."})

	harness.WriteFiles(t, top, harness.Files{"shared/profile.yaml": strings.Replace(plannedProfile, "50", "60", 1)})
	in.Run(t, "git", "add", "shared").MustExit(t, 0)
	before := harness.ReadFiles(t, top)
	rolls := []string{"roll MachineDeployment a-web 2", "roll MachineDeployment b-web 2"}
	expectPlan(t, in, 0, []string{"--base", "HEAD", "my fleet"}, rolls...)
	expectPlan(t, harness.Command{Dir: filepath.Join(fleet, "eu")}, 0, []string{"--base", "HEAD", ".."}, rolls...)
	expectPlan(t, harness.Command{Dir: t.TempDir()}, 0, []string{"--base", "HEAD", fleet}, rolls...)
	if !reflect.DeepEqual(before, harness.ReadFiles(t, top)) {
		t.Error("plan changed the work tree or .git")
	}

	in.Run(t, "git", "reset", "--hard").MustExit(t, 0)
	in.Run(t, "git", "rm", "-r", "my fleet/eu").MustExit(t, 0)
	deletions := []string{"delete AWSCluster b 0", "delete Cluster b 0", "delete RKE2ControlPlane b-control-plane 3", "delete MachineDeployment b-web 2"}
	expectPlan(t, in, 1, []string{"--base", "HEAD", "."}, deletions...)
	expectPlan(t, in, 0, []string{"--base", "HEAD", "shared", "my fleet/eu", "--allow-delete", "ns/b"}, deletions...)

	harness.WriteFiles(t, top, harness.Files{"untracked/c.yaml": plannedCluster("c")})
	expectPlan(t, in, 0, []string{"--base", "HEAD", "shared", "untracked"},
		"create AWSCluster c 0", "create Cluster c 0", "create RKE2ControlPlane c-control-plane 3", "create MachineDeployment c-web 2")

	for want, args := range map[string][]string{
		`git has no revision "nowhere"`: {"nowhere", "."},
		"is not in a git repository":    {"HEAD", t.TempDir()},
		"misspelt: error":               {"HEAD", "misspelt"},
	} {
		if result := in.Run(t, harness.Binary(t), append([]string{"plan", "--base"}, args...)...).MustExit(t, 1); !strings.Contains(result.Stderr, want) {
			t.Errorf("want %q from %s", want, result)
		}
	}
}

func TestPlanSummarisesAProviderUpgrade(t *testing.T) {
	top := t.TempDir()
	vendor := func(version string) {
		harness.WriteFiles(t, top, harness.Files{"bundle.yaml": "apiVersion: clusterloom.dev/v1alpha1\nkind: ProviderBundle\nmetadata: {name: all}\n" +
			"spec: {providers: [{type: bootstrap, name: rke2, version: " + version + "}]}\n"})
		harness.Clusterloom(t, "vendor", top, "--from", harness.Upstream(t, "releases")).MustExit(t, 0)
	}
	vendor("v0.12.0")
	in := commitAll(t, top)
	vendor("v0.14.0")
	result := in.Run(t, harness.Binary(t), "plan", "--base", "HEAD", ".").MustExit(t, 0)
	if strings.Count(result.Stdout, "\n") > 8 || !strings.Contains(result.Stdout, "bootstrap-rke2: v0.12.0 → v0.14.0") ||
		!strings.Contains(result.Stdout, "cluster-api-provider-rke2-bootstrap:v0.14.0") {
		t.Errorf("want a line for the provider and one for its image from %s", result)
	}
}

func TestPlanReadsTreesAndHelmsOutput(t *testing.T) {
	intents := harness.Dir(t, harness.Files{"profile.yaml": plannedProfile, "a.yaml": plannedCluster("a")})
	edited := harness.Dir(t, harness.Files{"profile.yaml": strings.Replace(plannedProfile, "50", "60", 1), "a.yaml": plannedCluster("a")})
	tree := filepath.Join(t.TempDir(), "tree")
	harness.Clusterloom(t, "render", intents, "-o", tree, "--layout", "fleet").MustExit(t, 0)
	expectPlan(t, harness.Command{}, 0, []string{tree, intents})
	expectPlan(t, harness.Command{}, 0, []string{tree, edited}, "roll MachineDeployment a-web 2")

	in := commitAll(t, filepath.Dir(tree))
	harness.Clusterloom(t, "render", edited, "-o", tree, "--layout", "fleet").MustExit(t, 0)
	expectPlan(t, in, 0, []string{"--base", "HEAD", "tree"}, "roll MachineDeployment a-web 2")

	// Charts often leave the namespace to helm install.
	manifests := strings.ReplaceAll(harness.Clusterloom(t, "render", intents).MustExit(t, 0).Stdout, "  namespace: ns\n", "")
	chart := harness.Dir(t, harness.Files{"Chart.yaml": "{apiVersion: v2, name: a, version: 1.0.0}", "all.txt": manifests, "templates/all.yaml": `{{ .Files.Get "all.txt" }}`})
	helm := harness.Command{Stdin: harness.Helm(t, "template", chart).MustExit(t, 0).Stdout}
	expectPlan(t, helm, 0, []string{"-n", "ns", "-", intents})
	expectPlan(t, helm, 0, []string{"-n", "ns", "-", edited}, "roll MachineDeployment a-web 2")
}
