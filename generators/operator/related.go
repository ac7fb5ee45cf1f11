package operator

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/distribution/reference"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// related is a ClusterServiceVersion's relatedImages in the making.
type related struct {
	*bundle
	list          *node.Node
	names, images map[string]bool
}

// relatedImages lists each image once: the operands, the containers, and then what the base adds.
// The pipeline applies the Release to the list, as it does to the Deployments.
func (b *bundle) relatedImages() *node.Node {
	r := related{b, node.List(), map[string]bool{}, map[string]bool{}}
	for _, d := range b.deployments {
		for at, container := range containers(podOf(d)) {
			r.addOperands(d, at, container)
		}
	}
	for _, d := range b.deployments {
		for at, container := range containers(podOf(d)) {
			r.addField(d, at.Key("image"), cmp.Or(container.Text("name"), d.Name))
		}
	}
	for i, entry := range b.baseSpec().Get("relatedImages").Items() {
		// Under a name that is taken, the base has an older version of the same image.
		if !r.names[entry.Text("name")] {
			r.addField(b.base, node.At("spec.relatedImages").Index(i).Key("image"), cmp.Or(entry.Text("name"), "image"))
		}
	}
	return r.list
}

func (r related) addOperands(d *krm.Object, at node.Path, container *node.Node) {
	for i, variable := range container.Get("env").Items() {
		if operand, found := strings.CutPrefix(variable.Text("name"), image.RelatedImagePrefix); found {
			r.addField(d, at.Key("env").Index(i).Key("value"), cmp.Or(strings.ToLower(strings.ReplaceAll(operand, "_", "-")), "operand"))
		}
	}
	for _, arguments := range []*node.Node{container.Get("command"), container.Get("args")} {
		for _, flag := range image.Flags(arguments) {
			r.add(flag.Name, flag.Image, arguments.Item(flag.Index))
		}
	}
}

func (r related) addField(owner *krm.Object, at node.Path, name string) {
	value := owner.Node.Lookup(at)
	text := strings.TrimSpace(value.Text())
	if _, err := reference.ParseNormalizedNamed(text); err != nil {
		r.about(owner).Errorf(at, "relatedImages needs an image that is written out here, and %q is none", text)
		return
	}
	r.add(name, text, value)
}

func (r related) add(name, text string, origin *node.Node) {
	if r.images[text] {
		return
	}
	unique := name
	for i := 2; r.names[unique]; i++ {
		unique = fmt.Sprintf("%s-%d", name, i)
	}
	r.names[unique], r.images[text] = true, true
	r.list.Append(node.Map().Str("name", unique).Set("image", node.Str(text).From(origin)))
}
