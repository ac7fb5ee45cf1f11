package providers_test

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
	"github.com/clusterloom/clusterloom/internal/vendoring"
)

// release is a made-up provider release. Its version defaults to v1.2.3, and its contract to v1beta2.
type release struct {
	kind, name, version, contract string
	// more is appended to the components.
	more string
}

var (
	coreRelease = release{kind: "core", name: "cluster-api"}
	awsRelease  = release{kind: "infrastructure", name: "aws"}
)

const (
	coreEntry = "{type: core, name: cluster-api, version: v1.2.3}"
	// metadata covers the series 1.2, and like the Fleet add-on's has no kind.
	metadata = "apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nreleaseSeries:\n- {major: 1, minor: 2, contract: %s} # the first\n"
)

func (r release) components() string {
	return fmt.Sprintf(`apiVersion: v1
kind: Namespace
metadata:
  name: %s-%s
  labels: {pod-security.kubernetes.io/enforce: restricted, owner: "${OWNER:=us}"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: manager}
spec:
  template:
    spec:
      containers:
      - name: manager
        image:   'registry.example.org/manager:v1'   # as published
        args:
        - --feature-gates=MachinePool=${EXP_MACHINE_POOL:=false},EKS=${CAPA_EKS:=true},Fixed=true
        - --v=${LOG_LEVEL:=0}
%s`, r.name, strings.ToLower(r.kind), r.more)
}

func (r release) source() string {
	id := v1alpha1.ProviderRelease{Type: r.kind, Name: r.name, Version: v1alpha1.ProviderVersion(cmp.Or(r.version, "v1.2.3"))}
	return string(vendoring.SourceFile(id, r.components(), fmt.Sprintf(metadata, cmp.Or(r.contract, "v1beta2"))))
}

// bundle returns a ProviderBundle. Settings are the fields of its spec other than providers, each followed by a comma.
func bundle(settings string, entries ...string) string {
	return fmt.Sprintf("apiVersion: clusterloom.dev/v1alpha1\nkind: ProviderBundle\nmetadata: {name: main}\nspec: {%s providers: [%s]}\n",
		settings, strings.Join(entries, ", "))
}

func awsEntry(fields string) string {
	return "{type: infrastructure, name: aws, version: v1.2.3, " + fields + "}"
}

// noise returns a comment that compresses to a little over size bytes.
func noise(size int) string {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return "# " + base64.StdEncoding.EncodeToString(data) + "\n"
}

func componentsOf(t *testing.T, configMap *krm.Object) string {
	t.Helper()
	if configMap.Annotation("provider.cluster.x-k8s.io/compressed") != "true" {
		return configMap.Node.Text("data", "components")
	}
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(configMap.Node.Text("binaryData", "components"))))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil || !reader.ModTime.IsZero() || reader.Name != "" {
		t.Fatalf("want gzip with no time or name, got %+v, %v", reader.Header, err)
	}
	return string(text)
}

func wantJSON(t *testing.T, n *node.Node, want string) {
	t.Helper()
	if got := string(n.AppendJSON(nil)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// wantFinding requires exactly one finding, which holds want, or none if want is empty.
func wantFinding(t *testing.T, out pipelinetest.Output, want string) {
	t.Helper()
	if got := out.Findings(); !strings.Contains(got, want) || strings.Count(got, "\n") != min(len(want), 1) {
		t.Errorf("want only the finding %q, got:\n%s", want, got)
	}
}
