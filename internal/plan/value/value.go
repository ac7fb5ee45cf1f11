// Package value reads, edits and compares decoded JSON: maps, lists and scalars, with nil for an absent field.
package value

import (
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/json"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Map is a JSON object.
type Map = map[string]any

// Any is the step of a pattern that stands for every key or item.
const Any = "*"

// Parse decodes JSON, with whole numbers as int64. It returns nil for anything else.
func Parse(text string) any {
	var v any
	if json.Unmarshal([]byte(text), &v) != nil {
		return nil
	}
	return v
}

// Get follows keys and list indexes. It returns nil if a step is missing.
func Get(v any, path ...string) any {
	for _, step := range path {
		switch parent := v.(type) {
		case Map:
			v = parent[step]
		case []any:
			i, err := strconv.Atoi(strings.Trim(step, "[]"))
			if err != nil || i < 0 || i >= len(parent) {
				return nil
			}
			v = parent[i]
		default:
			return nil
		}
	}
	return v
}

// As returns the T at path, or the zero T.
func As[T any](v any, path ...string) T {
	found, _ := Get(v, path...).(T)
	return found
}

// Set puts v at path, making the maps on the way that are missing.
func Set(root Map, path node.Path, v any) {
	var parent any = root
	for _, step := range path[:len(path)-1] {
		child := Get(parent, step)
		if fields, isMap := parent.(Map); isMap && child == nil {
			child = Map{}
			fields[step] = child
		}
		parent = child
	}
	if fields, isMap := parent.(Map); isMap {
		fields[path[len(path)-1]] = v
	}
}

// Take removes the field at path, and returns its value or nil.
func Take(root Map, path ...string) any {
	parent, key := As[Map](root, path[:len(path)-1]...), path[len(path)-1]
	taken := parent[key]
	delete(parent, key)
	return taken
}

// Each calls visit for every field that pattern names. Only lists match [Any].
func Each(v any, pattern node.Path, visit func(parent Map, key string)) {
	switch v := v.(type) {
	case Map:
		if child, found := v[pattern[0]]; found && len(pattern) == 1 {
			visit(v, pattern[0])
		} else if found {
			Each(child, pattern[1:], visit)
		}
	case []any:
		if pattern[0] == Any && len(pattern) > 1 {
			for _, item := range v {
				Each(item, pattern[1:], visit)
			}
		}
	}
}

// Within reports whether path is pattern, or lies below it.
func Within(path, pattern node.Path) bool {
	if len(path) < len(pattern) {
		return false
	}
	for i, step := range pattern {
		if step != Any && step != path[i] {
			return false
		}
	}
	return true
}

// IsEmpty reports whether v is a map or list with nothing in it.
func IsEmpty(v any) bool {
	switch v := v.(type) {
	case Map:
		return len(v) == 0
	case []any:
		return len(v) == 0
	}
	return false
}
