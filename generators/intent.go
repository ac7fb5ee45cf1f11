package generators

import (
	"maps"
	"strings"

	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Intent is one input object of a kind that clusterloom expands, with the scope for its findings.
type Intent struct {
	krm.Ref
	*finding.Scope
	// Object is the intent as it was read. Its nodes are shared: clone them, never change them.
	Object *krm.Object
	// Labels and Annotations are the user's own, without those of hosts. Do not change them.
	Labels, Annotations map[string]string
	// Parent is the Blueprint instance that yielded the intent, if any.
	Parent *Intent
	// Decoding holds the options that the intent's host calls for.
	Decoding decode.Options
}

// envelope is every intent's top level, with what an export from a cluster adds.
type envelope struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name                       string            `json:"name" required:"true"`
		Namespace                  string            `json:"namespace"`
		Labels                     map[string]string `json:"labels"`
		Annotations                map[string]string `json:"annotations"`
		CreationTimestamp          string            `json:"creationTimestamp"`
		DeletionTimestamp          string            `json:"deletionTimestamp"`
		DeletionGracePeriodSeconds string            `json:"deletionGracePeriodSeconds"`
		Finalizers                 []string          `json:"finalizers"`
		GenerateName               string            `json:"generateName"`
		Generation                 string            `json:"generation"`
		ManagedFields              *node.Node        `json:"managedFields"`
		OwnerReferences            *node.Node        `json:"ownerReferences"`
		ResourceVersion            string            `json:"resourceVersion"`
		SelfLink                   string            `json:"selfLink"`
		UID                        string            `json:"uid"`
	} `json:"metadata" required:"true"`
	Spec   *node.Node `json:"spec"`
	Status *node.Node `json:"status"`
}

// NewIntent returns o as an intent. Call ReadMetadata next.
func NewIntent(o *krm.Object, namespaced bool, decoding decode.Options, report *finding.Report) *Intent {
	subject := krm.Object{Ref: o.Ref, Node: o.Node}
	switch {
	case !namespaced:
		// An overlay's namespace lands on every custom resource.
		subject.Namespace = ""
	case subject.Namespace == "":
		subject.Namespace = "default"
	}
	return &Intent{Ref: subject.Ref, Scope: report.About(&subject), Object: o, Decoding: decoding}
}

// ReadMetadata decodes and validates everything outside the spec.
func (in *Intent) ReadMetadata() {
	var top envelope
	decode.Strict(in.Scope, nil, &top, in.Decoding)
	in.Labels, in.Annotations = top.Metadata.Labels, top.Metadata.Annotations
	maps.DeleteFunc(in.Annotations, func(key, _ string) bool {
		return krm.IsToolAnnotation(key) || key == krm.GeneratedBy
	})
	if in.Name != "" {
		in.CheckName(node.At("metadata.name"), in.Name, krm.Subdomain)
	}
	if in.Namespace != "" {
		in.CheckName(node.At("metadata.namespace"), in.Namespace, krm.DNSLabel)
	}
	in.CheckLabels(node.At("metadata.labels"), in.Labels)
}

// Source makes every struct that embeds an Intent a Resolved.
func (in *Intent) Source() *Intent { return in }

// DecodeSpec fills spec from the intent's, and reports whether all of it was right.
func DecodeSpec[T any](in *Intent, spec *T) bool {
	return decode.Strict(in.Scope, node.Path{"spec"}, spec, in.Decoding)
}

// CheckName reports name at path unless syntax accepts it.
func (in *Intent) CheckName(path node.Path, name string, syntax krm.Syntax) bool {
	problem := krm.NameProblem(name, syntax)
	if problem != "" {
		in.Errorf(path, "%s", problem)
	}
	return problem == ""
}

// CheckLabels reports the keys and values that Kubernetes refuses in the labels at path.
func (in *Intent) CheckLabels(path node.Path, labels map[string]string) {
	for key, value := range labels {
		if problem := krm.LabelProblem(key, value); problem != "" {
			in.Errorf(path.Key(key), "%s", problem)
		}
	}
}

// Mark returns the value of krm.GeneratedBy on the intent's output.
func (in *Intent) Mark() string { return strings.Join([]string{in.Kind, in.QualifiedName()}, "/") }
