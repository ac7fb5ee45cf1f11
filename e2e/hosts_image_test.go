package e2e

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

func TestContainerImageIsSmallLabelledAndNotRoot(t *testing.T) {
	const format = `{"Size": {{.Size}}, "Config": {{json .Config}}}`
	image := harness.Podman(t, "image", "inspect", "--format="+format, harness.Image(t)).Objects(t)[0]

	if size, ok := image["Size"].(float64); !ok || size >= 40e6 {
		t.Errorf("the image has %v bytes, want under 40 MB", image["Size"])
	}
	if user := image.Text("Config", "User"); user != "65534:65534" {
		t.Errorf("the image runs as %q, want nobody", user)
	}
	for _, label := range []string{"title", "description", "source", "licenses", "version"} {
		if image.Text("Config", "Labels", "org.opencontainers.image."+label) == "" {
			t.Errorf("the image has no %s label", label)
		}
	}

	version := image.Text("Config", "Labels", "org.opencontainers.image.version")
	result := harness.Podman(t, "run", "--rm", "--network=none", harness.Image(t), "version").MustExit(t, 0)
	if !strings.Contains(result.Stdout, version) {
		t.Errorf("the image is labelled %s, but its program says %s", version, result.Stdout)
	}
}

// Argo CD runs a plugin's command by name, as user 999, in the source directory.
func TestContainerImageRunsAsAPluginSidecar(t *testing.T) {
	got := harness.Podman(t, "run", "--rm", "--network=none", "--read-only", "--cap-drop=all", "--user=999",
		"--volume="+harness.Project("e2e", "testdata", "hosts")+":/source:ro", "--workdir=/source",
		"--entrypoint=clusterloom", harness.Image(t), "render", ".").Objects(t)
	harness.MustEqual(t, got, renderedByCLI(t, hostInputs(t)))
}
