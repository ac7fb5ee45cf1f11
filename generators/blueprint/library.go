package blueprint

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
	"github.com/clusterloom/clusterloom/internal/template"
)

// Kind returns the Blueprint kind. It has no resolver, because Blueprints expand before any kind resolves.
func Kind() generators.Kind {
	return generators.Kind{APIVersion: v1alpha1.APIVersion, Name: KindName, Spec: reflect.TypeFor[v1alpha1.BlueprintSpec]()}
}

// Library is the Blueprints of one run. It is not safe for concurrent use.
type Library struct {
	Blueprints []*Blueprint

	engine *template.Engine
	// byKind is keyed in lower case, as directories are named after kinds.
	byKind  map[string]*Blueprint
	byGroup map[string][]string
}

// NewLibrary compiles Blueprints, none of which may redefine one of builtIn.
func NewLibrary(intents []*generators.Intent, builtIn []generators.Kind) *Library {
	l := &Library{byKind: map[string]*Blueprint{}, byGroup: map[string][]string{}}
	if len(intents) == 0 {
		return l
	}
	l.engine = template.NewEngine()
	reserved := map[string]bool{"manifests": true}
	for _, kind := range builtIn {
		reserved[strings.ToLower(kind.Name)] = true
	}
	for _, in := range intents {
		in.ReadMetadata()
		b := compile(in, l.engine)
		key := strings.ToLower(b.For.Kind)
		switch first := l.byKind[key]; {
		case reserved[key]:
			b.Errorf(node.At("spec.for.kind"), "%s is taken by clusterloom itself", b.For.Kind)
		case first != nil:
			b.Errorf(node.At("spec.for.kind"), "%s is already defined by %s", b.For.Kind, describe(first.Intent))
		case key != "":
			l.byKind[key] = b
			l.byGroup[b.For.Group()] = append(l.byGroup[b.For.Group()], b.For.Kind)
			l.Blueprints = append(l.Blueprints, b)
		}
	}
	return l
}

// Find returns the Blueprint that defines o's kind, or nil. If o only looks
// like an instance it says why, since passing it through would drop what it stands for.
func (l *Library) Find(o *krm.Object) (b *Blueprint, mistake string) {
	if len(l.byKind) == 0 {
		return nil, ""
	}
	b = l.byKind[strings.ToLower(o.Kind)]
	switch {
	case b != nil && b.For.Kind == o.Kind && b.For.APIVersion == o.APIVersion:
		return b, ""
	// An apiVersion without a slash may be a group that lacks its version.
	case b != nil && suggest.DidYouMean(cmp.Or(o.Group(), o.APIVersion), []string{b.For.Group()}) != "" && !strings.HasSuffix(o.Group(), "k8s.io"):
		return nil, "the Blueprint " + b.Name + " defines " + b.For.Kind + " in " + b.For.APIVersion
	}
	if hint := suggest.DidYouMean(o.Kind, l.byGroup[o.Group()]); hint != "" {
		return nil, "no Blueprint defines this kind" + hint
	}
	return nil, ""
}

// Exhausted reports whether the templates have passed a limit of the whole run, so that what they yielded is incomplete.
func (l *Library) Exhausted() bool { return l.engine != nil && l.engine.Exhausted() }
