package decode

import (
	"encoding"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

var textUnmarshaler = reflect.TypeFor[encoding.TextUnmarshaler]()

// IsText reports whether values of t are written as a string.
func IsText(t reflect.Type) bool {
	return t.Kind() == reflect.String || t.Name() != "" && reflect.PointerTo(t).Implements(textUnmarshaler)
}

// hasForeignTag reports whether n has a tag that means nothing here, such as !vault.
func hasForeignTag(n *node.Node) bool {
	return n.Style&yaml.TaggedStyle != 0 && (!strings.HasPrefix(n.Tag, "!!") || n.Tag == "!!binary")
}

// text takes any scalar as it is spelled, so that an unquoted 1.30 or 012 keeps its meaning.
func (d *decoder) text(n *node.Node, target reflect.Value, field *Field) {
	switch {
	case n.IsMap() && n.Len() == 1:
		d.errorAt(n, `must be a string, not a map: put quotes around text that holds ": " or starts with "{"`)
		return
	case !n.IsScalar():
		d.expect(n, node.StringType)
		return
	case hasForeignTag(n):
		d.errorAt(n, "YAML takes %s for a tag, and drops it: put quotes around text that starts with !", n.Tag)
		return
	case d.Retyped && n.Type() == node.FloatType:
		d.errorAt(n, "kustomize has read this as the number %s, dropping any trailing zero: put it in quotes", n.Value)
		return
	}
	text := n.Value
	if field.Enum != nil {
		i := slices.IndexFunc(field.Enum, func(option string) bool { return strings.EqualFold(option, text) })
		if i < 0 {
			d.errorAt(n, "%q is not one of %s%s", text, strings.Join(field.Enum, ", "), suggest.DidYouMean(text, field.Enum))
			return
		}
		text = field.Enum[i]
	}
	if parser, ok := target.Addr().Interface().(encoding.TextUnmarshaler); !ok {
		target.SetString(text)
	} else if err := parser.UnmarshalText([]byte(text)); err != nil {
		d.errorAt(n, "%v", err)
	}
}

func (d *decoder) boolean(n *node.Node, target reflect.Value) {
	value, ok := node.ParseBool(n.Text())
	if !ok {
		d.errorAt(n, "must be true or false, not %s", describe(n))
	}
	target.SetBool(value)
}

func (d *decoder) integer(n *node.Node, target reflect.Value, field *Field) {
	value, err := strconv.ParseInt(n.Text(), 10, 32)
	digits := strings.TrimLeft(n.Text(), "+-")
	switch {
	case errors.Is(err, strconv.ErrRange):
		d.errorAt(n, "%s is out of range", n.Value)
	case err != nil:
		d.errorAt(n, "must be a whole number, not %s", describe(n))
	case digits[0] == '0' && (value > 7 || value < -7):
		d.errorAt(n, "%s may be octal or decimal: leave out the leading zero", n.Value)
	case field.Min != "" && isBelow(value, field.Min):
		d.errorAt(n, "must be at least %s, not %d", field.Min, value)
	default:
		target.SetInt(value)
	}
}

func isBelow(value int64, minimum string) bool {
	limit, err := strconv.ParseInt(minimum, 10, 64)
	return err == nil && value < limit
}

func describe(n *node.Node) string {
	switch n.Type() {
	case node.StringType:
		return strconv.Quote(n.Value)
	case node.MapType, node.ListType:
		return string(n.Type())
	}
	return n.Value
}
