package schema

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Default returns value as the API server stores it: with defaults filled in,
// and without the null fields that the schema does not allow. A null or absent
// value takes the schema's own default.
//
// It changes nothing in value. The result shares nodes with value and with the
// schema, so clone it before changing it.
func (s *Schema) Default(value *node.Node) *node.Node {
	if s == nil {
		return value
	}
	if value == nil || value.IsNull() && !s.nullable {
		if s.fallback == nil {
			return value
		}
		value = s.fallback
	}
	switch {
	case value.IsMap():
		return s.defaultFields(value)
	case value.IsList():
		return s.defaultItems(value)
	}
	return value
}

func (s *Schema) defaultFields(value *node.Node) *node.Node {
	result := draft{original: value}
	for i := 0; i < len(value.Content); i += 2 {
		key, field := value.Content[i], (*node.Node)(value.Content[i+1])
		schema := s.field(key.Value)
		filled := schema.Default(field)
		dropped := schema != nil && !schema.nullable && filled.IsNull()
		if dropped || filled != field {
			result.diverge(i)
		}
		if !dropped {
			result.keep(key, filled.YAML())
		}
	}
	for _, name := range s.defaulted {
		if value.Get(name) == nil {
			result.diverge(len(value.Content))
			result.keep(node.Str(name).YAML(), s.properties[name].Default(nil).YAML())
		}
	}
	return result.node()
}

func (s *Schema) defaultItems(value *node.Node) *node.Node {
	result := draft{original: value}
	for i, item := range value.Items() {
		filled := s.items.Default(item)
		if filled != item {
			result.diverge(i)
		}
		result.keep(filled.YAML())
	}
	return result.node()
}

// Nulls returns the null fields that Default drops. Server-side apply refuses them instead.
func (s *Schema) Nulls(value *node.Node) []Violation {
	var t trail
	if value.HoldsNull() {
		s.findNulls(&t, value)
	}
	return t.violations
}

func (s *Schema) findNulls(t *trail, n *node.Node) {
	if s == nil {
		return
	}
	for name, value := range n.Fields() {
		t.enter(name)
		field := s.field(name)
		if field != nil && value.IsNull() && !field.nullable && field.fallback == nil {
			t.add(RuleNull, value, "is null, which server-side apply refuses: give it a value or remove it")
		}
		field.findNulls(t, value)
		t.leave()
	}
	for i, item := range n.Items() {
		t.enterItem(i)
		s.items.findNulls(t, item)
		t.leave()
	}
}

// draft copies a mapping or list only once it differs from the original.
type draft struct {
	original, changed *node.Node
}

// diverge starts the copy, from as much of the original's content as has been passed.
func (d *draft) diverge(passed int) {
	if d.changed == nil {
		changed := *d.original
		changed.Content = slices.Grow(slices.Clip(changed.Content[:passed]), len(changed.Content)-passed+4)
		d.changed = &changed
	}
}

func (d *draft) keep(content ...*yaml.Node) {
	if d.changed != nil {
		d.changed.Content = append(d.changed.Content, content...)
	}
}

func (d *draft) node() *node.Node {
	if d.changed != nil {
		return d.changed
	}
	return d.original
}
