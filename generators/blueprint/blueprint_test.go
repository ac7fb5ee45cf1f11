package blueprint_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// widgets returns a Blueprint whose resources start on line 20.
func widgets(resources string) string {
	return `apiVersion: clusterloom.dev/v1alpha1
kind: Blueprint
metadata: {name: widget}
spec:
  for: {apiVersion: example.com/v1, kind: Widget}
  schema:
    type: object
    properties:
      size: {type: integer, default: 3}
      note: {type: string}
      tags: {type: object, additionalProperties: {type: string}}
      limits:
        type: object
        properties: {cpu: {type: integer}}
      parts:
        type: array
        items: {type: object, properties: {name: {type: string}, enabled: {type: boolean, default: true}}}
  delimiters: ["{{", "}}"]
  resources:
` + resources
}

// yielding returns a Blueprint that yields one value, from line 24.
func yielding(template string) string {
	return widgets(`  - template:
      apiVersion: other.example/v1
      kind: Result
      metadata: {name: out}
      value: ` + strconv.Quote(template) + "\n")
}

const widget = `apiVersion: example.com/v1
kind: Widget
metadata: {name: w, labels: {env: prod}}
spec:
  tags: {b: "on", a: "x: {{ .spec.size }}\n- y"}
  parts: [{name: one}, {name: two, enabled: false}, {name: three}]
`

func TestValues(t *testing.T) {
	for template, want := range map[string]string{
		`{{ .spec.size }}`:                     `3`,
		`n{{ .spec.size }}`:                    `"n3"`,
		`{{ .spec.size | toString }}`:          `"3"`,
		`{{ .spec.tags.b }}`:                   `"on"`,
		`{{ .spec.tags.a }}`:                   `"x: {{ .spec.size }}\n- y"`,
		`{{ .metadata.labels }}`:               `{"env":"prod"}`,
		`{{ regexSplit "-+" "a--b" -1 }}`:      `["a","b"]`,
		`{{ without (list 1 2 3) 2 | uniq }}`:  `[1,3]`,
		`{{ "YQ==" | b64dec }}{{ atoi "07" }}`: `"a7"`,
		`{{ range $k, $v := .metadata.labels }}{{ $k }}={{ $v }}{{ end }}`: `"env=prod"`,
		`{{ .spec.note }}`:                                                            `null`,
		`{{ .spec.note | default "none" }}`:                                           `"none"`,
		`{{ .spec.limits.cpu | default 2 }}`:                                          `2`,
		`{{ if .spec.limits }}a{{ else }}b{{ end }}`:                                  `"b"`,
		`{{ keys .spec.tags }}`:                                                       `["a","b"]`,
		`{{ values (dict "b" 2 "a" 1) }}`:                                             `[1,2]`,
		`{{ repeat (add .spec.size 1) "-" }}`:                                         `"----"`,
		`{{ printf "%03d" .spec.size }}`:                                              `"003"`,
		`{{ (semver "v1.33.4").Minor }}`:                                              `33`,
		`{{ range .spec.parts }}{{ .name }} {{ end }}`:                                `"one two three "`,
		`{{ with .spec }}{{ $.metadata.name }}{{end}}`:                                `"w"`,
		`{{ toYaml .metadata.labels }}`:                                               `"env: prod"`,
		`{{ $_ := merge .metadata.labels (dict "x" "y") }}{{ len .metadata.labels }}`: `"1"`,
	} {
		got := pipelinetest.Render(t, yielding(template), widget).Get("Result", "out").Node.Get("value")
		if json := string(got.AppendJSON(nil)); json != want {
			t.Errorf("%s gave %s, want %s", template, json, want)
		}
	}
}

func TestTemplateErrorsNameTheLineAndTheInstance(t *testing.T) {
	for template, want := range map[string]string{
		`{{ .spec.sise }}`:                                   "the schema does not declare the field sise, did you mean size?",
		`{{ .spec.limits.cpus | default 1 }}`:                "the schema does not declare the field cpus, did you mean cpu?",
		`{{ range .spec.parts }}{{ .nme }}{{ end }}`:         "the schema does not declare the field nme, did you mean name?",
		`{{ .item }}`:                                        "there is no .item here",
		`a-{{ .spec.note }}`:                                 "an optional field has no value here",
		`{{ .spec.note | lower }}`:                           "an optional field has no value here",
		`a-{{ .spec.tags }}`:                                 "a map or a list cannot be part of a string",
		`{{ printf "%p" .spec.tags }}`:                       "error calling printf: a map or a list",
		`{{ printf "%d" "x" }}`:                              `error calling printf: the format "%d" does not fit`,
		`{{ .spec.note | quote }}`:                           "an optional field has no value here",
		`{{ println .spec.note }}`:                           "an optional field has no value here",
		`{{ add .spec.limits.cpu 1 }}`:                       "an optional field has no value here",
		`{{ b64dec "!" }}`:                                   "error calling b64dec: illegal base64",
		`{{ atoi "x" }}`:                                     "error calling atoi",
		`{{ regexFind (repeat 2000 "a") "a" }}`:              "error calling regexFind: the pattern is longer than the limit",
		`{{ regexMatch "a{999}b" (repeat 999999 "a") }}`:     "error calling regexMatch: the templates take more than the limit",
		`{{ regexFindAll "a.*b|a" (repeat 400000 "a") -1 }}`: "error calling regexFindAll: the templates take more than the limit",
		`{{ until 99999 | uniq }}`:                           "error calling uniq: the templates take more than the limit",
		`{{ $x := repeat 999999 "a" }}{{ range 9999 }}{{ if contains "b" $x }}{{ end }}{{ end }}`: "the templates take more than the limit",
		`{{ b64dec "/w==" }}`:                                         "a value is not valid UTF-8 text",
		`{{ repeat 2000000000 "x" }}`:                                 "error calling repeat: a value is larger than the limit",
		`{{ until 2000000000 }}`:                                      "error calling until: a value is larger than the limit",
		`{{ range 2000000000 }}{{ end }}`:                             "the templates take more than the limit",
		`{{ $x := "a" }}{{ range 99 }}{{ $x = cat $x $x }}{{ end }}`:  "a value is larger than the limit",
		`{{ $x := "a" }}{{ range 99 }}{{ $x = list $x $x }}{{ end }}`: "a value is larger than the limit",
	} {
		findings := pipelinetest.Run(t, yielding(template), widget).Findings()
		if !strings.HasPrefix(findings, "1.yaml:24:14: error: Blueprint widget: spec.resources[0].template.value: "+want) ||
			!strings.HasSuffix(findings, "(for Widget w at 2.yaml:1:1)\n") {
			t.Errorf("%s gave %q, want %q", template, findings, want)
		}
	}
}

func TestImpureFunctionsAreAbsent(t *testing.T) {
	for _, name := range strings.Fields("env expandenv now date ago randAlpha randInt randBytes uuidv4 shuffle getHostByName genCA bcrypt set unset osBase") {
		pipelinetest.Refuse(t, `1.yaml:24:14: error: Blueprint widget: spec.resources[0].template.value: function "`+name+`" not defined`,
			yielding("{{ "+name+" }}"))
	}
	pipelinetest.Refuse(t, "template and block are not available", yielding(`{{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }}`))
}

func TestForEachAndWhen(t *testing.T) {
	out := pipelinetest.Render(t, widget, widgets(`  - forEach: "{{ .spec.parts }}"
    when: "{{ .item.enabled }}"
    template: {apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .item.name }}-{{ .index }}"}}
  - forEach: "{{ .spec.tags }}"
    template: {apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .key }}"}, data: {"tag-{{ .key }}": "{{ .item }}"}}
  - template: {apiVersion: v1, kind: Namespace, metadata: {name: "{{ .metadata.name }}"}}
`))
	var names []string
	for _, o := range out.Objects {
		names = append(names, o.Name)
	}
	if got := strings.Join(names, " "); got != "one-0 three-2 a b w" {
		t.Errorf("yielded %s", got)
	}
	if got := string(out.Get("ConfigMap", "b").YAML); !strings.Contains(got, `tag-b: "on"`) {
		t.Errorf("got\n%s", got)
	}
	if out.Get("Namespace", "w").Annotation("helm.sh/resource-policy") != "keep" {
		t.Error("a Namespace can be pruned")
	}
}

func TestInstancesAsPeopleTypeThem(t *testing.T) {
	out := pipelinetest.Render(t, yielding(`{{ omit .spec "parts" }}`),
		"apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\nspec: {size: \"4\", note: 1.30, tags: {a: 012, b: no}}")
	if got, want := string(out.Get("Result", "out").Node.Get("value").AppendJSON(nil)), `{"note":"1.30","size":4,"tags":{"a":"012","b":"no"}}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMistakes(t *testing.T) {
	plain := yielding("x")
	pipelinetest.Refuse(t, "2.yaml:7:3: error: Widget w: spec.sise: unknown field, did you mean size?", plain, widget+"  sise: 1\n")
	pipelinetest.Refuse(t, "no Blueprint defines this kind, did you mean Widget?", plain, strings.Replace(widget, "Widget", "Widgit", 1))
	pipelinetest.Refuse(t, "defines Widget in example.com/v1", plain, strings.Replace(widget, "/v1", "/v2", 1))
	pipelinetest.Refuse(t, "Widget w: metadata.name: is already defined at 2.yaml:1:1", plain, widget, widget)
	pipelinetest.Refuse(t, "Widget is already defined by Blueprint", plain, strings.Replace(plain, "name: widget", "name: other", 1))
	pipelinetest.Refuse(t, "defines Widget in example.com/v1", plain, strings.Replace(widget, "/v1", "", 1))
	pipelinetest.Refuse(t, "must be true, false or a template", widgets("  - {when: [false], template: {}}\n"))
	pipelinetest.Refuse(t, "must be true, false or a template", widgets("  - {when: .spec.note, template: {}}\n"))
	pipelinetest.Refuse(t, "a Blueprint cannot yield its own kind: Widget w -> Widget w-w", widget,
		widgets(`  - template: {apiVersion: example.com/v1, kind: Widget, metadata: {name: "w-{{ .metadata.name }}"}}`))
	pipelinetest.Refuse(t, "2.yaml:20:97: error: Release r: spec.vrsion: unknown field, did you mean version? (from Widget w at 1.yaml:1:1)", widget,
		widgets(`  - template: {apiVersion: clusterloom.dev/v1alpha1, kind: Release, metadata: {name: r}, spec: {vrsion: 1}}`))
	pipelinetest.Refuse(t, "yield more than the limit", widget, widgets(`  - forEach: "{{ until 1000 }}"
    template: {apiVersion: v1, kind: ConfigMap, metadata: {name: "n{{ .index }}"}, data: {a: "`+strings.Repeat("x", 500_000)+`"}}`))
}

func FuzzTemplate(f *testing.F) {
	for _, seed := range []string{`{{ .spec.size }}`, `{{ range $i, $p := .spec.parts }}{{ $p.name | upper }}{{ end }}`,
		`{{ merge .spec.tags (dict "a" (until 3)) | toYaml | indent 2 }}`, `{{ untilStep 1 9 2 | chunk 2 }}`, `{{ (semver "1.2.3").Major | printf "%02d" }}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, template string) {
		first, second := pipelinetest.Run(t, yielding(template), widget), pipelinetest.Run(t, widget, yielding(template))
		if first.Report.Failed() != second.Report.Failed() || first.Stream() != second.Stream() {
			t.Errorf("two runs differ:\n%s\n%s", first.Stream(), second.Stream())
		}
	})
}
