package e2e

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/operator-framework/api/pkg/manifests"
	"github.com/operator-framework/api/pkg/validation"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const (
	csvKind = "ClusterServiceVersion"

	memcachedIntent = `apiVersion: clusterloom.dev/v1alpha1
kind: OperatorBundle
metadata:
  name: memcached-operator
spec:
  version: 0.0.1
  channels: [alpha]
  base: memcached-operator.v0.0.0
  manifests:
    selector: {}
`
	// smallestOperator has no base, CRD or rights.
	smallestOperator = `apiVersion: clusterloom.dev/v1alpha1
kind: OperatorBundle
metadata: {name: small}
spec:
  version: 1.0.0
  channels: [stable]
  provider: {name: Example}
  installModes: [OwnNamespace]
  manifests: {selector: {}}
  install: {namespace: small, approval: Manual, catalog: {name: community, namespace: olm}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: small}
spec:
  selector: {matchLabels: {app: small}}
  template:
    metadata: {labels: {app: small}}
    spec:
      serviceAccountName: small
      containers: [{name: manager, image: "example.test/small:v1"}]
`
)

func memcachedInput(t *testing.T) harness.Files {
	dir := harness.Upstream(t, "olm/memcached")
	return harness.Files{"bundle.yaml": memcachedIntent, "input.yaml": harness.ReadFile(t, dir, "input.yaml"), "base.yaml": harness.ReadFile(t, dir, "base.yaml")}
}

func operatorExample(t *testing.T) harness.Files {
	files := harness.ReadFiles(t, harness.Project("examples", "operator"))
	delete(files, ".expected.yaml")
	return files
}

// renderedBundle returns the directory that render -o gives a package.
func renderedBundle(t *testing.T, name string, files harness.Files) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out")
	harness.Clusterloom(t, "render", harness.Dir(t, files), "-o", out).MustExit(t, 0)
	return filepath.Join(out, "_operatorbundle", name)
}

func TestMemcachedEqualsOperatorSDKs(t *testing.T) {
	got := harness.ReadFiles(t, filepath.Join(renderedBundle(t, "memcached-operator", memcachedInput(t)), "bundle"))
	want := harness.ReadFiles(t, harness.Upstream(t, "olm/memcached/expected/bundle"))
	// OLM creates this account, and today's validator refuses a bundle that holds it.
	delete(want, "manifests/memcached-operator-controller-manager_v1_serviceaccount.yaml")
	if diff := cmp.Diff(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))); diff != "" {
		t.Fatalf("the files differ (-want +got):\n%s", diff)
	}
	for name := range want {
		ours, theirs := harness.Parse(t, got[name])[0], harness.Parse(t, want[name])[0]
		dropMetadata(ours, "annotations", "clusterloom.dev/generated-by")
		delete(theirs, "status")
		delete(theirs.Map("metadata"), "creationTimestamp")
		if theirs.Kind() == csvKind {
			moderniseMemcachedCSV(theirs)
		}
		if diff := cmp.Diff(theirs, ours); diff != "" {
			t.Errorf("%s differs (-want +got):\n%s", name, diff)
		}
	}
}

// moderniseMemcachedCSV makes of operator-sdk v1.10's output what v1.42 writes, and adds our list of images.
func moderniseMemcachedCSV(csv harness.Object) {
	spec := csv.Map("spec")
	deployment := spec.Map("install", "spec", "deployments", "0")
	deployment["label"] = map[string]any{"control-plane": "controller-manager"}
	delete(deployment.Map("spec"), "strategy")
	containers := deployment.List("spec", "template", "spec", "containers")
	delete(containers[0], "resources")
	slices.Reverse(spec["webhookdefinitions"].([]any))
	var related []any
	for _, container := range containers {
		related = append(related, map[string]any{"name": container["name"], "image": container["image"]})
	}
	spec["relatedImages"] = related
}

func dropMetadata(o harness.Object, field, key string) {
	entries := o.Map("metadata", field)
	if delete(entries, key); len(entries) == 0 {
		delete(o.Map("metadata"), field)
	}
}

func TestOLMAcceptsOurBundles(t *testing.T) {
	server := harness.StartAPIServer(t, "crds/olm-api-v0.45.0.yaml")
	for name, files := range map[string]harness.Files{
		"memcached-operator": memcachedInput(t),
		"backup-operator":    operatorExample(t),
		"small":              {"small.yaml": smallestOperator},
	} {
		t.Run(name, func(t *testing.T) {
			dir := renderedBundle(t, name, files)
			bundle, err := manifests.GetBundleFromDir(filepath.Join(dir, "bundle"))
			if err != nil {
				t.Fatal(err)
			}
			validators := append(slices.Clone(validation.DefaultBundleValidators), validation.ObjectValidator, validation.GoodPracticesValidator,
				validation.AlphaDeprecatedAPIsValidator, validation.StandardCapabilitiesValidator, validation.StandardCategoriesValidator)
			// Upstream's own base has an empty icon, which only OperatorHub refuses.
			if name != "memcached-operator" {
				validators = append(validators, validation.OperatorHubV2Validator)
			}
			for _, result := range validators.Validate(bundle.ObjectsToValidate()...) {
				for _, problem := range result.Errors {
					t.Error(problem)
				}
			}

			// The server has no CRD for a ServiceMonitor.
			server.MustAccept(t, harness.Render(t, harness.Dir(t, files)).Where(func(o harness.Object) bool { return o.Kind() != "ServiceMonitor" }))

			image := "localhost/" + name + "-bundle:e2e"
			harness.Podman(t, "build", "-f", filepath.Join(dir, "bundle.Dockerfile"), "-t", image, dir).MustExit(t, 0)
			label := harness.Podman(t, "inspect", "--format", `{{index .Labels "operators.operatorframework.io.bundle.package.v1"}}`, image).MustExit(t, 0)
			if got := strings.TrimSpace(label.Stdout); got != name {
				t.Errorf("the image's package is %q", got)
			}
		})
	}
}

func TestACSVPassesThroughWithItsImagesMirrored(t *testing.T) {
	written := harness.ReadFile(t, harness.Upstream(t, "olm/memcached/seed-original.yaml"))
	files := harness.Files{"csv.yaml": written, "release.yaml": imageRelease("{airgap: true, mirrors: [{from: gcr.io, to: mirror.test/gcr}, {from: quay.io, to: mirror.test/quay}]}")}
	want := harness.Parse(t, replaced(t, replaced(t, written, "image: gcr.io/", "image: mirror.test/gcr/"), "image: quay.io/", "image: mirror.test/quay/"))
	want[0].Map("metadata")["labels"] = map[string]any{"clusterloom.dev/release": "edge"}

	harness.MustEqual(t, harness.Render(t, harness.Dir(t, files)), want)
	dir := kptPackage(t, files, execKptfile)
	kptRender(t, dir).MustExit(t, 0)
	harness.MustEqual(t, kptApplied(t, dir), want)
}

func TestOperatorBundleUnderHosts(t *testing.T) {
	memcached := memcachedInput(t)
	memcached["release.yaml"] = imageRelease("{mirrors: [{from: quay.io, to: mirror.test/quay}]}")
	for name, files := range map[string]harness.Files{"memcached": memcached, "example": operatorExample(t)} {
		want := harness.Render(t, harness.Dir(t, files))
		t.Run(name+" under kustomize", func(t *testing.T) {
			harness.MustEqual(t, harness.Kustomize(t, transformedByRelease(t, files, execFunction)).Objects(t), want)
		})
		t.Run(name+" in a container", func(t *testing.T) {
			harness.MustEqual(t, harness.Kustomize(t, transformedByRelease(t, files, containerFunction(t))).Objects(t), want)
		})
		t.Run(name+" under kpt", func(t *testing.T) {
			dir := kptPackage(t, files, execKptfile)
			kptRender(t, dir).MustExit(t, 0)
			harness.MustEqual(t, kptApplied(t, dir), want)
			mustKeepSources(t, dir, files)
			mustBeSettled(t, dir)
		})
	}
}

// kustomize repairs references only when a build ends, so a build without clusterloom shows what they must be.
func TestOperatorBundleFollowsAnOverlaysRenames(t *testing.T) {
	const overlay = "namePrefix: a-\nnamespace: b\n"
	files := memcachedInput(t)
	files["release.yaml"] = imageRelease("{}")
	dir := transformedByRelease(t, files, execFunction)
	harness.WriteFiles(t, dir, harness.Files{"kustomization.yaml": harness.ReadFile(t, dir, "kustomization.yaml") + overlay})
	got := harness.Kustomize(t, dir).Objects(t)

	alone := harness.Files{"input.yaml": files["input.yaml"], "kustomization.yaml": "resources: [input.yaml]\n" + overlay}
	files["input.yaml"] = harness.Kustomize(t, harness.Dir(t, alone)).MustExit(t, 0).Stdout
	want := harness.Render(t, harness.Dir(t, files))
	// The mark holds the intent's name, which has the prefix too.
	for _, o := range slices.Concat(got, want) {
		dropMetadata(o, "annotations", "clusterloom.dev/generated-by")
	}
	harness.MustEqual(t, got, want)
}
