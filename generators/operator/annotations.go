package operator

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/schema"
)

const (
	skipRangeAnnotation = "olm.skipRange"
	examplesAnnotation  = "alm-examples"
)

func (b *bundle) annotate(csv *krm.Object) {
	annotations := csv.Node.Ensure("metadata", "annotations")
	// A base's time is that of another build.
	annotations.Delete("createdAt")
	for _, key := range slices.Sorted(maps.Keys(b.spec.Annotations)) {
		annotations.Set(key, node.Str(b.spec.Annotations[key]))
	}
	for key, value := range annotations.Fields() {
		b.checkAnnotation(key, value.Text())
	}
	annotations.Str(skipRangeAnnotation, b.spec.SkipRange)
	if len(b.examples) > 0 || annotations.Text(examplesAnnotation) == "" {
		annotations.Str(examplesAnnotation, b.examplesJSON())
	}
}

// checkAnnotation checks an annotation of the intent's, or else of the base's, unless the bundle replaces it.
func (b *bundle) checkAnnotation(key, value string) {
	scope, at := b.Scope, node.At("spec.annotations").Key(key)
	if _, own := b.spec.Annotations[key]; !own {
		scope, at = b.about(b.base), node.At("metadata.annotations").Key(key)
	}
	for _, known := range []string{skipRangeAnnotation, "olm.operatorGroup", "olm.operatorNamespace", "olm.targetNamespaces", "olm.providedAPIs"} {
		if key != known && strings.EqualFold(key, known) {
			scope.Errorf(at, "OLM spells this %s", known)
		}
	}
	switch {
	case value == "":
	case key == skipRangeAnnotation && b.spec.SkipRange == "":
		checkRange(scope, at, value)
	case key == examplesAnnotation && len(b.examples) == 0:
		b.checkWrittenExamples(scope, at, value)
	}
}

func (b *bundle) checkWrittenExamples(scope *finding.Scope, at node.Path, text string) {
	var examples []struct{ APIVersion, Kind string }
	if err := json.Unmarshal([]byte(text), &examples); err != nil {
		scope.Errorf(at, "must be a list of objects in JSON: correct it, or put the examples among the manifests")
		return
	}
	served := b.servedAPIs()
	for _, api := range b.baseSpec().Get("apiservicedefinitions", "owned").Items() {
		served[krm.Ref{APIVersion: api.Text("group") + "/" + api.Text("version"), Kind: api.Text("kind")}] = api
	}
	for _, example := range examples {
		if served[krm.Ref{APIVersion: example.APIVersion, Kind: example.Kind}] == nil {
			scope.Errorf(at, "has an example of %q in %q, which the bundle does not serve", example.Kind, example.APIVersion)
		}
	}
}

// servedAPIs maps each apiVersion and kind that the bundle's CRDs serve to that version's entry.
func (b *bundle) servedAPIs() map[krm.Ref]*node.Node {
	served := map[krm.Ref]*node.Node{}
	for _, crd := range b.crds {
		id := definedBy(crd)
		for _, version := range servedVersions(crd) {
			served[krm.Ref{APIVersion: id.Group + "/" + version.Text("name"), Kind: id.Kind}] = version
		}
	}
	return served
}

func (b *bundle) examplesJSON() string {
	served, examples := b.servedAPIs(), node.List()
	for _, example := range b.examples {
		copied := clean(example, example.Namespace).Node
		examples.Append(copied)
		if version := served[krm.Ref{APIVersion: example.APIVersion, Kind: example.Kind}]; version == nil {
			b.about(example).Errorf(node.At("apiVersion"), "the bundle's CRD does not serve %s, so this cannot be its example", example.Version())
		} else {
			checkExample(b.about(example), copied, version.Get("schema", "openAPIV3Schema"))
		}
	}
	var text bytes.Buffer
	// AppendJSON writes valid JSON, which is all that Indent asks for.
	_ = json.Indent(&text, examples.AppendJSON(nil), "", "  ")
	return text.String()
}

// checkExample only warns, since OLM installs the bundle all the same. A wrong schema is reported with its CRD.
func checkExample(scope *finding.Scope, example, openAPI *node.Node) {
	if !openAPI.IsMap() {
		return
	}
	if compiled, _ := schema.CompileResource(openAPI); compiled != nil {
		for _, violation := range compiled.Validate(example) {
			scope.Warnf(violation.Path, "the bundle's CRD refuses this example: %s", violation.Message)
		}
	}
}
