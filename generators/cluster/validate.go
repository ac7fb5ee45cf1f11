package cluster

import (
	"net/netip"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// validate holds the rules that apply whatever the cluster is made of.
func (c *cluster) validate() {
	c.validateNames()
	c.validateVersion(specPath("version"), c.spec.Version)
	c.checkApart(specPath("network.podCIDR"), "the pod range", c.spec.Network.PodCIDR.Prefix, "serviceCIDR", c.spec.Network.ServiceCIDR)
	c.validateProxy()
	c.validateRegistries()
	c.validateCharts()
	if !c.dist.hosted {
		c.validateControlPlane(c.controlPlane)
	}
	for _, g := range c.pools {
		c.validatePool(g)
	}
	for _, g := range c.groups {
		c.validateImages(g)
		c.validateNode(g)
		c.validateHealthCheck(g)
	}
}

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

func (c *cluster) validateVersion(path node.Path, version v1alpha1.Version) {
	switch build := c.dist.build; {
	case c.spec.Distribution == "":
	case build != "" && !strings.HasPrefix(version.Build(), build):
		c.Errorf(path, "%s is not a version of %s, did you mean %s+%s1?", version, c.spec.Distribution, version.Upstream(), build)
	case build == "" && strings.HasPrefix(version.Build(), rke2Build):
		c.Errorf(path, "%s is not a version of %s, did you mean %s?", version, c.spec.Distribution, version.Upstream())
	}
}

// validateRangeSizes holds what the controller manager and the API server ask of the ranges, or they do not start.
func (c *cluster) validateRangeSizes() {
	pods, services := c.spec.Network.PodCIDR, c.spec.Network.ServiceCIDR
	podsAt, servicesAt := specPath("network.podCIDR"), specPath("network.serviceCIDR")
	perNode := 24
	if pods.Addr().Is6() {
		perNode = 64
	}
	switch widestServices := services.Addr().BitLen() - 20; {
	case pods.Addr().Is4() != services.Addr().Is4():
		c.Errorf(c.First(podsAt, servicesAt), "the pod range %s and the service range %s must both be IPv4, or both IPv6", pods, services)
	case pods.Bits() > perNode || pods.Bits() < perNode-16:
		c.Errorf(podsAt, "must be between a /%d and a /%d, since each node takes a /%[2]d", perNode-16, perNode)
	case services.Bits() < widestServices:
		c.Errorf(servicesAt, "must be no larger than a /%d", widestServices)
	}
}

// checkOutsideCluster reports the network of machines at path if it overlaps the pod or the service range.
func (c *cluster) checkOutsideCluster(path node.Path, what string, network netip.Prefix) {
	c.checkApart(path, what, network, "podCIDR", c.spec.Network.PodCIDR)
	c.checkApart(path, what, network, "serviceCIDR", c.spec.Network.ServiceCIDR)
}

func (c *cluster) checkApart(path node.Path, what string, network netip.Prefix, field string, other v1alpha1.CIDR) {
	if network.Overlaps(other.Prefix) {
		c.Errorf(c.First(path, specPath("network").Key(field)), "%s %s overlaps network.%s, which is %s", what, network, field, other)
	}
}

func (c *cluster) validateControlPlane(g *group) {
	replicas, surge := *g.Replicas, g.Rollout.MaxSurge
	if replicas%2 == 0 && (c.decoded || replicas > 0) {
		c.Errorf(g.at("replicas"), "must be odd, such as 1, 3 or 5, for etcd to keep a quorum, not %d", replicas)
	}
	switch {
	case surge == nil:
	case surge.Percent || surge.Value > 1:
		c.Errorf(g.at("rollout.maxSurge"), "must be 0 or 1 for a control plane")
	case surge.Value == 0 && replicas < 3:
		c.Errorf(g.at("rollout.maxSurge"), "0 needs at least 3 replicas, since a machine goes before its replacement comes")
	}
	c.refuseIn(g, "a control plane is replaced one machine at a time", "rollout.maxUnavailable")
	c.refuseIn(g, "a control plane has no bootstrap template", "templateNames.bootstrap")
}

func (c *cluster) validatePool(g *group) {
	if scale := g.Autoscale; scale != nil {
		switch {
		case g.Replicas != nil:
			c.Errorf(g.at("replicas"), "cannot be set together with autoscale, or every sync would undo the autoscaler's work")
		case scale.Max == 0:
		case scale.Min > scale.Max:
			c.Errorf(g.at("autoscale.min"), "%d is above max, which is %d", scale.Min, scale.Max)
		case g.Type == machinesPool && scale.Max < len(g.Zones):
			c.Errorf(g.at("autoscale.max"), "%d cannot be shared among %d zones", scale.Max, len(g.Zones))
		}
	}
	seen := make(map[string]bool, len(g.Zones))
	for i, zone := range g.Zones {
		if seen[zone] || zone == "" {
			c.Errorf(g.at("zones").Index(i), "%q is empty or listed twice", zone)
		}
		seen[zone] = true
	}
	if surge, unavailable := g.Rollout.MaxSurge, g.Rollout.MaxUnavailable; surge != nil && surge.Value == 0 && (unavailable == nil || unavailable.Value == 0) {
		c.Errorf(g.at("rollout.maxSurge"), "0 needs a maxUnavailable above 0, or no machine could be replaced")
	}
	if g.written("version") != nil {
		c.validateVersion(g.at("version"), g.Version)
		c.validateSkew(g)
	}
}

func (c *cluster) validateSkew(g *group) {
	allowed := 3
	if c.spec.Version.Minor() < 28 {
		allowed = 2
	}
	switch lag := c.spec.Version.Minor() - g.Version.Minor(); {
	case lag < 0:
		c.Errorf(g.at("version"), "%s is newer than the control plane's %s: upgrade that first", g.Version, c.spec.Version)
	case lag > allowed:
		c.Errorf(g.at("version"), "%s is too old: a pool may be at most %d minor versions behind the control plane's %s", g.Version, allowed, c.spec.Version)
	}
}
