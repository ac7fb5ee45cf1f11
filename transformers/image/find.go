package image

import (
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// RelatedImagePrefix starts the names of the variables in which an operator keeps its operands' images.
const RelatedImagePrefix = "RELATED_IMAGE_"

const (
	olmGroup      = "operators.coreos.com"
	fleetGroup    = "fleet.cattle.io"
	operatorGroup = "operator." + krm.ClusterGroup
)

// search is one pass over an object or a stream, and all that is nested in it.
type search struct {
	ledger  *Ledger
	history *history
	// variables are the values that an installer will fill in.
	variables map[string]string
	// budget is how many more bytes may be decompressed.
	budget  int
	changes []change
}

// mayHoldImages spares the bulk of a large render, Cluster API's generated objects, a search.
func mayHoldImages(o *krm.Object) bool {
	return !o.IsClusterAPI() || o.Node.Pos().Known() || o.Group() == operatorGroup || nodeFiles(o) != nil
}

// object returns the changes that o needs, without making them.
func (s *search) object(o *krm.Object, at place) []change {
	outer := s.changes
	s.changes = nil
	s.visitObject(o, at)
	changes := s.changes
	s.changes = outer
	return changes
}

func (s *search) visitObject(o *krm.Object, at place) {
	s.remote(o, at)
	switch group := o.Group(); {
	case o.Kind == "CustomResourceDefinition":
		return
	case o.IsClusterAPI() && group != operatorGroup:
		s.machineFiles(o, at)
		return
	case o.Is("", "ConfigMap"):
		s.configMap(o, at)
		return
	case o.Is("", "Secret"):
		s.secret(o, at)
		return
	case o.Is(fleetGroup, "Bundle"):
		s.bundle(o, at)
		return
	case o.Is(olmGroup, "ClusterServiceVersion"):
		s.image(at.into(o.Node, "metadata", "annotations", "containerImage"))
		related, at := at.into(o.Node, "spec", "relatedImages")
		each(related, at, func(item *node.Node, at place) { s.image(at.into(item, "image")) })
	case o.Is(olmGroup, "CatalogSource"), group == "monitoring.coreos.com":
		s.image(at.into(o.Node, "spec", "image"))
	}
	for key, value := range o.Node.Fields() {
		if key != "metadata" && key != "status" {
			s.visit(key, value, at)
		}
	}
}

// visit looks for the parts of pod specs by their keys, so that it finds them in any kind.
func (s *search) visit(key string, value *node.Node, parent place) {
	if value.Len() == 0 {
		return
	}
	at := parent.step(key, value)
	switch key {
	case "containers", "initContainers", "ephemeralContainers":
		if value.IsList() {
			each(value, at, s.container)
			return
		}
	case "env":
		each(value, at, s.variable)
		return
	case "volumes":
		each(value, at, func(volume *node.Node, at place) { s.image(at.into(volume, "image", "reference")) })
		return
	case "openAPIV3Schema":
		return
	}
	if value.Text("kind") != "" && value.Text("apiVersion") != "" && value.Get("metadata") != nil {
		s.visitObject(krm.FromNode(value), at)
		return
	}
	for key, child := range value.Fields() {
		s.visit(key, child, at)
	}
	for i, item := range value.Items() {
		if item.Len() > 0 {
			s.visit(node.IndexStep(i), item, at)
		}
	}
}

func each(list *node.Node, at place, visit func(*node.Node, place)) {
	for i, item := range list.Items() {
		visit(item, at.step(node.IndexStep(i), item))
	}
}

func (s *search) container(container *node.Node, at place) {
	// Istio's webhook replaces this word, and only this one.
	if container.Text("image") != "auto" {
		s.image(at.into(container, "image"))
	}
	// The Cluster API operator's provider objects override an image under this name.
	s.image(at.into(container, "imageUrl"))
	s.visit("env", container.Get("env"), at)
	s.flags(at.into(container, "command"))
	s.flags(at.into(container, "args"))
}

func (s *search) variable(variable *node.Node, at place) {
	if strings.HasPrefix(variable.Text("name"), RelatedImagePrefix) {
		s.image(at.into(variable, "value"))
	}
}

func (s *search) flags(arguments *node.Node, at place) {
	for _, flag := range Flags(arguments) {
		argument := arguments.Item(flag.Index)
		s.reference(argument, len(argument.Value)-len(flag.Image), flag.Image, at.step(node.IndexStep(flag.Index), argument))
	}
}

// Flag is an image on a command line. It ends the argument at Index.
type Flag struct {
	Name, Image string
	Index       int
}

// Flags finds the images in --helper-image=IMAGE and --helper-image IMAGE.
// Only one with a registry and a version counts: the rest may be a machine's.
func Flags(arguments *node.Node) []Flag {
	var flags []Flag
	for i, argument := range arguments.Items() {
		flag, text, joined := strings.Cut(argument.Text(), "=")
		if !strings.HasPrefix(flag, "-") || !strings.HasSuffix(flag, "image") {
			continue
		}
		if !joined {
			i++
			text = arguments.Item(i).Text()
		}
		if hasRegistry(text) && split(text).repository != text && validate(text) == nil {
			flags = append(flags, Flag{Name: strings.TrimLeft(flag, "-"), Image: text, Index: i})
		}
	}
	return flags
}

func (s *search) image(n *node.Node, at place) {
	if n.Type() != node.StringType {
		return
	}
	if text := strings.TrimSpace(n.Value); text != "" {
		s.reference(n, strings.Index(n.Value, text), text, at)
	}
}

// reference handles the image that stands at offset in the string n.
func (s *search) reference(n *node.Node, offset int, text string, at place) {
	if at.frozen {
		s.ledger.list(at, text)
		return
	}
	if expanded, given := expand(text, s.variables); given && s.ledger.policy.isValid(expanded) {
		// The variable has to go, or it would undo the change.
		if result := s.ledger.resolve(at, expanded); result != expanded {
			s.change(n, []edit{{offset, text, result}})
		}
		return
	}
	original := s.history.original(text)
	result := s.ledger.resolve(at, original)
	s.history.note(original, result)
	if result != text {
		s.change(n, []edit{{offset, text, result}})
	}
}

func (s *search) change(n *node.Node, edits []edit) {
	if len(edits) > 0 {
		s.changes = append(s.changes, change{n, edits})
	}
}
