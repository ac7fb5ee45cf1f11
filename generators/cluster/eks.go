package cluster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// eks is Amazon Elastic Kubernetes Service.
type eks struct{}

// firstNodeadmMinor is the first version for which there is no Amazon Linux 2 image.
const firstNodeadmMinor = 33

func (eks) traits() distributionTraits {
	return distributionTraits{
		only: "aws", hosted: true,
		contracts: []string{"v1beta2", "v1beta1"},
		cnis:      []string{"vpc-cni", "none"},
		poolTypes: []string{machinesPool, scalingGroupPool, managedPool},
		// Left alone, EKS picks one of two ranges, while a NodeadmConfig assumes this one.
		serviceCIDR: "172.20.0.0/16",
		honours:     append([]string{"airgap", "eks", "mirrors", "registries", "machine.eks", "node.eks"}, nodeFields...),
	}
}

// isFirstAWSProvider reports whether the cluster is for the AWS provider's v1.5 releases.
func (c *cluster) isFirstAWSProvider() bool { return c.spec.Infrastructure.AWS.APIVersion == "v1beta1" }

const firstAWSProvider = "the AWS provider lacks it in apiVersion v1beta1"

func (d eks) resolve(c *cluster) {
	c.spec.EKS = cmp.Or(c.spec.EKS, &v1alpha1.EKS{})
	c.refuse("eks runs its own cloud controller", "cloudController", "charts.cloudController")
	if c.isFirstAWSProvider() {
		d.resolveFirstProvider(c)
	}
	d.validateNetwork(c)
	d.validateAddons(c)
	switch name := c.eksClusterName(); {
	case len(name) >= 100:
		c.Errorf(c.First(specPath("eks.clusterName"), node.At("metadata.name")),
			"the name at AWS, %s, is too long: it must have under 100 characters; set a shorter eks.clusterName", name)
	case c.spec.EKS.ClusterName != "" && (!consistsOf(name, "-_") || !consistsOf(name[:1], "")):
		c.Errorf(specPath("eks.clusterName"), "%q is not a name of letters and digits, with any - or _ after the first", name)
	}
	c.validateHostedPools()
	c.reserveFor(ofType(managedPool), "it is for Managed pools", "machine.eks.amiType", "machine.eks.launchTemplate")
	for _, g := range c.pools {
		g.Machine.EKS, g.Node.EKS = cmp.Or(g.Machine.EKS, &v1alpha1.EKSMachine{}), cmp.Or(g.Node.EKS, &v1alpha1.EKSNode{})
		d.validatePool(c, g)
		if hasBootstrapConfig(g) {
			d.validateBootstrap(c, g)
		}
	}
}

func (eks) resolveFirstProvider(c *cluster) {
	if c.written("contract") == nil {
		c.spec.Contract, c.contract = v1beta1.version, &v1beta1
	} else if c.contract != &v1beta1 {
		c.Errorf(specPath("contract"), "must be v1beta1: the AWS provider's apiVersion v1beta1 is older than any other")
	}
	if c.spec.Version.Minor() >= firstNodeadmMinor {
		c.Errorf(specPath("version"), "%s needs Amazon Linux 2023, which the AWS provider cannot start in apiVersion v1beta1", c.spec.Version)
	}
	c.refuse(firstAWSProvider, "registries")
}

func (eks) validateNetwork(c *cluster) {
	a := c.infrastructure.(aws)
	if c.spec.Network.CNI == "vpc-cni" {
		c.refuse("pods take their addresses from the VPC", "network.podCIDR")
	}
	if services := c.spec.Network.ServiceCIDR; !services.Addr().Is4() || !services.Addr().IsPrivate() || services.Bits() < 12 || services.Bits() > 24 {
		c.Errorf(specPath("network.serviceCIDR"), "must be a private IPv4 range on eks, of a size from /24 to /12")
	}
	c.checkOutsideCluster(specPath("infrastructure.aws.vpcCIDR"), "the VPC's range", a.vpcRange())
	if len(a.Subnets) == 1 {
		c.Errorf(specPath("infrastructure.aws.subnets"), "eks needs subnets in at least two zones")
	}
	if a.LoadBalancer.Scheme == "internal" {
		c.refuse("eks filters only its public endpoint by range", "infrastructure.aws.loadBalancer.allowedCIDRs")
	}
}

func (eks) validateAddons(c *cluster) {
	for name, version := range c.spec.EKS.Addons {
		switch at := specPath("eks.addons").Key(name); {
		case !strings.HasPrefix(version, "v"):
			c.Errorf(at, "%q is not an add-on's version, such as v1.45.0-eksbuild.1", version)
		case name == "vpc-cni" && c.spec.Network.CNI == "none":
			c.cannotHonour(at, "network.cni is none")
		}
	}
}

// eksClusterName is by default the name that the provider would choose.
func (c *cluster) eksClusterName() string {
	return cmp.Or(c.spec.EKS.ClusterName, c.Namespace+"_"+strings.ReplaceAll(c.controlPlane.ObjectName, ".", "_"))
}

func (eks) needs(*cluster) []generators.Need { return nil }

func (eks) controlPlane(b *builder) (controlPlane, infrastructureCluster *krm.Object) {
	a, settings := b.infrastructure.(aws), b.spec.EKS
	b.eksName = b.eksClusterName()
	b.images.CannotSee("the images that EKS itself runs, which come from Amazon's registry in the cluster's region")
	spec := a.placement().Str("eksClusterName", b.eksName).Str("version", fmt.Sprintf("v1.%d", b.spec.Version.Minor())).
		Set("endpointAccess", endpointAccess(a.LoadBalancer)).Flag("associateOIDCProvider", settings.OIDCProvider).
		Set("addons", node.ListOf(slices.Sorted(maps.Keys(settings.Addons)), func(name string) *node.Node {
			return node.Map().Str("name", name).Set("version", node.Str(settings.Addons[name]))
		}))
	if len(settings.Logging) > 0 {
		for _, log := range []string{"apiServer", "audit", "authenticator", "controllerManager", "scheduler"} {
			spec.Ensure("logging").Bool(log, slices.Contains(settings.Logging, log))
		}
	}
	switch {
	case b.spec.Network.CNI != "none":
	case b.isFirstAWSProvider():
		spec.Bool("disableVPCCNI", true)
	default:
		put(spec, "vpcCni.disable", node.Bool(true))
	}

	if !b.isFirstAWSProvider() {
		infrastructureCluster = b.add(a.apiVersion(infrastructureGroup), "AWSManagedCluster", b.Name).Set("spec", node.Map())
	}
	controlPlane = b.addTo(b.controlPlane, a.apiVersion(controlPlaneGroup), "AWSManagedControlPlane", b.controlPlane.ObjectName).Set("spec", spec)
	return controlPlane, cmp.Or(infrastructureCluster, controlPlane)
}

// endpointAccess returns nil for EKS's default, an endpoint that is public to all.
// A restricted one is also private, because nodes must still reach it.
func endpointAccess(balancer v1alpha1.AWSLoadBalancer) *node.Node {
	public := balancer.Scheme != "internal"
	if public && len(balancer.AllowedCIDRs) == 0 {
		return nil
	}
	return node.Map().Bool("private", true).Bool("public", public).
		Set("publicCIDRs", node.ListOf(balancer.AllowedCIDRs, func(cidr v1alpha1.CIDR) *node.Node { return node.Str(cidr.String()) }))
}
