package cluster

import (
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

func (c *cluster) validateNames() {
	if value, found := c.Labels[krm.ClusterNameLabel]; found && value != c.Name {
		c.Errorf(node.At("metadata.labels").Key(krm.ClusterNameLabel), "Cluster API sets this label to the cluster's name: remove it")
	}
	// A name that is not even a subdomain is reported with the rest of the metadata.
	if !krm.Subdomain.Allows(c.Name) || !c.CheckName(node.At("metadata.name"), c.Name, krm.DNSLabel) {
		return
	}
	owners := map[string]*group{}
	for _, g := range append([]*group{c.controlPlane}, c.pools...) {
		if !g.isControlPlane() && !c.CheckName(g.path, g.key, krm.DNSLabel) {
			continue
		}
		names := []string{g.stem, g.ObjectName}
		for _, share := range g.shares() {
			c.checkObjectName(g, share.name)
			names = append(names, share.name)
		}
		for _, name := range names {
			if other := owners[name]; other != nil && other != g {
				c.Errorf(g.path, "the name %s is also that of %s", name, other.path)
			}
			owners[name] = g
		}
		c.checkReference(g.path.Field("templateNames.machine"), g.TemplateNames.Machine)
		c.checkReference(g.path.Field("templateNames.bootstrap"), g.TemplateNames.Bootstrap)
	}
}

func (c *cluster) checkObjectName(g *group, name string) {
	path := g.path
	switch {
	case g.written("objectName") != nil:
		path = g.at("objectName")
	case g.isControlPlane():
		path = node.At("metadata.name")
	}
	if len(name) > validation.LabelValueMaxLength {
		c.Errorf(path, "the name %s is too long: it has %d characters, and must fit a label's %d; shorten it, or set objectName",
			name, len(name), validation.LabelValueMaxLength)
		return
	}
	c.checkReference(path, name)
}

// checkReference reports a name, unless it is empty, that no object can have.
func (c *cluster) checkReference(path node.Path, name string) {
	if name != "" {
		c.CheckName(path, name, krm.Subdomain)
	}
}
