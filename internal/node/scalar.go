package node

import (
	"math"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	strTag   = "!!str"
	intTag   = "!!int"
	floatTag = "!!float"
	boolTag  = "!!bool"
	nullTag  = "!!null"
)

// Type is what Kubernetes takes a node for. Its value suits a message.
type Type string

// The types of JSON, with whole numbers apart.
const (
	NullType   Type = "null"
	BoolType   Type = "a boolean"
	IntType    Type = "an integer"
	FloatType  Type = "a number"
	StringType Type = "a string"
	MapType    Type = "a map"
	ListType   Type = "a list"
)

// Type returns n's type under YAML 1.1, which Kubernetes reads: a bare on or no is a boolean.
func (n *Node) Type() Type {
	switch {
	case n.IsNull():
		return NullType
	case n.Kind == yaml.MappingNode:
		return MapType
	case n.Kind == yaml.SequenceNode:
		return ListType
	case n.Tag == intTag:
		return IntType
	case n.Tag == floatTag:
		return FloatType
	}
	if _, isBool := ParseBool(n.Value); isBool && (n.Tag == boolTag || n.Style == 0) {
		return BoolType
	}
	return StringType
}

// ParseBool reads the booleans of YAML 1.1.
func ParseBool(s string) (value, ok bool) {
	switch s {
	case "true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON":
		return true, true
	case "false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF":
		return false, true
	}
	return false, false
}

// IsTrue reports whether n is true, quoted or not.
func (n *Node) IsTrue() bool {
	value, _ := ParseBool(n.Text())
	return value
}

// Integer returns n's value if it is an integer.
func (n *Node) Integer() (int64, bool) {
	if n.Type() != IntType {
		return 0, false
	}
	i, err := strconv.ParseInt(strings.ReplaceAll(n.Value, "_", ""), 0, 64)
	return i, err == nil
}

// number returns n's value if it is a number that JSON can hold.
func (n *Node) number() (float64, bool) {
	f, err := strconv.ParseFloat(strings.ReplaceAll(n.Value, "_", ""), 64)
	return f, err == nil && !math.IsInf(f, 0) && !math.IsNaN(f)
}

// formOf returns the tag and style that keep s a string. The encoder parses
// each tagged string to see if it needs quotes, so a word goes without a tag.
func formOf(s string) (tag string, style yaml.Style) {
	if _, isBool := ParseBool(s); !isBool && s != "" && s[0]|0x20 >= 'a' && s[0]|0x20 <= 'z' && !strings.EqualFold(s, "null") {
		return "", 0
	}
	return strTag, styleFor(s)
}

// styleFor quotes the strings that the encoder would write wrongly for
// Kubernetes. The encoder quotes those that look like numbers, dates or null.
// A bare no-break space would be read back as a slip in the indentation.
func styleFor(s string) yaml.Style {
	if _, isBool := ParseBool(s); isBool || unsafeAsBlock(s) || isSexagesimal(s) || s == "=" || strings.HasPrefix(s, "\u00a0") {
		return yaml.DoubleQuotedStyle
	}
	return 0
}

// unsafeAsBlock reports whether s is text of several lines that the encoder
// cannot write as a block: it loses or misindents leading white space.
func unsafeAsBlock(s string) bool {
	return s != "" && (s[0] <= ' ' || s[0] >= 0x80) && strings.Contains(s, "\n")
}

// isSexagesimal reports whether YAML 1.1 could take s, such as 12:30, for a number in base 60.
func isSexagesimal(s string) bool {
	return s != "" && s[0] <= '9' && strings.Contains(s, ":") && strings.Trim(s, "0123456789:_.+-") == ""
}

// Stabilize changes the style of a parsed scalar where the encoder would otherwise change its value.
func (n *Node) Stabilize(inFlow bool) {
	switch {
	case n.Style&yaml.FoldedStyle != 0 && (strings.Contains(n.Value, "\n ") || strings.Contains(n.Value, "\n\t")),
		unsafeAsBlock(n.Value):
		n.Style = styleFor(n.Value)
	case inFlow && n.Tag == nullTag && n.Value == "":
		n.Value = "null"
	}
}
