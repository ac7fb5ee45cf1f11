// Package blueprint lets a team define its own intent kinds.
package blueprint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/schema"
	"github.com/clusterloom/clusterloom/internal/template"
)

// KindName is the kind of a Blueprint.
const KindName = "Blueprint"

// Blueprint is a resolved Blueprint.
type Blueprint struct {
	*generators.Intent
	// For is the kind that it defines, and Schema is that of the kind's spec.
	For    krm.Ref
	Schema *node.Node

	// usable is set if it compiled. An error for one instance does not stop the others.
	usable  bool
	checker *schema.Schema
	// dataSchema declares what templates may name.
	dataSchema *node.Node
	resources  []resource
}

type resource struct {
	path                    node.Path
	forEach, when, template *template.Tree
}

// compile returns in as a Blueprint, which has failed if anything is wrong with it.
func compile(in *generators.Intent, engine *template.Engine) *Blueprint {
	var spec v1alpha1.BlueprintSpec
	decoded := generators.DecodeSpec(in, &spec)
	b := &Blueprint{Intent: in, For: krm.Ref{APIVersion: spec.For.APIVersion, Kind: spec.For.Kind}, Schema: spec.Schema}
	if !decoded {
		return b
	}
	b.checkKind()
	b.compileSchema()

	delimiters := template.Delimiters{Left: "{{", Right: "}}"}
	if len(spec.Delimiters) == 2 && !slices.Contains(spec.Delimiters, "") {
		delimiters = template.Delimiters{Left: spec.Delimiters[0], Right: spec.Delimiters[1]}
	} else if spec.Delimiters != nil {
		in.Errorf(node.At("spec.delimiters"), `must be two marks, such as ["<<", ">>"]`)
		return b
	}
	report := func(e template.Error) { b.report(e, "") }
	for i, r := range spec.Resources {
		path := node.At("spec.resources").Index(i)
		b.resources = append(b.resources, resource{
			path:     path,
			forEach:  engine.Compile(r.ForEach, path.Key("forEach"), delimiters, report),
			when:     engine.Compile(r.When, path.Key("when"), delimiters, report),
			template: engine.Compile(r.Template, path.Key("template"), delimiters, report),
		})
		// Without its delimiters, a condition would always hold.
		if r.When != nil && r.When.Type() != node.BoolType && !strings.Contains(r.When.Text(), delimiters.Left) {
			in.Errorf(path.Key("when"), "must be true, false or a template, such as %q", delimiters.Left+" .spec.enabled "+delimiters.Right)
		}
	}
	b.usable = !in.Failed()
	return b
}

func (b *Blueprint) report(e template.Error, suffix string) {
	b.Add(finding.Entry{Severity: finding.Error, Path: e.Path, Pos: e.Node.Pos(), Message: e.Message + suffix})
}

func (b *Blueprint) checkKind() {
	group, apiVersion := b.For.Group(), node.At("spec.for.apiVersion")
	switch {
	case !strings.Contains(group, ".") || group == v1alpha1.Group || strings.HasSuffix(group, "k8s.io"):
		b.Errorf(apiVersion, "must be in a group of your own, as in platform.example.com/v1")
	case b.CheckName(apiVersion, group, krm.Subdomain):
		b.CheckName(apiVersion, b.For.Version(), krm.Identifier)
	}
	b.CheckName(node.At("spec.for.kind"), strings.ToLower(b.For.Kind), krm.Identifier)
}

func (b *Blueprint) compileSchema() {
	if b.Schema == nil {
		b.Schema = node.Map().Str("type", "object")
	}
	var mistakes []schema.Violation
	b.checker, mistakes = schema.Compile(b.Schema)
	reportViolations(b.Scope, node.At("spec.schema"), mistakes)

	text := node.Map().Str("type", "string")
	texts := node.Map().Set("additionalProperties", text)
	b.dataSchema = node.Map().Set("properties", node.Map().Set("spec", b.Schema).Set("metadata", node.Map().Set("properties",
		node.Map().Set("name", text).Set("namespace", text).Set("labels", texts).Set("annotations", texts))))
}

func reportViolations(scope *finding.Scope, base node.Path, violations []schema.Violation) {
	for _, v := range violations {
		severity := finding.Error
		if v.Rule == schema.RuleUndecided {
			severity = finding.Warning
		}
		scope.Add(finding.Entry{Severity: severity, Path: slices.Concat(base, v.Path), Pos: v.Node.Pos(), Message: v.Message, Rule: v.Rule})
	}
}

// describe names an instance, with its place, for a finding that points into a Blueprint.
func describe(instance *generators.Intent) string {
	return fmt.Sprint(instance.Ref, instance.Where(instance.Object.Node))
}
