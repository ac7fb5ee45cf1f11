package plan

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

// Object is what a plan keeps of an object: text that is small, and quick to compare.
type Object struct {
	krm.Ref
	id krm.ID
	// metadata holds the labels and annotations, and body the fields beside metadata and status, as canonical JSON.
	metadata, body string
	references     []reference
	generatedBy    string
	// cluster is NAMESPACE/NAME, or empty.
	cluster string
	// server is set for an object that was read back from an API server.
	server *serverRecord
	// kept is set if the object is marked against pruning.
	kept, hasTopology, isProviderRelease bool
}

type reference struct {
	path   node.Path
	target krm.ID
}

// Capture returns what a plan needs of o, whose node may then be released.
// If o has no namespace and is of a kind that takes one, it gets the one given.
func Capture(o *krm.Object, namespace string) *Object {
	if o.Namespace == "" && namespace != "" && !isClusterScoped(o.Ref) {
		o = &krm.Object{Node: o.Node, Ref: o.Ref}
		o.Namespace = namespace
	}
	var scratch [2048]byte
	metadata := string(ownMetadata(o).AppendJSON(scratch[:0]))
	body := string(without(o.Node, isEnvelope).AppendJSON(scratch[:0]))
	return &Object{
		Ref: o.Ref, id: o.ID(), metadata: metadata, body: body,
		references:        referencesOf(o),
		generatedBy:       o.Annotation(krm.GeneratedBy),
		cluster:           declaredCluster(o),
		server:            recordOf(o),
		kept:              o.Annotation("helm.sh/resource-policy") == "keep",
		hasTopology:       o.IsCluster() && o.Spec().Get("topology").Len() > 0,
		isProviderRelease: isProviderRelease(o),
	}
}

func isClusterScoped(r krm.Ref) bool {
	if r.IsClusterAPI() {
		return r.Kind != "OCIClusterIdentity" && strings.HasSuffix(r.Kind, "Identity")
	}
	return r.Kind == "Namespace" || r.Kind == "CustomResourceDefinition" || strings.HasPrefix(r.Kind, "ClusterRole")
}

func isEnvelope(field string) bool {
	return field == "apiVersion" || field == "kind" || field == "metadata" || field == "status"
}

func ownMetadata(o *krm.Object) *node.Node {
	metadata := o.Node.Get("metadata")
	annotations := without(metadata.Get("annotations"), func(key string) bool {
		return key == krm.GeneratedBy || krm.IsToolAnnotation(key)
	})
	return node.Map().Set("labels", metadata.Get("labels").OrNil()).Set("annotations", annotations.OrNil())
}

// without returns a mapping that shares the fields of n that are not left out.
func without(n *node.Node, leaveOut func(key string) bool) *node.Node {
	rest := node.Map()
	for key, field := range n.Entries() {
		if !leaveOut(key.Value) {
			rest.Add(key, field)
		}
	}
	return rest
}

func referencesOf(o *krm.Object) []reference {
	var references []reference
	for r := range o.References() {
		references = append(references, reference{r.Path, r.Target})
	}
	if o.Is(krm.ClusterGroup, "ClusterClass") || o.Is(krm.ClusterGroup, "MachineHealthCheck") {
		o.Spec().Walk(func(path node.Path, n *node.Node) bool {
			if strings.HasSuffix(n.Text("kind"), "Template") && n.Text("name") != "" {
				template := krm.Ref{
					APIVersion: n.Text("apiVersion"), Kind: n.Text("kind"),
					Namespace: cmp.Or(n.Text("namespace"), o.Namespace), Name: n.Text("name"),
				}
				references = append(references, reference{slices.Concat(node.Path{"spec"}, path), template.ID()})
			}
			return true
		})
	}
	return references
}

// declaredCluster returns the cluster that a Cluster API object names as its own.
func declaredCluster(o *krm.Object) string {
	name := o.Name
	if !o.IsCluster() {
		name = o.Label(krm.ClusterNameLabel)
		if o.Group() == krm.ClusterGroup {
			name = cmp.Or(o.Spec().Text("clusterName"), name)
		}
	}
	if name == "" || !o.IsClusterAPI() {
		return ""
	}
	return krm.Ref{Namespace: o.Namespace, Name: name}.QualifiedName()
}

func (o *Object) sameText(other *Object) bool {
	return o.APIVersion == other.APIVersion && o.body == other.body && o.metadata == other.metadata
}

// decode returns a new copy of o, which is empty if o is nil.
func (o *Object) decode() value.Map {
	if o == nil {
		return value.Map{}
	}
	fields := value.As[value.Map](value.Parse(o.body))
	fields["metadata"] = value.Parse(o.metadata)
	return fields
}

func (o *Object) labels() labels.Set {
	return textMap(value.Get(value.Parse(o.metadata), "labels"))
}

func textMap(v any) map[string]string {
	texts := map[string]string{}
	for key, text := range value.As[value.Map](v) {
		texts[key] = value.As[string](text)
	}
	return texts
}

func (o *Object) subject() Subject {
	return Subject{o.cluster, o.id.Group, o.Kind, o.Namespace, o.Name}
}

// isTemplate reports whether o only describes machines, and is replaced by one of another name.
func (o *Object) isTemplate() bool {
	return o.IsClusterAPI() && strings.HasSuffix(o.Kind, "Template") || o.id.Group == bootstrapGroup
}
