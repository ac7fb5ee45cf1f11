package cluster

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

// The roles of subnets and security groups.
const (
	endpointSubnet     = "control-plane-endpoint"
	controlPlaneSubnet = "control-plane"
	serviceSubnet      = "service-lb"
	workerSubnet       = "worker"
	podSubnet          = "pod"
)

const (
	vcnRange = "10.0.0.0/16"
	anywhere = "0.0.0.0/0"
)

// newSubnet returns where a role stands in a created VCN. Only load balancers and OKE's endpoint are public.
func newSubnet(role string) (cidr, visibility string) {
	switch role {
	case endpointSubnet:
		return "10.0.0.8/29", "public"
	case controlPlaneSubnet:
		return "10.0.0.0/29", "private"
	case serviceSubnet:
		return "10.0.0.32/27", "public"
	case workerSubnet:
		return "10.0.64.0/20", "private"
	}
	return "10.0.128.0/18", "private"
}

// subnetRoles returns the roles that the cluster needs a subnet for.
func (c *cluster) subnetRoles() []string {
	switch {
	case !c.dist.hosted:
		return []string{endpointSubnet, controlPlaneSubnet, serviceSubnet, workerSubnet}
	case c.spec.Network.CNI == vcnNative:
		return []string{endpointSubnet, serviceSubnet, workerSubnet, podSubnet}
	}
	return []string{endpointSubnet, serviceSubnet, workerSubnet}
}

// subnet returns the existing subnet for a role, which is zero if there is none.
func (o oci) subnet(role string) v1alpha1.OCISubnet {
	if i := slices.IndexFunc(o.Subnets, func(subnet v1alpha1.OCISubnet) bool { return subnet.Role == role }); i >= 0 {
		return o.Subnets[i]
	}
	return v1alpha1.OCISubnet{}
}

func (o oci) createsVCN() bool { return o.VCN == "" && len(o.Subnets) == 0 }

// fitControlPlane keeps the control plane's machines, also during a rollout, within the addresses of a created subnet.
func fitControlPlane(c *cluster) {
	// OCI reserves three of the eight.
	const addresses = 5
	switch g := c.controlPlane; {
	case c.dist.hosted || *g.Replicas < addresses:
	case *g.Replicas > addresses:
		c.Errorf(g.at("replicas"), "a created VCN has addresses for %d control plane machines: for more, name an existing VCN", addresses)
	case g.Rollout.MaxSurge == nil:
		g.Rollout.MaxSurge = &v1alpha1.Amount{}
	case g.Rollout.MaxSurge.Value > 0:
		c.Errorf(g.at("rollout.maxSurge"), "must be 0: a created VCN has no address for a sixth control plane machine")
	}
}

func (o oci) validateNetwork(c *cluster) {
	check := func(field string, cidr v1alpha1.CIDR) {
		switch {
		case !cidr.Addr().Is4():
			c.Errorf(specPath(field), "must be an IPv4 range on oci")
		case o.createsVCN() && cidr.Overlaps(netip.MustParsePrefix(vcnRange)):
			c.Errorf(specPath(field), "%s overlaps the created VCN's range, which is %s", cidr, vcnRange)
		}
	}
	check("network.podCIDR", c.spec.Network.PodCIDR)
	check("network.serviceCIDR", c.spec.Network.ServiceCIDR)
	if o.createsVCN() {
		fitControlPlane(c)
		return
	}
	if o.VCN == "" {
		c.missing(ociPath("subnets"), "needs vcn, the OCID of the VCN that holds them")
	}
	roles := c.subnetRoles()
	lacking := slices.Clone(roles)
	for i, subnet := range o.Subnets {
		switch at := ociPath("subnets").Index(i).Key("role"); {
		case subnet.Role == "":
		case !slices.Contains(roles, subnet.Role):
			c.Errorf(at, "this cluster has no use for a %s subnet: its roles are %s", subnet.Role, strings.Join(roles, ", "))
		case !slices.Contains(lacking, subnet.Role):
			c.Errorf(at, "%s is listed twice", subnet.Role)
		}
		lacking = slices.DeleteFunc(lacking, func(role string) bool { return role == subnet.Role })
	}
	if len(lacking) > 0 {
		c.missing(c.First(ociPath("subnets"), ociPath("vcn")), "an existing VCN needs a subnet for each role: add %s", strings.Join(lacking, ", "))
	}
}

// network gives created subnets no security list of their own: the provider would undo the
// cloud controller's rules in it, and crashes once a client-side apply has erased its id.
func (o oci) network(c *cluster, prefix string) *node.Node {
	roles := c.subnetRoles()
	if o.VCN != "" {
		return node.Map().Bool("skipNetworkManagement", true).Set("vcn", node.Map().Str("id", string(o.VCN)).
			Set("subnets", node.ListOf(roles, o.existingSubnet)))
	}
	subnets := node.ListOf(roles, func(role string) *node.Node {
		cidr, visibility := newSubnet(role)
		return node.Map().Str("name", prefix+role).Str("role", role).Str("cidr", cidr).Str("type", visibility)
	})
	groups := node.ListOf(roles, func(role string) *node.Node {
		ingress, egress := c.securityRules(role)
		return node.Map().Str("name", prefix+role).Str("role", role).
			Set("ingressRules", securityRuleList("ingressRule", "source", ingress)).
			Set("egressRules", securityRuleList("egressRule", "destination", egress))
	})
	vcn := node.Map().Str("name", c.Name).Str("cidr", vcnRange).Set("subnets", subnets)
	return node.Map().Set("vcn", put(vcn, "networkSecurityGroup.list", groups))
}

func (o oci) existingSubnet(role string) *node.Node {
	subnet := o.subnet(role)
	// The provider takes an endpoint subnet without a type for public.
	if role == endpointSubnet && subnet.Type == "" {
		subnet.Type = "private"
	}
	return node.Map().Str("name", role).Str("role", role).Str("id", string(subnet.ID)).Str("type", subnet.Type)
}
