package clusterctl_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

func TestStoredTextSurvivesRewritingAsABlock(t *testing.T) {
	pieces := []string{"a: b", " ", "  ", "\n", "\n", "\r\n", "\t", "%", "%20", "---", "...", "#", "é", "😀", "\ufeff", "\u2028", "\u0085", "\u00a0", "\x00", "\ufffd", "<<<<<<< x"}
	random := rand.New(rand.NewPCG(4, 4))
	for range 5000 {
		var content string
		for range 1 + random.IntN(8) {
			content += pieces[random.IntN(len(pieces))]
		}
		file := clusterctl.Store(content)
		written := string(node.Map().Str("text", file.Text).Encode())
		if strings.Contains(file.Text, "\n") && !strings.HasPrefix(written, "text: |") || strings.Contains(written, " \n") {
			t.Fatalf("%q is not stored as a tidy block:\n%s", content, written)
		}
		for _, saved := range []string{strings.ReplaceAll(written, "\n", "\r\n"), strings.TrimSuffix(written, "\n"), written + "\n\n"} {
			parsed, err := read.Parse(read.Document{Text: saved})
			if err != nil {
				t.Fatalf("%q: %v", content, err)
			}
			file.Text = parsed.Text("text")
			if got, err := clusterctl.Load(file); err != nil || got != content {
				t.Fatalf("%q came back from %q as %q, %v", content, saved, got, err)
			}
		}
	}
}

// Repositories hold this form, so it must load for good.
func TestStoredForm(t *testing.T) {
	for content, want := range map[string]v1alpha1.ProviderFile{
		"a: 5%\n":    {Text: "a: 5%\n"},
		"a: 5% \r\n": {Encoding: "percent", Text: "a: 5%25 %0D\n"},
	} {
		got := clusterctl.Store(content)
		if want.SHA256 = got.SHA256; got != want {
			t.Errorf("%q is stored as %+v, want %+v", content, got, want)
		}
	}
	const sumOfABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	if got, err := clusterctl.Load(v1alpha1.ProviderFile{SHA256: sumOfABC, Encoding: "percent", Text: "a%62c"}); got != "abc" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestVariables(t *testing.T) {
	got := clusterctl.Variables(`${A} ${ B } ${C:=c} ${D=d} ${E:-e} ${F:=} ${G:=""} ${H/#x/y} $I $(J) $${K} $$${L} ${C} ${A:=late} ${open`)
	want := []clusterctl.Variable{{Name: "A"}, {Name: "B"}, {"C", "c"}, {"D", "d"}, {"E", "e"}, {Name: "F"}, {"G", `""`}, {"H", "#x/y"}, {Name: "L"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNamespaceIsFoundHoweverItIsWritten(t *testing.T) {
	const decoy = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: decoy}\ndata:\n  a: |\n    ---\n    kind: Namespace\n---\n"
	for _, namespace := range []string{
		"kind: Namespace\nmetadata: {name: here}",
		"metadata:\r\n  name: here\r\nkind: \"Namespace\" # ours\r\n",
		`{"kind": "Namespace", "metadata": {"name": "here"}}`,
	} {
		if got := clusterctl.Namespace(decoy+namespace).Text("metadata", "name"); got != "here" {
			t.Errorf("found %q in %q", got, namespace)
		}
	}
}
