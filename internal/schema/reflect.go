package schema

import (
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// quantity is the typeName of an amount such as 500m or 1.5.
const quantity = "quantity"

// OfResource returns the schema of a built-in kind, from the Go type into which the API server decodes it.
// That decides which fields exist and their types, and takes null anywhere. It leaves the object's own metadata to Metadata.
func OfResource(t reflect.Type) *Schema {
	s := reflector{}.schema(t)
	s.properties["metadata"] = anything()
	return s
}

// reflector holds the schema of each struct so far, since many recur.
type reflector map[reflect.Type]*Schema

func anything() *Schema { return &Schema{nullable: true, open: true} }

func typed(name, format string) *Schema {
	return &Schema{typeName: name, format: format, nullable: true}
}

func (r reflector) schema(t reflect.Type) *Schema {
	switch t {
	case reflect.TypeFor[resource.Quantity]():
		return typed(quantity, "")
	case reflect.TypeFor[intstr.IntOrString]():
		return typed(intOrString, "")
	case reflect.TypeFor[metav1.Time](), reflect.TypeFor[metav1.MicroTime]():
		return typed("string", "date-time")
	case reflect.TypeFor[metav1.Duration](), reflect.TypeFor[[]byte]():
		return typed("string", "")
	case reflect.TypeFor[runtime.RawExtension](), reflect.TypeFor[metav1.FieldsV1]():
		return anything()
	}
	switch t.Kind() {
	case reflect.Pointer:
		return r.schema(t.Elem())
	case reflect.String:
		return typed("string", "")
	case reflect.Bool:
		return typed("boolean", "")
	case reflect.Int32, reflect.Int64:
		return typed("integer", t.Kind().String())
	case reflect.Slice:
		return &Schema{typeName: "array", nullable: true, items: r.schema(t.Elem())}
	case reflect.Map:
		return &Schema{typeName: "object", nullable: true, additional: r.schema(t.Elem())}
	case reflect.Struct:
		if r[t] == nil {
			r[t] = &Schema{typeName: "object", nullable: true, properties: map[string]*Schema{}}
			r.addFields(r[t], t)
		}
		return r[t]
	default:
		return anything()
	}
}

func (r reflector) addFields(s *Schema, t reflect.Type) {
	for field := range t.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "" && field.Anonymous:
			r.addFields(s, field.Type)
		case name != "" && name != "-":
			s.properties[name] = r.schema(field.Type)
		}
	}
}
