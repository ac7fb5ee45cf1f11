package apidoc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// Overview lists kinds, each with what it is for.
func Overview(kinds []Kind) string {
	var text strings.Builder
	for _, kind := range kinds {
		fmt.Fprintf(&text, "%s\t<%s>\n%s\n", kind.Kind, kind.APIVersion, wrap(kind.Description, "  "))
	}
	return text.String()
}

// Explain describes KIND or KIND.FIELD.FIELD as kubectl explain does. With recursive it lists every field below, by name and type.
func Explain(kinds []Kind, subject string, recursive bool) (string, error) {
	steps := strings.Split(strings.TrimSuffix(subject, "."), ".")
	kind, schema, err := findField(kinds, steps)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	fmt.Fprintf(&text, "GROUP:      %s\nKIND:       %s\nVERSION:    %s\n\n", kind.Group(), kind.Kind, kind.Version())
	if len(steps) > 1 {
		fmt.Fprintf(&text, "FIELD: %s <%s>\n\n", steps[len(steps)-1], typeName(schema))
	}
	fmt.Fprintf(&text, "DESCRIPTION:\n%s\n", wrap(cmp.Or(description(schema), kind.Description), "    "))
	if element(schema).Get("properties") != nil {
		text.WriteString("FIELDS:\n")
		writeFields(&text, schema, "  ", recursive)
	}
	return strings.TrimRight(text.String(), "\n") + "\n", nil
}

// Complete returns the subjects of Explain that start with typed, up to their next dot.
func Complete(kinds []Kind, typed string) []string {
	var subjects []string
	if dot := strings.LastIndexByte(typed, '.'); dot < 0 {
		for _, kind := range kinds {
			subjects = append(subjects, kind.Kind)
		}
	} else if _, schema, err := findField(kinds, strings.Split(typed[:dot], ".")); err == nil {
		for name := range element(schema).Get("properties").Fields() {
			subjects = append(subjects, typed[:dot+1]+name)
		}
	}
	return slices.DeleteFunc(subjects, func(subject string) bool { return !strings.HasPrefix(subject, typed) })
}

// findField returns the kind that the first step names, and the schema that the others lead to.
func findField(kinds []Kind, steps []string) (Kind, *node.Node, error) {
	kind, err := findKind(kinds, steps[0])
	if err != nil {
		return kind, nil, err
	}
	schema := kind.Object()
	for i, step := range steps[1:] {
		properties := element(schema).Get("properties")
		if schema = properties.Get(step); schema == nil {
			return kind, nil, fmt.Errorf("%s has no field %q%s", strings.Join(steps[:i+1], "."), step,
				suggest.DidYouMean(step, slices.Collect(maps.Keys(properties.TextMap()))))
		}
	}
	return kind, schema, nil
}

func findKind(kinds []Kind, name string) (Kind, error) {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		if strings.EqualFold(kind.Kind, name) || strings.EqualFold(kind.Kind+"s", name) {
			return kind, nil
		}
		names[i] = kind.Kind
	}
	return Kind{}, fmt.Errorf("unknown kind %q%s", name,
		cmp.Or(suggest.DidYouMean(name, names), ": for a kind that a Blueprint defines, add the Blueprint's path"))
}

func writeFields(text *strings.Builder, schema *node.Node, indent string, recursive bool) {
	for name, property := range element(schema).Get("properties").Fields() {
		fmt.Fprintf(text, "%s%s\t<%s>", indent, name, typeName(property))
		if isRequired(schema, name) {
			text.WriteString(" -required-")
		}
		text.WriteString("\n")
		if recursive {
			writeFields(text, property, indent+"  ", true)
		} else {
			text.WriteString(wrap(description(property), indent+"  ") + "\n")
		}
	}
}

// element looks through lists and maps, to the schema of what they hold.
func element(schema *node.Node) *node.Node {
	if inner := cmp.Or(schema.Get("items"), schema.Get("additionalProperties")); inner.IsMap() {
		return element(inner)
	}
	return schema
}

func isRequired(schema *node.Node, name string) bool {
	for _, required := range element(schema).Get("required").Items() {
		if required.Text() == name {
			return true
		}
	}
	return false
}

func typeName(schema *node.Node) string {
	switch {
	case schema.Get("items").IsMap():
		return "[]" + typeName(schema.Get("items"))
	case schema.Get("additionalProperties").IsMap():
		return "map[string]" + typeName(schema.Get("additionalProperties"))
	case schema.Get(intOrString).IsTrue():
		return "integer or string"
	}
	return cmp.Or(schema.Text("type"), "any")
}

// description returns a field's help, with the values and the default that its schema states.
func description(schema *node.Node) string {
	text := schema.Text("description")
	var options []string
	for _, option := range element(schema).Get("enum").Items() {
		options = append(options, option.Text())
	}
	if options != nil {
		text += " One of: " + strings.Join(options, ", ") + "."
	}
	if fallback := schema.Get("default"); fallback != nil {
		text += " The default is " + string(fallback.AppendJSON(nil)) + "."
	}
	return strings.TrimSpace(text)
}

func wrap(text, indent string) string {
	const width = 80
	var wrapped, line string
	for _, word := range strings.Fields(text) {
		if line != "" && len(indent)+len(line)+len(word) > width {
			wrapped, line = wrapped+indent+line[1:]+"\n", ""
		}
		line += " " + word
	}
	if line != "" {
		wrapped += indent + line[1:] + "\n"
	}
	return wrapped
}
