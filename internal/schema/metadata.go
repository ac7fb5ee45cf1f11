package schema

import (
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// maxAnnotationBytes is the API server's limit on all keys and values together.
const maxAnnotationBytes = 256 << 10

// objectMeta is the shape of every object's metadata. The server decodes it into a struct, which takes null anywhere.
var objectMeta = sync.OnceValue(func() *Schema {
	text, flag, integer := typed("string", ""), typed("boolean", ""), typed("integer", "")
	moment := typed("string", "date-time")
	texts := &Schema{typeName: "object", additional: text, nullable: true}
	listOf := func(items *Schema) *Schema { return &Schema{typeName: "array", items: items, nullable: true} }
	filled := &Schema{typeName: "string", length: bounds{min: 1}}
	return &Schema{typeName: "object", nullable: true, properties: map[string]*Schema{
		"name": text, "generateName": text, "namespace": text, "labels": texts, "annotations": texts,
		"uid": text, "resourceVersion": text, "selfLink": text, "generation": integer,
		"creationTimestamp": moment, "deletionTimestamp": moment, "deletionGracePeriodSeconds": integer,
		"finalizers":    listOf(filled),
		"managedFields": listOf(&Schema{typeName: "object", open: true}),
		"ownerReferences": listOf(&Schema{
			typeName: "object", required: []string{"apiVersion", "kind", "name", "uid"},
			properties: map[string]*Schema{
				"apiVersion": filled, "kind": filled, "name": filled, "uid": filled, "controller": flag, "blockOwnerDeletion": flag,
			},
		}),
	}}
})

// Metadata returns every reason for which the API server refuses an object's
// metadata, when the object's kind has names of the given syntax.
func Metadata(object *node.Node, names krm.Syntax) []Violation {
	var steps [4]step
	v := validator{trail: trail{steps: steps[:0]}}
	v.enter("metadata")
	metadata := object.Get("metadata")
	v.metadata(metadata, names)
	if len(v.violations) == 0 && metadata.Text("name") == "" && metadata.Text("generateName") == "" {
		v.failField("name", metadata, "is required")
	}
	for i := range v.violations {
		if v.violations[i].Rule == RuleSchema {
			v.violations[i].Rule = RuleMetadata
		}
	}
	return v.violations
}

func (v *validator) metadata(n *node.Node, names krm.Syntax) {
	v.value(objectMeta(), n)
	for field, value := range n.Fields() {
		v.enter(field)
		switch text := value.Text(); {
		case field == "name" && text != "":
			v.name(value, text, names)
		case field == "generateName" && text != "":
			v.name(value, strings.TrimSuffix(text, "-"), names)
		case field == "namespace" && text != "":
			v.name(value, text, krm.DNSLabel)
		case field == "labels":
			v.labels(value)
		case field == "annotations":
			v.annotations(value)
		case field == "finalizers":
			v.finalizers(value)
		case field == "ownerReferences":
			v.owners(value)
		}
		v.leave()
	}
}

func (v *validator) name(n *node.Node, text string, syntax krm.Syntax) {
	if problem := krm.NameProblem(text, syntax); problem != "" {
		v.fail(n, "%s", problem)
	}
}

func (v *validator) syntax(n *node.Node, text string, syntax krm.Syntax, subject string) {
	if problem := syntax.Problem(text); problem != "" {
		v.fail(n, "%s%s", subject, problem)
	}
}

// Labels returns the reasons to refuse the keys and values of a mapping of labels.
func Labels(n *node.Node) []Violation {
	var steps [1]step
	v := validator{trail: trail{steps: steps[:0]}}
	v.labels(n)
	return v.violations
}

func (v *validator) labels(n *node.Node) {
	for key, value := range n.Entries() {
		v.enter(key.Value)
		v.syntax(key, key.Value, krm.LabelKey, "the key ")
		v.syntax(value, value.Text(), krm.LabelValue, "")
		v.leave()
	}
}

func (v *validator) annotations(n *node.Node) {
	size := 0
	for key, value := range n.Entries() {
		v.enter(key.Value)
		v.syntax(key, strings.ToLower(key.Value), krm.LabelKey, "the key ")
		v.leave()
		size += len(key.Value) + len(value.Text())
	}
	if size > maxAnnotationBytes {
		v.fail(n, "must have at most %d bytes in all, not %d", maxAnnotationBytes, size)
	}
}

func (v *validator) finalizers(n *node.Node) {
	named := map[string]bool{}
	for i, item := range n.Items() {
		named[item.Text()] = true
		if item.Text() != "" {
			v.enterItem(i)
			v.syntax(item, item.Text(), krm.LabelKey, "")
			v.leave()
		}
	}
	if named["orphan"] && named["foregroundDeletion"] {
		v.fail(n, "must not have both orphan and foregroundDeletion")
	}
}

func (v *validator) owners(n *node.Node) {
	controllers := 0
	for _, owner := range n.Items() {
		if owner.Get("controller").IsTrue() {
			controllers++
		}
	}
	if controllers > 1 {
		v.fail(n, "must have at most one controller")
	}
}

// typeMeta checks that an embedded object says what it is.
func (v *validator) typeMeta(n *node.Node) {
	for _, field := range []string{"apiVersion", "kind"} {
		if value := n.Get(field); value.Type() != node.StringType || value.Value == "" {
			v.failField(field, n, "is required, as a string")
		}
	}
}
