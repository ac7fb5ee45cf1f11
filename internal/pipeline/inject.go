package pipeline

import (
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/release"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/hashname"
	"github.com/clusterloom/clusterloom/transformers/image"
	"github.com/clusterloom/clusterloom/transformers/label"
)

// mirrorsAnnotation records on a Cluster which of a Release's mirrors it was generated with.
const mirrorsAnnotation = "clusterloom.dev/mirrors"

// injector applies the run's Release, if it has one.
type injector struct {
	images *image.Policy
	labels label.Set
	// mirrors is a hash of the Release's mirrors, or "" if it has none.
	mirrors string
}

func newInjector(repository *generators.Repository) injector {
	releases := generators.All[*release.Release](repository)
	if len(releases) == 0 {
		return injector{images: image.NewPolicy(repository.Release, nil)}
	}
	first := releases[0]
	for _, extra := range releases[1:] {
		extra.Errorf(nil, "a render takes one Release, and %s is already defined%s", first.Name, extra.Where(first.Object.Node))
	}
	repository.Release = first.Spec
	i := injector{images: image.NewPolicy(first.Spec, first.Scope), labels: first.OutputLabels}
	destinations := map[string]string{}
	for _, mirror := range i.images.Ledger(first.Scope).Mirrors() {
		destinations[mirror.From] = mirror.To
	}
	if len(destinations) > 0 {
		i.mirrors = hashname.Of(node.StrMap(destinations))
	}
	return i
}

func (i injector) generated(o *krm.Object, images *image.Ledger) {
	images.Object(o)
	i.labels.Apply(o)
	if i.mirrors != "" && o.IsCluster() {
		o.SetAnnotation(mirrorsAnnotation, i.mirrors)
	}
}

func (i injector) plain(o *krm.Object, images *image.Ledger, scope *finding.Scope, inPlace bool) {
	if inPlace {
		images.ObjectInPlace(o)
	} else {
		images.Object(o)
	}
	i.labels.Apply(o)
	// Mirrors change a cluster's templates, and so their names: only generating it again can do that.
	if i.mirrors != "" && o.IsCluster() && o.Annotation(krm.GeneratedBy) != "" && o.Annotation(mirrorsAnnotation) != i.mirrors {
		scope.Errorf(nil, "was generated without this Release's mirrors, which cannot reach its nodes now: "+
			"render its intent together with the Release (under kustomize, list the intent under resources and not generators, "+
			"and run clusterloom once, in the last overlay)")
	}
}
