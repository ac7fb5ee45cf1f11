package decode

import (
	"reflect"
	"strings"
	"sync"
)

// Field is one field of an API type, as its struct tags describe it:
//
//	Replicas *int   `json:"replicas" min:"0"`
//	Engine   string `json:"engine" required:"true" enum:"fleet,argocd"`
//
// An embedded struct's fields count as the outer struct's own.
type Field struct {
	reflect.StructField
	Key      string
	Required bool
	// Enum lists the values of a string, or of a list's strings. Case is ignored on input.
	Enum []string
	// Min is the lowest value of an integer, as text.
	Min string
}

var fieldsByType sync.Map

// Fields returns the fields of a struct type.
func Fields(t reflect.Type) []Field {
	if cached, found := fieldsByType.Load(t); found {
		return cached.([]Field)
	}
	var fields []Field
	for _, f := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if key == "" || key == "-" {
			continue
		}
		field := Field{StructField: f, Key: key, Required: f.Tag.Get("required") == "true", Min: f.Tag.Get("min")}
		if enum := f.Tag.Get("enum"); enum != "" {
			field.Enum = strings.Split(enum, ",")
		}
		fields = append(fields, field)
	}
	fieldsByType.Store(t, fields)
	return fields
}
