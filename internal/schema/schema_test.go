package schema_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/schema"
)

func parse(t *testing.T, text string) *node.Node {
	t.Helper()
	n, err := read.Parse(read.Document{Text: text})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return n
}

func describe(violations []schema.Violation) string {
	var lines []string
	for _, v := range violations {
		lines = append(lines, v.Path.String()+": "+v.Message)
	}
	return strings.Join(lines, "\n")
}

// Each schema is that of a field x, and maps values of x to what is said about them.
var verdicts = map[string]map[string]string{
	`{type: string}`: {
		`a`: "", `"on"`: "", `null`: "", `2024-01-01`: "",
		`on`:   "x: must be a string, not a boolean: put it in quotes",
		`1.30`: "x: must be a string, not a number: put it in quotes",
		`[a]`:  "x: must be a string, not a list",
	},
	`{type: integer, format: int32, minimum: 1}`: {
		`1`: "", `3.0`: "", `0x10`: "",
		`0`: "x: must be at least 1", `2.5`: "x: must be an integer, not a number",
		`"3"`: "x: must be an integer, not a string", `3000000000`: "x: does not fit in 32 bits",
	},
	`{type: number, maximum: 2, exclusiveMaximum: true, multipleOf: 0.1}`: {
		`0.3`: "", `2.0`: "x: must be below 2", `0.35`: "x: must be a multiple of 0.1",
	},
	`{x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], pattern: '%$'}`: {
		`1`: "", `40%`: "", `a`: "x: must match %$", `true`: "x: must be an integer or a string, not a boolean",
	},
	`{type: string, enum: [Always, Never, ""]}`: {
		`Never`: "", `""`: "", `never`: `x: must be one of Always, Never, "", did you mean Never?`,
	},
	`{type: string, minLength: 1, maxLength: 2}`: {
		`éé`: "", `""`: "x: must not be empty", `abc`: "x: must have at most 2 characters, not 3",
	},
	`{type: string, format: cidr}`:      {`10.0.0.0/8`: "", `10.0.0.0`: "x: must be in the format cidr"},
	`{type: string, format: date-time}`: {`2024-01-01T10:00:00Z`: "", `today`: "x: must be in the format date-time"},
	`{type: string, format: novel}`:     {`a`: ""},
	`{type: object, required: [size, name], properties: {size: {type: integer, default: 2}, name: {type: string}}}`: {
		`{name: a}`: "", `{name: a, size: null}`: "",
		`{name: null}`:          "x.name: is required",
		`{name: a, sise: null}`: "x.sise: unknown field, did you mean size?",
	},
	`{type: object, default: {}, properties: {a: {type: array, items: {type: integer, default: 1}, default: [3]}}}`: {
		`null`: "", `{a: [2, null]}`: "",
	},
	`{type: object, minProperties: 1, additionalProperties: {type: string}}`: {
		`{a: b}`: "", `{a: null}`: "x: must not be empty", `{a: {}}`: "x.a: must be a string, not a map",
	},
	`{type: object, x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: object}}}`: {
		`{b: {c: [null]}}`: "", `{a: {c: 1}}`: "x.a.c: unknown field",
	},
	`{type: array, maxItems: 2, x-kubernetes-list-type: set, items: {type: string}}`: {
		`[a, b]`: "", `[a, a]`: "x[1]: repeats item [0]", `[null]`: "x[0]: must be a string, not null",
		`[a, b, c]`: "x: must have at most 2 items, not 3",
	},
	`{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [port, protocol],
	  items: {type: object, properties: {port: {type: integer}, protocol: {type: string, default: TCP}}}}`: {
		`[{port: 1}, {port: 1, protocol: UDP}]`: "",
		`[{port: 1}, {port: 1, protocol: TCP}]`: "x[1]: repeats the port and protocol of item [0]",
	},
	`{type: object, properties: {a: {type: string}, b: {type: string}}, oneOf: [{required: [a]}, {required: [b]}]}`: {
		`{a: s}`:       "",
		`{}`:           "x: must fit one of these: a is required; or b is required",
		`{a: s, b: s}`: "x: must fit only one of the schema's alternatives, but fits 2 (a, b)",
	},
	`{type: string, allOf: [{minLength: 2}], not: {enum: [root]}}`: {
		`ab`: "", `a`: "x: must have at least 2 characters, not 1", `root`: "x: has a form that the schema rules out",
	},
	`{type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}`: {
		`{apiVersion: v1, kind: Pod, metadata: {name: A}}`: "",
		`{apiVersion: v1}`: "x.kind: is required, as a string",
		`{apiVersion: v1, kind: Pod, metadata: {name: a/b}}`: "x.metadata.name: \"a/b\" is not valid: it must have no '/' or '%'",
	},
	`{type: object, properties: {min: {type: integer, default: 1}, max-size: {type: integer}, namespace: {type: string}},
	  x-kubernetes-validations: [
	    {rule: 'self.min <= self.max__dash__size', messageExpression: '"min is " + string(self.min)', fieldPath: .min},
	    {rule: '!has(self.__namespace__)', message: no namespace}, {rule: self != oldSelf}]}`: {
		`{max-size: 1}`: "", `{max-size: 0}`: "x.min: min is 1", `{max-size: 1, namespace: a}`: "x: no namespace",
		`{}`:            "x.min: must satisfy self.min <= self.max__dash__size (no such key: max__dash__size)",
		`{max-size: a}`: "x.max-size: must be an integer, not a string",
	},
	`{type: string, x-kubernetes-validations: [{rule: 'oldSelf.hasValue() || isIP(self) || quantity(self).isInteger()', optionalOldSelf: true, message: refused}]}`: {
		`10.0.0.1`: "", `1Gi`: "", `1m`: "x: refused",
	},
	`{type: string, format: duration, x-kubernetes-validations: [{rule: "self < duration('1h')", message: long}]}`: {
		`5m`: "", `2h`: "x: long",
	},
	`{type: number, x-kubernetes-validations: [{rule: self / 2.0 < 1.0, message: large}]}`: {`1`: "", `2`: "x: large"},
}

func TestVerdictsAreTheAPIServers(t *testing.T) {
	for field, values := range verdicts {
		schemaText := "{type: object, properties: {x: " + strings.ReplaceAll(field, "\t", " ") + "}}"
		s, mistakes := schema.Compile(parse(t, schemaText))
		if s == nil {
			t.Fatalf("%s: %s", field, describe(mistakes))
		}
		for x, want := range values {
			value := parse(t, "x: "+x)
			if got := describe(s.Validate(value)); got != want {
				t.Errorf("%s with %s:\n got %q\nwant %q", field, x, got, want)
			}
			stored, accepted := serverVerdict(t, schemaText, "x: "+x)
			if accepted != (want == "") {
				t.Errorf("%s with %s: the API server's code says accepted=%v", field, x, accepted)
			}
			if got := s.Default(value).Interface(); accepted && !reflect.DeepEqual(got, stored) {
				t.Errorf("%s with %s: defaults give %v, and the API server's %v", field, x, got, stored)
			}
			if !node.Equal(value, parse(t, "x: "+x)) {
				t.Errorf("%s with %s: the value was changed", field, x)
			}
		}
	}
}

func TestViolationsHoldTheOffendingNode(t *testing.T) {
	s, _ := schema.Compile(parse(t, "{type: object, properties: {a: {type: integer}, b: {type: integer, default: 1}}}"))
	violations := s.Validate(parse(t, "a:   text\nc: 1"))
	if len(violations) != 2 || violations[0].Node.Column != 6 || violations[1].Node.Line != 2 || violations[1].Node.Value != "c" {
		t.Errorf("got %+v", violations)
	}
}

func TestMistakesInASchema(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                                 ": must be a map, not a list",
		`{}`:                                 "type: is required",
		`{type: int}`:                        "type: must be one of array, boolean, integer, number, object, string",
		`{type: array}`:                      "items: is required for an array",
		`{type: string, patern: a}`:          "patern: unknown keyword, did you mean pattern?",
		`{type: string, pattern: (}`:         "pattern: error parsing regexp: missing closing ): `(`",
		`{type: string, default: 1}`:         "default: must be a string, not an integer: put it in quotes",
		`{type: string, maxLength: -1}`:      "maxLength: must be a whole number, 0 or more",
		`{type: object, required: true}`:     "required: must be a list, not a boolean",
		`{type: object, properties: {a: ~}}`: "properties.a: must be a map, not null",
		`{type: object, required: [nme], properties: {name: {type: string}}}`: "required: nme is not among the properties, did you mean name?",
		`{type: string, x-kubernetes-validations: [{rule: slf}]}`:             "x-kubernetes-validations[0].rule: not valid CEL: undeclared reference to 'slf' (in container '')",
	} {
		s, mistakes := schema.Compile(parse(t, text))
		if got := describe(mistakes); s != nil || got != want || !mistakes[0].Node.Pos().Known() {
			t.Errorf("%s:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestARuleThatCannotRunIsUndecided(t *testing.T) {
	s, _ := schema.CompileResource(parse(t, `{type: object, x-kubernetes-validations: [{rule: novel(self)}]}`))
	if violations := s.Validate(parse(t, "kind: A")); len(violations) != 1 || violations[0].Rule != schema.RuleUndecided {
		t.Errorf("got %+v", violations)
	}
}
