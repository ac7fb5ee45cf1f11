package e2e

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const airgapBundle = `apiVersion: clusterloom.dev/v1alpha1
kind: ProviderBundle
metadata: {name: airgap}
spec:
  installer: none
  chart: {version: 0.8.0}
  providers:
  - {type: core, name: cluster-api, version: v1.9.5, label: core}
  - {type: infrastructure, name: metal3, version: v1.9.3, label: metal3}
  - {type: bootstrap, name: rke2, version: v0.14.0, label: rke2-bootstrap}
  - {type: controlPlane, name: rke2, version: v0.14.0, label: rke2-control-plane}
  - {type: addon, name: rancher-fleet, version: v0.8.1, label: fleet, namespace: rancher-turtles-system, createNamespace: false}
`

func providerBundle(settings string, providers ...string) string {
	return fmt.Sprintf("apiVersion: clusterloom.dev/v1alpha1\nkind: ProviderBundle\nmetadata: {name: main}\nspec: {%s, providers: [%s]}\n",
		settings, strings.Join(providers, ", "))
}

// vendoredBundle returns a directory that holds bundle and its sources.
func vendoredBundle(t *testing.T, bundle, from string) string {
	t.Helper()
	dir := harness.Dir(t, harness.Files{"bundle.yaml": bundle})
	harness.Clusterloom(t, "vendor", dir, "--from", from).MustExit(t, 0)
	return dir
}

// renderedCharts returns the directory into which render -o has put the one bundle of dir.
func renderedCharts(t *testing.T, dir, bundleName string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out")
	harness.Clusterloom(t, "render", dir, "-o", out).MustExit(t, 0)
	return filepath.Join(out, "_providerbundle", bundleName)
}

// providerComponents reads a ConfigMap as the operator does.
func providerComponents(t *testing.T, configMap harness.Object) string {
	t.Helper()
	if configMap.Text("metadata", "annotations", "provider.cluster.x-k8s.io/compressed") != "true" {
		return configMap.Text("data", "components")
	}
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(configMap.Text("binaryData", "components"))))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// mustHoldRelease compares a ConfigMap with a directory of a clusterctl repository.
func mustHoldRelease(t *testing.T, configMap harness.Object, dir string) {
	t.Helper()
	for name, want := range harness.ReadFiles(t, dir) {
		got := configMap.Text("data", "metadata")
		if name != "metadata.yaml" {
			got = providerComponents(t, configMap)
		}
		if got != want {
			t.Errorf("%s differs from %s", configMap.ID(), filepath.Join(dir, name))
		}
	}
}

func TestProviderChartEqualsThePublishedOne(t *testing.T) {
	published := harness.Upstream(t, "charts/airgap-0.19.0")
	dir := vendoredBundle(t, airgapBundle, harness.Upstream(t, "releases"))
	if !maps.Equal(harness.ReadFiles(t, dir), harness.ReadFiles(t, vendoredBundle(t, airgapBundle, published))) {
		t.Error("vendoring from the chart and from the releases gives different sources")
	}
	unlabelled := regexp.MustCompile(`, label: [a-z0-9-]+`).ReplaceAllString(airgapBundle, "")
	if !maps.Equal(harness.ReadFiles(t, filepath.Join(dir, "providers")), harness.ReadFiles(t, filepath.Join(vendoredBundle(t, unlabelled, published), "providers"))) {
		t.Error("without the chart's labels, vendoring from it gives different sources")
	}
	chart := renderedCharts(t, dir, "airgap")
	harness.Helm(t, "lint", "--strict", chart).MustExit(t, 0)
	got, want := harness.Helm(t, "template", chart).Objects(t), harness.Helm(t, "template", published).Objects(t)
	if !slices.Equal(got.IDs(), want.IDs()) {
		t.Fatalf("got %q, want %q", got.IDs(), want.IDs())
	}
	for _, theirs := range want {
		ours := got.Where(func(o harness.Object) bool { return o.ID() == theirs.ID() })[0]
		for _, field := range []string{"labels", "annotations"} {
			for key, value := range theirs.Map("metadata", field) {
				if ours.Get("metadata", field, key) != value {
					t.Errorf("%s lacks %s: %v", ours.ID(), key, value)
				}
			}
		}
		if providerComponents(t, ours) != providerComponents(t, theirs) || ours.Text("data", "metadata") != theirs.Text("data", "metadata") {
			t.Errorf("the content of %s differs", ours.ID())
		}
	}
}

func TestVendorRefusesTheChartThatShippedNotFound(t *testing.T) {
	dir := harness.Dir(t, harness.Files{"bundle.yaml": strings.NewReplacer("v0.14.0", "v0.12.0", "v0.8.1", "v0.6.0").Replace(airgapBundle)})
	result := harness.Clusterloom(t, "vendor", dir, "--from", harness.Upstream(t, "charts/airgap-0.17.0")).MustExit(t, 1)
	if strings.Count(result.Stderr, "error:") != 1 || !strings.Contains(result.Stderr, "cannot vendor addon-rancher-fleet v0.6.0") ||
		!strings.Contains(result.Stderr, `"Not Found"`) || len(harness.ReadFiles(t, dir)) != 1 {
		t.Errorf("want one error, about the Fleet add-on, and no new file: %s", result)
	}
}

func TestVendorDownloadsThroughAProxy(t *testing.T) {
	releases := harness.Upstream(t, "releases")
	direct := httptest.NewServer(http.NotFoundHandler())
	defer direct.Close()
	proxy := httptest.NewServer(http.FileServer(http.Dir(releases)))
	defer proxy.Close()
	// Go sends nothing for 127.0.0.1 to a proxy. This other name for it does go there.
	base := strings.Replace(direct.URL, "127.0.0.1", "LOCALHOST", 1)
	dir := harness.Dir(t, harness.Files{"bundle.yaml": airgapBundle})
	vendor := func(noProxy string) harness.Result {
		env := []string{"HTTP_PROXY=" + proxy.URL, "http_proxy=" + proxy.URL, "NO_PROXY=" + noProxy, "no_proxy=" + noProxy}
		return harness.Command{Env: env}.Run(t, harness.Binary(t), "vendor", dir, "--from", base)
	}
	if result := vendor("*").MustExit(t, 1); !strings.Contains(result.Stderr, "404 Not Found") || len(harness.ReadFiles(t, dir)) != 1 {
		t.Errorf("want the server's own answer, and no new file: %s", result)
	}
	vendor("").MustExit(t, 0)
	if !maps.Equal(harness.ReadFiles(t, dir), harness.ReadFiles(t, vendoredBundle(t, airgapBundle, releases))) {
		t.Error("vendoring over HTTP and from the directory gives different sources")
	}
}

func TestEveryProviderReleaseRoundTrips(t *testing.T) {
	releases := harness.Upstream(t, "releases")
	dir := vendoredBundle(t, providerBundle("installer: none",
		"{type: core, name: cluster-api, version: v1.14.0, extraVersions: [v1.9.5]}",
		"{type: bootstrap, name: kubeadm, version: v1.14.0}", "{type: controlPlane, name: kubeadm, version: v1.14.0}",
		"{type: bootstrap, name: rke2, version: v0.25.0, extraVersions: [v0.12.0, v0.14.0]}",
		"{type: controlPlane, name: rke2, version: v0.25.0, extraVersions: [v0.12.0, v0.14.0]}",
		"{type: infrastructure, name: aws, version: v2.11.1}", "{type: infrastructure, name: docker, version: v1.14.0}",
		"{type: infrastructure, name: metal3, version: v1.9.3}", "{type: addon, name: rancher-fleet, version: v0.8.1}"), releases)
	// As a checkout on Windows has them.
	for name, content := range harness.ReadFiles(t, dir) {
		harness.WriteFiles(t, dir, harness.Files{name: strings.ReplaceAll(content, "\n", "\r\n")})
	}
	configMaps := harness.Render(t, dir).OfKind("ConfigMap")
	if len(configMaps) != 14 {
		t.Errorf("got %d ConfigMaps, want 14", len(configMaps))
	}
	for _, configMap := range configMaps {
		mustHoldRelease(t, configMap, filepath.Join(releases, configMap.Text("metadata", "labels", "provider-components"), configMap.Name()))
	}
}

func TestProviderSourcesSurviveTheHosts(t *testing.T) {
	// Beside two real releases is one with everything that YAML tools like to tidy.
	releases := harness.ReadFiles(t, harness.Upstream(t, "releases"))
	untidy := strings.ReplaceAll(releases["addon-rancher-fleet/v0.8.1/addon-components.yaml"], "\n", "\r\n")
	releases["addon-untidy/v0.8.1/addon-components.yaml"] = "\n# 100% \t😀 \n" + untidy + "\n\n"
	releases["addon-untidy/v0.8.1/metadata.yaml"] = "# trailing \n" + releases["addon-rancher-fleet/v0.8.1/metadata.yaml"] + "\n\n"
	from := harness.Dir(t, releases)
	bundle := providerBundle("chart: {version: 1.0.0}", "{type: core, name: cluster-api, version: v1.9.5}",
		"{type: infrastructure, name: metal3, version: v1.9.3}", "{type: addon, name: untidy, version: v0.8.1}")
	mustHoldAll := func(t *testing.T, objects harness.Objects) {
		t.Helper()
		for label, version := range map[string]string{"cluster-api": "v1.9.5", "infrastructure-metal3": "v1.9.3", "addon-untidy": "v0.8.1"} {
			mustHoldRelease(t, objects.Find(t, "ConfigMap", version), filepath.Join(from, label, version))
		}
	}

	t.Run("helm", func(t *testing.T) {
		mustHoldAll(t, harness.Helm(t, "template", renderedCharts(t, vendoredBundle(t, bundle, from), "main")).Objects(t))
	})
	t.Run("kustomize", func(t *testing.T) {
		dir := vendoredBundle(t, bundle, from)
		resources := strings.Join(slices.Sorted(maps.Keys(harness.ReadFiles(t, dir))), ", ")
		harness.WriteFiles(t, dir, harness.Files{"kustomization.yaml": "resources: [" + resources + "]\n"})
		mustHoldAll(t, harness.RenderText(t, harness.Kustomize(t, dir).MustExit(t, 0).Stdout))

		harness.WriteFiles(t, dir, harness.Files{
			"kustomization.yaml": "namePrefix: prod-\nnamespace: prod\nresources: [" + resources + "]\ntransformers: [release.yaml]\n",
			"release.yaml": "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nspec: {version: 1.0.0}\nmetadata:\n  name: r\n" +
				"  annotations: {config.kubernetes.io/function: 'exec: {path: clusterloom}'}\n",
		})
		objects := harness.Kustomize(t, dir).Objects(t)
		mustHoldAll(t, objects)
		if len(objects) != 9 {
			t.Errorf("want three objects for each provider, got %q", objects.IDs())
		}
	})
	t.Run("kpt", func(t *testing.T) {
		dir := vendoredBundle(t, bundle, from)
		harness.WriteFiles(t, dir, harness.Files{"Kptfile": "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: p}\npipeline:\n  mutators:\n  - exec: clusterloom\n"})
		// The second run reads the sources as the first has rewritten them.
		for range 2 {
			harness.Kpt(t, dir, "fn", "render", "--allow-exec").MustExit(t, 0)
		}
		mustHoldAll(t, harness.Load(t, filepath.Join(dir, "generated")))
		if result := harness.Clusterloom(t, "vendor", dir, "--from", t.TempDir()); !strings.Contains(result.Stdout, "3 already there") {
			t.Errorf("the sources are no longer intact: %s", result)
		}
	})
}

func TestAPIServerTakesProviderBundles(t *testing.T) {
	server := harness.StartAPIServer(t, "crds/cluster-api-operator-v0.28.0.yaml", "crds/turtles-v0.27.0.yaml", "crds/cluster-api-addon-provider-fleet-v0.14.0.yaml")
	kubeconfig := "--kubeconfig=" + server.Kubeconfig(t)
	releases := harness.Upstream(t, "releases")
	kubectl := func(t *testing.T, stdin string, args ...string) {
		t.Helper()
		harness.Command{Stdin: stdin}.Run(t, "kubectl", append(args, kubeconfig, "--cache-dir="+t.TempDir())...).MustExit(t, 0)
	}
	kubectl(t, "", "create", "namespace", "cattle-turtles-system")

	for installer, fleetAddon := range map[string]string{
		"operator": "{server: {inferLocal: true}, install: {followLatest: true}, naming: {prefix: capi-}}",
		"turtles": "{server: {url: 'https://management.example.com', caConfigMap: {name: ca, namespace: default}}, install: {version: 0.16.1}, " +
			"featureGates: {configMap: {name: rancher-config, namespace: cattle-system}}, selector: {matchExpressions: [{key: env, operator: Exists}]}}",
	} {
		t.Run(installer, func(t *testing.T) {
			stream := harness.Clusterloom(t, "render", vendoredBundle(t, providerBundle("installer: "+installer+", fleetAddon: "+fleetAddon,
				"{type: core, name: cluster-api, version: v1.14.0, variables: {CAPI_INSECURE_DIAGNOSTICS: true}, features: {clusterTopology: true}}",
				"{type: infrastructure, name: aws, version: v2.11.1, configSecret: aws, features: {machinePool: true, eksFargate: true}}",
				// The largest release that stays uncompressed.
				"{type: controlPlane, name: rke2, version: v0.14.0}",
				"{type: addon, name: rancher-fleet, version: v0.8.1}"), releases))
			objects := stream.Objects(t)
			server.MustAccept(t, objects)
			kubectl(t, stream.Stdout, "apply", "--validate=strict", "-f", "-")
			mustHoldRelease(t, server.Get(t, objects.Find(t, "ConfigMap", "v2.11.1")), filepath.Join(releases, "infrastructure-aws/v2.11.1"))
			kubectl(t, stream.Stdout, "apply", "--server-side", "-f", "-")
			kubectl(t, "", "delete", "fleetaddonconfig", "fleet-addon-config")
		})
	}

	t.Run("a dropped variable leaves the Secret", func(t *testing.T) {
		var stream harness.Result
		for _, variables := range []string{"CAPI_DIAGNOSTICS_ADDRESS: ':1', CAPI_INSECURE_DIAGNOSTICS: true", "CAPI_DIAGNOSTICS_ADDRESS: ':1'"} {
			stream = harness.Clusterloom(t, "render", vendoredBundle(t, providerBundle("installer: operator",
				"{type: bootstrap, name: rke2, version: v0.14.0, variables: {"+variables+"}}"), releases))
			kubectl(t, stream.Stdout, "apply", "-f", "-")
		}
		if data := server.Get(t, stream.Objects(t).Find(t, "Secret", "bootstrap-rke2-variables")).Map("data"); len(data) != 1 {
			t.Errorf("the Secret holds %v", data)
		}
	})

	t.Run("helm installs what does not fit one release", func(t *testing.T) {
		charts := renderedCharts(t, vendoredBundle(t, providerBundle("installer: none, chart: {version: 1.0.0}",
			"{type: core, name: cluster-api, version: v1.14.0, extraVersions: [v1.9.5], namespace: a}",
			"{type: infrastructure, name: aws, version: v2.11.1, namespace: b}"), releases), "main")
		if _, err := os.Stat(filepath.Join(charts, "Chart.yaml")); err == nil {
			t.Fatal("the chart was not split")
		}
		for _, name := range []string{"cluster-api", "infrastructure-aws"} {
			harness.Helm(t, "lint", "--strict", filepath.Join(charts, name)).MustExit(t, 0)
			harness.Helm(t, "install", name, filepath.Join(charts, name), kubeconfig).MustExit(t, 0)
		}
	})
}
