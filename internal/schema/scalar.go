package schema

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/kube-openapi/pkg/validation/strfmt"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/prose"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

func (s *Schema) allowsType(n *node.Node) bool {
	if s.typeName == "" {
		return true
	}
	if s.typeName == quantity && !n.IsNull() {
		_, err := resource.ParseQuantity(strings.TrimSpace(n.Text()))
		_, isNumber := numberOf(n)
		return err == nil || isNumber
	}
	switch n.Type() {
	case node.NullType:
		return s.nullable
	case node.MapType:
		return s.typeName == "object"
	case node.ListType:
		return s.typeName == "array"
	case node.BoolType:
		return s.typeName == "boolean"
	case node.StringType:
		return s.typeName == "string" || s.typeName == intOrString
	}
	switch n.Interface().(type) {
	case int64:
		return s.typeName == "integer" || s.typeName == "number" || s.typeName == intOrString
	case float64:
		return s.typeName == "number"
	}
	return false
}

func (s *Schema) wrongType(n *node.Node) string {
	want := map[string]node.Type{
		"array": node.ListType, "boolean": node.BoolType, "integer": node.IntType, "number": node.FloatType,
		"object": node.MapType, "string": node.StringType, intOrString: "an integer or a string",
		quantity: "an amount such as 500m or 2Gi",
	}[s.typeName]
	switch got := n.Type(); {
	case got == want:
		return "is out of range"
	case krm.HasVariable(n.Text()):
		return fmt.Sprintf("must be %s, but %s", want, krm.Unfilled)
	case s.typeName == quantity:
		return "must be " + string(want)
	case want == node.StringType && n.IsScalar():
		return fmt.Sprintf("must be a string, not %s: put it in quotes", got)
	default:
		return fmt.Sprintf("must be %s, not %s", want, got)
	}
}

func (v *validator) enum(s *Schema, n *node.Node) {
	isText := n.Type() == node.StringType
	if slices.ContainsFunc(s.enum, func(option *node.Node) bool {
		if isText {
			return option.Value == n.Value && option.Type() == node.StringType
		}
		return node.Equal(option, n)
	}) {
		return
	}
	options := make([]string, len(s.enum))
	for i, option := range s.enum {
		if options[i] = option.Text(); options[i] == "" {
			options[i] = string(option.AppendJSON(nil))
		}
	}
	v.fail(n, "%s", notAmong(n, options))
}

func notAmong(n *node.Node, options []string) string {
	message := "must be one of " + strings.Join(options, ", ")
	if n.Type() == node.StringType && n.Value != "" {
		message += suggest.DidYouMean(n.Value, options)
	}
	return message
}

func (v *validator) size(n *node.Node, size int, limits bounds, unit string) {
	switch {
	case size == 0 && limits.min == 1:
		v.fail(n, "must not be empty")
	case size < limits.min:
		v.fail(n, "must have at least %s, not %d", prose.Count(limits.min, unit), size)
	case limits.hasMax && size > limits.max:
		v.fail(n, "must have at most %s, not %d", prose.Count(limits.max, unit), size)
	}
}

func (v *validator) text(s *Schema, n *node.Node) {
	if s.length != (bounds{}) {
		v.size(n, utf8.RuneCountInString(n.Value), s.length, "character")
	}
	if s.pattern != nil {
		if pattern, err := s.pattern(); err != nil {
			v.add(RuleUndecided, n, "the schema's pattern cannot be run: "+err.Error())
		} else if !pattern.MatchString(n.Value) {
			v.fail(n, "must match %s", pattern)
		}
	}
	// The API server ignores a format that it does not know.
	if s.format != "" && strfmt.Default.ContainsName(s.format) && !strfmt.Default.Validates(s.format, n.Value) {
		v.fail(n, "must be in the format %s", s.format)
	}
}

func numberOf(n *node.Node) (float64, bool) {
	switch value := n.Interface().(type) {
	case int64:
		return float64(value), true
	case float64:
		return value, true
	}
	return 0, false
}

func (v *validator) number(s *Schema, n *node.Node) {
	value, _ := numberOf(n)
	limit := func(relation string, bound float64) {
		v.fail(n, "must be %s %s", relation, strconv.FormatFloat(bound, 'f', -1, 64))
	}
	switch {
	case s.minimum != nil && s.exclusiveMin && value <= *s.minimum:
		limit("above", *s.minimum)
	case s.minimum != nil && value < *s.minimum:
		limit("at least", *s.minimum)
	case s.maximum != nil && s.exclusiveMax && value >= *s.maximum:
		limit("below", *s.maximum)
	case s.maximum != nil && value > *s.maximum:
		limit("at most", *s.maximum)
	case s.typeName == "integer" && s.format == "int32" && (value < math.MinInt32 || value > math.MaxInt32),
		s.typeName == "number" && s.format == "float" && math.Abs(value) > math.MaxFloat32:
		v.add(RuleRange, n, "does not fit in 32 bits")
	case s.multipleOf != nil && !isWhole(value / *s.multipleOf):
		limit("a multiple of", *s.multipleOf)
	}
}

// isWhole allows for the error in dividing by a fraction such as 0.1.
func isWhole(f float64) bool { return math.Abs(f-math.Round(f)) < 1e-9 }
