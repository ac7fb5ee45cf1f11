// Package apidoc describes the intent kinds: as field help, JSON Schemas, CRDs and the field reference.
package apidoc

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/blueprint"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// The extensions of OpenAPI that CRDs use.
const (
	freeForm    = "x-kubernetes-preserve-unknown-fields"
	intOrString = "x-kubernetes-int-or-string"
)

// Kind is an intent kind with its schema.
type Kind struct {
	krm.Ref
	Description string
	// Spec is an OpenAPI v3 schema, as in a CRD.
	Spec *node.Node
}

// Describe returns the built-in kinds, and those that Blueprints define.
func Describe(builtIn []generators.Kind, blueprints []*blueprint.Blueprint) []Kind {
	var kinds []Kind
	for _, kind := range builtIn {
		kinds = append(kinds, Kind{
			Ref:         krm.Ref{APIVersion: kind.APIVersion, Kind: kind.Name},
			Description: strings.Replace(comments()[kind.Spec.String()], kind.Spec.Name(), kind.Name, 1),
			Spec:        schemaOf(kind.Spec, decode.Field{}, kind.Merged),
		})
	}
	for _, b := range blueprints {
		kinds = append(kinds, Kind{Ref: b.For, Description: b.For.Kind + " is defined by the Blueprint " + b.Name + ".", Spec: b.Schema.Clone()})
	}
	return kinds
}

// Object returns the schema of a whole object of the kind.
func (k Kind) Object() *node.Node {
	field := func(typeName, description string) *node.Node {
		return node.Map().Str("type", typeName).Str("description", description)
	}
	schema := field("object", k.Description).Set("properties", node.Map().
		Set("apiVersion", field("string", "")).Set("kind", field("string", "")).
		Set("metadata", field("object", "")).Set("spec", k.Spec))
	if k.Spec.Get("required") != nil {
		schema.Set("required", node.Strs("spec"))
	}
	return schema
}

// schemaOf mirrors package decode. Where values are merged, any may be inherited, and null removes one.
func schemaOf(t reflect.Type, field decode.Field, merged bool) *node.Node {
	schema := node.Map()
	_, isIntOrString := t.MethodByName("IntOrString")
	switch {
	case t == reflect.TypeFor[*node.Node]():
		schema.Bool(freeForm, true)
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem(), field, merged)
	case isIntOrString:
		schema.Bool(intOrString, true)
	case decode.IsText(t):
		schema.Str("type", "string").Set("enum", node.Strs(field.Enum...))
	case t.Kind() == reflect.Struct:
		addFields(schema.Str("type", "object"), t, merged)
	case t.Kind() == reflect.Map:
		schema.Str("type", "object").Set("additionalProperties", schemaOf(t.Elem(), field, merged).Flag("nullable", merged))
	case t.Kind() == reflect.Slice:
		schema.Str("type", "array").Set("items", schemaOf(t.Elem(), field, false))
	case t.Kind() == reflect.Bool:
		schema.Str("type", "boolean")
	default:
		schema.Str("type", "integer")
		if minimum, err := strconv.Atoi(field.Min); err == nil {
			schema.Int("minimum", minimum)
		}
	}
	return schema
}

func addFields(schema *node.Node, t reflect.Type, merged bool) {
	properties := node.Map()
	var required []string
	for _, field := range decode.Fields(t) {
		property := schemaOf(field.Type, field, merged).Flag("nullable", merged)
		properties.Set(field.Key, property.Str("description", fieldComment(t, field.StructField)))
		if field.Required && !merged {
			required = append(required, field.Key)
		}
	}
	schema.Set("required", node.Strs(required...)).Set("properties", properties.OrNil())
}
