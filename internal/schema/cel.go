package schema

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/interpreter"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	apiservercel "k8s.io/apiserver/pkg/cel"
	"k8s.io/apiserver/pkg/cel/library"
	"k8s.io/kube-openapi/pkg/validation/strfmt"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// environment has the API server's functions. The server's own package for it
// would start a metrics registry in every run.
var environment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(
		cel.Variable("self", cel.DynType), cel.Variable("oldSelf", cel.DynType),
		cel.DefaultUTCTimeZone(true), cel.CrossTypeNumericComparisons(true), cel.OptionalTypes(),
		ext.Strings(ext.StringsVersion(2)), ext.Sets(), ext.TwoVarComprehensions(), ext.Lists(ext.ListsVersion(3)),
		library.URLs(), library.Regex(), library.Lists(library.ListsVersion(1)), library.Quantity(),
		library.IP(), library.CIDR(), library.Format(), library.SemverLib(library.SemverVersion(1)),
	)
})

// rule is one of x-kubernetes-validations.
type rule struct {
	text, message string
	// field is where below the value to report a refusal.
	field node.Path
	// onCreate runs a rule that mentions oldSelf although there is no old value.
	onCreate           bool
	test, buildMessage func() (*expression, error)
}

type expression struct {
	cel.Program
	usesOldSelf bool
}

func (c *compiler) rule(n *node.Node) *rule {
	r := &rule{text: n.Text("rule"), message: n.Text("message"), onCreate: n.Get("optionalOldSelf").IsTrue()}
	if r.text == "" {
		c.failField("rule", n, "is required")
		return r
	}
	r.field = strings.FieldsFunc(n.Text("fieldPath"), func(c rune) bool { return strings.ContainsRune(".[']", c) })
	r.test = c.expression(n, "rule")
	if n.Text("messageExpression") != "" {
		r.buildMessage = c.expression(n, "messageExpression")
	}
	known := []string{"fieldPath", "message", "messageExpression", "optionalOldSelf", "reason", "rule"}
	for key := range n.Entries() {
		if c.thorough && !slices.Contains(known, key.Value) {
			c.failField(key.Value, key, "unknown field%s", suggest.DidYouMean(key.Value, known))
		}
	}
	return r
}

func (c *compiler) expression(rule *node.Node, field string) func() (*expression, error) {
	text := rule.Text(field)
	compile := sync.OnceValues(func() (*expression, error) { return compileExpression(text) })
	if c.thorough {
		if _, err := compile(); err != nil {
			c.failField(field, rule.Get(field), "%v", err)
		}
	}
	return compile
}

func compileExpression(text string) (*expression, error) {
	env, err := environment()
	if err != nil {
		return nil, err
	}
	tree, issues := env.Compile(text)
	if issues.Err() != nil {
		return nil, fmt.Errorf("not valid CEL: %s", issues.Errors()[0].Message)
	}
	var e expression
	for _, reference := range tree.NativeRep().ReferenceMap() {
		e.usesOldSelf = e.usesOldSelf || reference.Name == "oldSelf"
	}
	e.Program, err = env.Program(tree, cel.EvalOptions(cel.OptOptimize), cel.CostLimit(celconfig.PerCallLimit),
		cel.CostTracking(&library.CostEstimator{}), cel.CostTrackerOptions(interpreter.PresenceTestHasCost(false)))
	return &e, err
}

func (v *validator) rules(s *Schema, n *node.Node) {
	var buffer [1024]byte
	key := sha256.Sum256(n.AppendJSON(buffer[:0]))
	verdict, seen := s.verdicts.Load(key)
	if !seen {
		verdict = s.runRules(n)
		s.verdicts.Store(key, verdict)
	}
	violations, _ := verdict.([]Violation)
	for _, violation := range violations {
		_, violation.Node, _ = n.Follow(violation.Path)
		violation.Path = slices.Concat(v.path(), violation.Path)
		v.violations = append(v.violations, violation)
	}
}

// runRules returns violations that hold for any value equal to n: they have no nodes, and their paths start at n.
func (s *Schema) runRules(n *node.Node) (violations []Violation) {
	variables := map[string]any{"self": s.celValue(n), "oldSelf": types.OptionalNone}
	for _, r := range s.rules {
		switch test, err := r.test(); {
		case err != nil:
			violations = append(violations, Violation{Rule: RuleUndecided, Message: fmt.Sprintf("the schema's rule %s cannot be run: %v", r.text, err)})
		case !test.usesOldSelf || r.onCreate:
			if message := r.refusal(test, variables); message != "" {
				violations = append(violations, Violation{Rule: RuleCEL, Path: r.field, Message: message})
			}
		}
	}
	return violations
}

// refusal returns why the rule refuses a value, or "".
func (r *rule) refusal(test *expression, variables map[string]any) string {
	message := cmp.Or(strings.TrimSpace(r.message), "must satisfy "+strings.Join(strings.Fields(r.text), " "))
	result, _, err := test.Eval(variables)
	switch {
	case err != nil:
		return fmt.Sprintf("%s (%v)", message, err)
	case result == types.True:
		return ""
	}
	if built, ok := r.builtMessage(variables).(types.String); ok && built != "" {
		return string(built)
	}
	return message
}

// builtMessage returns the result of messageExpression. Like the API server, the caller falls back on message.
func (r *rule) builtMessage(variables map[string]any) ref.Val {
	if r.buildMessage == nil {
		return nil
	}
	build, err := r.buildMessage()
	if err != nil {
		return types.WrapErr(err)
	}
	result, _, _ := build.Eval(variables)
	return result
}

// celValue returns n as a rule sees it: with escaped property names, no null properties, and the types that formats imply.
func (s *Schema) celValue(n *node.Node) any {
	switch {
	case s == nil:
	case n.IsMap():
		fields := make(map[string]any, n.Len())
		for name, value := range n.Fields() {
			if s.properties[name] != nil && value.IsNull() {
				continue
			}
			fields[name] = s.field(name).celValue(value)
			if escaped, ok := apiservercel.Escape(name); ok && s.properties[name] != nil && escaped != name {
				fields[escaped] = fields[name]
			}
		}
		return fields
	case n.IsList():
		items := make([]any, n.Len())
		for i, item := range n.Items() {
			items[i] = s.items.celValue(item)
		}
		return items
	case s.typeName == "number" && !n.IsNull():
		number, _ := numberOf(n)
		return number
	case s.typeName == "string" && !n.IsNull():
		value, err := parseFormat(s.format, n.Value)
		if err != nil {
			return types.NewErr("not in the format %s", s.format)
		}
		return value
	}
	return n.Interface()
}

func parseFormat(format, text string) (any, error) {
	switch format {
	case "byte":
		return base64.StdEncoding.DecodeString(text)
	case "duration":
		return strfmt.ParseDuration(text)
	case "date":
		return time.Parse(time.DateOnly, text)
	case "date-time":
		moment, err := strfmt.ParseDateTime(text)
		return time.Time(moment), err
	}
	return text, nil
}
