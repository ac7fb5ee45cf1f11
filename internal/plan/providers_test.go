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

func TestTheInstalledVersionShowsBesideAKeptRelease(t *testing.T) {
	installing := func(version string, releases ...string) *world {
		w := parse(t, `{apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: lab, namespace: ns},
  spec: {version: `+version+`}}`)
		for _, release := range releases {
			w.add(`{apiVersion: v1, kind: ConfigMap, metadata: {name: ` + release + `, namespace: ns}, data: {metadata: a, components: b}}`)
		}
		return w
	}
	old, upgraded, kept := installing("v1.0.0", "v1.0.0"), installing("v1.0.1", "v1.0.1"), installing("v1.0.1", "v1.0.0", "v1.0.1")
	for name, c := range map[string]struct {
		before, after *world
		shown         bool
	}{
		"an upgrade":                       {old, upgraded, false},
		"an upgrade that keeps a release":  {old, kept, true},
		"a rollback that prunes a release": {kept, old, true},
	} {
		changes := between(c.before, c.after).Changes
		if shown := slices.ContainsFunc(changes, func(c Change) bool { return c.Kind == "CoreProvider" && !c.Summarised }); shown != c.shown {
			t.Errorf("%s: the installer has a line of its own: %t, want %t", name, shown, c.shown)
		}
	}
}
