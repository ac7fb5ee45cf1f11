package e2e

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const execFunction = "exec: {path: clusterloom}"

func containerFunction(t *testing.T) string {
	t.Helper()
	return `container: {image: "` + harness.Image(t) + `"}`
}

// asFunction annotates the object in text so that kustomize runs it as a function.
func asFunction(t *testing.T, text, function string) string {
	t.Helper()
	return annotated(t, text, "config.kubernetes.io/function", function)
}

// resourcesField lists files as the resources of a kustomization.
func resourcesField(files harness.Files) string {
	return "resources: [" + strings.Join(slices.Sorted(maps.Keys(files)), ", ") + "]\n"
}

// transformedByRelease returns a kustomization of files whose function config
// is the Release among them.
func transformedByRelease(t *testing.T, files harness.Files, function string) string {
	t.Helper()
	files = maps.Clone(files)
	config := asFunction(t, files["release.yaml"], function)
	delete(files, "release.yaml")
	files["kustomization.yaml"] = resourcesField(files) + "transformers: [release.yaml]\n"
	files["release.yaml"] = config
	return harness.Dir(t, files)
}

func TestKustomizeTransformer(t *testing.T) {
	files := hostInputs(t)
	want := renderedByCLI(t, files)

	t.Run("exec", func(t *testing.T) {
		harness.MustEqual(t, harness.Kustomize(t, transformedByRelease(t, files, execFunction)).Objects(t), want)
	})
	t.Run("container", func(t *testing.T) {
		dir := transformedByRelease(t, files, containerFunction(t))
		harness.MustEqual(t, harness.Kustomize(t, dir).Objects(t), want)
	})
	t.Run("Release among the resources", func(t *testing.T) {
		dir := harness.Dir(t, files)
		harness.WriteFiles(t, dir, harness.Files{
			"kustomization.yaml": resourcesField(files) + "transformers: [clusterloom.yaml]\n",
			"clusterloom.yaml":   asFunction(t, "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: clusterloom\n", execFunction),
		})
		harness.MustEqual(t, harness.Kustomize(t, dir).Objects(t), want)
	})
	t.Run("intents marked local-config", func(t *testing.T) {
		marked := maps.Clone(files)
		for _, name := range []string{"profile.yaml", "shops.yaml"} {
			marked[name] = asLocalConfig(t, files[name])
		}
		harness.MustEqual(t, harness.Kustomize(t, transformedByRelease(t, marked, execFunction)).Objects(t), want)
	})
}

func TestKustomizeGenerator(t *testing.T) {
	files := hostInputs(t, "dev.yaml", "quickcreate.yaml")
	dir := harness.Dir(t, harness.Files{
		"kustomization.yaml": "generators: [dev.yaml, quickcreate.yaml]\n",
		"dev.yaml":           asFunction(t, files["dev.yaml"], execFunction),
		"quickcreate.yaml":   asFunction(t, files["quickcreate.yaml"], execFunction),
	})
	harness.MustEqual(t, harness.Kustomize(t, dir).Objects(t), renderedByCLI(t, files))
}

// A generator sees only its own intent, so its nodes cannot learn of mirrors.
func TestKustomizeReleaseAfterGenerator(t *testing.T) {
	build := func(t *testing.T, files harness.Files) harness.Result {
		return harness.Kustomize(t, harness.Dir(t, harness.Files{
			"kustomization.yaml": "generators: [dev.yaml]\ntransformers: [release.yaml]\n",
			"dev.yaml":           asFunction(t, files["dev.yaml"], execFunction),
			"release.yaml":       asFunction(t, files["release.yaml"], execFunction),
		}))
	}
	files := hostInputs(t, "dev.yaml", "release.yaml")

	t.Run("mirrors are refused", func(t *testing.T) {
		mustFailWith(t, build(t, files), "dev", "mirrors", "resources")
	})
	t.Run("labels apply", func(t *testing.T) {
		files["release.yaml"], _, _ = strings.Cut(files["release.yaml"], "  mirrors:")
		harness.MustEqual(t, build(t, files).Objects(t), renderedByCLI(t, files))
	})
}

// An overlay must give what the CLI gives for intents edited by hand.
func TestKustomizeOverlay(t *testing.T) {
	base := hostInputs(t, "profile.yaml", "shops.yaml", "quickcreate.yaml")
	release := hostInputs(t)["release.yaml"]
	dir := harness.Dir(t, harness.Files{
		"base/kustomization.yaml": resourcesField(base),
		"staging/release.yaml":    asFunction(t, release, execFunction),
		"staging/kustomization.yaml": `
resources: [../base]
namespace: staging
namePrefix: new-
labels:
- pairs: {env: staging}
patches:
- target: {kind: ClusterProfile}
  patch: |
    - {op: replace, path: /spec/machine/type, value: t3.large}
- patch: |
    apiVersion: clusterloom.dev/v1alpha1
    kind: WorkloadCluster
    metadata: {name: shop-us, namespace: clusters}
    spec: {pools: {batch: {autoscale: {max: 4}}}}
transformers: [release.yaml]
`,
	})
	harness.WriteFiles(t, filepath.Join(dir, "base"), base)

	edited := harness.Files{"release.yaml": release, "profile.yaml": replaced(t, base["profile.yaml"], "m6i.large", "t3.large")}
	for _, name := range []string{"shops.yaml", "quickcreate.yaml"} {
		text := replaced(t, base[name], "metadata:\n  name: ", "metadata:\n  labels: {env: staging}\n  name: new-")
		edited[name] = replaced(t, text, "namespace: clusters", "namespace: staging")
	}
	edited["shops.yaml"] = replaced(t, edited["shops.yaml"], "max: 20", "max: 4")

	got := harness.Kustomize(t, filepath.Join(dir, "staging")).Objects(t)
	harness.MustEqual(t, got, renderedByCLI(t, edited))
	if cluster := got.Find(t, "Cluster", "new-shop-eu"); cluster.Namespace() != "staging" || cluster.Text("metadata", "labels", "env") != "staging" {
		t.Errorf("the overlay did not reach the cluster: %v", cluster["metadata"])
	}
}

// kustomize shows no results, so findings must reach stderr and fail the build.
func TestKustomizeShowsFindings(t *testing.T) {
	files := hostInputs(t)
	files["dev.yaml"] = replaced(t, files["dev.yaml"], "pools:", "pols:")
	result := harness.Kustomize(t, transformedByRelease(t, files, execFunction))
	mustFailWith(t, result, "WorkloadCluster clusters/dev: spec.pols: unknown field, did you mean pools?")
	if result.Stdout != "" {
		t.Errorf("a failed build printed manifests: %s", result)
	}
}

// kustomize repairs references only after clusterloom has run, and knows none of an intent's.
func TestKustomizeOverlaysRenameWhatIntentsReferTo(t *testing.T) {
	base := hostInputs(t, "profile.yaml", "shops.yaml", "quickcreate.yaml")
	base["profile.yaml"] += "  registries: [{host: registry.example.com, authSecret: pull, tlsSecret: elsewhere}]\n"
	base["identity.yaml"] = "apiVersion: infrastructure.cluster.x-k8s.io/v1beta2\nkind: OCIClusterIdentity\nmetadata: {name: oci-identity, namespace: oci-identities}\n"
	const generator = "secretGenerator: [{name: pull, namespace: clusters, literals: [username=a], options: {disableNameSuffixHash: true}}]\n"
	dir := harness.Dir(t, harness.Files{
		"base/kustomization.yaml": resourcesField(base) + generator,
		"a/kustomization.yaml":    "resources: [../base]\nnamespace: one\nnamePrefix: a-\n",
		"b/kustomization.yaml":    "resources: [../base]\nnamespace: two\nnameSuffix: -b\n",
		"kustomization.yaml":      "resources: [a, b]\ntransformers: [release.yaml]\n",
		"release.yaml":            asFunction(t, hostInputs(t)["release.yaml"], execFunction),
	})
	harness.WriteFiles(t, filepath.Join(dir, "base"), base)

	got := harness.Kustomize(t, dir).Objects(t)
	harness.MustResolve(t, got)
	for namespace, renamed := range map[string]string{"one": "a-%s", "two": "%s-b"} {
		name := func(original string) string { return fmt.Sprintf(renamed, original) }
		identity := got.Find(t, "OCICluster", name("alder")).Map("spec", "identityRef")
		if identity.Text("name") != name("oci-identity") || identity.Text("namespace") != namespace {
			t.Errorf("in %s the identity is %v", namespace, identity)
		}
		controlPlane := harness.Objects{got.Find(t, "RKE2ControlPlane", name("shop-eu")+"-control-plane")}.YAML(t)
		for _, secret := range []string{name("pull"), "elsewhere"} {
			if !strings.Contains(controlPlane, "name: "+secret+"\n") {
				t.Errorf("the control plane does not name the Secret %s:\n%s", secret, controlPlane)
			}
		}
	}

	harness.WriteFiles(t, dir, harness.Files{"base/kustomization.yaml": resourcesField(base) + replaced(t, generator, "true", "false")})
	mustFailWith(t, harness.Kustomize(t, dir), "spec.registries[0].authSecret", "disableNameSuffixHash")
}
