package pipeline

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/release"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
)

// The most that one run generates. docs/limits.md states each.
const (
	MaxObjects = 500_000
	MaxBytes   = 1 << 30
	// MaxIntentObjects is lower, since all of one intent's objects are in memory at once.
	MaxIntentObjects = 50_000
)

// expectation adds up what the intents resolved so far will yield.
type expectation struct{ objects, bytes atomic.Int64 }

// passedLimit returns the limit that has been passed, or "".
func (e *expectation) passedLimit() string {
	switch {
	case e.objects.Load() > MaxObjects:
		return fmt.Sprintf("%d objects", MaxObjects)
	case e.bytes.Load() > MaxBytes:
		return fmt.Sprintf("%d GiB", MaxBytes>>30)
	}
	return ""
}

// resolve fills the repository, and reports whether generating can go ahead.
func (r *run) resolve(ctx context.Context, objects []*krm.Object) bool {
	c := r.classify(objects)
	if c.library.Exhausted() {
		return false
	}
	r.keepInputs(c)
	for _, instance := range c.instances {
		if len(instance.Objects) > 0 {
			r.Repository.Resolved = append(r.Repository.Resolved, instance)
		}
	}
	var expected expectation
	for i, kind := range c.kinds {
		if len(c.intents[i]) > 0 && kind.Resolver != nil {
			r.resolveKind(ctx, kind, withoutDuplicates(c.intents[i]), &expected)
		}
		if limit := expected.passedLimit(); limit != "" {
			c.intents[i][0].Errorf(nil, "this and the other intents would yield more than the limit of %s: split the repository", limit)
			return false
		}
		// The Release resolves first, so that every other kind sees it.
		if kind.Name == release.KindName {
			r.injector = newInjector(r.Repository)
		}
	}
	for _, consumer := range generators.All[generators.Consumer](r.Repository) {
		for _, o := range consumer.Consumed() {
			r.Fates[o] = Fate{By: consumer.Source()}
		}
	}
	for _, reviewer := range generators.All[generators.Reviewer](r.Repository) {
		reviewer.Review()
	}
	return true
}

// keepInputs drops earlier output that has come back beside its intent.
func (r *run) keepInputs(c *classifier) {
	marks := map[string]bool{}
	for _, in := range slices.Concat(c.intents...) {
		marks[in.Mark()] = true
	}
	for _, instance := range c.instances {
		marks[instance.Mark()] = true
	}
	for _, o := range c.plain {
		if len(marks) > 0 && marks[o.Annotation(krm.GeneratedBy)] {
			r.Fates[o] = Fate{Replaced: true}
		} else {
			r.Repository.Inputs = append(r.Repository.Inputs, o)
		}
	}
	sortInputs(r.Repository.Inputs)
}

// withoutDuplicates sorts intents, and reports each that repeats a name.
func withoutDuplicates(intents []*generators.Intent) []*generators.Intent {
	slices.SortStableFunc(intents, func(a, b *generators.Intent) int { return a.ID().Compare(b.ID()) })
	var unique []*generators.Intent
	for i, in := range intents {
		if i > 0 && in.Ref == intents[i-1].Ref && in.Name != "" {
			reportRepeat(in, intents[i-1])
		} else {
			unique = append(unique, in)
		}
	}
	return unique
}

func reportRepeat(in, first *generators.Intent) {
	in.Errorf(node.At("metadata.name"), "is already defined%s", in.Where(first.Object.Node))
}

// resolveKind resolves intents until what they expect to yield passes a limit.
func (r *run) resolveKind(ctx context.Context, kind generators.Kind, intents []*generators.Intent, expected *expectation) {
	resolve := kind.Resolver(r.Repository)
	results := parallel.Map(intents, func(in *generators.Intent) generators.Resolved {
		if ctx.Err() != nil || expected.passedLimit() != "" {
			return nil
		}
		in.ReadMetadata()
		if kind.Merged {
			decode.Removals(in.Scope, node.Path{"spec"}, kind.Spec)
		}
		resolved := resolve(in)
		if sized, ok := resolved.(generators.Sized); ok {
			objects, bytes := sized.ExpectedSize()
			if objects > MaxIntentObjects {
				in.Errorf(nil, "would yield more than the limit of %d objects for one intent", MaxIntentObjects)
				return nil
			}
			expected.objects.Add(int64(objects))
			expected.bytes.Add(int64(bytes))
		}
		return resolved
	})
	for _, resolved := range results {
		if resolved != nil {
			r.Repository.Resolved = append(r.Repository.Resolved, resolved)
		}
	}
}
