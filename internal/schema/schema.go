// Package schema validates YAML nodes against an OpenAPI v3 schema, with the
// verdicts that the Kubernetes API server gives under strict field validation.
//
// It walks the nodes itself, because the server's own validator is many times
// slower, works on maps that know no positions, and slows every start.
package schema

import (
	"regexp"
	"sync"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Schema is a compiled schema. It is safe for concurrent use.
type Schema struct {
	typeName string
	format   string
	nullable bool
	// open allows fields that the schema does not name.
	open bool
	// resource allows apiVersion, kind and metadata, and embedded also checks them.
	resource, embedded bool

	fallback *node.Node
	enum     []*node.Node
	rules    []*rule
	// verdicts holds what the rules say of each value seen, by its hash. Clusters mostly repeat each other.
	verdicts *sync.Map

	minimum, maximum           *float64
	exclusiveMin, exclusiveMax bool
	multipleOf                 *float64
	pattern                    func() (*regexp.Regexp, error)

	length, itemCount, fieldCount bounds

	properties map[string]*Schema
	// defaulted lists the properties that have a default, in the schema's order.
	defaulted  []string
	required   []string
	additional *Schema

	items    *Schema
	listType string
	listKeys []string

	allOf, anyOf, oneOf []*Schema
	not                 *Schema
}

// bounds limits a size. Its zero value allows any.
type bounds struct {
	min, max int
	hasMax   bool
}

// intOrString is the typeName of x-kubernetes-int-or-string.
const intOrString = "int-or-string"

// Violation is one reason to refuse a value, or a schema.
type Violation struct {
	// Path leads from the value's root to the field. A missing field's path ends in its name.
	Path node.Path
	// Node is the offending value, an unknown field's key, or the mapping that lacks a field.
	Node *node.Node
	// Message quotes no text from the value, except names and a mistyped choice.
	Message string
	Rule    string
}

// The rules of a Violation.
const (
	RuleUnknownField = "unknown-field"
	RuleSchema       = "schema"
	RuleCEL          = "cel"
	RuleMetadata     = "metadata"
	// RuleRange is for a number too large for its format. Not every API server refuses one, but no controller can read it.
	RuleRange = "number-range"
	// RuleNull is for the results of Nulls.
	RuleNull = "null-value"
	// RuleUndecided is no refusal: the schema holds a pattern or rule that cannot be run here.
	RuleUndecided = "undecided"
)

// field returns the schema of a mapping's field, or nil.
func (s *Schema) field(name string) *Schema {
	if property := s.properties[name]; property != nil {
		return property
	}
	return s.additional
}
