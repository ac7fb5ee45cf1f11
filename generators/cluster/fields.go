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

// asksFor is false for a value that holds wherever the field has no use, such as an empty list, so that any cluster may have it.
func asksFor(field string, value *node.Node) bool {
	if value.IsNull() {
		return false
	}
	switch field {
	case "node.eks.ntp":
		return true
	case "cloudController":
		return value.Text() != "managed"
	case "airgap", "machine.eks.launchTemplate", "machine.eks.spot":
		return value.IsTrue()
	case "healthCheck", "controlPlane.healthCheck":
		if enabled := value.Get("enabled"); !enabled.IsNull() {
			return enabled.IsTrue()
		}
	}
	return value.IsScalar() || value.Len() > 0
}

// refuse reports those of the spec's dotted fields that are set. Why completes "cannot be honoured: ".
func (c *cluster) refuse(why string, fields ...string) {
	for _, field := range fields {
		if asksFor(field, c.written(field)) {
			c.cannotHonour(specPath(field), why)
		}
	}
}

// refuseIn is refuse for the fields of a group, be they its own or inherited.
func (c *cluster) refuseIn(g *group, why string, fields ...string) {
	for _, field := range fields {
		if asksFor(field, g.written(field)) {
			c.cannotHonour(g.at(field), why)
		}
	}
}

// reserveFor refuses fields in the pools that do not suit them. Those pools pass over
// a cluster-wide value, as long as there is a pool that it can be meant for.
func (c *cluster) reserveFor(suits func(*group) bool, why string, fields ...string) {
	used := slices.ContainsFunc(c.pools, suits)
	for _, g := range c.pools {
		for _, field := range fields {
			if !suits(g) && (!used || asksFor(field, lookup(g.own, field))) {
				c.refuseIn(g, why, field)
			}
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
	for _, field := range []string{"machine", "node", "healthCheck", "registries"} {
		if len(c.groups) == 0 && asksFor(field, c.written(field)) {
			c.Warnf(specPath(field), "has no effect until the cluster has a pool")
		}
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
