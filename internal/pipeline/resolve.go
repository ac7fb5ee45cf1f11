package pipeline

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
)

// MaxObjects is the most objects that one run generates.
const MaxObjects = 500_000

// resolve fills the repository, and reports whether generating can go ahead.
func (r *run) resolve(ctx context.Context, objects []*krm.Object) bool {
	kinds := Kinds()
	intents := make([][]*generators.Intent, len(kinds))
	var others []*krm.Object
	for _, o := range objects {
		switch i, ok := kindOf(o, kinds, r.report.About(o).Errorf); {
		case i >= 0:
			in := generators.NewIntent(o, kinds[i].Namespaced, r.Decoding, r.report)
			intents[i] = append(intents[i], in)
			r.Fates[o] = Fate{By: in}
		case ok && !isHostFile(o):
			others = append(others, o)
		}
	}
	r.keepInputs(others, slices.Concat(intents...))

	var expected atomic.Int64
	for i, kind := range kinds {
		if len(intents[i]) > 0 {
			r.resolveKind(ctx, kind, withoutDuplicates(intents[i]), &expected)
		}
		// The Release is first, so every other kind sees it.
		if i == 0 {
			r.injector = newInjector(r.Repository)
		}
	}
	for _, consumer := range generators.All[generators.Consumer](r.Repository) {
		for _, o := range consumer.Consumed() {
			r.Fates[o] = Fate{By: consumer.Source()}
		}
	}
	return expected.Load() <= MaxObjects
}

// keepInputs drops earlier output that has come back beside its intent.
func (r *run) keepInputs(others []*krm.Object, intents []*generators.Intent) {
	marks := make(map[string]bool, len(intents))
	for _, in := range intents {
		marks[in.Mark()] = true
	}
	for _, o := range others {
		if marks[o.Annotation(krm.GeneratedBy)] {
			r.Fates[o] = Fate{Replaced: true}
		} else {
			r.Repository.Inputs = append(r.Repository.Inputs, o)
		}
	}
	sortInputs(r.Repository.Inputs)
}

// withoutDuplicates sorts the intents of one kind, and reports each that repeats a name.
func withoutDuplicates(intents []*generators.Intent) []*generators.Intent {
	slices.SortStableFunc(intents, func(a, b *generators.Intent) int { return a.ID().Compare(b.ID()) })
	unique := intents[:1]
	for _, in := range intents[1:] {
		if first := unique[len(unique)-1]; first.Ref == in.Ref && in.Name != "" {
			in.Errorf(node.At("metadata.name"), "is already defined%s", in.Where(first.Object.Node))
		} else {
			unique = append(unique, in)
		}
	}
	return unique
}

// resolveKind resolves intents until the objects that they expect to yield pass the limit.
func (r *run) resolveKind(ctx context.Context, kind generators.Kind, intents []*generators.Intent, expected *atomic.Int64) {
	resolve := kind.Resolver(r.Repository)
	before := expected.Load()
	results := parallel.Map(intents, func(in *generators.Intent) generators.Resolved {
		if ctx.Err() != nil || expected.Load() > MaxObjects {
			return nil
		}
		in.ReadMetadata()
		resolved := resolve(in)
		if sized, ok := resolved.(generators.Sized); ok {
			expected.Add(int64(sized.ExpectedObjects()))
		}
		return resolved
	})
	if before <= MaxObjects && expected.Load() > MaxObjects {
		intents[0].Errorf(nil, "this and the other intents would yield more than the limit of %d objects: split the repository", MaxObjects)
	}
	for _, resolved := range results {
		if resolved != nil {
			r.Repository.Resolved = append(r.Repository.Resolved, resolved)
		}
	}
}
