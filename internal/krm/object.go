// Package krm is the Kubernetes object as it moves through the pipeline.
package krm

import (
	"cmp"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Ref names an object.
type Ref struct {
	APIVersion, Kind, Namespace, Name string
}

// Group returns the API group, which is empty for the core group.
func (r Ref) Group() string {
	if group, _, found := strings.Cut(r.APIVersion, "/"); found {
		return group
	}
	return ""
}

// Version returns the API version without its group.
func (r Ref) Version() string { return r.APIVersion[strings.IndexByte(r.APIVersion, '/')+1:] }

// Is reports whether r is of the given group and kind.
func (r Ref) Is(group, kind string) bool { return r.Kind == kind && r.Group() == group }

// ID returns r's identity.
func (r Ref) ID() ID { return ID{r.Group(), r.Kind, r.Namespace, r.Name} }

// QualifiedName returns NAMESPACE/NAME, or NAME without a namespace.
func (r Ref) QualifiedName() string {
	if r.Namespace == "" {
		return r.Name
	}
	return r.Namespace + "/" + r.Name
}

// String returns the form that findings use, such as "Cluster clusters/shop".
func (r Ref) String() string { return strings.TrimSpace(r.Kind + " " + r.QualifiedName()) }

// ID is what the API server takes for one object, whatever its version.
type ID struct {
	Group, Kind, Namespace, Name string
}

// Compare orders IDs by namespace, name, kind and group.
func (id ID) Compare(other ID) int {
	if order := cmp.Or(strings.Compare(id.Namespace, other.Namespace), strings.Compare(id.Name, other.Name)); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(id.Kind, other.Kind), strings.Compare(id.Group, other.Group))
}

// Role is the part of a cluster that an object serves.
type Role string

// The roles that a patch can target. Objects of the whole cluster have none.
const (
	ControlPlane Role = "controlPlane"
	Workers      Role = "workers"
)

// Object is one input or output object.
type Object struct {
	// Ref mirrors Node. Change the name with Rename.
	Ref
	// Node is the object. The pipeline releases it once the object is encoded.
	Node *node.Node
	// YAML is the encoded object.
	YAML []byte

	// Role and Pool say which patches reach a cluster's object.
	Role Role
	Pool string
	// Hashed asks for "-HASH" after the name. List such an object before any hashed one that refers to it.
	Hashed bool
	// Stem is the name of a Hashed object without its hash.
	Stem string
	// Part names the separately deployed part of its intent's output, such as one provider.
	Part string
	// Shared allows other intents to yield the same object, such as a Namespace. Only one copy is written.
	Shared bool
}

// New returns an object without a spec. An empty namespace is left out.
func New(apiVersion, kind, namespace, name string) *Object {
	return &Object{
		Ref: Ref{apiVersion, kind, namespace, name},
		Node: node.Map().Str("apiVersion", apiVersion).Str("kind", kind).
			Set("metadata", node.Map().Str("name", name).Str("namespace", namespace)),
	}
}

// FromNode returns the object that n holds.
func FromNode(n *node.Node) *Object {
	return &Object{Node: n, Ref: Ref{
		APIVersion: n.Text("apiVersion"),
		Kind:       n.Text("kind"),
		Namespace:  n.Text("metadata", "namespace"),
		Name:       n.Text("metadata", "name"),
	}}
}

// Set sets a top-level field, such as spec or data, and returns o.
func (o *Object) Set(field string, value *node.Node) *Object {
	o.Node.Set(field, value)
	return o
}

// Spec returns o's spec, or nil.
func (o *Object) Spec() *node.Node { return o.Node.Get("spec") }

// Rename changes o's name, and nothing that refers to it.
func (o *Object) Rename(name string) {
	o.Name = name
	o.Node.Ensure("metadata").Str("name", name)
}

// Labels returns a copy of o's own labels.
func (o *Object) Labels() map[string]string { return o.Node.Get("metadata", "labels").TextMap() }

// Label returns one of o's labels, or "".
func (o *Object) Label(key string) string { return o.Node.Text("metadata", "labels", key) }

// Annotation returns one of o's annotations, or "".
func (o *Object) Annotation(key string) string { return o.Node.Text("metadata", "annotations", key) }

// SetLabel sets a label in o's own metadata, and returns o.
func (o *Object) SetLabel(key, value string) *Object { return o.setMetadata("labels", key, value) }

// SetAnnotation sets an annotation, and returns o.
func (o *Object) SetAnnotation(key, value string) *Object {
	return o.setMetadata("annotations", key, value)
}

func (o *Object) setMetadata(field, key, value string) *Object {
	entries := o.Node.Ensure("metadata", field)
	switch old := entries.Get(key); {
	case old == nil:
		entries.Set(key, node.Str(value))
	case old.Type() != node.StringType || old.Value != value:
		old.SetText(value)
	}
	return o
}
