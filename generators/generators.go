// Package generators is the contract between the pipeline and each intent kind.
//
// A run resolves the kinds in order, each on all cores, and then generates
// every intent on all cores. Resolve decodes and validates. Generate builds
// objects, and may read, but never change, what other intents resolved to.
package generators

import (
	"reflect"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// Kind describes one intent kind.
type Kind struct {
	APIVersion, Name string
	// Spec is the API type of the kind's spec.
	Spec reflect.Type
	// Namespaced kinds are in "default" unless they say otherwise. Names of other kinds are global.
	Namespaced bool
	// Merged kinds are merged with profiles, so that no single object needs any field.
	Merged bool
	// Resolver is called once a run, when the kinds before this one are resolved.
	Resolver func(*Repository) Resolver
}

// Resolver decodes and validates one intent. It may return nil after reporting
// an error, or a value for other intents to find, so that they stay quiet.
type Resolver func(*Intent) Resolved

// Resolved is an intent after decoding: any struct that embeds its *Intent.
type Resolved interface{ Source() *Intent }

// Generator is a Resolved intent that yields objects. It is not called once its intent has failed.
type Generator interface {
	Resolved
	// Generate builds new objects. Every image that they hide from the image
	// finder, or only imply, goes through images.
	Generate(repository *Repository, images *image.Ledger) Output
}

// Output is what one intent becomes.
type Output struct {
	// Objects are written in this order. They share no node with the input or each other.
	Objects []*krm.Object
	// Patches are the intent's spec.patches.
	Patches map[string]v1alpha1.Patch
	// Parts lists the values of the objects' Part, if they have one.
	Parts []Part
	// Layout, if set, arranges the intent's directory under render -o, in place of a file for each object.
	Layout Layout
}

// Part is a separately deployed part of an intent's output.
type Part struct {
	Name      string
	DependsOn []string
}

// Layout arranges final objects, whose YAML is set, as files. It reports problems through its intent.
type Layout interface {
	Files(objects []*krm.Object) []File
}

// File is one file of a rendered tree.
type File struct {
	// Path is relative to the intent's directory, with forward slashes.
	Path    string
	Content []byte
}

// Consumer is a Resolved intent that takes plain objects out of the output.
type Consumer interface {
	Resolved
	// Consumed returns members of Repository.Inputs.
	Consumed() []*krm.Object
}

// Reviewer is a Resolved intent that checks others, once all are resolved and before any is generated.
type Reviewer interface {
	Resolved
	Review()
}

// SchemaSource is a Resolved intent that carries CRDs to check other objects against.
type SchemaSource interface {
	Resolved
	// Schemas returns YAML streams in which anything but CRDs is ignored.
	Schemas(repository *Repository) []Manifests
}

// Manifests is a YAML stream and what to call it in a finding.
type Manifests struct {
	Name, Text string
}

// Sized is a Resolved intent that can yield far more than its own size, and knows about
// how much, so that a run past a limit is refused before anything is built.
type Sized interface {
	Resolved
	ExpectedSize() (objects, bytes int)
}
