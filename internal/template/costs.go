package template

import (
	"reflect"
	"regexp"
	"regexp/syntax"
	"strings"
)

// growths bounds, from the arguments, the result of each function that can multiply its input.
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

// efforts bounds, in steps, the work of each function that can take far longer than reading its arguments.
var efforts = map[string]func(a []reflect.Value) float64{
	"uniq":                   func(a []reflect.Value) float64 { return extent(a[0]) * weight(a[0]) },
	"without":                func(a []reflect.Value) float64 { return extent(a[1]) * weight(a[0]) },
	"trimAll":                func(a []reflect.Value) float64 { return extent(a[0]) * weight(a[1]) },
	"toYaml":                 func(a []reflect.Value) float64 { return 8 * weight(a[0]) },
	"semverCompare":          func(a []reflect.Value) float64 { return extent(a[0]) },
	"addf":                   decimalEffort,
	"subf":                   decimalEffort,
	"mulf":                   decimalEffort,
	"divf":                   decimalEffort,
	"regexMatch":             searchEffort,
	"regexFind":              searchEffort,
	"regexFindAll":           searchesEffort,
	"regexSplit":             searchesEffort,
	"regexReplaceAll":        searchesEffort,
	"regexReplaceAllLiteral": searchesEffort,
}

// decimalEffort allows for sprig's exact decimals, which can grow with each operand.
func decimalEffort(a []reflect.Value) float64 {
	operands := extent(a[len(a)-1])
	return 2 * operands * operands
}

func weight(value reflect.Value) float64 {
	s, _ := measure(value.Interface())
	return float64(s.values)/itemsPerStep + float64(s.bytes)/bytesPerValue
}

// searchEffort is that of one search, which can run each instruction of the pattern for each byte of the text.
func searchEffort(a []reflect.Value) float64 {
	if a[0].Len() > MaxPatternBytes {
		panic(errPatternTooLong)
	}
	parsed, err := syntax.Parse(a[0].String(), syntax.Perl)
	if err != nil {
		panic(err)
	}
	program, _ := syntax.Compile(parsed.Simplify())
	// A Unicode class, such as \pL, is a large table to compile.
	compiling := extent(a[0])/4 + 64*(count(a[0], `\p`)+count(a[0], `\P`))
	return compiling + float64(len(program.Inst))*(1+extent(a[1]))/256
}

// searchesEffort allows for a whole search for each match, as "a.*b|a" needs.
func searchesEffort(a []reflect.Value) float64 {
	each := searchEffort(a)
	affordable := int(MaxSteps / each)
	if affordable == 0 {
		return each
	}
	return each * float64(1+len(regexp.MustCompile(a[0].String()).FindAllStringIndex(a[1].String(), affordable)))
}

// guarded returns function with a check of its arguments. text/template turns a function's panic into its error.
func guarded(function any, check func([]reflect.Value) error) any {
	inner := reflect.ValueOf(function)
	return reflect.MakeFunc(inner.Type(), func(arguments []reflect.Value) []reflect.Value {
		if err := check(arguments); err != nil {
			panic(err)
		}
		if inner.Type().IsVariadic() {
			return inner.CallSlice(arguments)
		}
		return inner.Call(arguments)
	}).Interface()
}
