package schema

import (
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// Validate returns every reason to refuse value, once it has its defaults. It changes nothing in value.
func (s *Schema) Validate(value *node.Node) []Violation {
	v := validator{trail: trail{steps: make([]step, 0, 12)}}
	v.value(s, s.Default(value))
	return v.violations
}

type validator struct {
	trail
	// malformed counts the values of a wrong type and the missing fields. A rule would only trip over them.
	malformed int
}

func (v *validator) value(s *Schema, n *node.Node) {
	if !s.allowsType(n) {
		v.malformed++
		v.fail(n, "%s", s.wrongType(n))
		return
	}
	if len(s.enum) > 0 {
		v.enum(s, n)
	}
	before := v.malformed
	switch n.Type() {
	case node.NullType:
		return
	case node.MapType:
		v.fields(s, n)
	case node.ListType:
		v.items(s, n)
	case node.StringType:
		v.text(s, n)
	case node.IntType, node.FloatType:
		v.number(s, n)
	case node.BoolType:
	}
	v.branches(s, n)
	if len(s.rules) > 0 && v.malformed == before {
		v.rules(s, n)
	}
}

func (v *validator) fields(s *Schema, n *node.Node) {
	v.size(n, n.Len(), s.fieldCount, "field")
	for key, value := range n.Entries() {
		v.enter(key.Value)
		switch field := s.field(key.Value); {
		case s.embedded && key.Value == "metadata":
			v.metadata(value, krm.PathSegment)
		case field != nil:
			v.value(field, value)
		case !s.open && (!s.resource || !isResourceField(key.Value)):
			v.add(RuleUnknownField, key, "unknown field"+s.nearestField(key.Value))
		}
		v.leave()
	}
	v.require(n, s.required...)
	if s.embedded {
		v.typeMeta(n)
	}
}

func isResourceField(name string) bool {
	return name == "apiVersion" || name == "kind" || name == "metadata"
}

func (s *Schema) nearestField(name string) string {
	return suggest.DidYouMean(name, slices.Collect(maps.Keys(s.properties)))
}

func (v *validator) require(n *node.Node, names ...string) {
	for _, name := range names {
		if n.Get(name) == nil {
			v.malformed++
			v.failField(name, n, "is required")
		}
	}
}

func (v *validator) items(s *Schema, n *node.Node) {
	v.size(n, n.Len(), s.itemCount, "item")
	items := s.items
	if items == nil {
		items = &Schema{nullable: true, open: s.open}
	}
	for i, item := range n.Items() {
		v.enterItem(i)
		v.value(items, item)
		v.leave()
	}
	if n.Len() > 1 && (s.listType == "set" || s.listType == "map") {
		v.unique(s, n)
	}
}

// unique reports the items of a set that repeat another, and those of a map that repeat its keys.
func (v *validator) unique(s *Schema, list *node.Node) {
	first := make(map[string]int, list.Len())
	var identity []byte
	for i, item := range list.Items() {
		identity = identity[:0]
		what := ""
		if s.listType == "set" {
			identity = item.AppendJSON(identity)
		} else {
			what = "the " + strings.Join(s.listKeys, " and ") + " of "
			for _, key := range s.listKeys {
				identity = append(item.Get(key).AppendJSON(identity), ',')
			}
		}
		earlier, repeated := first[string(identity)]
		if !repeated {
			first[string(identity)] = i
			continue
		}
		v.enterItem(i)
		v.fail(item, "repeats %sitem %s", what, node.IndexStep(earlier))
		v.leave()
	}
}

func (v *validator) branches(s *Schema, n *node.Node) {
	for _, branch := range s.allOf {
		v.value(branch, n)
	}
	if len(s.anyOf) > 0 && !slices.ContainsFunc(s.anyOf, func(branch *Schema) bool { return branch.allows(n) }) {
		v.fail(n, "must fit one of these: %s", objections(s.anyOf, n))
	}
	fitting := 0
	for _, branch := range s.oneOf {
		if branch.allows(n) {
			fitting++
		}
	}
	switch {
	case len(s.oneOf) > 0 && fitting == 0:
		v.fail(n, "must fit one of these: %s", objections(s.oneOf, n))
	case fitting > 1:
		v.fail(n, "must fit only one of the schema's alternatives, but fits %d%s", fitting, requiredBy(s.oneOf...))
	}
	if s.not != nil && s.not.allows(n) {
		v.fail(n, "has a form that the schema rules out%s", requiredBy(s.not))
	}
}

func (s *Schema) allows(n *node.Node) bool { return s.allowsType(n) && len(s.objections(n)) == 0 }

func (s *Schema) objections(n *node.Node) []Violation {
	var v validator
	v.value(s, n)
	return v.violations
}

// objections gives each branch's first reason to refuse n.
func objections(branches []*Schema, n *node.Node) string {
	reasons := make([]string, len(branches))
	for i, branch := range branches {
		first := branch.objections(n)[0]
		reasons[i] = strings.TrimSpace(first.Path.String() + " " + first.Message)
	}
	return strings.Join(reasons, "; or ")
}

// requiredBy names the fields that tell branches apart, in brackets, if there are any.
func requiredBy(branches ...*Schema) string {
	var names []string
	for _, branch := range branches {
		if len(branch.required) > 0 {
			names = append(names, strings.Join(branch.required, " with "))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return " (" + strings.Join(names, ", ") + ")"
}
