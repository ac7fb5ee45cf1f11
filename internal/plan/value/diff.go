package value

import (
	"reflect"
	"slices"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Difference is one scalar, or empty map or list, that is not the same on both sides.
// In its path, a list item is "[NAME]" if the items have names, and otherwise "[INDEX]".
type Difference struct {
	Path     node.Path
	From, To any
}

// Order stands in a Difference for a list whose items are the same, in another order.
type Order []string

// Diff returns the differences between two values, in the order of their keys.
// It returns none only if the values are equal.
func Diff(from, to any) []Difference {
	var d differ
	d.compare(make(node.Path, 0, 16), from, to)
	return d
}

type differ []Difference

func (d *differ) compare(path node.Path, from, to any) {
	fromMap, fromIsMap := from.(Map)
	toMap, toIsMap := to.(Map)
	fromList, fromIsList := from.([]any)
	toList, toIsList := to.([]any)
	switch {
	case fromIsMap && toIsMap, from == nil && len(toMap) > 0, to == nil && len(fromMap) > 0:
		d.maps(path, fromMap, toMap)
	case fromIsList && toIsList, from == nil && len(toList) > 0, to == nil && len(fromList) > 0:
		d.lists(path, fromList, toList)
	case fromIsMap, fromIsList, from != to:
		*d = append(*d, Difference{slices.Clone(path), from, to})
	}
}

func (d *differ) maps(path node.Path, from, to Map) {
	keys := make([]string, 0, len(from)+len(to))
	for key := range from {
		keys = append(keys, key)
	}
	for key := range to {
		if _, found := from[key]; !found {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	for _, key := range keys {
		d.compare(append(path, key), from[key], to[key])
	}
}

func (d *differ) lists(path node.Path, from, to []any) {
	if key := ItemKey(from, to); key != "" {
		d.namedItems(path, key, from, to)
		return
	}
	// Leaving out the equal tail keeps one insertion from showing as a change to every later item.
	from, to, start := TrimEqual(from, to, reflect.DeepEqual)
	before := len(*d)
	for i := range max(len(from), len(to)) {
		d.compare(append(path, node.IndexStep(start+i)), item(from, i), item(to, i))
	}
	if len(*d) == before && len(from) != len(to) { // The odd items are nulls.
		*d = append(*d, Difference{slices.Clone(path), from, to})
	}
}

// TrimEqual removes the head and tail that two lists share, and returns the length of the head.
func TrimEqual[T any](from, to []T, equal func(a, b T) bool) (_, _ []T, start int) {
	for len(from) > 0 && len(to) > 0 && equal(from[0], to[0]) {
		from, to, start = from[1:], to[1:], start+1
	}
	for len(from) > 0 && len(to) > 0 && equal(from[len(from)-1], to[len(to)-1]) {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	return from, to, start
}

func item(list []any, i int) any {
	if i < len(list) {
		return list[i]
	}
	return nil
}

func (d *differ) namedItems(path node.Path, key string, from, to []any) {
	fromItems, toItems := ByName(from, key), ByName(to, key)
	var fromOrder, toOrder Order
	for _, item := range from {
		name := As[string](item, key)
		if toItems[name] != nil {
			fromOrder = append(fromOrder, name)
		}
		d.compare(append(path, "["+name+"]"), content(item, key), content(toItems[name], key))
	}
	for _, item := range to {
		if name := As[string](item, key); fromItems[name] != nil {
			toOrder = append(toOrder, name)
		} else {
			d.compare(append(path, "["+name+"]"), nil, content(item, key))
		}
	}
	if !slices.Equal(fromOrder, toOrder) {
		*d = append(*d, Difference{slices.Clone(path), fromOrder, toOrder})
	}
}

// content returns a list item without the name that its path already holds.
func content(item any, key string) any {
	fields, exists := item.(Map)
	if !exists {
		return nil
	}
	if text, isPair := fields["value"].(string); isPair && len(fields) == 2 {
		return text
	}
	rest := make(Map, len(fields))
	for name, field := range fields {
		if name != key {
			rest[name] = field
		}
	}
	return rest
}

// ItemKey returns the field that tells the items of each list apart, or "".
func ItemKey(from, to []any) string {
	for _, key := range [...]string{"name", "path", "id", "key", "description"} {
		if ByName(from, key) != nil && ByName(to, key) != nil {
			return key
		}
	}
	return ""
}

// ByName indexes a list by its items' key. It returns nil unless each has one of its own.
func ByName(list []any, key string) Map {
	items := Map{}
	for _, item := range list {
		name := As[string](item, key)
		if name == "" || items[name] != nil {
			return nil
		}
		items[name] = item
	}
	return items
}
