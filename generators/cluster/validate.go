package cluster

import (
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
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
	c.warnOfUnusedSSHUser()
}

func (c *cluster) validateVersion(path node.Path, version v1alpha1.Version) {
	// An image's tag has a hyphen in place of the plus sign.
	plain, _, _ := strings.Cut(version.Upstream(), "-"+rke2Build)
	switch build := c.dist.build; {
	case c.spec.Distribution == "":
	case build != "" && !strings.HasPrefix(version.Build(), build):
		c.Errorf(path, "%s is not a version of %s, did you mean %s+%s1?", version, c.spec.Distribution, plain, build)
	case build == "" && strings.HasPrefix(version.Build(), rke2Build):
		c.Errorf(path, "%s is not a version of %s, did you mean %s?", version, c.spec.Distribution, plain)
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
