package image_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// In these documents IMG is an image that must change, and NOT is text that must stay.
var documents = map[string]string{
	"pod template in any kind": `apiVersion: example.test/v1
kind: Rollout
spec:
  stages:
  - template:
      spec:
        initContainers: [{image: IMG}, {image: "IMG"}]
        ephemeralContainers: [{name: ünï, image: 'IMG'}] # NOT
        containers:
        - image: IMG   # NOT
          env: [{name: RELATED_IMAGE_A, value: IMG}, {name: OTHER, value: NOT}]
          command: [run, --helper-image, IMG, --x-image=IMG, --other=NOT, "--image=ubuntu:24.04", --image]
        - image: auto
        - image: >- # NOT
            IMG
        volumes: [{image: {reference: IMG}}]
  image: NOT
status: {containers: [{image: NOT}]}
`,
	"anchors":       "apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - &c\n    image: &i !!str IMG\n  - image: *i\n  - <<: *c\n",
	"JSON":          `{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"image":"IMG"},{"image":"IMG"}]}}`,
	"list":          "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Pod, metadata: {}, spec: {containers: [{image: IMG}]}}\n",
	"catalog":       "apiVersion: operators.coreos.com/v1alpha1\nkind: CatalogSource\nspec: {image: IMG}\n",
	"Prometheus":    "apiVersion: monitoring.coreos.com/v1\nkind: Prometheus\nspec: {image: IMG}\n",
	"provider":      "apiVersion: operator.cluster.x-k8s.io/v1alpha2\nkind: CoreProvider\nspec: {deployment: {containers: [{imageUrl: IMG}]}}\n",
	"nested twice":  configMap(configMap("# NOT\n" + pod("IMG") + "---\n# NOT\n" + pod("IMG"))),
	"nested quoted": "apiVersion: v1\nkind: ConfigMap\ndata: {a: \"# NOT\\napiVersion: v1\\nkind: Pod\\nspec: {containers:\n  [{image: IMG}]}\", b: 'containers: [{image: NOT}]'}\n",
	"resource set":  "apiVersion: v1\nkind: Secret\ntype: addons.cluster.x-k8s.io/resource-set\nstringData:\n  a: '[{apiVersion: v1, kind: Pod, spec: {containers: [{image: IMG}]}}]'\n",
	"Fleet":         "apiVersion: fleet.cattle.io/v1alpha1\nkind: Bundle\nspec:\n  resources:\n  - content: '{apiVersion: v1, kind: Pod, spec: {containers: [{image: IMG}]}}'\n",
	"CSV": `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {annotations: {containerImage: IMG, other: NOT}}
spec:
  relatedImages: [{name: a, image: IMG}]
  install: {spec: {deployments: [{spec: {template: {spec: {containers: [{image: IMG}]}}}}]}}
`,
	"CRD":          "apiVersion: apiextensions.k8s.io/v1\nkind: 'CustomResourceDefinition'\nspec: {default: {containers: [{image: NOT}]}}\n",
	"other Secret": "apiVersion: v1\nkind: Secret\nstringData:\n  a: '{apiVersion: v1, kind: Pod, spec: {containers: [{image: NOT}]}}'\n",
	"template":     "apiVersion: infrastructure.cluster.x-k8s.io/v1beta1\nkind: PodMachineTemplate\nspec: {containers: [{image: NOT}]}\n",
	"control plane": "apiVersion: controlplane.cluster.x-k8s.io/v1beta1\nkind: KubeadmControlPlane\nspec:\n  kubeadmConfigSpec:\n" +
		"    files: [{content: '{apiVersion: v1, kind: Pod, spec: {containers: [{image: NOT}]}}'}]\n",
}

const (
	upstream = "ghcr.io/a/b:v1"
	mirrored = "mirror.test:5000/ghcr/a/b:v1"
)

func fill(document, image string) string {
	return strings.NewReplacer("IMG", image, "NOT", upstream).Replace(document)
}

func TestObjects(t *testing.T) {
	for name, document := range documents {
		f := newFixture(t, pinned, fill(document, upstream))
		f.Object(f.object)
		if want := newFixture(t, pinned, fill(document, mirrored)); !node.Equal(f.object.Node, want.object.Node) || f.findings() != "" {
			t.Errorf("%s: got:\n%s%s", name, f.object.Node.Encode(), f.findings())
		}
		if strings.Contains(document, "IMG") && !slices.Equal(f.pulled(), []string{mirrored}) {
			t.Errorf("%s: listed %v", name, f.pulled())
		}
	}
}

func TestManifestsChangeOnlyTheirImages(t *testing.T) {
	const around = "# NOT\napiVersion: v1\nkind: ServiceAccount\nmetadata:\n  annotations:   ${ROLE/#arn/role: arn}\n--- # NOT\n"
	for name, document := range documents {
		for _, stream := range []string{"\uFEFF" + document, around + document, strings.ReplaceAll(around+document+"\n---\n"+document, "\n", "\r\n")} {
			l := newLedger(t, pinned)
			if got := l.Manifests(nil, fill(stream, upstream), nil); got != fill(stream, mirrored) || l.findings() != "" {
				t.Errorf("%s: got:\n%s\n%s", name, got, l.findings())
			}
		}
	}
}

func TestEncodedManifests(t *testing.T) {
	f := newFixture(t, pinned, compressedConfigMap(pod(upstream)))
	f.Object(f.object)
	if got := unpack(t, f.object.Node.Text("binaryData", "components")); got != pod(mirrored) {
		t.Errorf("components:\n%s", got)
	}

	f = newFixture(t, pinned, "apiVersion: fleet.cattle.io/v1alpha1\nkind: Bundle\nspec:\n  resources:\n"+
		"  - {encoding: base64+gz, content: "+pack(pod(upstream))+"}\n  - {encoding: base64+gz, content: "+pack(pod(mirrored))+"}\n")
	f.Object(f.object)
	resources := f.object.Spec().Get("resources")
	if unpack(t, resources.Item(0).Text("content")) != pod(mirrored) || resources.Item(1).Text("content") != pack(pod(mirrored)) {
		t.Errorf("Bundle:\n%s", resources.Encode())
	}

	if got := newLedger(t, pinned).Manifests(nil, resourceSet(pod(upstream)), nil); got != resourceSet(pod(mirrored)) {
		t.Errorf("Secret:\n%s", got)
	}
}

func resourceSet(manifests string) string {
	return "apiVersion: v1\nkind: Secret\ntype: addons.cluster.x-k8s.io/resource-set\ndata:\n  a: " + encode(manifests) + "\n"
}

func TestFindings(t *testing.T) {
	deep := pod(upstream)
	for range 6 {
		deep = configMap(deep)
	}
	for _, test := range []struct{ document, want string }{
		{deep, "error: ConfigMap c: data.inner: manifests nest deeper than the limit of 5 levels"},
		{compressedConfigMap(strings.Repeat(" ", 32<<20+1)), "binaryData.components: the manifests in this object decompress to more than the limit of 32 MiB"},
		{pod("mirror.test:5000/own/a"), `allow all of it with the mirror {from: "mirror.test:5000", to: "mirror.test:5000"}`},
		{configMap(pod(`"ghcr.io\x2fa"`)), "cannot be changed as text"},
		{configMap(pod("{{ .image }}")), "warning: ConfigMap c: data.inner: pins and mirrors cannot reach the images in the document from line 1"},
		{fill(documents["control plane"], ""), `files[0].content: airgap is on, but mirrors cannot change the image here: write "` + mirrored},
		{resourceSet(pod("hunter2.test/a")), "data.a: airgap is on, but an image in this Secret is outside the mirrors"},
		{resourceSet(pod("hunter2 x")), "a value in this Secret is not a complete image name"},
		{resourceSet(pod("*hunter2")), "cannot reach the images"},
	} {
		f := newFixture(t, v1alpha1.ReleaseSpec{Mirrors: mirrors, Airgap: true}, test.document)
		f.Object(f.object)
		if got := f.findings(); !strings.Contains(got, test.want) || strings.Contains(got+strings.Join(f.Unseen, ""), "hunter2") {
			t.Errorf("want %q, got:\n%s", test.want, got)
		}
	}
}

func TestGeneratedClusterObjectsCostNothing(t *testing.T) {
	l := newLedger(t, pinned)
	o := krm.New("controlplane.cluster.x-k8s.io/v1beta2", "RKE2ControlPlane", "a", "b").Set("spec", node.Map().Int("replicas", 3))
	if allocations := testing.AllocsPerRun(10, func() { l.Object(o) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestDecompressionIsLimitedInTheWholeRun(t *testing.T) {
	f := newFixture(t, pinned, compressedConfigMap(strings.Repeat("\x00", 32<<20)))
	for range 8 {
		f.Object(f.object)
	}
	if f.report.Failed() {
		t.Fatalf("refused at the limit:\n%s", f.findings())
	}
	f.Object(f.object)
	if want := "together decompress to more than the limit of 256 MiB"; !strings.Contains(f.findings(), want) {
		t.Errorf("want %q, got:\n%s", want, f.findings())
	}
}

func TestImpliedImagesGetOneErrorForEachRegistry(t *testing.T) {
	l := newLedger(t, v1alpha1.ReleaseSpec{Airgap: true})
	for _, name := range []string{"a.test/x:1", "a.test/y:1", "b.test/x:1"} {
		l.Implied(nil, image.Use{Source: name, Pulled: name})
	}
	if got := l.findings(); strings.Count(got, "add a mirror from a.test") != 1 || !strings.Contains(got, "add a mirror from b.test") || len(l.Uses) != 3 {
		t.Errorf("listed %v, with:\n%s", l.Uses, got)
	}
}
