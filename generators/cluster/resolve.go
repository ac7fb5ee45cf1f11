package cluster

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/node"
)

// cluster is a resolved WorkloadCluster. Its spec has the defaults in place.
type cluster struct {
	*generators.Intent
	spec v1alpha1.WorkloadClusterSpec
	// decoded is false after a mistake in the spec's form, which leaves the field concerned at zero.
	decoded  bool
	contract *contract

	// distribution and infrastructure are nil with a topology.
	distribution       distribution
	infrastructure     infrastructure
	infrastructureName string
	dist               distributionTraits
	infra              infrastructureTraits

	controlPlane *group
	// pools are the enabled ones, in order of their keys.
	pools []*group
	// groups are those that have machines: the pools, after any control plane that is not hosted.
	groups []*group
}

func (index profileIndex) resolve(in *generators.Intent) generators.Resolved {
	layered, complete := index.layered(in)
	if !complete {
		decodePartial(in.Scope, in.Decoding, new(v1alpha1.WorkloadClusterSpec))
		return nil
	}
	c := newCluster(in, layered)
	return &resolved{Intent: in, registration: c.spec.Register, contract: c.spec.Contract, details: c}
}

func newCluster(in *generators.Intent, layered *node.Node) *cluster {
	c := &cluster{Intent: in}
	root := *in.Root()
	root.Content = slices.Clone(root.Content)
	in.Merged(root.Set("spec", withoutNulls("spec", layered)))
	c.decoded = generators.DecodeSpec(in, &c.spec)
	if !c.choosePair() || c.spec.Version.IsZero() {
		return c
	}
	c.applyDefaults()
	c.resolveGroups(layered)
	c.refuseIgnoredFields()
	c.validate()
	if c.spec.Topology != nil {
		c.resolveTopology()
		return c
	}
	c.distribution.resolve(c)
	c.infrastructure.resolve(c)
	return c
}

// choosePair reports whether the cluster has a distribution and an infrastructure that fit, or a topology.
func (c *cluster) choosePair() bool {
	if c.distribution = distributionNamed(c.spec.Distribution); c.distribution != nil {
		c.dist = c.distribution.traits()
	}
	if c.spec.Topology != nil {
		c.distribution, c.dist = nil, topologyTraits(c.dist)
		return true
	}
	if c.distribution == nil {
		c.missing(specPath("distribution"), "is required: one of rke2, kubeadm, ocne, eks, oke")
	}
	for name := range c.written("infrastructure").Fields() {
		chosen := infrastructureNamed(name, c.spec.Infrastructure)
		if chosen == nil {
			continue
		}
		if c.infrastructure != nil {
			c.Errorf(specPath("infrastructure").Key(name), "a cluster has one infrastructure: remove %s, or set it to null if a profile brings it", c.infrastructureName)
			return false
		}
		c.infrastructure, c.infrastructureName, c.infra = chosen, name, chosen.traits()
	}
	switch {
	case c.infrastructure == nil:
		c.missing(specPath("infrastructure"), "is required: one of aws, oci, vsphere, metal3, docker, such as docker: {}")
		return false
	case c.dist.only != "" && c.dist.only != c.infrastructureName:
		c.Errorf(specPath("infrastructure").Key(c.infrastructureName), "%s runs only on %s", c.spec.Distribution, c.dist.only)
		return false
	}
	return c.distribution != nil
}

// pair names what the cluster is made of, for a message.
func (c *cluster) pair() string {
	if c.spec.Topology != nil {
		return "a cluster with a topology"
	}
	return c.spec.Distribution + " on " + c.infrastructureName
}

func (c *cluster) applyDefaults() {
	network := &c.spec.Network
	c.spec.Contract = c.choose(specPath("contract"), c.spec.Contract, c.dist.contracts)
	c.contract = contractNamed(c.spec.Contract)
	network.CNI = c.choose(specPath("network.cni"), network.CNI, c.dist.cnis)
	defaultRange(&network.PodCIDR, c.dist.podCIDR)
	defaultRange(&network.ServiceCIDR, c.dist.serviceCIDR)
	if endpoint := c.spec.ControlPlane.Endpoint; endpoint != nil {
		endpoint.Port = cmp.Or(endpoint.Port, apiServerPort)
		endpoint.VIP = cmp.Or(endpoint.VIP, "kube-vip")
	}
}

// choose returns value if the distribution supports it, and otherwise its default.
func (c *cluster) choose(path node.Path, value string, supported []string) string {
	switch {
	case len(supported) == 0 || slices.Contains(supported, value):
		return value
	case value != "":
		c.Errorf(path, "%s does not support %s: use %s", c.pair(), value, strings.Join(supported, " or "))
	}
	return supported[0]
}

func defaultRange(cidr *v1alpha1.CIDR, fallback string) {
	if !cidr.IsValid() && fallback != "" {
		cidr.Prefix = netip.MustParsePrefix(fallback)
	}
}

// missing reports an absent field, unless it may only be misspelt or of the wrong type, which is reported already.
func (c *cluster) missing(path node.Path, format string, args ...any) {
	if c.decoded {
		c.Errorf(path, format, args...)
	}
}

// ownProviders returns the needs of a distribution that has a bootstrap and a control plane provider.
func ownProviders(name string) []generators.Need {
	return []generators.Need{{Type: "bootstrap", Name: name}, {Type: "controlPlane", Name: name}}
}
