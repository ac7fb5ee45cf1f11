package cluster

import (
	"net/netip"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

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
