package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

func imageRelease(spec string) string {
	return "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata:\n  name: edge\nspec: " + spec + "\n"
}

func TestImpliedImagesAreKubeadms(t *testing.T) {
	version := strings.TrimSpace(harness.Command{}.Run(t, "kubeadm", "version", "-o", "short").MustExit(t, 0).Stdout)
	// Some builds add a suffix to the release that they were made from.
	version, _, _ = strings.Cut(strings.ReplaceAll(version, "+", "-"), "-")
	cluster := "apiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: dev}\n" +
		"spec: {distribution: kubeadm, version: " + version + ", infrastructure: {docker: {}}, network: {cni: none}}\n"

	for name, mirrors := range map[string]string{
		"upstream":      "",
		"mirrored":      `{from: registry.k8s.io, to: "mirror.test:5000/k8s"}`,
		"CoreDNS apart": "{from: registry.k8s.io, to: mirror.test/k8s}, {from: registry.k8s.io/coredns, to: mirror.test/dns}",
		"CoreDNS alone": "{from: registry.k8s.io/coredns, to: mirror.test/dns}",
	} {
		t.Run(name, func(t *testing.T) {
			dir := harness.Dir(t, harness.Files{"cluster.yaml": cluster, "release.yaml": imageRelease("{mirrors: [" + mirrors + "]}")})
			controlPlane := harness.Render(t, dir).Find(t, "KubeadmControlPlane", "dev-control-plane")
			want := imagesOfKubeadm(t, version, controlPlane.Map("spec", "kubeadmConfigSpec", "clusterConfiguration"))

			got := strings.Fields(harness.Clusterloom(t, "images", dir).MustExit(t, 0).Stdout)
			got = slices.DeleteFunc(got, func(image string) bool { return strings.Contains(image, "/kindest/") })
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("the images differ (-kubeadm +ours):\n%s", diff)
			}
		})
	}
}

func TestAirgapMovesEveryImageOfABundleAndItsClusters(t *testing.T) {
	const cluster = "apiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: dev}\n" +
		"spec: {distribution: kubeadm, version: v1.34.1, contract: v1beta1, infrastructure: {docker: {}}, network: {cni: none}}\n"
	var mirrors []string
	for _, registry := range []string{"quay.io", "ghcr.io", "docker.io", "registry.k8s.io", "registry.rancher.com"} {
		mirrors = append(mirrors, fmt.Sprintf("{from: %s, to: mirror.test/%[1]s}", registry))
	}
	release := func(mirrors []string) string {
		return imageRelease("{airgap: true, mirrors: [" + strings.Join(mirrors, ", ") + "], " +
			"images: [{name: ghcr.io/rancher/cluster-api-provider-rke2-bootstrap, newTag: v0.14.1}]}")
	}
	dir := vendoredBundle(t, airgapBundle, harness.Upstream(t, "releases"))
	harness.WriteFiles(t, dir, harness.Files{"cluster.yaml": cluster, "release.yaml": release(mirrors)})

	pulled := strings.Fields(harness.Clusterloom(t, "images", dir).MustExit(t, 0).Stdout)
	var wantPairs strings.Builder
	for _, image := range pulled {
		fmt.Fprintln(&wantPairs, strings.TrimPrefix(image, "mirror.test/"), image)
	}
	if diff := cmp.Diff(wantPairs.String(), harness.Clusterloom(t, "images", dir, "--format", "mirror").MustExit(t, 0).Stdout); diff != "" {
		t.Errorf("the pairs differ (-want +got):\n%s", diff)
	}
	for _, want := range []string{"ghcr.io/rancher/cluster-api-provider-rke2-bootstrap:v0.14.1", "registry.k8s.io/kube-proxy:v1.34.1"} {
		if !slices.Contains(pulled, "mirror.test/"+want) {
			t.Errorf("%s is not in %q", want, pulled)
		}
	}
	inComponents := 0
	for _, configMap := range harness.Render(t, dir).OfKind("ConfigMap") {
		for _, match := range regexp.MustCompile(`(?m)^ {6}[- ] image: (.+)$`).FindAllStringSubmatch(providerComponents(t, configMap), -1) {
			if inComponents++; !slices.Contains(pulled, match[1]) {
				t.Errorf("%s runs %s, which is not listed", configMap.ID(), match[1])
			}
		}
	}
	if inComponents != 7 {
		t.Errorf("found %d containers in the components, want 7", inComponents)
	}

	harness.WriteFiles(t, dir, harness.Files{"release.yaml": release(mirrors[1:])})
	if result := harness.Clusterloom(t, "render", dir).MustExit(t, 1); !strings.Contains(result.Stderr, "ip-address-manager:v1.9.4 is outside the mirrors") {
		t.Errorf("want an error about Metal3's second Deployment: %s", result)
	}
}

// imagesOfKubeadm returns what kubeadm pulls for a rendered clusterConfiguration.
// With a version, an address and a socket given, kubeadm looks nothing up.
func imagesOfKubeadm(t *testing.T, version string, rendered harness.Object) []string {
	t.Helper()
	const apiVersion = "kubeadm.k8s.io/v1beta4"
	configuration := harness.Object{"apiVersion": apiVersion, "kind": "ClusterConfiguration", "kubernetesVersion": version}
	for _, field := range []string{"imageRepository", "dns", "etcd"} {
		if value := rendered.Get(field); value != nil {
			configuration[field] = value
		}
	}
	dir := t.TempDir()
	harness.WriteFiles(t, dir, harness.Files{"kubeadm.yaml": fmt.Sprintf(
		"apiVersion: %s\nkind: InitConfiguration\nlocalAPIEndpoint: {advertiseAddress: 192.0.2.1}\nnodeRegistration: {name: node, criSocket: \"unix://%s\"}\n%s",
		apiVersion, filepath.Join(dir, "none.sock"), harness.Objects{configuration}.YAML(t))})
	listed := harness.Command{Dir: dir}.Run(t, "kubeadm", "config", "images", "list", "--config", "kubeadm.yaml").MustExit(t, 0)
	return slices.Sorted(slices.Values(strings.Fields(listed.Stdout)))
}

const imageWorkloads = `# The shop's pods.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  template:
    spec:
      initContainers:
      - {name: setup, image: "busybox:1.36"}
      containers:
      - name: shop
        image: ghcr.io/example/shop:v1 # the user's comment
---
apiVersion: v1
kind: Pod
metadata:
  name: anchored
  labels: &labels {app: anchored}
spec:
  nodeSelector: *labels
  containers:
  - {name: a, image: &image "ghcr.io/example/shop:v1"}
  - {name: b, image: *image}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nested
data:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    spec:
      containers:
      - image: ghcr.io/example/shop:v2
`

// kpt rewrites the sources, so each Release meets what the one before it wrote.
func TestKptFollowsEachReleaseInPlace(t *testing.T) {
	dir := kptPackage(t, harness.Files{"workloads.yaml": imageWorkloads}, execKptfile)
	for _, spec := range []string{
		"{mirrors: [{from: ghcr.io, to: one.test/ghcr}, {from: docker.io, to: one.test/hub}]}",
		"{mirrors: [{from: ghcr.io, to: two.test}], images: [{name: ghcr.io/example/shop, newTag: v3}]}",
		"{}",
	} {
		files := harness.Files{"release.yaml": imageRelease(spec)}
		harness.WriteFiles(t, dir, files)
		kptRender(t, dir).MustExit(t, 0)
		files["workloads.yaml"] = imageWorkloads
		want := harness.Render(t, harness.Dir(t, files))
		harness.MustEqual(t, kptApplied(t, dir), want)
		harness.MustEqual(t, harness.Kustomize(t, transformedByRelease(t, files, execFunction)).Objects(t), want)
		mustKeepSources(t, dir, files)

		before := kptResources(t, dir)
		kptRender(t, dir).MustExit(t, 0)
		mustBeUnchanged(t, dir, before)
	}
}
