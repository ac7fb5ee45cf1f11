package node_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

func parse(t *testing.T, text string) *node.Node {
	t.Helper()
	n, err := read.Parse(read.Document{Text: text})
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return n
}

var fragments = []string{
	"on", "y", "N", "no", "off", "True", "null", "~", "1e3", "1.30", "012", "0x1f", "0o7", "0b1", "1_000", "12:30", ".inf", ".NaN", "+", "-", "=", "<<",
	"2024-01-02", "T10:00:00Z", " 10:00:00", " ", "  ", "\t", "\n", "\n\n", "\r", "\r\n", ":", ": ", " #", "#", "---", "...", "- ", "? ", "|", ">", "'", `"`, `\`,
	"{", "}", "[", "]", ",", "*", "&", "!", "%", "@", "`", "a", "word", "0", ".", "é", "日本語", "😀", "\u00a0", "\u0085", "\u2028", "\u2029", "\ufeff", "\x00", "\x1b", "\x7f",
}

func TestEveryStringSurvivesKubernetes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		var text string
		for range random.IntN(5) {
			text += fragments[random.IntN(len(fragments))]
		}
		tree := node.Map().Set("value", node.Str(text)).Set("list", node.List(node.Str(text), node.List(node.Str(text)))).
			Set("keyed", node.Map().Set(text, node.Str("x")))
		want := map[string]any{"value": text, "list": []any{text, []any{text}}, "keyed": map[string]any{text: "x"}}

		// Once as we build it, and once more after passing through.
		encoded := tree.Encode()
		for _, document := range [][]byte{encoded, parse(t, string(encoded)).Encode(), tree.AppendJSON(nil)} {
			var got map[string]any
			unmarshal := func(data []byte, into any) error { return yaml.Unmarshal(data, into) }
			if document[0] == '{' {
				unmarshal = json.Unmarshal
			}
			if err := unmarshal(document, &got); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%q came back as %q (%v) from:\n%s", text, got, err, document)
			}
		}
	}
}

func TestScalarsMeanWhatKubernetesReads(t *testing.T) {
	for _, text := range strings.Split("on|'on'|No|y|!!str yes|012|0x1f|1_000|1e3|1.50|-0.5|08|~||2024-01-02|12:30|{b: , a: [1, {c: }]}|>\n  a\n   b\n  c\n", "|") {
		document := "v: " + text
		want, err := yaml.YAMLToJSON([]byte(document))
		if err != nil {
			t.Fatal(err)
		}
		n := parse(t, document)
		passedThrough, _ := yaml.YAMLToJSON(n.Encode())
		cloned, _ := yaml.YAMLToJSON(n.Clone().Encode())
		for _, got := range [][]byte{n.AppendJSON(nil), passedThrough, cloned} {
			if string(got) != string(want) {
				t.Errorf("%q gave %s, want %s", text, got, want)
			}
		}
	}
}

func TestMerge(t *testing.T) {
	const baseText = `{"a":{"b":1,"c":2},"d":[1,2],"e":"x"}`
	base := parse(t, baseText)
	merged := node.Merge(base, parse(t, "{a: {b: null, f: {g: null, h: 1}}, d: [3], missing: null}"))
	if got, want := string(merged.AppendJSON(nil)), `{"a":{"c":2,"f":{"h":1}},"d":[3],"e":"x"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := string(base.AppendJSON(nil)); got != baseText {
		t.Errorf("the base became %s", got)
	}
}

func TestEncodingDoesNotDependOnTheDocumentBefore(t *testing.T) {
	documents := []string{
		"a: |+\n  kept\n\n", "a: b\n# foot\n", "# head\na:\n- b # line\n- {c: [d]}\n", "a: b\n",
		"a:\n" + strings.Repeat("- b\n- {}\n- c: []\n", 2000),
	}
	for _, before := range documents {
		for _, want := range documents {
			parse(t, before).Encode()
			n := parse(t, want)
			var fresh strings.Builder
			encoder := yamlv3.NewEncoder(&fresh)
			encoder.SetIndent(2)
			encoder.CompactSeqIndent()
			if err := encoder.Encode(n.YAML()); err != nil {
				t.Fatal(err)
			}
			if got := string(n.Encode()); got != fresh.String() {
				t.Errorf("after %q got %q, want %q", before, got, fresh.String())
			}
		}
	}
}
