package e2e

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// renderedTree returns a new tree of the intents in input.
func renderedTree(t *testing.T, input, layout string) string {
	t.Helper()
	tree := t.TempDir()
	harness.Clusterloom(t, "render", input, "-o", tree, "--layout", layout).MustExit(t, 0)
	return tree
}

func mustHoldFiles(t *testing.T, tree string, want harness.Files) {
	t.Helper()
	got := harness.ReadFiles(t, tree)
	for name, content := range want {
		if got[name] != content {
			t.Fatalf("%s is lost or changed", name)
		}
	}
	if len(got) != len(want) {
		t.Fatalf("the tree has %d files, want %d", len(got), len(want))
	}
}

func TestDeliveryTreeHoldsExactlyTheStream(t *testing.T) {
	inputs := []string{deliveryEngines(t)}
	for _, example := range []string{"fleet/intents", "argocd-plugin/clusters", "eks", "ocne", "operator", "quickcreate"} {
		inputs = append(inputs, harness.Project("examples", example))
	}
	for _, input := range inputs {
		stream := harness.Render(t, input)
		// A fleet.yaml has no kind.
		harness.MustEqual(t, harness.Load(t, renderedTree(t, input, "fleet")).Where(func(o harness.Object) bool { return o.Kind() != "" }), stream)
	}
	for _, input := range []string{inputs[0], harness.Project("examples/delivery")} {
		harness.MustEqual(t, harness.Load(t, renderedTree(t, input, "plain")), harness.Render(t, input))
	}
}

func TestDeliveryTreeLosesNothing(t *testing.T) {
	intents := harness.ReadFiles(t, harness.Project("examples/fleet/intents"))
	tree := renderedTree(t, harness.Dir(t, intents), "fleet")
	harness.WriteFiles(t, tree, harness.Files{"README.md": "ours", "dev/dev-shop/notes.txt": "ours too"})
	before := harness.ReadFiles(t, tree)
	// Each run also carries a valid edit to every production cluster.
	intents["prod.yaml"] = replaced(t, intents["prod.yaml"], "type: m6i.xlarge", "type: m7i.xlarge")
	renderWithDev := func(t *testing.T, dev string, args ...string) harness.Result {
		edited := maps.Clone(intents)
		edited["dev.yaml"] = dev
		return harness.Clusterloom(t, append([]string{"render", harness.Dir(t, edited), "-o", tree}, args...)...)
	}

	for name, c := range map[string]struct{ dev, message string }{
		"dropped intent":  {"", "--allow-delete dev/dev-payments"},
		"renamed cluster": {replaced(t, intents["dev.yaml"], "name: dev-shop", "name: dev-store"), "--allow-delete dev/dev-shop"},
		"failed render":   {replaced(t, intents["dev.yaml"], "replicas: 2", "replics: 2"), "unknown field"},
	} {
		t.Run(name, func(t *testing.T) {
			mustFailWith(t, renderWithDev(t, c.dev), c.message)
			mustHoldFiles(t, tree, before)
		})
	}

	t.Run("selector", func(t *testing.T) {
		renderWithDev(t, "", "-l", "env=prod,team=tools").MustExit(t, 0)
		const selected = "prod/prod-tools-eu/"
		want := maps.Clone(before)
		for name, content := range harness.ReadFiles(t, renderedTree(t, harness.Dir(t, intents), "fleet")) {
			if strings.HasPrefix(name, selected) {
				want[name] = content
			}
		}
		if maps.Equal(want, before) {
			t.Fatal("the edit does not reach", selected)
		}
		mustHoldFiles(t, tree, want)
	})
}

// killWhen runs clusterloom, and kills it as soon as reached is true, unless it has ended by then.
func killWhen(t *testing.T, reached func() bool, args ...string) {
	t.Helper()
	cmd := exec.Command(harness.Binary(t), args...)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for len(ended) == 0 && !reached() {
		time.Sleep(100 * time.Microsecond)
	}
	_ = cmd.Process.Kill() // It may have ended.
	<-ended
}

func TestDeliveryTreeSurvivesAKill(t *testing.T) {
	fleetWithPool := func(pool string) string {
		var clusters strings.Builder
		for i := range 200 {
			fmt.Fprintf(&clusters, "---\n{apiVersion: clusterloom.dev/v1alpha1, kind: WorkloadCluster, metadata: {name: c%03d, namespace: a}, "+
				"spec: {profiles: [small], pools: {%s: {replicas: 1}}}}\n", i, pool)
		}
		return harness.Dir(t, harness.Files{"profile.yaml": harness.ReadFile(t, "testdata/delivery/profile.yaml"), "clusters.yaml": clusters.String()})
	}
	oldInput, newInput := fleetWithPool("old"), fleetWithPool("new")
	tree := renderedTree(t, oldInput, "fleet")
	before, after := harness.ReadFiles(t, tree), harness.ReadFiles(t, renderedTree(t, newInput, "fleet"))

	for moment, sign := range map[string]string{"staging": ".clusterloom-staged-0", "renaming": "machinedeployment_c000-new.yaml"} {
		t.Run(moment, func(t *testing.T) {
			state := before
			// On a busy machine the kill can come too late.
			for try := 0; maps.Equal(state, before) || maps.Equal(state, after); try++ {
				if try == 10 {
					t.Fatal("no run was killed midway")
				}
				harness.Clusterloom(t, "render", oldInput, "-o", tree).MustExit(t, 0)
				killWhen(t, func() bool {
					_, err := os.Stat(filepath.Join(tree, "a/c000", sign))
					return err == nil
				}, "render", newInput, "-o", tree)
				state = harness.ReadFiles(t, tree)
			}
			for name, content := range after {
				_, isOld := before[name]
				got, exists := state[name]
				if strings.HasSuffix(name, ".yaml") && (exists || isOld) && got != content && (!isOld || got != before[name]) {
					t.Fatalf("%s is lost or half written", name)
				}
			}
			harness.Clusterloom(t, "render", newInput, "-o", tree, "--verify").MustExit(t, 1)
			harness.Clusterloom(t, "render", newInput, "-o", tree).MustExit(t, 0)
			mustHoldFiles(t, tree, after)
		})
	}
}
