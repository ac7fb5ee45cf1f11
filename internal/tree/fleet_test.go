package tree

import (
	"encoding/base64"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"
)

const argoCDAddon = `{apiVersion: clusterloom.dev/v1alpha1, kind: Addon, metadata: {name: tree},
  spec: {engine: argocd, target: management, git: {repo: "https://example.com/r", branch: main}}}`

type fleetOptions struct {
	Name          string
	Labels        labels.Set
	KeepResources bool
	DependsOn     []struct{ Selector metav1.LabelSelector }
}

// waits returns, for each Bundle's directory, those of the Bundles that it waits for.
func waits(t *testing.T, tree files) map[string][]string {
	bundles := map[string]fleetOptions{}
	for name, content := range tree {
		if path.Base(name) == fleetFile {
			var options fleetOptions
			if must(t, yaml.Unmarshal([]byte(content), &options)); !options.KeepResources {
				t.Errorf("%s does not keep its resources", name)
			}
			bundles[path.Dir(name)] = options
		}
	}
	for name := range tree {
		directory := path.Dir(strings.Replace(name, "/templates/", "/", 1))
		if _, isBundle := bundles[directory]; path.Ext(name) == ".yaml" && !isBundle && !strings.Contains(name, "/bundle/") {
			t.Errorf("%s is in no Bundle", name)
		}
	}
	result := map[string][]string{}
	for directory, options := range bundles {
		result[directory] = nil
		for _, dependency := range options.DependsOn {
			count := len(result[directory])
			for _, other := range slices.Sorted(maps.Keys(bundles)) {
				if labels.SelectorFromSet(dependency.Selector.MatchLabels).Matches(bundles[other].Labels) {
					result[directory] = append(result[directory], other)
				}
			}
			if count == len(result[directory]) {
				t.Errorf("%s waits for %v, which no Bundle has", directory, dependency.Selector.MatchLabels)
			}
		}
	}
	return result
}

func TestBundlesWaitForNamespacesAndProviders(t *testing.T) {
	source, err := os.ReadFile("../../examples/airgap/providers/infrastructure-lab-v0.4.0.yaml")
	must(t, err)
	bundle := func(chart string) string {
		return `{apiVersion: clusterloom.dev/v1alpha1, kind: ProviderBundle, metadata: {name: all}, spec: {` + chart +
			`providers: [{type: infrastructure, name: lab, version: v0.4.0, contract: v1beta2, namespace: lab, configSecret: lab}]}}`
	}
	const part, namespace = "_providerbundle/all/infrastructure-lab", "{apiVersion: v1, kind: Namespace, metadata: {name: team}}"
	for chart, want := range map[string]map[string][]string{
		"":                                       {"team/shop": {"__namespaces/team", part}, part: {"__namespaces/lab"}, "__namespaces/lab": nil},
		"chart: {version: 1.0.0}, ":              {"team/shop": {"__namespaces/team", path.Dir(part)}, path.Dir(part): nil},
		"chart: {version: 1.0.0, split: true}, ": {"team/shop": {"__namespaces/team", part}, part: nil},
	} {
		options := newTree(t, Fleet)
		mustWrite(t, options, string(source), bundle(chart), namespace, cluster("team/shop"))
		want["__namespaces/team"] = nil
		if got := waits(t, snapshot(t, options.Directory)); !maps.EqualFunc(got, want, slices.Equal) {
			t.Errorf("with %q: got %v, want %v", chart, got, want)
		}
	}

	mustRefuse(t, "use --layout plain", newTree(t, Fleet), string(source), bundle(""), argoCDAddon)
}

func TestOperatorsAreInstalledAndShareTheirNamespace(t *testing.T) {
	var intents []string
	for _, name := range []string{"a", "b"} {
		intents = append(intents, fmt.Sprintf(`{apiVersion: clusterloom.dev/v1alpha1, kind: OperatorBundle, metadata: {name: %s}, spec: {version: 1.0.0,
  channels: [stable], manifests: {selector: {matchLabels: {of: %[1]s}}}, install: {namespace: ops, catalog: {name: all, namespace: olm}}}}`, name),
			fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, labels: {of: %[1]s}},
  spec: {template: {spec: {containers: [{name: c, image: "example.com/c:1"}]}}}}`, name))
	}
	fleet, argoCD := newTree(t, Fleet), newTree(t, Plain)
	mustWrite(t, fleet, intents...)
	mustWrite(t, argoCD, append(intents, argoCDAddon)...)
	namespace := []string{"__namespaces/ops"}
	want := map[string][]string{
		"__namespaces/ops": nil, "_manifests/ops": namespace, "_operatorbundle/a": nil, "_operatorbundle/b": nil,
		"_operatorbundle/a/install": namespace, "_operatorbundle/b/install": namespace,
	}
	tree := snapshot(t, fleet.Directory)
	if got := waits(t, tree); !maps.EqualFunc(got, want, slices.Equal) || tree["_operatorbundle/a/.fleetignore"] != "*\n" {
		t.Errorf("got %v, want %v, with the OLM bundles hidden", got, want)
	}
	for _, tree := range []files{tree, snapshot(t, argoCD.Directory)} {
		for name, isWanted := range map[string]bool{
			"__namespaces/ops/namespace_ops.yaml": true, "_operatorbundle/a/install/subscription.yaml": true,
			"_operatorbundle/a/install/namespace.yaml": false, "_operatorbundle/a/install/operatorgroup.yaml": false,
		} {
			if _, exists := tree[name]; exists != isWanted {
				t.Errorf("%s exists: %t", name, exists)
			}
		}
	}
}

// Helm cannot install an object together with its CRD, and deletes a CRD that leaves a Bundle that stays.
func TestEachCRDIsABundleThatItsObjectsWaitFor(t *testing.T) {
	const definition = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %ss.example.com},
  spec: {group: example.com, scope: Cluster, names: {kind: %s, plural: %[1]ss},
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`
	options := newTree(t, Fleet)
	mustWrite(t, options, fmt.Sprintf(definition, "foo", "Foo"), fmt.Sprintf(definition, "bar", "Bar"),
		"{apiVersion: example.com/v1, kind: Foo, metadata: {name: f}}", cluster("team/shop"))
	const bars, foos = "__crds/bars.example.com", "__crds/foos.example.com"
	want := map[string][]string{bars: nil, foos: nil, "_manifests/no.namespace": {bars, foos}, "team/shop": nil}
	if got := waits(t, snapshot(t, options.Directory)); !maps.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFleetAddonForTheTreeChoosesTheLayout(t *testing.T) {
	const addon = `{apiVersion: clusterloom.dev/v1alpha1, kind: Addon, metadata: {name: tree, namespace: fleet-local},
  spec: {engine: fleet, target: management, git: {repo: "https://example.com/r", branch: main}}}`
	mustRefuse(t, "use --layout fleet", newTree(t, Plain), addon, cluster("team/shop"))
	options := newTree(t, "")
	mustWrite(t, options, addon, cluster("team/shop"))
	if bundles := waits(t, snapshot(t, options.Directory)); len(bundles) != 2 {
		t.Errorf("got the Bundles %v", bundles)
	}
}

func TestBundleNamesAreValidAndDistinct(t *testing.T) {
	long := strings.Repeat("a", 41)
	seen := map[string]string{}
	for _, directory := range []string{"a-b/c", "a/b-c", "a/b--c", long + "/one", long + "/two", "__namespaces/x", "_addon/a.b"} {
		id := bundleID(directory)
		if len(id) > 53 || len(validation.IsDNS1123Label(id)) > 0 || seen[id] != "" {
			t.Errorf("%s gives %s (also %q)", directory, id, seen[id])
		}
		seen[id] = directory
	}
}

func TestSizeLimitCountsCompressedBytes(t *testing.T) {
	configMap := func(value string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: big, namespace: team}, data: {key: " + value + "}}"
	}
	noise := make([]byte, 450_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	incompressible := configMap(base64.StdEncoding.EncodeToString(noise))
	mustRefuse(t, "_manifests/team is too large for one Fleet Bundle", newTree(t, Fleet), incompressible)
	mustWrite(t, newTree(t, Plain), incompressible)
	mustWrite(t, newTree(t, Fleet), configMap(strings.Repeat("a", 900_000)))
}
