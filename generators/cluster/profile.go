package cluster

import (
	"slices"
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/prose"
	"github.com/clusterloom/clusterloom/internal/suggest"
	"github.com/clusterloom/clusterloom/transformers/image"
)

type profile struct {
	*generators.Intent
	// heirs is nil unless the profile has mistakes, which wait until the clusters that inherit them are known.
	heirs *heirs
}

type heirs struct {
	sync.Mutex
	names []string
}

// brokenProfile generates nothing but its findings, so that each comes once however many clusters it affects.
type brokenProfile struct{ profile }

func resolveProfile(in *generators.Intent) generators.Resolved {
	scope := in.Scope
	if !in.Failed() {
		scope = new(finding.Report).About(in.Object)
	}
	if decodePartial(scope, in.Decoding, new(v1alpha1.ClusterProfileSpec)) {
		return profile{Intent: in}
	}
	return brokenProfile{profile{in, new(heirs)}}
}

// Generate implements generators.Generator.
func (p brokenProfile) Generate(*generators.Repository, *image.Ledger) generators.Output {
	slices.Sort(p.heirs.names)
	if names := slices.Compact(p.heirs.names); len(names) > 0 {
		p.Note("inherited by " + prose.Enumerate(names, 3))
	}
	decodePartial(p.Scope, p.Decoding, new(v1alpha1.ClusterProfileSpec))
	return generators.Output{}
}

func (p profile) asProfile() profile { return p }

// suits reports whether a cluster can build on the profile, and notes the cluster if it cannot.
func (p profile) suits(heir *generators.Intent) bool {
	if p.heirs != nil {
		p.heirs.Lock()
		defer p.heirs.Unlock()
		p.heirs.names = append(p.heirs.names, heir.QualifiedName())
	}
	return p.heirs == nil
}

func decodePartial[T any](scope *finding.Scope, options decode.Options, spec *T) bool {
	options.Partial = true
	return decode.Strict(scope, node.Path{"spec"}, spec, options)
}

// profileIndex finds profiles by their names, and by those that they had before an overlay's prefix or suffix.
type profileIndex struct {
	byName         map[string]profile
	byOriginalName map[string][]profile
	// suggestions are the names to offer for a misspelt one.
	suggestions []string
}

func indexProfiles(repository *generators.Repository) profileIndex {
	index := profileIndex{byName: map[string]profile{}, byOriginalName: map[string][]profile{}}
	for _, resolved := range generators.All[interface{ asProfile() profile }](repository) {
		p := resolved.asProfile()
		index.byName[p.Name], index.suggestions = p, append(index.suggestions, p.Name)
		original := p.Object.OriginalName()
		index.byOriginalName[original] = append(index.byOriginalName[original], p)
	}
	return index
}

func (index profileIndex) find(in *generators.Intent, i int, name string) (profile, bool) {
	// Several overlays may each hold a copy of one profile: the cluster means the copy renamed along with it.
	prefix, suffix, _ := strings.Cut(in.Name, in.Object.OriginalName())
	if p, found := index.byName[prefix+name+suffix]; found && p.Object.OriginalName() == name {
		return p, true
	}
	if p, found := index.byName[name]; found {
		return p, true
	}
	switch renamed, path := index.byOriginalName[name], node.At("spec.profiles").Index(i); len(renamed) {
	case 1:
		return renamed[0], true
	case 0:
		in.Errorf(path, "no ClusterProfile is named %q%s", name, suggest.DidYouMean(name, index.suggestions))
	default:
		in.Errorf(path, "overlays have renamed %q to both %s and %s: name one of those", name, renamed[0].Name, renamed[1].Name)
	}
	return profile{}, false
}

// layered returns the cluster's spec over its profiles, or false if a profile is missing or wrong.
func (index profileIndex) layered(in *generators.Intent) (*node.Node, bool) {
	own, complete := in.Root().Get("spec"), true
	var layers []*node.Node
	for i, name := range own.Get("profiles").Items() {
		if !name.IsScalar() {
			complete = false
		} else if p, found := index.find(in, i, name.Text()); !found || !p.suits(in) {
			complete = false
		} else {
			layers = append(layers, p.Root().Get("spec"))
		}
	}
	if layers = slices.DeleteFunc(append(layers, own), (*node.Node).IsNull); len(layers) == 0 {
		return nil, complete
	}
	return overlay(layers, inSpec), complete
}
