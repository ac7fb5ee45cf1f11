package plan

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func packedRelease(t *testing.T, version, tag string, level int) *world {
	t.Helper()
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, level)
	fmt.Fprintf(writer, "containers:\n- image: example.com/manager:%s\n- image: example.com/proxy:v1\n", tag)
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return parse(t, fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: ns, labels: {provider-components: lab}},
  data: {metadata: a}, binaryData: {components: %s}}`, version, base64.StdEncoding.EncodeToString(packed.Bytes())))
}

func TestProvidersAndImagesTakeALineEach(t *testing.T) {
	before := packedRelease(t, "v1.0.0", "v1", gzip.BestSpeed)
	for _, version := range []string{"v1.1.0", "v1.0.0"} {
		p := between(before, packedRelease(t, version, "v2", gzip.BestSpeed))
		text, _ := json.Marshal(p)
		if !slices.Equal(p.Providers, []Upgrade{{"ns/lab", "v1.0.0", version}}) ||
			!slices.Equal(p.Images, []Upgrade{{"manager", "example.com/manager:v1", "example.com/manager:v2"}}) ||
			slices.ContainsFunc(p.Changes, func(c Change) bool { return !c.Summarised }) || strings.Contains(string(text), "- image") {
			t.Errorf("got %s", text)
		}
	}
	expect(t, before, packedRelease(t, "v1.0.0", "v1", gzip.NoCompression))
}
