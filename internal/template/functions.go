package template

import (
	"encoding/base32"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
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
	add add1 addf ceil div divf float64 floor int int64 max maxf min minf mod mul mulf round sub subf until untilStep
	all any coalesce default empty fail ternary
	append chunk compact concat first has initial last list prepend rest reverse slice uniq without
	deepCopy dict dig get hasKey merge mergeOverwrite omit pick pluck
	b32enc b64enc adler32sum sha1sum sha256sum sha512sum fromJson toJson toPrettyJson toRawJson
	base clean dir ext urlJoin urlParse semverCompare deepEqual kindIs kindOf`

func functions(b *budget) template.FuncMap {
	all := sprig.TxtFuncMap()
	funcs := template.FuncMap{
		"keys": sortedKeys, "values": sortedValues, "semver": parseVersion, "toYaml": toYAML,
		"required": required, "toString": text, "printf": printf, "print": concatenate,
		// sprig's own give 0, or the error's text, for wrong input.
		"atoi": strconv.Atoi, "b32dec": decoding(base32.StdEncoding.DecodeString), "b64dec": decoding(base64.StdEncoding.DecodeString),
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
	for name, effort := range efforts {
		funcs[name] = guarded(funcs[name], func(a []reflect.Value) error { return b.Spend(int(min(effort(a), MaxSteps+1))) })
	}
	for name, growth := range growths {
		funcs[name] = guarded(funcs[name], func(a []reflect.Value) error {
			if growth(a) > MaxValueBytes {
				return errValueTooLarge
			}
			return nil
		})
	}
	return funcs
}

func decoding(decode func(string) ([]byte, error)) func(string) (string, error) {
	return func(encoded string) (string, error) {
		decoded, err := decode(encoded)
		return string(decoded), err
	}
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
