package template

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"text/template"

	"github.com/Masterminds/semver/v3"
	"github.com/Masterminds/sprig/v3"

	"github.com/clusterloom/clusterloom/internal/node"
)

// allowed lists the functions of sprig that are pure and change no argument.
// Its own hermetic set still reads the clock and random numbers.
const allowed = `
	abbrev camelcase cat contains hasPrefix hasSuffix indent kebabcase lower nindent nospace plural quote repeat
	replace snakecase squote substr title trim trimAll trimPrefix trimSuffix trunc untitle upper wrap
	join sortAlpha split splitList splitn toStrings
	regexFind regexFindAll regexMatch regexQuoteMeta regexReplaceAll regexReplaceAllLiteral regexSplit
	add add1 addf atoi ceil div divf float64 floor int int64 max maxf min minf mod mul mulf round sub subf until untilStep
	all any coalesce default empty fail ternary
	append chunk compact concat first has initial last list prepend rest reverse slice uniq without
	deepCopy dict dig get hasKey merge mergeOverwrite omit pick pluck
	b32dec b32enc b64dec b64enc adler32sum sha1sum sha256sum sha512sum fromJson toJson toPrettyJson toRawJson
	base clean dir ext urlJoin urlParse semverCompare deepEqual kindIs kindOf`

func functions() template.FuncMap {
	all := sprig.TxtFuncMap()
	funcs := template.FuncMap{
		"keys": sortedKeys, "values": sortedValues, "semver": parseVersion, "toYaml": toYAML,
		"required": required, "toString": text, "printf": printf, "print": concatenate,
	}
	for _, name := range strings.Fields(allowed) {
		funcs[name] = all[name]
	}
	for _, name := range []string{"merge", "mergeOverwrite"} {
		funcs[name] = withoutChanges(all[name].(mergeFunc), all["deepCopy"].(func(any) any))
	}
	// sprig's plain forms return nothing for wrong input, and say nothing.
	funcs["fromJson"] = all["mustFromJson"]
	funcs["regexMatch"] = all["mustRegexMatch"]
	for name, growth := range growths {
		funcs[name] = refusingGrowth(funcs[name], growth)
	}
	return funcs
}

type mergeFunc = func(map[string]any, ...map[string]any) any

// withoutChanges merges copies, so that one pool's settings cannot leak into the next.
func withoutChanges(merge mergeFunc, deepCopy func(any) any) func(...any) (any, error) {
	return func(arguments ...any) (any, error) {
		var sources []map[string]any
		for _, argument := range arguments {
			if fields, ok := argument.(map[string]any); ok {
				sources = append(sources, deepCopy(fields).(map[string]any))
			} else if argument != nil {
				return nil, errors.New("only maps can be merged")
			}
		}
		return merge(map[string]any{}, sources...), nil
	}
}

// growths bounds, from the arguments, the size or the work of each function that can multiply its input.
var growths = map[string]func(a []reflect.Value) float64{
	"repeat":                 func(a []reflect.Value) float64 { return extent(a[0]) * extent(a[1]) },
	"until":                  func(a []reflect.Value) float64 { return extent(a[0]) },
	"untilStep":              func(a []reflect.Value) float64 { return (extent(a[0]) + extent(a[1])) * farStep(a[2]) },
	"indent":                 indentGrowth,
	"nindent":                indentGrowth,
	"replace":                func(a []reflect.Value) float64 { return count(a[2], a[0].String()) * extent(a[1]) },
	"regexReplaceAll":        regexGrowth,
	"regexReplaceAllLiteral": regexGrowth,
	"join":                   func(a []reflect.Value) float64 { return extent(a[0]) * extent(a[1]) },
	"uniq":                   func(a []reflect.Value) float64 { return extent(a[0]) * extent(a[0]) },
}

func indentGrowth(a []reflect.Value) float64 { return extent(a[0]) * (1 + count(a[1], "\n")) }
func regexGrowth(a []reflect.Value) float64  { return extent(a[1]) * extent(a[2]) / 16 }

// farStep refuses a step so long that counting with it would overflow and never end.
func farStep(step reflect.Value) float64 { return max(1, extent(step)/(1<<32)) }

func count(text reflect.Value, part string) float64 {
	return float64(strings.Count(text.String(), part))
}

// extent returns the magnitude of a number, or the length of a string or a list.
func extent(value reflect.Value) float64 {
	switch value.Kind() {
	case reflect.Interface:
		return extent(value.Elem())
	case reflect.Int:
		return max(float64(value.Int()), -float64(value.Int()))
	case reflect.String, reflect.Slice:
		return float64(value.Len())
	default:
		return 1
	}
}

func refusingGrowth(function any, growth func([]reflect.Value) float64) any {
	inner := reflect.ValueOf(function)
	return reflect.MakeFunc(inner.Type(), func(arguments []reflect.Value) []reflect.Value {
		if growth(arguments) > MaxValueBytes {
			// text/template turns a function's panic into its error.
			panic(errValueTooLarge)
		}
		return inner.Call(arguments)
	}).Interface()
}

func sortedKeys(dicts ...map[string]any) []string {
	var keys []string
	for _, dict := range dicts {
		keys = slices.AppendSeq(keys, maps.Keys(dict))
	}
	slices.Sort(keys)
	return keys
}

func sortedValues(dict map[string]any) []any {
	values := []any{}
	for _, key := range sortedKeys(dict) {
		values = append(values, dict[key])
	}
	return values
}

// parseVersion returns a map, since templates here cannot call methods.
func parseVersion(version string) (map[string]any, error) {
	v, err := semver.NewVersion(version)
	if err != nil {
		return nil, err
	}
	return map[string]any{"Major": int(v.Major()), "Minor": int(v.Minor()), "Patch": int(v.Patch()),
		"Prerelease": v.Prerelease(), "Metadata": v.Metadata(), "Original": v.Original()}, nil
}

func toYAML(value any) (string, error) {
	n, err := node.FromInterface(value)
	if err != nil {
		return "", err
	}
	return strings.TrimSuffix(string(n.Encode()), "\n"), nil
}

func required(message string, value any) (any, error) {
	if value == nil || value == "" {
		return nil, errors.New(message)
	}
	return value, nil
}

// printf takes only scalars, so that it can print no address, and refuses a format that does not fit them.
func printf(format string, arguments ...any) (string, error) {
	written := format
	for _, argument := range arguments {
		s, err := text(argument)
		if err != nil {
			return "", err
		}
		written += s
	}
	if strings.Count(format, "%") > MaxArguments {
		return "", errValueTooLarge
	}
	result := fmt.Sprintf(format, arguments...)
	if strings.Contains(result, "%!") && !strings.Contains(written, "%!") {
		return "", fmt.Errorf("the format %q does not fit its arguments", format)
	}
	return result, nil
}

func concatenate(arguments ...any) (string, error) {
	return printf(strings.Repeat("%v", len(arguments)), arguments...)
}
