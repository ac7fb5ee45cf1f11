package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// checkedCRDs holds the providers of the intents whose objects are mutated.
var checkedCRDs = []string{
	"releases/cluster-api/v1.14.0", "releases/bootstrap-kubeadm/v1.14.0", "releases/control-plane-kubeadm/v1.14.0",
	"releases/bootstrap-rke2/v0.25.0", "releases/control-plane-rke2/v0.25.0",
	"releases/infrastructure-aws/v2.11.1", "releases/infrastructure-docker/v1.14.0",
	"crds/capv-v1.16.1.yaml", "crds/capm3-v1.13.2.yaml", "crds/caaph-v0.6.4.yaml", "crds/fleet-v0.16.1.yaml",
	"crds/capoci-v0.24.0.yaml", "crds/capocne-bootstrap-v1.7.0.yaml", "crds/capocne-controlplane-v1.7.0.yaml",
}

const mutantCount = 1500

// ownRules go beyond the API server. docs/check.md lists them.
var ownRules = []string{
	"dangling-reference", "duplicate", "machine-label", "proxy-password", "selector-mismatch", "selector-overlap",
}

// sharedRules are ours too, but the API server enforces them in some fields or releases.
var sharedRules = []string{"number-range", "unfilled-variable"}

// TestCheckAgreesWithTheAPIServer sends the same mutated objects to check and to a real API server.
func TestCheckAgreesWithTheAPIServer(t *testing.T) {
	var crds harness.Objects
	args := []string{"check", "-", "--format", "json", "--strict"}
	for _, path := range checkedCRDs {
		crds = append(crds, harness.Load(t, harness.Upstream(t, path)).OfKind("CustomResourceDefinition")...)
		args = append(args, "--crds", harness.Upstream(t, path))
	}
	originals, needed := mutable(t, crds)
	server := harness.StartAPIServer(t)
	server.InstallCRDs(t, needed)

	m := mutator{rand.New(rand.NewPCG(6, 1))}
	mutants, lines := make(harness.Objects, mutantCount), make([]string, mutantCount)
	for i := range mutants {
		mutants[i] = m.mutant(t, originals[i%len(originals)], i)
		line, _ := json.Marshal(mutants[i])
		lines[i] = "--- " + string(line)
	}
	result := harness.Command{Stdin: strings.Join(lines, "\n")}.Run(t, harness.Binary(t), args...).MustExit(t, 1)
	var outcome struct {
		Findings []struct {
			Rule, Field, Message string
			Line                 int
		}
		Summary struct{ Unchecked int }
	}
	if err := json.Unmarshal([]byte(result.Stdout), &outcome); err != nil || outcome.Summary.Unchecked > 0 {
		t.Fatalf("%v, or objects were left unchecked: %s", err, result)
	}
	refusals, excused, byRule := map[int][]string{}, map[int]bool{}, map[string]int{}
	for _, f := range outcome.Findings {
		byRule[f.Rule]++
		if slices.Contains(sharedRules, f.Rule) {
			excused[f.Line-1] = true
		} else if !slices.Contains(ownRules, f.Rule) {
			refusals[f.Line-1] = append(refusals[f.Line-1], f.Field+": "+f.Message)
		}
	}
	refused := 0
	for i, mutant := range mutants {
		err := server.DryRun(mutant)
		if err != nil {
			refused++
		}
		if missed, extra := err != nil && refusals[i] == nil && !excused[i], err == nil && refusals[i] != nil; missed || extra {
			t.Errorf("the API server says %.600v\ncheck says %q\n%.3000s", err, refusals[i], lines[i])
		}
	}
	t.Logf("%d kinds; the API server refused %d of %d mutants; findings by rule: %v", len(needed), refused, len(mutants), byRule)
	if refused < len(mutants)/4 || refused > len(mutants)*9/10 {
		t.Error("the mutations are too one-sided to prove anything")
	}
	for _, rule := range []string{"schema", "unknown-field", "cel", "metadata", "null-value", "unserved-version"} {
		if byRule[rule] == 0 {
			t.Errorf("no mutant breaks the rule %s", rule)
		}
	}
}

// original is a rendered object with its schema, which is nil for a built-in kind.
type original struct{ object, schema harness.Object }

// mutable returns the rendered objects that crds or Kubernetes itself can judge, and the CRDs that they need.
func mutable(t *testing.T, crds harness.Objects) (originals []original, needed harness.Objects) {
	objects := harness.Parse(t, `{apiVersion: v1, kind: Secret, metadata: {namespace: clusters}, type: kubernetes.io/basic-auth, data: {username: YQ==}, stringData: {a: b}}`)
	for _, name := range []string{"rke2-aws", "on-premises", "eks", "ocne", "delivery"} {
		objects = append(objects, harness.Render(t, harness.Upstream(t, "..", "intents", name+".yaml"))...)
	}
	byKind := map[string]harness.Object{}
	for _, o := range objects {
		if o.Group() == "" {
			originals = append(originals, original{object: o})
		}
		for _, crd := range crds {
			for _, version := range crd.List("spec", "versions") {
				if crd.Text("spec", "group")+"/"+version.Text("name") == o.APIVersion() && crd.Text("spec", "names", "kind") == o.Kind() && version["served"] == true {
					originals = append(originals, original{o, version.Map("schema", "openAPIV3Schema")})
					byKind[crd.Name()] = crd
				}
			}
		}
	}
	return originals, slices.Collect(maps.Values(byKind))
}

type mutator struct{ *rand.Rand }

func oneOf[T any](m mutator, options ...T) T { return options[m.IntN(len(options))] }

// slot is a field of a mapping, which may be absent so far.
type slot struct {
	parent map[string]any
	key    string
	schema harness.Object
}

// mutant returns a copy of an object with a name of its own and one random change.
func (m mutator) mutant(t *testing.T, from original, number int) harness.Object {
	o := harness.Parse(t, harness.Objects{from.object}.YAML(t))[0]
	metadata := o.Map("metadata")
	metadata["name"] = fmt.Sprint("mutant-", number)
	present, absent := slots(o, from.schema)
	present = slices.DeleteFunc(present, func(s slot) bool {
		return s.parent["metadata"] != nil && s.parent["kind"] != nil && s.key != "spec" && s.key != "data"
	})
	ruled := slices.DeleteFunc(slices.Clone(absent), func(s slot) bool { return s.schema["x-kubernetes-validations"] == nil })
	switch roll := m.IntN(100); {
	case roll < 2:
		o["apiVersion"] = strings.TrimPrefix(o.Group()+"/v1alpha3", "/")
	case roll < 12 || len(present) == 0:
		key := oneOf(m, "name", "labels", "annotations", "finalizers", "ownerReferences", "lables", "generateName")
		metadata[key] = oneOf[any](m, m.text(), map[string]any{m.text(): m.junk()}, map[string]any{"a": m.text()}, []any{m.text()})
	case roll < 22 && len(ruled) > 0:
		s := oneOf(m, ruled...)
		s.parent[s.key] = m.value(s.schema, 3)
	case roll < 60 && len(absent) > 0:
		s := oneOf(m, absent...)
		s.parent[s.key] = m.value(s.schema, 3)
	default:
		m.spoil(oneOf(m, present...))
	}
	return o
}

// slots lists the fields that a mapping has outside its own metadata, and those that its schema would also allow.
func slots(fields map[string]any, schema harness.Object) (present, absent []slot) {
	for _, key := range slices.Sorted(maps.Keys(schema.Map("properties"))) {
		if fields[key] == nil && key != "status" {
			absent = append(absent, slot{fields, key, schema.Map("properties", key)})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		inner := schema.Map("properties", key)
		present = append(present, slot{fields, key, inner})
		values := []any{fields[key]}
		if items, isList := fields[key].([]any); isList {
			values, inner = items, inner.Map("items")
		}
		for _, value := range values {
			if mapping, ok := value.(map[string]any); ok && (key != "metadata" || fields["kind"] == nil) {
				has, lacks := slots(mapping, inner)
				present, absent = append(present, has...), append(absent, lacks...)
			}
		}
	}
	return present, absent
}

func (m mutator) spoil(s slot) {
	old := s.parent[s.key]
	items, isList := old.([]any)
	switch roll := m.IntN(6); {
	case isList && len(items) > 0 && roll < 3:
		s.parent[s.key] = append(items, oneOf(m, items[0], items[0], m.junk()))
	case roll == 0:
		delete(s.parent, s.key)
	case roll == 1:
		delete(s.parent, s.key)
		s.parent[s.key+"s"] = old
	case roll == 2:
		s.parent[s.key] = m.value(s.schema, 2)
	default:
		s.parent[s.key] = m.junk()
	}
}

func (m mutator) text() string {
	return oneOf(m, "", "a", "a", "Name", "a b", "a_b", "example.com/a", "-a", "${NAME}", "5m", "40%", "10.0.0.0/16",
		"2027-01-01T00:00:00Z", "YQ==", "é", strings.Repeat("a", 64), strings.Repeat("a", 300))
}

func (m mutator) junk() any {
	return oneOf[any](m, nil, true, 0, -1, 1.5, 1<<40, m.text(), m.text(), []any{}, []any{"a"}, map[string]any{}, map[string]any{"a": "b"})
}

// value returns a value that mostly has the right type, so that it reaches the finer rules of its schema.
func (m mutator) value(schema harness.Object, depth int) any {
	if options, ok := schema["enum"].([]any); ok && m.IntN(4) > 0 {
		return oneOf(m, options...)
	}
	switch schema.Text("type") {
	case "string":
		return m.text()
	case "integer":
		return oneOf(m, 0, 1, 1, 100, -1, 70000, 1<<40)
	case "boolean":
		return m.IntN(2) == 0
	case "array":
		first := m.value(schema.Map("items"), depth)
		return oneOf(m, []any{}, []any{first}, []any{first}, []any{first, first}, []any{first, m.value(schema.Map("items"), depth)})
	case "object":
		fields := map[string]any{}
		required, _ := schema["required"].([]any)
		properties := schema.Map("properties")
		for _, key := range slices.Sorted(maps.Keys(properties)) {
			if slices.Contains(required, any(key)) && m.IntN(10) > 0 || depth > 0 && m.IntN(len(properties)) < 2 {
				fields[key] = m.value(properties.Map(key), depth-1)
			}
		}
		if values := schema.Map("additionalProperties"); values != nil {
			fields["a"] = m.value(values, depth-1)
		}
		return fields
	}
	return m.junk()
}
