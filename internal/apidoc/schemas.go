package apidoc

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/clusterloom/clusterloom/api/quickcreate"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// JSONSchema returns one JSON Schema for a file of any of kinds. It lets objects of other groups pass.
func JSONSchema(kinds []Kind) []byte {
	cases := node.List()
	for _, kind := range kinds {
		constant := func(value string) *node.Node { return node.Map().Str("const", value) }
		identity := node.Map().Set("required", node.Strs("apiVersion", "kind")).
			Set("properties", node.Map().Set("apiVersion", constant(kind.APIVersion)).Set("kind", constant(kind.Kind)))
		object := ToJSONSchema(kind.Object())
		object.Get("properties").Set("metadata", node.Map().Str("type", "object").Set("required", node.Strs("name"))).Set("status", node.Map())
		cases.Append(node.Map().Set("if", identity).Set("then", object))
	}
	// Examples give completion for the first two lines, without refusing other values.
	examples := func(of func(Kind) string) *node.Node {
		seen, list := map[string]bool{}, node.List()
		for _, kind := range kinds {
			if value := of(kind); !seen[value] {
				seen[value] = true
				list.Append(node.Str(value))
			}
		}
		return node.Map().Str("type", "string").Set("examples", list)
	}
	schema := node.Map().Str("$schema", "http://json-schema.org/draft-07/schema#").Str("title", "clusterloom intents").
		Set("properties", node.Map().
			Set("apiVersion", examples(func(k Kind) string { return k.APIVersion })).
			Set("kind", examples(func(k Kind) string { return k.Kind }))).
		Set("allOf", cases)
	var indented bytes.Buffer
	_ = json.Indent(&indented, schema.AppendJSON(nil), "", " ")
	return append(indented.Bytes(), '\n')
}

// ToJSONSchema spells out what a CRD's schema implies: closed objects, null, and integers or strings.
func ToJSONSchema(openAPI *node.Node) *node.Node {
	schema := node.Map()
	for keyword, value := range openAPI.Fields() {
		switch {
		case keyword == "properties":
			for name, property := range value.Fields() {
				schema.Ensure("properties").Set(name, ToJSONSchema(property))
			}
		case value.IsMap() && (keyword == "items" || keyword == "additionalProperties"):
			schema.Set(keyword, ToJSONSchema(value))
		case keyword == "exclusiveMinimum" || keyword == "exclusiveMaximum":
			if value.IsTrue() {
				schema.Set(keyword, openAPI.Get(strings.ToLower(strings.TrimPrefix(keyword, "exclusive"))))
			}
		case keyword != "nullable" && !strings.HasPrefix(keyword, "x-kubernetes-"):
			schema.Set(keyword, value.Clone())
		}
	}
	if openAPI.Text("type") == "object" && schema.Get("additionalProperties") == nil && !openAPI.Get(freeForm).IsTrue() {
		schema.Bool("additionalProperties", false)
	}
	if openAPI.Get(intOrString).IsTrue() {
		schema.Set("type", node.Strs("integer", "string"))
	}
	if types := schema.Get("type"); types != nil && openAPI.Get("nullable").IsTrue() {
		if !types.IsList() {
			types = node.List(types)
		}
		schema.Set("type", types.Append(node.Str("null")))
		if enum := schema.Get("enum"); enum != nil {
			enum.Append(node.Null())
		}
	}
	return schema
}

// CRDs returns a stream of CustomResourceDefinitions. They are for editors and other tools: no controller serves them.
func CRDs(kinds []Kind) []byte {
	var stream []byte
	for _, kind := range kinds {
		// The quick-creates have Verrazzano's own.
		if kind.APIVersion != quickcreate.APIVersion {
			stream = append(append(stream, "---\n"...), crd(kind).Encode()...)
		}
	}
	return stream
}

func crd(kind Kind) *node.Node {
	singular := strings.ToLower(kind.Kind)
	plural := singular + "s"
	if strings.HasSuffix(singular, "s") {
		plural = singular + "es"
	}
	version := node.Map().Str("name", kind.Version()).Bool("served", true).Bool("storage", true).
		Set("schema", node.Map().Set("openAPIV3Schema", kind.Object()))
	return krm.New("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", plural+"."+kind.Group()).
		Set("spec", node.Map().Str("group", kind.Group()).
			Set("names", node.Map().Str("kind", kind.Kind).Str("plural", plural).Str("singular", singular)).
			Str("scope", "Namespaced").Set("versions", node.List(version))).Node
}
