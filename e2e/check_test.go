package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// checkedCRDs holds the providers of the intents whose objects are mutated.
var checkedCRDs = []string{
	"releases/cluster-api/v1.14.0", "releases/bootstrap-kubeadm/v1.14.0", "releases/control-plane-kubeadm/v1.14.0",
	"releases/bootstrap-rke2/v0.25.0", "releases/control-plane-rke2/v0.25.0",
	"releases/infrastructure-aws/v2.11.1", "releases/infrastructure-docker/v1.14.0",
	"crds/capv-v1.16.1.yaml", "crds/capm3-v1.13.2.yaml", "crds/caaph-v0.6.4.yaml", "crds/fleet-v0.16.1.yaml",
	"crds/capoci-v0.24.0.yaml", "crds/capocne-bootstrap-v1.7.0.yaml", "crds/capocne-controlplane-v1.7.0.yaml",
}

const mutantCount = 1500

// ownRules go beyond the API server. docs/check.md lists them.
var ownRules = []string{
	"dangling-reference", "duplicate", "machine-label", "proxy-password", "selector-mismatch", "selector-overlap",
}

// sharedRules are ours too, but the API server enforces them in some fields or releases.
var sharedRules = []string{"number-range", "unfilled-variable"}

// TestCheckAgreesWithTheAPIServer sends the same mutated objects to check and to a real API server, and checks what that stores.
func TestCheckAgreesWithTheAPIServer(t *testing.T) {
	var crds harness.Objects
	args := []string{"check", "-", "--format", "json", "--strict"}
	for _, path := range checkedCRDs {
		crds = append(crds, harness.Load(t, harness.Upstream(t, path)).OfKind("CustomResourceDefinition")...)
		args = append(args, "--crds", harness.Upstream(t, path))
	}
	originals, needed := mutable(t, crds)
	server := harness.StartAPIServer(t)
	server.InstallCRDs(t, needed)
	check := func(t *testing.T, input string) harness.Result {
		return harness.Command{Stdin: input}.Run(t, harness.Binary(t), args...)
	}
	t.Run("mutants", func(t *testing.T) { compareMutants(t, server, originals, check) })
	t.Run("export", func(t *testing.T) {
		var exported harness.Objects
		for _, from := range originals {
			server.MustApply(t, harness.Objects{from.object})
			// An export holds only the kinds that were asked for.
			if !strings.HasSuffix(from.object.Kind(), "MachineTemplate") && !slices.Contains(exported.IDs(), from.object.ID()) {
				exported = append(exported, server.Get(t, from.object))
			}
		}
		list := harness.Objects{{"apiVersion": "v1", "kind": "List", "items": exported}}
		if result := check(t, list.YAML(t)).MustExit(t, 0); !strings.Contains(result.Stdout, fmt.Sprintf(`"valid": %d,`, len(exported))) {
			t.Error(result)
		}
	})
}

func compareMutants(t *testing.T, server *harness.APIServer, originals []original, check func(*testing.T, string) harness.Result) {
	m := mutator{rand.New(rand.NewPCG(6, 1))}
	mutants, lines := make(harness.Objects, mutantCount), make([]string, mutantCount)
	for i := range mutants {
		mutants[i] = m.mutant(t, originals[i%len(originals)], i)
		line, _ := json.Marshal(mutants[i])
		lines[i] = "--- " + string(line)
	}
	result := check(t, strings.Join(lines, "\n")).MustExit(t, 1)
	var outcome struct {
		Findings []struct {
			Rule, Field, Message string
			Line                 int
		}
		Summary struct{ Unchecked int }
	}
	if err := json.Unmarshal([]byte(result.Stdout), &outcome); err != nil || outcome.Summary.Unchecked > 0 {
		t.Fatalf("%v, or objects were left unchecked: %s", err, result)
	}
	refusals, excused, byRule := map[int][]string{}, map[int]bool{}, map[string]int{}
	for _, f := range outcome.Findings {
		byRule[f.Rule]++
		if slices.Contains(sharedRules, f.Rule) {
			excused[f.Line-1] = true
		} else if !slices.Contains(ownRules, f.Rule) {
			refusals[f.Line-1] = append(refusals[f.Line-1], f.Field+": "+f.Message)
		}
	}
	refused := 0
	for i, mutant := range mutants {
		err := server.DryRun(mutant)
		if err != nil {
			refused++
		}
		if missed, extra := err != nil && refusals[i] == nil && !excused[i], err == nil && refusals[i] != nil; missed || extra {
			t.Errorf("the API server says %.600v\ncheck says %q\n%.3000s", err, refusals[i], lines[i])
		}
	}
	t.Logf("the API server refused %d of %d mutants; findings by rule: %v", refused, len(mutants), byRule)
	if refused < len(mutants)/4 || refused > len(mutants)*9/10 {
		t.Error("the mutations are too one-sided to prove anything")
	}
	for _, rule := range []string{"schema", "unknown-field", "cel", "metadata", "null-value", "unserved-version"} {
		if byRule[rule] == 0 {
			t.Errorf("no mutant breaks the rule %s", rule)
		}
	}
}

// original is a rendered object with its schema, which is nil for a built-in kind.
type original struct{ object, schema harness.Object }

// mutable returns the rendered objects that crds or Kubernetes itself can judge, and the CRDs that they need.
func mutable(t *testing.T, crds harness.Objects) (originals []original, needed harness.Objects) {
	objects := harness.Parse(t, `{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: clusters}, type: kubernetes.io/basic-auth, data: {username: YQ==}, stringData: {a: b}}`)
	for _, name := range []string{"rke2-aws", "on-premises", "eks", "ocne", "delivery"} {
		objects = append(objects, harness.Render(t, harness.Upstream(t, "..", "intents", name+".yaml"))...)
	}
	byKind := map[string]harness.Object{}
	for _, o := range objects {
		if o.Group() == "" {
			originals = append(originals, original{object: o})
		}
		for _, crd := range crds {
			for _, version := range crd.List("spec", "versions") {
				if crd.Text("spec", "group")+"/"+version.Text("name") == o.APIVersion() && crd.Text("spec", "names", "kind") == o.Kind() && version["served"] == true {
					originals = append(originals, original{o, version.Map("schema", "openAPIV3Schema")})
					byKind[crd.Name()] = crd
				}
			}
		}
	}
	return originals, slices.Collect(maps.Values(byKind))
}

// TestCheckWithVendoredProviders needs no --crds, in a render or as a function.
func TestCheckWithVendoredProviders(t *testing.T) {
	intents := harness.ReadFile(t, harness.Upstream(t, "..", "intents", "rke2-aws.yaml"))
	dir := harness.Dir(t, harness.Files{"clusters.yaml": intents, "bundle.yaml": `apiVersion: clusterloom.dev/v1alpha1
kind: ProviderBundle
metadata: {name: providers}
spec:
  installer: none
  providers:
  - {type: core, name: cluster-api, version: v1.14.0}
  - {type: infrastructure, name: aws, version: v2.11.1}
  - {type: bootstrap, name: rke2, version: v0.25.0}
  - {type: controlPlane, name: rke2, version: v0.25.0}
`})
	harness.Clusterloom(t, "vendor", dir, "--from", harness.Upstream(t, "releases")).MustExit(t, 0)
	harness.Clusterloom(t, "check", dir, "--strict").MustExit(t, 0)

	harness.WriteFiles(t, dir, harness.Files{"typo.yaml": `apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: typo}
spec: {regoin: eu-west-1}
`})
	const want = "unknown field, did you mean region?"
	if result := harness.Clusterloom(t, "render", dir).MustExit(t, 1); result.Stdout != "" || !strings.Contains(result.Stderr, "typo.yaml:4:8: error: AWSCluster typo: spec.regoin: "+want) {
		t.Error(result)
	}
	items := slices.Concat(harness.Load(t, filepath.Join(dir, "providers")), harness.Load(t, filepath.Join(dir, "typo.yaml")))
	list := harness.Objects{{"apiVersion": "config.kubernetes.io/v1", "kind": "ResourceList", "items": items}}
	if result := (harness.Command{Stdin: list.YAML(t)}).Run(t, harness.Binary(t)).MustExit(t, 1); !strings.Contains(result.Stderr, want) {
		t.Error(result.Stderr)
	}
}
