package e2e

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

type mutator struct{ *rand.Rand }

func pickOne[T any](m mutator, options ...T) T { return options[m.IntN(len(options))] }

// fieldSlot is a field of a mapping, which may be absent so far.
type fieldSlot struct {
	parent map[string]any
	key    string
	schema harness.Object
}

// mutant returns a copy of an object with a name of its own and one random change.
func (m mutator) mutant(t *testing.T, from original, number int) harness.Object {
	o := harness.Parse(t, harness.Objects{from.object}.YAML(t))[0]
	metadata := o.Map("metadata")
	metadata["name"] = fmt.Sprint("mutant-", number)
	present, absent := fieldSlots(o, from.schema)
	present = slices.DeleteFunc(present, func(s fieldSlot) bool {
		return s.parent["metadata"] != nil && s.parent["kind"] != nil && s.key != "spec" && s.key != "data"
	})
	ruled := slices.DeleteFunc(slices.Clone(absent), func(s fieldSlot) bool { return s.schema["x-kubernetes-validations"] == nil })
	switch roll := m.IntN(100); {
	case roll < 2:
		o["apiVersion"] = strings.TrimPrefix(o.Group()+"/v1alpha3", "/")
	case roll < 12 || len(present) == 0:
		key := pickOne(m, "name", "labels", "annotations", "finalizers", "ownerReferences", "lables", "generateName")
		metadata[key] = pickOne[any](m, m.text(), map[string]any{m.text(): m.junk()}, map[string]any{"a": m.text()}, []any{m.text()})
	case roll < 22 && len(ruled) > 0:
		s := pickOne(m, ruled...)
		s.parent[s.key] = m.value(s.schema, 3)
	case roll < 60 && len(absent) > 0:
		s := pickOne(m, absent...)
		s.parent[s.key] = m.value(s.schema, 3)
	default:
		m.spoil(pickOne(m, present...))
	}
	return o
}

// fieldSlots lists the fields that a mapping has outside its own metadata, and those that its schema would also allow.
func fieldSlots(fields map[string]any, schema harness.Object) (present, absent []fieldSlot) {
	for _, key := range slices.Sorted(maps.Keys(schema.Map("properties"))) {
		if fields[key] == nil && key != "status" {
			absent = append(absent, fieldSlot{fields, key, schema.Map("properties", key)})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		inner := schema.Map("properties", key)
		present = append(present, fieldSlot{fields, key, inner})
		values := []any{fields[key]}
		if items, isList := fields[key].([]any); isList {
			values, inner = items, inner.Map("items")
		}
		for _, value := range values {
			if mapping, ok := value.(map[string]any); ok && (key != "metadata" || fields["kind"] == nil) {
				has, lacks := fieldSlots(mapping, inner)
				present, absent = append(present, has...), append(absent, lacks...)
			}
		}
	}
	return present, absent
}

func (m mutator) spoil(s fieldSlot) {
	old := s.parent[s.key]
	items, isList := old.([]any)
	switch roll := m.IntN(6); {
	case isList && len(items) > 0 && roll < 3:
		s.parent[s.key] = append(items, pickOne(m, items[0], items[0], m.junk()))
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
	return pickOne(m, "", "a", "a", "Name", "a b", "a_b", "example.com/a", "-a", "${NAME}", "5m", "40%", "10.0.0.0/16",
		"2027-01-01T00:00:00Z", "YQ==", "é", strings.Repeat("a", 64), strings.Repeat("a", 300))
}

func (m mutator) junk() any {
	return pickOne[any](m, nil, true, 0, -1, 1.5, 1<<40, m.text(), m.text(), []any{}, []any{"a"}, map[string]any{}, map[string]any{"a": "b"})
}

// value returns a value that mostly has the right type, so that it reaches the finer rules of its schema.
func (m mutator) value(schema harness.Object, depth int) any {
	if options, ok := schema["enum"].([]any); ok && m.IntN(4) > 0 {
		return pickOne(m, options...)
	}
	switch schema.Text("type") {
	case "string":
		return m.text()
	case "integer":
		return pickOne(m, 0, 1, 1, 100, -1, 70000, 1<<40)
	case "boolean":
		return m.IntN(2) == 0
	case "array":
		first := m.value(schema.Map("items"), depth)
		return pickOne(m, []any{}, []any{first}, []any{first}, []any{first, first}, []any{first, m.value(schema.Map("items"), depth)})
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
