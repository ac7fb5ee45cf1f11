package apidoc_test

//go:generate env UPDATE_GOLDEN=1 go test -count=1 -run TestGeneratedFilesAreCurrent

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"

	"github.com/clusterloom/clusterloom/internal/apidoc"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
)

const root = "../.."

func TestGeneratedFilesAreCurrent(t *testing.T) {
	kinds := apidoc.Describe(pipeline.Kinds(), nil)
	for name, want := range map[string][]byte{
		"docs/reference.md":               apidoc.Reference(kinds),
		"schemas/clusterloom.schema.json": apidoc.JSONSchema(kinds),
		"schemas/crds.yaml":               apidoc.CRDs(kinds),
	} {
		path := filepath.Join(root, name)
		if os.Getenv("UPDATE_GOLDEN") != "" {
			if err := os.WriteFile(path, want, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale (%v): run make generate", name, err)
		}
	}
}

func TestEveryFieldHasHelp(t *testing.T) {
	for _, kind := range apidoc.Describe(pipeline.Kinds(), nil) {
		if kind.Description == "" {
			t.Errorf("%s has no comment", kind.Kind)
		}
		kind.Spec.Walk(func(path node.Path, schema *node.Node) bool {
			for name, property := range schema.Get("properties").Fields() {
				if property.IsMap() && property.Text("description") == "" {
					t.Errorf("%s: %s.%s has no comment", kind.Kind, path, name)
				}
			}
			return true
		})
	}
}

// editorSchema compiles the JSON Schema with a validator that is not ours.
func editorSchema(t *testing.T) func(document []byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(apidoc.JSONSchema(apidoc.Describe(pipeline.Kinds(), nil))))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(document []byte) error {
		var value any
		if err := yaml.Unmarshal(document, &value); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
}

func TestEditorsAcceptEveryExample(t *testing.T) {
	validate, report := editorSchema(t), &finding.Report{}
	objects := read.Objects(read.Paths([]string{filepath.Join(root, "examples")}, nil, report), report)
	if len(objects) < 50 {
		t.Fatalf("read only %d objects: %v", len(objects), report.Findings())
	}
	for _, o := range objects {
		if err := validate(o.Node.Encode()); err != nil {
			t.Errorf("%s: %v", report.Files.Locate(o.Node.Pos()), err)
		}
	}
}

func TestEditorsMarkMistakes(t *testing.T) {
	validate := editorSchema(t)
	for spec, want := range map[string]string{
		"{pools: {a: {replica: 3}}}":    "replica",
		"{pools: {a: {replicas: 2.7}}}": "integer",
		"{distribution: k3s}":           "rke2",
	} {
		err := validate([]byte("{apiVersion: clusterloom.dev/v1alpha1, kind: WorkloadCluster, metadata: {name: a}, spec: " + spec + "}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error that mentions %s", spec, err, want)
		}
	}
}
