package resourcelist

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

// kustomize renames objects at once, but repairs references only when the whole build
// ends. That is too late for those that a run turns into others, or into a template's hash.

// history returns one of the lists in which kustomize records what it has done to o.
func history(o *krm.Object, list string) []string {
	return strings.FieldsFunc(o.Annotation("internal.config.kubernetes.io/"+list), func(r rune) bool { return r == ',' })
}

// namesakes finds objects by kind and by any name that they have had.
type namesakes map[krm.ID][]*krm.Object

// repair is a field of an item, with the text that it came with.
type repair struct {
	field *node.Node
	was   string
}

// followRenames points references at the present names and namespaces of their objects.
func (l *list) followRenames(report *finding.Report) {
	index := namesakes{}
	for _, i := range l.items {
		for _, name := range slices.Compact(append(history(i.Object, "previousNames"), i.Name)) {
			id := krm.ID{Kind: i.Kind, Name: name}
			index[id] = append(index[id], i.Object)
		}
	}
	for _, i := range l.items {
		for pattern, kind := range referencesOf(i.Object) {
			visitMatches(i.Node, nil, node.At(pattern), func(at node.Path) { i.follow(at, kind, index, report) })
		}
	}
}

// visitMatches visits the path of each scalar that pattern leads to from n, which is at path.
func visitMatches(n *node.Node, path, pattern node.Path, visit func(node.Path)) {
	switch {
	case len(pattern) == 0:
		if n.IsScalar() {
			visit(path)
		}
	case pattern[0] == "*":
		for key, value := range n.Fields() {
			visitMatches(value, path.Key(key), pattern[1:], visit)
		}
		for index, item := range n.Items() {
			visitMatches(item, path.Index(index), pattern[1:], visit)
		}
	case n.IsMap():
		visitMatches(n.Get(pattern[0]), path.Key(pattern[0]), pattern[1:], visit)
	}
}

func (i *item) follow(at node.Path, kind string, index namesakes, report *finding.Report) {
	name, holder := i.Node.Lookup(at), i.Node.Lookup(at[:len(at)-1])
	if holder.IsList() && kind == "" {
		kind = kindOfRule(i.Node.Lookup(at[:len(at)-2]))
	}
	var namespace *node.Node
	if field := at[len(at)-1]; (field == "name" || field == "class") && holder.Text("namespace") != "" {
		namespace = holder.Get("namespace")
	}
	targets := index.find(krm.ID{Kind: cmp.Or(kind, holder.Text("kind")), Namespace: namespace.Text(), Name: name.Value}, i.Object)
	if len(targets) == 0 {
		return
	}
	target := targets[0]
	if other := slices.IndexFunc(targets, func(o *krm.Object) bool { return o.Name != target.Name }); other >= 0 {
		report.About(i.Object).Errorf(at, "overlays have renamed %q to both %s and %s: name one of those", name.Value, target.Name, targets[other].Name)
		return
	}
	if pipeline.IsIntent(i.Ref) && len(history(target, "needsHashSuffix")) > 0 {
		report.About(i.Object).Errorf(at, "kustomize adds a hash to the name of this %s after clusterloom has run: "+
			"give its generator options: {disableNameSuffixHash: true}", target.Kind)
	}
	i.repair(name, target.Name)
	if namespace != nil && target.Namespace != "" {
		i.repair(namespace, target.Namespace)
	}
}

// kindOfRule returns the kind that an RBAC rule's resourceNames name, of the two that kustomize follows.
func kindOfRule(rule *node.Node) string {
	for _, resource := range rule.Get("resources").Items() {
		switch resource.Text() {
		case "configmaps":
			return configMap
		case "secrets":
			return secret
		}
	}
	return ""
}

// find returns the objects that from may mean by ref.
func (index namesakes) find(ref krm.ID, from *krm.Object) []*krm.Object {
	found := slices.DeleteFunc(slices.Clone(index[krm.ID{Kind: ref.Kind, Name: ref.Name}]), func(o *krm.Object) bool {
		if ref.Namespace != "" {
			return o.Namespace != ref.Namespace && !slices.Contains(history(o, "previousNamespaces"), ref.Namespace)
		}
		return o.Namespace != from.Namespace && o.Namespace != "" && from.Namespace != ""
	})
	// Several overlays may each hold a copy of one base: a reference means the copy that was moved along with it.
	for _, isAlike := range []func(o *krm.Object) bool{
		func(o *krm.Object) bool { return o.Namespace == from.Namespace },
		func(o *krm.Object) bool { return slices.Equal(history(o, "prefixes"), history(from, "prefixes")) },
		func(o *krm.Object) bool { return slices.Equal(history(o, "suffixes"), history(from, "suffixes")) },
	} {
		if len(found) > 1 && slices.ContainsFunc(found, isAlike) {
			found = slices.DeleteFunc(found, func(o *krm.Object) bool { return !isAlike(o) })
		}
	}
	return found
}

func (i *item) repair(field *node.Node, text string) {
	if field.Value != text {
		i.repairs = append(i.repairs, repair{field, field.Value})
		field.SetText(text)
	}
}

// undoRepairs leaves the references of an item that passes through to kustomize, which must not rename them twice.
func (i *item) undoRepairs() {
	for _, r := range i.repairs {
		r.field.SetText(r.was)
	}
}
