package check_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
)

// check returns what the check command says of input, which findings call in.yaml.
func check(t *testing.T, input string, crds ...string) string {
	t.Helper()
	var options pipeline.Options
	var report finding.Report
	for i, text := range crds {
		file := read.Paths([]string{"-"}, strings.NewReader(text), &report)[0]
		options.CRDs = append(options.CRDs, read.File{Name: fmt.Sprintf("crds-%d.yaml", i+1), Text: file.Text})
	}
	objects := read.Objects([]read.File{{Name: "in.yaml", Text: input, Named: true}}, &report)
	counts := pipeline.Run(t.Context(), objects, &report, options).Checker.Summarize(finding.Info)
	var text strings.Builder
	for _, f := range report.Findings() {
		fmt.Fprintf(&text, "%s [%s]\n", f, f.Rule)
	}
	return text.String() + counts.String()
}

func expect(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

// crd returns a CRD that serves one version, whose spec has the given schema.
func crd(apiVersion, kind, spec string) string {
	group, version, _ := strings.Cut(apiVersion, "/")
	return fmt.Sprintf(`---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: %[4]ss.%[1]s
spec:
  group: %[1]s
  names: {kind: %[3]s, plural: %[4]ss}
  scope: Namespaced
  versions:
  - name: v0
    schema:
      openAPIV3Schema:
        type: object
    served: false
  - name: %[2]s
    schema:
      openAPIV3Schema:
        description: |
          Some text.

          openAPIV3Schema:
# A comment need not be indented.
        type: object
        properties:
          spec: %[5]s
          status: {type: object, properties: {ready: {type: boolean}}}
    served: true
    storage: true
    subresources:
      status: {}
      scale: {specReplicasPath: .spec.replicas}
`, group, version, kind, strings.ToLower(kind), spec)
}

var widgets = crd("example.com/v1", "Widget", "{type: object, properties: {size: {type: integer}, replicas: {type: integer}}}")

func widget(rest string) string {
	return "---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a}\n" + rest + "\n"
}

func TestCustomObjects(t *testing.T) {
	for input, want := range map[string]string{
		widget("spec: {size: 1}"):                            "1 valid",
		widget("spec: {sise: 1}"):                            "in.yaml:5:8: error: Widget a: spec.sise: unknown field, did you mean size? [unknown-field]",
		widget("spec: {size: big}"):                          "in.yaml:5:14: error: Widget a: spec.size: must be an integer, not a string [schema]",
		widget("spec: {replicas: -1}"):                       "spec.replicas: must be from 0 to 2147483647",
		widget("status: {ready: 1}"):                         "1 valid",
		widget("status: {redy: true}"):                       "status.redy: unknown field",
		widget("spec: {size: }"):                             "warning: Widget a: spec.size: is null, which server-side apply refuses",
		widget("sops: {}"):                                   "what SOPS has encrypted",
		strings.Replace(widget(""), "v1", "v0", 1):           "apiVersion: example.com/v0 is not served by the CRD in crds-1.yaml, only v1",
		strings.Replace(widget(""), "Widget", "Widgit", 1):   "in.yaml:3:7: warning: Widgit a: kind: unknown kind, did you mean Widget? [misspelt-kind]",
		strings.Replace(widget(""), "example", "exampel", 1): "apiVersion: unknown group, did you mean example.com? [misspelt-kind]",
		widget("spec:\n  size: ${SIZE}"):                     "must be an integer, but holds a variable that nothing has filled in",
		strings.Replace(widget(""), "Widget", "Gadget", 1):   "1 object unchecked (Gadget in example.com): no CRD: pass --crds PATH",
	} {
		expect(t, check(t, input, widgets), want)
	}
}

func TestCRDsAsUsersSaveThem(t *testing.T) {
	tree, err := read.Parse(read.Document{Text: widgets})
	if err != nil {
		t.Fatal(err)
	}
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(widgets)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"CRLF":                strings.ReplaceAll(widgets, "\n", "\r\n"),
		"BOM":                 "\ufeff" + widgets,
		"UTF-16":              string(wide),
		"JSON":                string(tree.AppendJSON(nil)),
		"List":                "apiVersion: v1\nkind: List\nitems:\n-" + strings.ReplaceAll(widgets[3:], "\n", "\n  "),
		"anchors":             strings.NewReplacer("plural: widgets", "plural: widgets, x: &int integer", "type: integer", "type: *int").Replace(widgets),
		"beside placeholders": "kind: Secret\ndata: {a: ${A:=b}}: c\n" + widgets,
	} {
		t.Run(name, func(t *testing.T) {
			got := check(t, widget("spec: {size: big}"), text)
			if expect(t, got, "must be an integer"); strings.Contains(got, "warning") {
				t.Error(got)
			}
		})
	}
}

func TestWhichCRDCounts(t *testing.T) {
	newer, input := strings.Replace(widgets, "size:", "colour:", 1), widget("spec: {colour: 1}")
	expect(t, check(t, input+widgets), "spec.colour: unknown field", "1 valid, 1 invalid")
	expect(t, check(t, input+widgets, newer), "2 valid, 0 invalid")
	expect(t, check(t, input, widgets, newer), "1 valid")
	expect(t, check(t, widget("spec: {colour: a}"), widgets, newer), "1 invalid")
}

func TestABrokenCRDLeavesObjectsUnchecked(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(widgets, "integer", "int", 1):                                                      "crds-1.yaml:16:5: warning: cannot use the schema of Widget v1: properties.spec.properties.size.type must be one of",
		strings.Replace(widgets, "served: true", "served: a: b", 1):                                        "crds-1.yaml:28: warning: cannot read a CRD: not valid YAML",
		strings.Replace(widgets, "integer", "integer, x-kubernetes-validations: [{rule: novel(self)}]", 1): "in.yaml:5:14: warning: Widget a: spec.size: the schema's rule novel(self) cannot be run",
		"kind: Other": "warning: the files of --crds hold no CRD",
	} {
		expect(t, check(t, widget("spec: {size: 1}"), text), want, "1 unchecked")
	}
}

func TestBuiltInKindsAndMetadata(t *testing.T) {
	for input, want := range map[string]string{
		"kind: Namespace\nmetadata: {name: a, creationTimestamp: null}\nstatus: {}":                                         "1 valid",
		"kind: Namespace\nmetadata: {name: a.b}":                                                                            "metadata.name: \"a.b\" is not valid: it must have lower-case letters, digits and '-'",
		"kind: Namespace\nmetadata: {}":                                                                                     "metadata.name: is required",
		"kind: Namespace\nmetadata: {name: a, lables: {}}":                                                                  "unknown field, did you mean labels?",
		"kind: Namespace\nmetadata: {name: a, labels: {a: 1.30}}":                                                           "metadata.labels.a: must be a string, not a number: put it in quotes [metadata]",
		"kind: Namespace\nmetadata: {name: a, labels: {a: b c}}":                                                            "metadata.labels.a: must have letters",
		"kind: Namespace\nmetadata: {name: a, annotations: {a/b/c: d}}":                                                     "in.yaml:3:35: error: Namespace a: metadata.annotations.a/b/c: the key must have",
		"kind: Namespace\nmetadata: {name: a, ownerReferences: [{name: b}]}":                                                "metadata.ownerReferences[0].uid: is required",
		"kind: Namespace\nmetadata: {name: a, annotations: {a: " + big(256<<10) + "}}":                                      "must have at most 262144 bytes in all",
		"kind: ConfigMap\nmetadata: {name: '${NAME}'}":                                                                      "nothing has filled in [unfilled-variable]\n1 object",
		"kind: ConfigMap\nmetadata: {name: a}\ndata: {run.sh: 'echo ${HOME}'}":                                              "1 valid",
		"kind: ConfigMap\nmetadata: {name: a}\ndata: {port: 80}":                                                            "data.port: must be a string",
		"kind: ConfigMap\nmetadata: {name: a}\ndata: {a: b}\nbinaryData: {a: YQ==}":                                         "binaryData.a: is also a key of data",
		"kind: ConfigMap\nmetadata: {name: a}\ndata: {a: " + big(1<<20+1) + "}":                                             "must hold at most 1048576 bytes",
		"kind: Secret\nmetadata: {name: a}\ndata: {a: \"YQ==\\n\", b: ''}":                                                  "1 valid",
		"kind: Secret\nmetadata: {name: a}\ndata: {a: hunter2!}":                                                            "in.yaml:4:11: error: Secret a: data: must be base64",
		"kind: Secret\nmetadata: {name: a}\ndata: {a: '${A}'}":                                                              "must be base64, but holds a variable",
		"kind: Secret\nmetadata: {name: a}\nstringData: {a: b,hunter2: 1}":                                                  "in.yaml:4:28: error: Secret a: stringData: must be a string",
		"kind: Secret\nmetadata: {name: a}\nhunter2: a":                                                                     "in.yaml:4:1: error: Secret a: unknown field",
		"kind: Secret\nmetadata: {name: a}\nstringdata: {}":                                                                 "unknown field, did you mean stringData?",
		"kind: Configmap\nmetadata: {name: a}":                                                                              "unknown kind, did you mean ConfigMap?",
		"kind: Config":                                                                                                      "keep it out of the input",
		"kind: Secret\nmetadata: {name: a}\nstringData: {password:hunter2}":                                                 "in.yaml:4:14: error: Secret a: stringData: a key must have",
		"kind: Secret\nmetadata: {name: a}\nstringData: hunter2":                                                            "stringData: must be a map",
		"kind: Secret\nmetadata: {name: a}\ntype: kubernetes.io/tls":                                                        "type: needs the key tls.key",
		"kind: Secret\nmetadata: {name: a}\ntype: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: hunter2}": "needs a JSON object",
		"kind: Pod\nmetadata: {name: a}":                                                                                    "1 valid",
	} {
		got := check(t, "apiVersion: v1\n"+input)
		if expect(t, got, want); strings.Contains(got, "hunter2") {
			t.Errorf("a Secret's data is printed:\n%s", got)
		}
	}
	expect(t, check(t, "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: 'system:A'}}"), "1 valid")
	expect(t, check(t, "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: '${A}'}}"), "[unfilled-variable]")
	expect(t, check(t, strings.Replace(widgets, "name: widgets.", "name: widget.", 1)), "metadata.name: must be widgets.example.com")
}

func TestStableKubernetesKinds(t *testing.T) {
	const deployment = `apiVersion: apps/v1
kind: Deployment
metadata: {name: a, creationTimestamp: null}
spec:
  replicas: 2
  strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
  template:
    metadata: {labels: {a: b}}
    spec:
      volumes: [{name: a, emptyDir: {}}]
      containers:
      - {name: a, env: null, resources: {limits: {cpu: 0.5, memory: 2Gi}}, livenessProbe: {httpGet: {port: web}}}
`
	edit := func(old, new string) string { return strings.Replace(deployment, old, new, 1) }
	for input, want := range map[string]string{
		deployment:                      "1 valid",
		edit("replicas", "replicaz"):    "in.yaml:5:3: error: Deployment a: spec.replicaz: unknown field, did you mean replicas?",
		edit("emptyDir", "emtpyDir"):    "volumes[0].emtpyDir: unknown field, did you mean emptyDir?",
		edit(": 2\n", ": '2'\n"):        "spec.replicas: must be an integer, not a string",
		edit("{a: b}", "{a: true}"):     "labels.a: must be a string",
		edit("2Gi", "2GB"):              "limits.memory: must be an amount such as 500m or 2Gi [schema]",
		edit("Deployment", "Deploymnt"): "unknown kind, did you mean Deployment?",
		edit("apps/v1", "apps/v1beta1"): "in.yaml:1:1: info: 1 object unchecked (Deployment in apps): not in a stable API",
		"{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.a}, spec: {service: {name: a}}}": "1 valid",
	} {
		expect(t, check(t, input), want)
	}
}

func big(size int) string { return strings.Repeat("a", size) }

func TestProxyPasswords(t *testing.T) {
	for spec, refused := range map[string]bool{
		`{proxy: {http: "http://me:hunter2@p:3128"}}`:                            true,
		`{httpsProxy: "me:hunter2@p"}`:                                           true,
		`{env: [{name: HTTP_PROXY, value: "http://me:hunter2/@p"}]}`:             true,
		`{content: "[Service]\nEnvironment=\"HTTP_PROXY=http://me:hunter2@p\""}`: true,
		`{commands: ["curl --proxy socks5://me:hunter2@[::1]:1080 u"]}`:          true,
		`{values: "a: b\n  # proxy: http://me:hunter2@p"}`:                       false,
		`{help: "set proxy http://<user>:<password>@host"}`:                      false,
		`{proxy: {contact: "mailto:ops@example.com"}}`:                           false,
		`{httpProxy: "http://me@p:3128"}`:                                        false,
		`{commands: ["export http_proxy=http://me:${PASSWORD}@p"]}`:              false,
		`{kubeProxy: {image: "kube-proxy:v1@sha256:0a"}}`:                        false,
		`{args: ["--image=example.com/kube-rbac-proxy:v1@sha256:0a"]}`:           false,
		`{repo: "ssh://git@example.com:22/proxy"}`:                               false,
	} {
		got := check(t, widget("spec: "+spec))
		if strings.Contains(got, "[proxy-password]") != refused || strings.Contains(got, "hunter2") {
			t.Errorf("%s: want refused=%v and no password in:\n%s", spec, refused, got)
		}
	}
	expect(t, check(t, "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {HTTP_PROXY: 'http://a:b@p'}}"), "1 valid")
}
