package template

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"unsafe"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

var errNoValue = errors.New("an optional field has no value here: use default, as in .spec.name | default \"x\", or test it with if")

// Data is what a template's dot stands for. Only its own keys exist at the top.
type Data struct{ values root }

// root is a type of its own so that a missing key is an error there.
type root map[string]any

type mapAddress unsafe.Pointer

// Data returns n for templates. They may name only the fields that schema, in OpenAPI v3, declares.
func (e *Engine) Data(n, schema *node.Node) Data {
	return Data{e.values(n, schema).(map[string]any)}
}

// With returns a copy of d with more keys, whose values come from Engine.Value.
func (d Data) With(more map[string]any) Data {
	values := maps.Clone(d.values)
	maps.Copy(values, more)
	return Data{values}
}

func (e *Engine) values(n, schema *node.Node) any {
	switch {
	case n.IsMap():
		fields := make(map[string]any, n.Len())
		for key, value := range n.Fields() {
			inner, _ := declared(schema, key)
			fields[key] = e.values(value, inner)
		}
		if schema != nil {
			e.schemas[addressOf(fields)] = schema
		}
		return fields
	case n.IsList():
		items := make([]any, n.Len())
		for i, item := range n.Items() {
			items[i] = e.values(item, schema.Get("items"))
		}
		return items
	}
	return narrow(n.Interface())
}

// narrow turns an int64 into the int that sprig's functions take.
func narrow(value any) any {
	if wide, ok := value.(int64); ok {
		return int(wide)
	}
	return value
}

func addressOf(m map[string]any) mapAddress { return mapAddress(reflect.ValueOf(m).UnsafePointer()) }

// declared returns the schema of a field, which is nil for a free-form one, and whether the field may exist.
func declared(schema *node.Node, key string) (*node.Node, bool) {
	if property := schema.Get("properties", key); property != nil {
		return property, true
	}
	additional := schema.Get("additionalProperties")
	if additional.IsMap() {
		return additional, true
	}
	return nil, schema == nil || additional.IsTrue() || schema.Get("x-kubernetes-preserve-unknown-fields").IsTrue()
}

// field follows keys from value. An optional field that is absent gives nil, at any depth.
func (e *Engine) field(value any, keys ...string) (any, error) {
	var schema *node.Node
	for _, key := range keys {
		switch fields := value.(type) {
		case root:
			inner, found := fields[key]
			if !found {
				return nil, fmt.Errorf("there is no .%s here%s", key, suggest.DidYouMean(key, slices.Collect(maps.Keys(fields))))
			}
			value = inner
			continue
		case map[string]any:
			schema, value = e.schemas[addressOf(fields)], fields[key]
		case map[string]string:
			value = fields[key]
		case nil:
		default:
			return nil, fmt.Errorf("a value that is not a map has no field %s", key)
		}
		inner, exists := declared(schema, key)
		if !exists {
			properties := slices.Collect(maps.Keys(schema.Get("properties").TextMap()))
			return nil, fmt.Errorf("the schema does not declare the field %s%s", key, suggest.DidYouMean(key, properties))
		}
		schema = inner
	}
	return value, nil
}

// text is how an action prints inside a longer string.
func text(value any) (string, error) {
	switch value := value.(type) {
	case nil:
		return "", errNoValue
	case string:
		return value, nil
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), nil
	case bool, int:
		return fmt.Sprint(value), nil
	}
	return "", errors.New("a map or a list cannot be part of a string: use toJson, toYaml or join")
}
