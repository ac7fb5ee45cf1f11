package decode_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

type spec struct {
	Version  string            `json:"version" required:"true"`
	Flavour  string            `json:"flavour" enum:"rke2,kubeadm"`
	Replicas int               `json:"replicas" min:"0"`
	Paused   bool              `json:"paused"`
	Labels   map[string]string `json:"labels"`
	Commands []string          `json:"commands"`
}

func run(text string, options decode.Options) (got spec, findings string) {
	var report finding.Report
	o := read.Objects([]read.File{{Name: "f", Text: "apiVersion: v1\nkind: K\nspec:\n  " + text}}, &report)[0]
	decode.Strict(report.About(o), node.At("spec"), &got, options)
	for _, f := range report.Findings() {
		findings += f.String() + "\n"
	}
	return got, findings
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	got, findings := run(`{version: 1.30, flavour: RKE2, replicas: "3", paused: yes, labels: {a: 012, b: on}, commands: [true]}`, decode.Options{})
	want := spec{"1.30", "rke2", 3, true, map[string]string{"a": "012", "b": "on"}, []string{"true"}}
	if !reflect.DeepEqual(got, want) || findings != "" {
		t.Errorf("got %+v, findings:\n%s", got, findings)
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"vrsion: a":                           "f:4:3: error: K: spec.vrsion: unknown field, did you mean version?",
		"{version: a, replicas:2}":            "f:4:16: error: K: spec.replicas:2: unknown field: put a space after the colon",
		"version: !vault a":                   "f:4:12: error: K: spec.version: YAML takes !vault for a tag, and drops it: put quotes around text that starts with !",
		"paused: true":                        "f:3:1: error: K: spec.version: is required",
		"version: a\n  replicas: 2.7":         "f:5:13: error: K: spec.replicas: must be a whole number, not 2.7",
		"version: a\n  replicas: 010":         "f:5:13: error: K: spec.replicas: 010 may be octal or decimal: leave out the leading zero",
		"version: a\n  replicas: -1":          "f:5:13: error: K: spec.replicas: must be at least 0, not -1",
		"version: a\n  flavour: rke":          `f:5:12: error: K: spec.flavour: "rke" is not one of rke2, kubeadm, did you mean rke2?`,
		"version: a\n  labels: {a: }":         "f:5:15: error: K: spec.labels.a: has no value",
		"version: a\n  commands: [echo a: b]": `f:5:14: error: K: spec.commands[0]: must be a string, not a map: put quotes around text that holds ": " or starts with "{"`,
		"version: [a]\n  paused: maybe": "f:4:12: error: K: spec.version: must be a string, not a list\n" +
			`f:5:11: error: K: spec.paused: must be true or false, not "maybe"`,
	} {
		if _, got := run(text, decode.Options{}); got != want+"\n" {
			t.Errorf("%q gave\n%swant\n%s", text, got, want)
		}
	}
}

func TestOptions(t *testing.T) {
	if _, got := run("labels: {a: null}", decode.Options{Partial: true}); got != "" {
		t.Errorf("partial input gave %s", got)
	}
	if _, got := run("version: 1.3", decode.Options{Retyped: true}); !strings.Contains(got, "put it in quotes") {
		t.Errorf("a retyped number gave %q", got)
	}
}
