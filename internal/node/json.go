package node

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// AppendJSON appends n's canonical form: compact JSON with sorted keys, and
// only quotes, backslashes and control characters escaped.
//
// Template names are hashes of this form. Changing it replaces every machine.
func (n *Node) AppendJSON(out []byte) []byte {
	switch n.Type() {
	case MapType:
		var few [16]int
		order := few[:0]
		for i := 0; i < len(n.Content); i += 2 {
			order = append(order, i)
		}
		slices.SortFunc(order, func(a, b int) int { return strings.Compare(n.Content[a].Value, n.Content[b].Value) })
		out = append(out, '{')
		for position, i := range order {
			if position > 0 {
				out = append(out, ',')
			}
			out = append(appendJSONString(out, n.Content[i].Value), ':')
			out = (*Node)(n.Content[i+1]).AppendJSON(out)
		}
		return append(out, '}')
	case ListType:
		out = append(out, '[')
		for i, item := range n.Items() {
			if i > 0 {
				out = append(out, ',')
			}
			out = item.AppendJSON(out)
		}
		return append(out, ']')
	case StringType:
		return appendJSONString(out, n.Value)
	}
	switch value := n.Interface().(type) {
	case bool:
		return strconv.AppendBool(out, value)
	case int64:
		return strconv.AppendInt(out, value, 10)
	case float64:
		return strconv.AppendFloat(out, value, 'g', -1, 64)
	case string:
		return appendJSONString(out, value)
	}
	return append(out, "null"...)
}

// appendJSONString is ours because encoding/json's escapes have changed between Go releases.
func appendJSONString(out []byte, s string) []byte {
	out = append(out, '"')
	start := 0
	for i := range len(s) {
		c := s[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		out = append(out, s[start:i]...)
		start = i + 1
		switch c {
		case '"', '\\':
			out = append(out, '\\', c)
		case '\n':
			out = append(out, `\n`...)
		case '\t':
			out = append(out, `\t`...)
		default:
			out = fmt.Appendf(out, `\u%04x`, c)
		}
	}
	return append(append(out, s[start:]...), '"')
}

// Equal reports whether Kubernetes reads a and b as the same value.
func Equal(a, b *Node) bool { return bytes.Equal(a.AppendJSON(nil), b.AppendJSON(nil)) }

// Interface returns n as Kubernetes decodes it: nil, bool, int64, float64,
// string, []any or map[string]any.
func (n *Node) Interface() any {
	switch n.Type() {
	case MapType:
		fields := make(map[string]any, n.Len())
		for key, value := range n.Fields() {
			fields[key] = value.Interface()
		}
		return fields
	case ListType:
		items := make([]any, n.Len())
		for i, item := range n.Items() {
			items[i] = item.Interface()
		}
		return items
	case NullType:
		return nil
	case BoolType:
		return n.IsTrue()
	case IntType, FloatType:
		if i, ok := n.Integer(); ok {
			return i
		}
		if f, ok := n.number(); ok {
			if f == math.Trunc(f) && math.Abs(f) < 1<<53 {
				return int64(f)
			}
			return f
		}
	}
	return n.Value
}

// FromInterface is the reverse of Interface, with keys in order. Other types go through the YAML encoder.
func FromInterface(value any) (*Node, error) {
	switch value := value.(type) {
	case nil:
		return Null(), nil
	case string:
		return Str(value), nil
	case bool:
		return Bool(value), nil
	case int:
		return Int(value), nil
	case int64:
		return Int(int(value)), nil
	case []any:
		list := List()
		for _, item := range value {
			n, err := FromInterface(item)
			if err != nil {
				return nil, err
			}
			list.Append(n)
		}
		return list, nil
	case map[string]any:
		fields := Map()
		for _, key := range slices.Sorted(maps.Keys(value)) {
			n, err := FromInterface(value[key])
			if err != nil {
				return nil, err
			}
			fields.Add(Str(key), n)
		}
		return fields, nil
	}
	var n yaml.Node
	if err := n.Encode(value); err != nil {
		return nil, err
	}
	return (*Node)(&n).Clone(), nil
}
