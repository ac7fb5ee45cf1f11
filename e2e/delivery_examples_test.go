package e2e

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// deliveryWords returns the strings of a YAML list.
func deliveryWords(list any) (words []string) {
	items, _ := list.([]any)
	for _, item := range items {
		word, _ := item.(string)
		words = append(words, word)
	}
	return words
}

func TestDeliveryPluginGeneratesInItsSidecar(t *testing.T) {
	example := harness.Project("examples/argocd-plugin")
	files := harness.ReadFiles(t, example)
	files["kustomization.yaml"] = "resources: [argocd.yaml]\ncomponents: [install]\n"
	// The parts of Argo CD's own Deployment that the patch relies on.
	files["argocd.yaml"] = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: argocd-repo-server}, spec: {template: {spec: {
  containers: [{name: argocd-repo-server}], volumes: [{name: var-files, emptyDir: {}}, {name: plugins, emptyDir: {}}]}}}}`
	installed := harness.Kustomize(t, harness.Dir(t, files)).Objects(t)
	pod := installed.Find(t, "Deployment", "argocd-repo-server").Map("spec", "template", "spec")
	named := func(list, name string) harness.Object {
		found := pod.List(list).Where(func(o harness.Object) bool { return o["name"] == name })
		if len(found) != 1 {
			t.Fatalf("the pod has %d %s named %s", len(found), list, name)
		}
		return found[0]
	}
	named("containers", "argocd-repo-server")
	sidecar := named("containers", "clusterloom")
	var config harness.Object
	for _, mount := range sidecar.List("volumeMounts") {
		if volume := named("volumes", mount.Text("name")); mount["mountPath"] == "/home/argocd/cmp-server/config" {
			config = installed.Find(t, "ConfigMap", volume.Text("configMap", "name"))
		}
	}
	plugin := harness.Parse(t, config.Text("data", "plugin.yaml"))[0]
	source := harness.Parse(t, files["application.yaml"])[0].Map("spec", "source")
	if source.Text("plugin", "name") != plugin.Name() {
		t.Errorf("the Application does not name the plugin %s", plugin.Name())
	}

	command := deliveryWords(plugin.Get("spec", "generate", "command"))
	run := []string{
		"run", "--rm", "--network=none", "--read-only", "--cap-drop=all", fmt.Sprint("--user=", sidecar.Get("securityContext", "runAsUser")),
		"--volume=" + example + ":/source:ro", "--workdir=/source/" + source.Text("path"), "--entrypoint=" + command[0], harness.Image(t),
	}
	harness.MustEqual(t, harness.Podman(t, append(run, command[1:]...)...).Objects(t), harness.Render(t, filepath.Join(example, source.Text("path"))))
}

func TestDeliveryKustomizeExample(t *testing.T) {
	for overlay, want := range map[string]struct {
		series string
		pools  int
	}{"dev": {"3.4", 1}, "prod": {"3.3", 2}} {
		objects := harness.Kustomize(t, harness.Project("examples/kustomize/overlays", overlay)).Objects(t)
		harness.MustResolve(t, objects)
		cluster := objects.Find(t, "Cluster", overlay+"-shop")
		labels := cluster.Map("metadata", "labels")
		if cluster.Namespace() != overlay || labels["env"] != overlay || labels["clusterloom.dev/release-series"] != want.series ||
			len(objects.OfKind("MachineDeployment")) != want.pools {
			t.Errorf("%s gives the labels %v and the objects %v", overlay, labels, objects.IDs())
		}
	}
}

func TestDeliveryKptExample(t *testing.T) {
	dir := harness.Dir(t, harness.ReadFiles(t, harness.Project("examples/kpt")))
	sources := kptResources(t, dir)
	kptRender(t, dir).MustExit(t, 0)
	harness.MustEqual(t, harness.Load(t, filepath.Join(dir, "generated")), harness.Render(t, harness.Project("examples/kpt")))
	for name, content := range sources {
		if harness.ReadFile(t, dir, name) != content {
			t.Errorf("kpt changed %s", name)
		}
	}
}
