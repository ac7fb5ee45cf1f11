package image_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/transformers/image"
)

const (
	digest      = "sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
	otherDigest = "sha256:fedcba9876543210fedcba9876543210fedcba9876543210fedcba9876543210"
)

var mirrors = []v1alpha1.Mirror{
	{From: "ghcr.io", To: "mirror.test:5000/ghcr/"},
	{From: "ghcr.io/rancher/", To: "mirror.test:5000/rancher"},
	{From: "docker.io", To: "mirror.test:5000/hub"},
	{From: "old.test:5000", To: "mirror.test:5000/old"},
}

// fixture is a ledger for one object.
type fixture struct {
	*image.Ledger
	object *krm.Object
	report *finding.Report
}

func newFixture(t testing.TB, release v1alpha1.ReleaseSpec, text string) fixture {
	t.Helper()
	root, err := read.Parse(read.Document{Text: text})
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	f := fixture{object: krm.FromNode(root), report: &finding.Report{}}
	scope := f.report.About(f.object)
	f.Ledger = image.NewPolicy(release, scope).Ledger(scope)
	return f
}

func newLedger(t testing.TB, release v1alpha1.ReleaseSpec) fixture {
	return newFixture(t, release, "{kind: Intent}")
}

func (f fixture) findings() string {
	var lines []string
	for _, found := range f.report.Findings() {
		lines = append(lines, found.String())
	}
	return strings.Join(lines, "\n")
}

func (f fixture) pulled() []string {
	var pulled []string
	for _, use := range f.Uses {
		pulled = append(pulled, use.Pulled)
	}
	slices.Sort(pulled)
	return slices.Compact(pulled)
}

func pod(image string) string {
	return "apiVersion: v1\nkind: Pod\nmetadata:\n  name: p\nspec:\n  containers:\n  - name: c\n    image: " + image + "\n"
}

func configMap(manifests string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\ndata:\n  inner: |\n    " +
		strings.ReplaceAll(strings.TrimSpace(manifests), "\n", "\n    ") + "\n"
}

func encode(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func pack(text string) string {
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return encode(buffer.String())
}

func unpack(t *testing.T, text string) string {
	t.Helper()
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func compressedConfigMap(manifests string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: v1.0.0\n" +
		"  annotations: {provider.cluster.x-k8s.io/compressed: \"true\"}\nbinaryData:\n  components: " + pack(manifests) + "\n"
}
