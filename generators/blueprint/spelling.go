package blueprint

import (
	"cmp"
	"strconv"

	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/node"
)

// asDeclared returns n with the spellings that the built-in kinds accept: an unquoted 1.30
// where schema wants text, and "3" where it wants a whole number. The rest is for the checker.
func asDeclared(n, schema *node.Node, options decode.Options) *node.Node {
	switch wanted := schema.Text("type"); {
	case schema == nil:
	case n.IsMap():
		fields, properties := node.Map().From(n), schema.Get("properties").Finder()
		for key, value := range n.Entries() {
			_, property := properties(key.Value)
			fields.Add(key, asDeclared(value, cmp.Or(property, schema.Get("additionalProperties")), options))
		}
		return fields
	case n.IsList():
		items := node.List().From(n)
		for _, item := range n.Items() {
			items.Append(asDeclared(item, schema.Get("items"), options))
		}
		return items
	// A host that has retyped a value has lost its spelling.
	case wanted == "string" && n.IsScalar() && n.Type() != node.StringType && !options.Retyped:
		return node.Str(n.Value).From(n)
	case wanted == "integer" && n.Type() == node.StringType:
		if number, err := strconv.Atoi(n.Value); err == nil && strconv.Itoa(number) == n.Value {
			return node.Int(number).From(n)
		}
	}
	return n
}
