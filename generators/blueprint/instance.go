package blueprint

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	texttemplate "text/template"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/template"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// Instance is an object of a Blueprint's kind, with the plain objects that it yields.
type Instance struct {
	*generators.Intent
	Objects []*krm.Object
}

// Generate returns the plain objects.
func (i *Instance) Generate(*generators.Repository, *image.Ledger) generators.Output {
	for _, o := range i.Objects {
		// Pruning a Namespace would delete every cluster in it at once.
		if o.Is("", "Namespace") {
			o.Keep()
		}
	}
	return generators.Output{Objects: i.Objects}
}

// Origin says, for the findings of what instance yields, where that came from.
func Origin(instance *generators.Intent) string { return "from " + describe(instance) }

// Expand returns what an instance of b yields.
func (l *Library) Expand(b *Blueprint, instance *generators.Intent) []*krm.Object {
	if chain := recursion(instance); chain != "" {
		instance.Errorf(nil, "a Blueprint cannot yield its own kind: %s", chain)
		return nil
	}
	instance.ReadMetadata()
	if !b.usable || l.Exhausted() {
		return nil
	}
	spec := instance.Object.Spec()
	if spec.IsNull() {
		spec = node.Map().From(instance.Object.Node)
	}
	spec = asDeclared(spec, b.Schema, instance.Decoding)
	reportViolations(instance.Scope, node.Path{"spec"}, b.checker.Validate(spec))
	if instance.Failed() {
		return nil
	}
	metadata := node.Map().Str("name", instance.Name).Str("namespace", instance.Namespace).
		Set("labels", cmp.Or(node.StrMap(instance.Labels), node.Map())).
		Set("annotations", cmp.Or(node.StrMap(instance.Annotations), node.Map()))
	e := expansion{Blueprint: b, engine: l.engine, instance: instance, reported: map[[2]string]bool{}}
	data := l.engine.Data(node.Map().Str("apiVersion", instance.APIVersion).Str("kind", instance.Kind).
		Set("metadata", metadata).Set("spec", b.checker.Default(spec)), b.dataSchema)
	for _, r := range b.resources {
		e.repeat(r, data)
	}
	return e.objects
}

// recursion returns the chain of instances that leads to in, if in's kind is already in it.
func recursion(in *generators.Intent) string {
	chain, repeats := []string{in.String()}, false
	for parent := in.Parent; parent != nil; parent = parent.Parent {
		chain = append(chain, parent.String())
		repeats = repeats || parent.Kind == in.Kind
	}
	if !repeats {
		return ""
	}
	slices.Reverse(chain)
	return strings.Join(chain, " -> ")
}

// expansion is one instance on its way through a Blueprint.
type expansion struct {
	*Blueprint
	engine   *template.Engine
	instance *generators.Intent
	objects  []*krm.Object
	errors   int
	reported map[[2]string]bool
}

func (e *expansion) fail(err template.Error) {
	e.errors++
	// Each round of a forEach can make the same mistake.
	key := [2]string{err.Path.String(), err.Message}
	if e.reported[key] {
		return
	}
	e.reported[key] = true
	e.report(err, " (for "+describe(e.instance)+")")
}

func (e *expansion) repeat(r resource, data template.Data) {
	if r.forEach == nil {
		e.yield(r, data)
		return
	}
	each := func(entry map[string]any) bool {
		if e.engine.Exhausted() {
			return false
		}
		if err := e.engine.Spend(1); err != nil {
			e.fail(template.Error{Path: r.path.Key("forEach"), Message: err.Error()})
			return false
		}
		e.yield(r, data.With(entry))
		return true
	}
	switch entries := e.engine.Value(r.forEach, data, e.fail).(type) {
	case nil:
	case map[string]any:
		for i, key := range slices.Sorted(maps.Keys(entries)) {
			if !each(map[string]any{"index": i, "key": key, "item": entries[key]}) {
				return
			}
		}
	default:
		list := reflect.ValueOf(entries)
		if list.Kind() != reflect.Slice {
			e.fail(template.Error{Path: r.path.Key("forEach"), Message: "must come out as a list or a map: for a count, use until"})
			return
		}
		for i := range list.Len() {
			if !each(map[string]any{"index": i, "item": list.Index(i).Interface()}) {
				return
			}
		}
	}
}

func (e *expansion) yield(r resource, data template.Data) {
	if r.when != nil && !holds(e.engine.Value(r.when, data, e.fail)) {
		return
	}
	before := e.errors
	n := e.engine.Node(r.template, data, e.fail)
	if e.errors > before || e.engine.Exhausted() {
		return
	}
	switch o := krm.FromNode(n); {
	case o.APIVersion == "" || o.Kind == "" || o.Name == "":
		e.fail(template.Error{Path: r.path.Key("template"), Message: "must come out as an object with apiVersion, kind and metadata.name"})
	case o.Is(v1alpha1.Group, KindName):
		e.fail(template.Error{Path: r.path.Key("template"), Message: "cannot be a Blueprint, in which values would be expanded again"})
	default:
		e.objects = append(e.objects, o)
	}
}

// holds reads a condition. One with text around its action, even a line break, comes out as text.
func holds(condition any) bool {
	if text, isText := condition.(string); isText {
		text = strings.TrimSpace(text)
		return text != "" && text != "false"
	}
	truth, _ := texttemplate.IsTrue(condition)
	return truth
}
