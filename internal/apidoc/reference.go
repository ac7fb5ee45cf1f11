package apidoc

import (
	"fmt"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Reference returns the field reference, in Markdown.
func Reference(kinds []Kind) []byte {
	r := reference{described: map[string]string{}}
	r.WriteString("# Field reference\n\n<!-- Generated from api/ by make generate. -->\n\n" +
		"Every field under each kind's `spec`. `clusterloom explain KIND.spec.FIELD` prints the same help. " +
		"In a path, `*` is any key of a map and `[]` any item of a list.\n")
	for _, kind := range kinds {
		fmt.Fprintf(&r, "\n## %s\n\n`%s`. %s\n\n| Field | Type | Meaning |\n|---|---|---|\n", kind.Kind, kind.APIVersion, kind.Description)
		r.kind = kind.Kind
		r.writeRows(kind.Spec, "")
	}
	return []byte(r.String())
}

type reference struct {
	strings.Builder
	kind string
	// described holds where each set of fields first appeared, so that it is listed once.
	described map[string]string
}

var markdownEscapes = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`)

func (r *reference) writeRows(schema *node.Node, prefix string) {
	for name, property := range element(schema).Get("properties").Fields() {
		path, meaning := prefix+name, markdownEscapes.Replace(description(property))
		if isRequired(schema, name) {
			meaning = "Required. " + meaning
		}
		fields := element(property).Get("properties")
		shape := string(fields.AppendJSON(nil))
		first, repeats := r.described[shape]
		if repeats {
			meaning += " Its fields are those of " + first + "."
		} else if fields != nil {
			r.described[shape] = "`" + path + "` in " + r.kind
		}
		fmt.Fprintf(r, "| `%s` | `%s` | %s |\n", path, typeName(property), meaning)
		if !repeats {
			r.writeRows(property, path+containers(property)+".")
		}
	}
}

// containers returns the steps from a field to the objects that it holds.
func containers(schema *node.Node) string {
	if items := schema.Get("items"); items.IsMap() {
		return "[]" + containers(items)
	}
	if values := schema.Get("additionalProperties"); values.IsMap() {
		return ".*" + containers(values)
	}
	return ""
}
