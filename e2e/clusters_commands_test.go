package e2e

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

func TestContainerdCommandsRun(t *testing.T) {
	editContainerdConfig(t, "version = 2\n  sandbox_image", "grpc.v1.cri")
	editContainerdConfig(t, "version = 3\n  sandbox", "cri.v1.images")
}

// editContainerdConfig runs the commands that edit containerd's configuration, on a copy of the files that they touch.
// The file starts with start, up to the key of the pause image, and has its registries under plugin.
func editContainerdConfig(t *testing.T, start, plugin string) {
	t.Helper()
	directory := harness.Dir(t, harness.Files{
		"containerd/config.toml":                           start + " = \"registry.k8s.io/pause:3.9\"\n  sandboxer = \"podsandbox\"\n",
		"registry-auth/registry.example.com:5000/username": "ops\n",
		"registry-auth/registry.example.com:5000/password": "it's $a \"b\" %s\n",
	})
	controlPlane := harness.RenderText(t, shapes("v1beta2", "docker")).Find(t, "KubeadmControlPlane", "kubeadm-docker-full-control-plane")
	for _, command := range controlPlane.Get("spec", "kubeadmConfigSpec", "preKubeadmCommands").([]any) {
		if command := command.(string); strings.Contains(command, "/etc/containerd/config.toml") {
			harness.Command{}.Run(t, "sh", "-ec", strings.ReplaceAll(command, "/etc/", directory+"/")).MustExit(t, 0)
		}
	}
	want := start + ` = 'registry.example.com:5000/k8s/pause:3.10.1'
  sandboxer = "podsandbox"

[plugins."io.containerd.` + plugin + `".registry.configs."registry.example.com:5000".auth]
auth = "b3BzOml0J3MgJGEgImIiICVz"
`
	if got := harness.ReadFile(t, directory, "containerd/config.toml"); got != want {
		t.Errorf("config.toml is:\n%s\nwant:\n%s", got, want)
	}
}

func TestANodeWritesSeveralRKE2Registries(t *testing.T) {
	spec := harness.RenderText(t, clusterIntent("WorkloadCluster", "c", `
  distribution: rke2
  version: v1.34.1+rke2r1
  infrastructure: {docker: {}}
  mirrors: [{from: quay.io/a.b, to: m.example.com/c}]
  registries: [{host: m.example.com, tlsSecret: ca}, {host: "r.example.com:5000", authSecret: auth}]`)).Find(t, "RKE2ControlPlane", "c-control-plane")
	if settings := spec.Get("spec", "privateRegistriesConfig"); settings != nil {
		t.Errorf("the provider is given %v too", settings)
	}
	secrets := map[any]string{"username": "ops\n", "password": "it's $a \"b\" %s\n", "ca.crt": "authority"}
	files := harness.Files{}
	for _, entry := range spec.Get("spec", "files").([]any) {
		file := harness.Object(entry.(map[string]any))
		content, _ := file["content"].(string)
		files[strings.TrimPrefix(file["path"].(string), "/")] = content + secrets[file.Get("contentFrom", "secret", "key")]
	}
	root := harness.Dir(t, files)
	for _, command := range spec.Get("spec", "preRKE2Commands").([]any) {
		harness.Command{}.Run(t, "sh", "-ec", strings.ReplaceAll(command.(string), "/etc/", root+"/etc/")).MustExit(t, 0)
	}
	const want = `configs:
  "m.example.com": {"tls":{"ca_file":"/etc/rancher/rke2/tls/m.example.com/ca.crt"}}
  "r.example.com:5000": {"auth":{"auth":"b3BzOml0J3MgJGEgImIiICVz"}}
mirrors:
  quay.io:
    endpoint:
    - https://m.example.com
    rewrite:
      ^a\.b(/.*)?$: c$1
`
	if got := strings.ReplaceAll(harness.ReadFile(t, root, "etc/rancher/rke2/registries.yaml"), root, ""); got != want {
		t.Errorf("registries.yaml is:\n%s\nwant:\n%s", got, want)
	}
}
