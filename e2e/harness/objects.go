package harness

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	k8syaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// Object is a YAML mapping as Kubernetes reads it. Every number is a float64.
type Object map[string]any

// Objects is the content of a YAML stream.
type Objects []Object

// Parse reads a YAML stream, leaving out empty documents. A duplicate key fails
// the test.
func Parse(t testing.TB, stream string) Objects {
	t.Helper()
	var objects Objects
	reader := k8syaml.NewYAMLReader(bufio.NewReader(strings.NewReader(stream)))
	for {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return objects
		}
		var object Object
		if err == nil {
			err = yaml.UnmarshalStrict(document, &object)
		}
		if err != nil {
			t.Fatalf("%v in:\n%.2000s", err, document)
		}
		if len(object) > 0 {
			objects = append(objects, object)
		}
	}
}

// Load parses a file or, in order of their paths, the .yaml files under a directory.
func Load(t testing.TB, path string) Objects {
	t.Helper()
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return Parse(t, ReadFile(t, path))
	}
	var objects Objects
	files := ReadFiles(t, path)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, ".yaml") {
			objects = append(objects, Parse(t, files[name])...)
		}
	}
	return objects
}

// Get returns the value at a path of keys and list indexes, or nil:
// Get("spec", "subnets", "0", "id").
func (o Object) Get(path ...string) any {
	var value any = map[string]any(o)
	for _, step := range path {
		switch parent := value.(type) {
		case map[string]any:
			value = parent[step]
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(parent) {
				return nil
			}
			value = parent[i]
		default:
			return nil
		}
	}
	return value
}

// Text returns the string at a path, or "".
func (o Object) Text(path ...string) string {
	text, _ := o.Get(path...).(string)
	return text
}

// Map returns the mapping at a path, or nil. Changing it changes o.
func (o Object) Map(path ...string) Object {
	mapping, _ := o.Get(path...).(map[string]any)
	return mapping
}

// List returns the mappings in the list at a path.
func (o Object) List(path ...string) Objects {
	var objects Objects
	items, _ := o.Get(path...).([]any)
	for _, item := range items {
		if mapping, ok := item.(map[string]any); ok {
			objects = append(objects, mapping)
		}
	}
	return objects
}

func (o Object) APIVersion() string { return o.Text("apiVersion") }
func (o Object) Kind() string       { return o.Text("kind") }
func (o Object) Name() string       { return o.Text("metadata", "name") }
func (o Object) Namespace() string  { return o.Text("metadata", "namespace") }

// Group returns the API group, which is empty for the core group.
func (o Object) Group() string {
	if group, _, ok := strings.Cut(o.APIVersion(), "/"); ok {
		return group
	}
	return ""
}

// ID identifies the object in a cluster, as "Kind.group namespace/name".
func (o Object) ID() string {
	return objectID(o.Group(), o.Kind(), o.Namespace(), o.Name())
}

func objectID(group, kind, namespace, name string) string {
	return strings.TrimSuffix(kind+"."+group, ".") + " " + strings.TrimPrefix(namespace+"/"+name, "/")
}

// Where returns the objects for which keep is true.
func (objects Objects) Where(keep func(Object) bool) Objects {
	return slices.DeleteFunc(slices.Clone(objects), func(o Object) bool { return !keep(o) })
}

// OfKind returns the objects of one kind.
func (objects Objects) OfKind(kind string) Objects {
	return objects.Where(func(o Object) bool { return o.Kind() == kind })
}

// Find returns the one object with this kind and name.
func (objects Objects) Find(t testing.TB, kind, name string) Object {
	t.Helper()
	found := objects.OfKind(kind).Where(func(o Object) bool { return o.Name() == name })
	if len(found) != 1 {
		t.Fatalf("want one %s named %s, found %d among:\n%s", kind, name, len(found), strings.Join(objects.IDs(), "\n"))
	}
	return found[0]
}

// IDs returns the sorted [Object.ID] of every object.
func (objects Objects) IDs() []string {
	ids := make([]string, len(objects))
	for i, o := range objects {
		ids[i] = o.ID()
	}
	slices.Sort(ids)
	return ids
}

// YAML returns the objects as a stream.
func (objects Objects) YAML(t testing.TB) string {
	t.Helper()
	var stream strings.Builder
	for _, o := range objects {
		document, err := yaml.Marshal(o)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&stream, "---\n%s", document)
	}
	return stream.String()
}

// MustEqual fails the test unless got and want hold the same objects, in any order.
func MustEqual(t testing.TB, got, want Objects) {
	t.Helper()
	if diff := cmp.Diff(want.IDs(), got.IDs()); diff != "" {
		t.Fatalf("the sets of objects differ (-want +got):\n%s", diff)
	}
	byID := func(a, b Object) int { return strings.Compare(a.ID(), b.ID()) }
	got = slices.SortedStableFunc(slices.Values(got), byID)
	for i, object := range slices.SortedStableFunc(slices.Values(want), byID) {
		if diff := cmp.Diff(object, got[i]); diff != "" {
			t.Errorf("%s differs (-want +got):\n%s", object.ID(), diff)
		}
	}
}
