package schema

import (
	"regexp"
	"slices"
	"sync"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// Compile reads a schema that a user wrote. The schema is nil if anything is
// wrong with it, and then the violations' paths and nodes lead into n.
func Compile(n *node.Node) (*Schema, []Violation) {
	c := compiler{thorough: true}
	return c.result(c.compile(n, false))
}

// CompileResource reads the schema of a whole object from a CRD. It leaves
// patterns and rules until a value needs them, which most never do, and leaves
// the object's own metadata to Metadata.
func CompileResource(n *node.Node) (*Schema, []Violation) {
	var c compiler
	s := c.compile(n, false)
	s.resource, s.embedded = true, false
	if metadata := s.properties["metadata"]; metadata != nil {
		metadata.open = true
	}
	return c.result(s)
}

type compiler struct {
	trail
	// thorough also finds the mistakes that only the author of a schema cares about.
	thorough bool
}

func (c *compiler) result(s *Schema) (*Schema, []Violation) {
	if len(c.violations) > 0 {
		return nil, c.violations
	}
	return s, nil
}

var (
	typeNames = []string{"array", "boolean", "integer", "number", "object", "string"}
	// remarks are the keywords that do not bear on a value.
	remarks  = []string{"description", "example", "externalDocs", "title", "x-kubernetes-map-type"}
	keywords = []string{
		"additionalProperties", "allOf", "anyOf", "default", "enum", "exclusiveMaximum", "exclusiveMinimum", "format",
		"items", "maxItems", "maxLength", "maxProperties", "maximum", "minItems", "minLength", "minProperties", "minimum",
		"multipleOf", "not", "nullable", "oneOf", "pattern", "properties", "required", "type", "uniqueItems",
		"x-kubernetes-embedded-resource", "x-kubernetes-int-or-string", "x-kubernetes-list-map-keys",
		"x-kubernetes-list-type", "x-kubernetes-preserve-unknown-fields", "x-kubernetes-validations",
	}
)

// compile reads one schema. A branch of allOf, anyOf, oneOf or not only adds limits: it needs no type and names not all fields.
func (c *compiler) compile(n *node.Node, branch bool) *Schema {
	s := &Schema{open: branch}
	if !c.expect(n, node.MapType) {
		return s
	}
	before := len(c.violations)
	for key, value := range n.Entries() {
		if !value.IsNull() {
			c.enter(key.Value)
			c.keyword(s, key, value, branch)
			c.leave()
		}
	}
	if s.open && s.items != nil {
		s.items.open = true
	}
	if c.thorough && !branch && len(c.violations) == before {
		c.review(s, n)
	}
	return s
}

func (c *compiler) keyword(s *Schema, key, value *node.Node, branch bool) {
	switch key.Value {
	case "type":
		if name := c.choice(value, typeNames...); s.typeName == "" {
			s.typeName = name
		}
	case "x-kubernetes-int-or-string":
		if c.flag(value) {
			s.typeName = intOrString
		}
	case "x-kubernetes-preserve-unknown-fields":
		s.open = c.flag(value) || branch
	case "x-kubernetes-embedded-resource":
		s.embedded = c.flag(value)
		s.resource = s.embedded
	case "nullable":
		s.nullable = c.flag(value)
	case "format":
		s.format = c.text(value)
	case "default":
		s.fallback = value.Clone()
	case "enum":
		s.enum = each(c, value, (*node.Node).Clone)
	case "x-kubernetes-validations":
		s.rules, s.verdicts = each(c, value, c.rule), &sync.Map{}
	case "minimum":
		s.minimum = c.number(value)
	case "maximum":
		s.maximum = c.number(value)
	case "exclusiveMinimum":
		s.exclusiveMin = c.flag(value)
	case "exclusiveMaximum":
		s.exclusiveMax = c.flag(value)
	case "multipleOf":
		if s.multipleOf = c.number(value); s.multipleOf != nil && *s.multipleOf <= 0 {
			c.fail(value, "must be above 0")
		}
	case "pattern":
		s.pattern = c.pattern(value)
	case "minLength":
		s.length.min = c.count(value)
	case "maxLength":
		s.length.max, s.length.hasMax = c.count(value), true
	case "minItems":
		s.itemCount.min = c.count(value)
	case "maxItems":
		s.itemCount.max, s.itemCount.hasMax = c.count(value), true
	case "minProperties":
		s.fieldCount.min = c.count(value)
	case "maxProperties":
		s.fieldCount.max, s.fieldCount.hasMax = c.count(value), true
	case "properties":
		c.properties(s, value, branch)
	case "required":
		s.required = each(c, value, c.text)
	case "additionalProperties":
		if value.Type() != node.BoolType {
			s.additional = c.compile(value, branch)
		} else if value.IsTrue() {
			// The API server refuses the fields of a mapping here, which a user's own schema would not mean.
			s.additional = &Schema{nullable: true, open: branch || c.thorough}
		}
	case "items":
		s.items = c.compile(value, branch)
	case "uniqueItems":
		if c.flag(value) {
			s.listType = "set"
		}
	case "x-kubernetes-list-type":
		s.listType = c.choice(value, "atomic", "map", "set")
	case "x-kubernetes-list-map-keys":
		s.listKeys = each(c, value, c.text)
	case "allOf":
		s.allOf = each(c, value, c.branch)
	case "anyOf":
		s.anyOf = each(c, value, c.branch)
	case "oneOf":
		s.oneOf = each(c, value, c.branch)
	case "not":
		s.not = c.branch(value)
	default:
		if c.thorough && !slices.Contains(remarks, key.Value) {
			c.fail(key, "unknown keyword%s", suggest.DidYouMean(key.Value, slices.Concat(keywords, remarks)))
		}
	}
}

func (c *compiler) branch(n *node.Node) *Schema { return c.compile(n, true) }

func (c *compiler) properties(s *Schema, n *node.Node, branch bool) {
	if !c.expect(n, node.MapType) {
		return
	}
	s.properties = make(map[string]*Schema, n.Len())
	for name, value := range n.Fields() {
		c.enter(name)
		property := c.compile(value, branch)
		c.leave()
		s.properties[name] = property
		if property.fallback != nil {
			s.defaulted = append(s.defaulted, name)
		}
	}
}

// review finds what makes a schema useless although each keyword is right.
func (c *compiler) review(s *Schema, n *node.Node) {
	switch {
	case s.typeName == "" && !s.open:
		c.failField("type", n, "is required")
	case s.typeName == "array" && s.items == nil:
		c.failField("items", n, "is required for an array")
	case s.listType == "map" && len(s.listKeys) == 0:
		c.failField("x-kubernetes-list-map-keys", n, "is required for a list of type map")
	case s.fallback != nil:
		for _, violation := range s.Validate(s.fallback) {
			violation.Path = slices.Concat(c.path().Key("default"), violation.Path)
			c.violations = append(c.violations, violation)
		}
	}
	for i, name := range s.required {
		if s.field(name) == nil && !s.open && !s.resource {
			c.failField("required", n.Get("required").Item(i), "%s is not among the properties%s", name, s.nearestField(name))
		}
	}
}

func (c *compiler) pattern(n *node.Node) func() (*regexp.Regexp, error) {
	text := c.text(n)
	compile := sync.OnceValues(func() (*regexp.Regexp, error) { return regexp.Compile(text) })
	if c.thorough {
		if _, err := compile(); err != nil {
			c.fail(n, "%v", err)
		}
	}
	return compile
}

func each[T any](c *compiler, list *node.Node, read func(*node.Node) T) []T {
	if !c.expect(list, node.ListType) {
		return nil
	}
	values := make([]T, list.Len())
	for i, item := range list.Items() {
		c.enterItem(i)
		values[i] = read(item)
		c.leave()
	}
	return values
}

func (c *compiler) expect(n *node.Node, want node.Type) bool {
	if n.Type() != want {
		c.fail(n, "must be %s, not %s", want, n.Type())
	}
	return n.Type() == want
}

func (c *compiler) flag(n *node.Node) bool { return c.expect(n, node.BoolType) && n.IsTrue() }

// text takes any scalar, because a bare y or n among field names is a boolean to YAML.
func (c *compiler) text(n *node.Node) string {
	if !n.IsScalar() {
		c.expect(n, node.StringType)
	}
	return n.Text()
}

func (c *compiler) choice(n *node.Node, options ...string) string {
	if !slices.Contains(options, n.Text()) {
		c.fail(n, "%s", notAmong(n, options))
	}
	return n.Text()
}

func (c *compiler) number(n *node.Node) *float64 {
	value, ok := numberOf(n)
	if !ok {
		c.fail(n, "must be a number")
		return nil
	}
	return &value
}

func (c *compiler) count(n *node.Node) int {
	count, ok := n.Interface().(int64)
	if !ok || count < 0 {
		c.fail(n, "must be a whole number, 0 or more")
	}
	return int(count)
}
