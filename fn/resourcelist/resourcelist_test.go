package resourcelist_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/fn/resourcelist"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
	"github.com/clusterloom/clusterloom/internal/read"
)

const (
	cluster = `apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata:
  name: shop # never rename
  namespace: clusters
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure: {docker: {}}
  controlPlane: &size {replicas: 1}
  pools: {web: *size}
`
	release = `apiVersion: clusterloom.dev/v1alpha1
kind: Release
metadata:
  name: platform
spec: {version: 3.3.1}
`
	deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: &labels {app: web}
spec:
  selector: {matchLabels: *labels}
`
	pathKey = "internal.config.kubernetes.io/path"
)

func parse(t *testing.T, text string) *krm.Object {
	t.Helper()
	_, asWritten, _ := read.Tree(read.File{Text: text}, &finding.Report{})
	if asWritten == nil {
		t.Fatalf("cannot parse:\n%s", text)
	}
	return krm.FromNode(asWritten)
}

// call runs the function, and returns its items and its findings.
func call(t *testing.T, config *krm.Object, items ...*krm.Object) ([]*krm.Object, string) {
	t.Helper()
	list := node.Map().Str("apiVersion", "config.kubernetes.io/v1").Str("kind", "ResourceList").
		Set("items", node.ListOf(items, func(o *krm.Object) *node.Node { return o.Node }))
	if config != nil {
		list.Set("functionConfig", config.Node)
	}
	var out bytes.Buffer
	report, err := resourcelist.Run(t.Context(), bytes.NewReader(list.Encode()), &out)
	if err != nil {
		t.Fatal(err)
	}
	output := parse(t, out.String()).Node
	if got, want := output.Get("results").Len(), len(report.Findings()); got != want {
		t.Errorf("%d results for %d findings", got, want)
	}
	var objects []*krm.Object
	for _, item := range output.Get("items").Items() {
		objects = append(objects, krm.FromNode(item))
	}
	return objects, fmt.Sprint(report.Findings())
}

// kpt imitates a host that replaces a package's files with the output.
func kpt(t *testing.T, files map[string]string) (map[string]string, string) {
	t.Helper()
	var config *krm.Object
	var items []*krm.Object
	for _, path := range slices.Sorted(maps.Keys(files)) {
		items = append(items, parse(t, files[path]).SetAnnotation(pathKey, path))
		if path == "release.yaml" {
			config = items[len(items)-1]
		}
	}
	output, findings := call(t, config, items...)
	written := map[string]string{}
	for _, o := range output {
		path := o.Node.Get("metadata", "annotations").Delete(pathKey).Text()
		written[path] += string(o.Node.Encode())
	}
	return written, findings
}

func TestKptKeepsSourcesAndReplacesOutput(t *testing.T) {
	first, findings := kpt(t, map[string]string{"shop.yaml": cluster, "release.yaml": release, "web.yaml": deployment})
	for path, want := range map[string][]string{
		"shop.yaml":    {"# never rename", "*size", `local-config: "true"`},
		"release.yaml": {`local-config: "true"`},
		"web.yaml":     {"clusterloom.dev/release: platform", "matchLabels: {app: web}"},
		"generated/clusters/shop/machinedeployment_shop-web.yaml": {"generated-by: WorkloadCluster/clusters/shop"},
	} {
		for _, part := range want {
			if !strings.Contains(first[path], part) {
				t.Errorf("%s lacks %q (findings: %s):\n%s", path, part, findings, first[path])
			}
		}
	}
	if second, _ := kpt(t, first); !maps.Equal(first, second) {
		t.Errorf("a second run changed the package:\n%v\n%v", first, second)
	}

	first["shop.yaml"] = strings.Replace(first["shop.yaml"], "web:", "batch:", 1)
	third, _ := kpt(t, first)
	if paths := fmt.Sprint(slices.Collect(maps.Keys(third))); strings.Contains(paths, "shop-web") || !strings.Contains(paths, "shop-batch") {
		t.Errorf("after renaming a pool the package has %s", paths)
	}
}

func TestKptRefusesToDropACluster(t *testing.T) {
	files, _ := kpt(t, map[string]string{"shop.yaml": cluster, "release.yaml": release})
	delete(files, "shop.yaml")
	after, findings := kpt(t, files)
	if !strings.Contains(findings, "confirm by deleting the directory generated/clusters/shop") || !maps.Equal(files, after) {
		t.Errorf("%d of %d files are left; findings: %s", len(after), len(files), findings)
	}
}

func TestKptProtectsOtherFiles(t *testing.T) {
	const kptfile = "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: sub}\npipeline: {mutators: [{exec: clusterloom}]}\n"
	files, _ := kpt(t, map[string]string{"release.yaml": release, "sub/Kptfile": kptfile, "sub/shop.yaml": cluster, "sub/release.yaml": release})
	if len(files) != 4 || strings.Contains(files["sub/shop.yaml"], "local-config") {
		t.Errorf("a nested package was expanded: %v", files)
	}
	_, findings := kpt(t, map[string]string{"shop.yaml": cluster, "generated/clusters/shop/cluster_shop.yaml": deployment})
	if !strings.Contains(findings, "which clusterloom did not write") {
		t.Errorf("findings: %s", findings)
	}
	_, findings = kpt(t, map[string]string{"shop.yaml": cluster + "  pausd: true\n"})
	if want := "[shop.yaml: error: WorkloadCluster clusters/shop: spec.pausd: unknown field, did you mean paused?]"; findings != want {
		t.Errorf("got %s, want %s", findings, want)
	}
}

func asKustomizeConfig(o *krm.Object) *krm.Object {
	return o.SetAnnotation(krm.Function, "exec: {path: clusterloom}").SetAnnotation(krm.LocalConfig, "true")
}

func stream(objects []*krm.Object) (text string) {
	for _, o := range objects {
		text += "---\n" + string(o.Node.Encode())
	}
	return text
}

func TestKustomizeConsumesIntents(t *testing.T) {
	const idKey = "kustomize.config.k8s.io/id"
	transformed, _ := call(t, asKustomizeConfig(parse(t, release)), parse(t, cluster).SetAnnotation(idKey, "x"))
	if got, want := stream(transformed), pipelinetest.Render(t, cluster, release).Stream(); got != want {
		t.Errorf("a transformer gave:\n%s\nand render:\n%s", got, want)
	}
	config := asKustomizeConfig(parse(t, cluster))
	generated, _ := call(t, config, config)
	if got, want := stream(generated), pipelinetest.Render(t, cluster).Stream(); got != want {
		t.Errorf("a generator gave:\n%s\nand render:\n%s", got, want)
	}

	for _, o := range generated {
		o.SetAnnotation(idKey, "x")
	}
	mirrors := strings.Replace(release, "version: 3.3.1", "mirrors: [{from: docker.io, to: hub.example.com}]", 1)
	if _, findings := call(t, asKustomizeConfig(parse(t, mirrors)), generated...); !strings.Contains(findings, "under resources and not generators") {
		t.Errorf("findings: %s", findings)
	}
}

func TestAnUnknownHostKeepsIntents(t *testing.T) {
	items, _ := call(t, nil, parse(t, cluster))
	if items[0].Kind != "WorkloadCluster" || !items[0].IsLocalConfig() || !items[1].IsCluster() {
		t.Errorf("got:\n%s", stream(items))
	}
}

// renamed returns an object as kustomize sends it after an overlay's namePrefix.
func renamed(t *testing.T, prefix, text string) *krm.Object {
	o := parse(t, text).SetAnnotation("kustomize.config.k8s.io/id", "x").SetAnnotation("internal.config.kubernetes.io/prefixes", prefix)
	o.SetAnnotation("internal.config.kubernetes.io/previousNames", o.Name).Rename(prefix + o.Name)
	return o
}

func TestKustomizeRenamesReachIntents(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: pull\n  namespace: clusters\n"
	const pulling = cluster + "  registries: [{host: a.example.com, authSecret: pull}]\n"
	const account = "apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: web\nimagePullSecrets: [{name: pull}]\n"
	run := func(items ...*krm.Object) ([]*krm.Object, string) {
		return call(t, asKustomizeConfig(parse(t, release)), append(items, renamed(t, "a-", secret), renamed(t, "b-", secret))...)
	}
	items, findings := run(renamed(t, "b-", account), renamed(t, "b-", pulling))
	if got := stream(items[3:]); !strings.Contains(got, "name: b-pull") || strings.Contains(got, "name: pull") {
		t.Errorf("the cluster does not name b-pull (findings: %s):\n%s", findings, got)
	}
	if got := items[0].Node.Get("imagePullSecrets").Item(0).Text("name"); got != "pull" {
		t.Errorf("an object that passes through names %s, which kustomize would rename again", got)
	}
	if _, findings := run(renamed(t, "c-", pulling)); !strings.Contains(findings, `renamed "pull" to both a-pull and b-pull`) {
		t.Errorf("findings: %s", findings)
	}
}

func TestAConfigMapHoldsNoSettings(t *testing.T) {
	_, findings := call(t, parse(t, "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: function-input\ndata: {version: 3.3.1}\n"), parse(t, cluster))
	if !strings.Contains(findings, "data: is ignored") {
		t.Errorf("findings: %s", findings)
	}
}
