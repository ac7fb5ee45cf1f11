package cluster

import (
	"reflect"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/node"
)

// The optional fields are refused unless the distribution or the infrastructure
// lists them in its honours. So is every field of machine and node, as in "machine.type".
var (
	optionalClusterFields = []string{
		"airgap", "charts.cloudController", "charts.cni", "cloudController", "controlPlane.endpoint",
		"eks", "mirrors", "ocne", "oke", "proxy", "registries",
	}
	optionalPoolFields = []string{"class", "variables", "zones"}
)

func specPath(fields string) node.Path { return node.At("spec." + fields) }

func lookup(n *node.Node, fields string) *node.Node {
	for field := range strings.SplitSeq(fields, ".") {
		n = n.Get(field)
	}
	return n
}

// written returns the node of a dotted field of the spec, or nil if neither the cluster nor a profile sets it.
func (c *cluster) written(field string) *node.Node { return lookup(c.Root().Get("spec"), field) }

// refuse reports those of the spec's dotted fields that are set. Why completes "cannot be honoured: ".
func (c *cluster) refuse(why string, fields ...string) {
	for _, field := range fields {
		if c.written(field) != nil {
			c.cannotHonour(specPath(field), why)
		}
	}
}

// refuseIn is refuse for the fields of a group, be they its own or inherited.
func (c *cluster) refuseIn(g *group, why string, fields ...string) {
	for _, field := range fields {
		if g.written(field) != nil {
			c.cannotHonour(g.at(field), why)
		}
	}
}

func (c *cluster) cannotHonour(path node.Path, why string) {
	c.Errorf(path, "cannot be honoured: %s; remove it, or set it to null where it is inherited", why)
}

func (c *cluster) honours(field string) bool {
	return slices.Contains(c.dist.honours, field) || slices.Contains(c.infra.honours, field)
}

func (c *cluster) refuseIgnoredFields() {
	why := c.pair() + " has no use for it"
	for _, field := range optionalClusterFields {
		if !c.honours(field) {
			c.refuse(why, field)
		}
	}
	for _, g := range c.groups {
		for _, field := range optionalPoolFields {
			if !g.isControlPlane() && !c.honours(field) {
				c.refuseIn(g, why, field)
			}
		}
		c.refuseIgnoredIn(g, "machine", reflect.TypeFor[v1alpha1.Machine](), why)
		c.refuseIgnoredIn(g, "node", reflect.TypeFor[v1alpha1.Node](), why)
	}
	if c.dist.hosted {
		c.refuse("the control plane of "+c.spec.Distribution+" has no machines", "controlPlane.replicas", "controlPlane.machine",
			"controlPlane.node", "controlPlane.rollout", "controlPlane.healthCheck", "controlPlane.templateNames")
	}
}

func (c *cluster) refuseIgnoredIn(g *group, section string, sectionType reflect.Type, why string) {
	written := g.inherited.Get(section)
	for _, field := range decode.Fields(sectionType) {
		if written.Get(field.Key) != nil && !c.honours(section+"."+field.Key) {
			c.refuseIn(g, why, section+"."+field.Key)
		}
	}
}
