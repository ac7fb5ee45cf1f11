package cluster

import (
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
)

// A distribution builds the control plane and the pools. It learns about the
// infrastructure through that interface only, unless it runs on just one.
type distribution interface {
	traits() distributionTraits
	// resolve validates, after the defaults are in place and before the infrastructure does.
	resolve(c *cluster)
	needs(c *cluster) []generators.Need
	// controlPlane adds the objects of the cluster as a whole, and returns the two that the Cluster refers to.
	controlPlane(b *builder) (controlPlane, infrastructureCluster *krm.Object)
	// pool adds one pool's objects.
	pool(b *builder, g *group)
}

// distributionTraits is what the composer and the infrastructures know about a distribution.
type distributionTraits struct {
	// only names the one infrastructure that it runs on, if it does not run on all.
	only string
	// hosted says that the control plane has no machines.
	hosted bool
	// contracts, cnis and poolTypes list what it supports, the default first.
	contracts, cnis, poolTypes []string
	// podCIDR and serviceCIDR are defaults. An empty one is left to the provider.
	podCIDR, serviceCIDR string
	// build starts the part of a version after the plus sign, if it has one.
	build string
	// joinPort is where nodes register, if not at the API server.
	joinPort int
	// ownImage says that an infrastructure's default machine image does not suit it.
	ownImage bool
	// controlPlaneLabel is the value of node-role.kubernetes.io/control-plane on its nodes.
	controlPlaneLabel string
	// honours lists its optional fields: see fields.go.
	honours []string
}

// An infrastructure builds what any distribution's machines run on.
type infrastructure interface {
	traits() infrastructureTraits
	// resolve validates, after the defaults are in place.
	resolve(c *cluster)
	// cluster adds the infrastructure cluster, with whatever else it needs, and returns it.
	cluster(b *builder) *krm.Object
	// machineTemplate adds a group's machine template and returns it.
	machineTemplate(b *builder, g *group) *krm.Object
	// prepare adds what a group's nodes need here, such as their name and provider id.
	prepare(b *builder, g *group, setup *nodeSetup)
	// cloudController returns the chart that a managed cloud controller comes from, or nil.
	cloudController(b *builder) *chart
	// direct returns the hosts and ranges that nodes must reach without a proxy.
	direct(c *cluster) []string
}

// infrastructureTraits is what the composer and the distributions know about an infrastructure.
type infrastructureTraits struct {
	// cloud says that nodes wait for a cloud controller to initialise them.
	cloud bool
	// bareMetal says that machines are slow and costly to replace.
	bareMetal bool
	// regionless says that machine images are the same everywhere.
	regionless bool
	// imitatesCloudInit says that the provider runs a cloud-config itself, without expanding it.
	imitatesCloudInit bool
	// apiServerNames are further names for the API server's certificate.
	apiServerNames []string
	// honours lists its optional fields: see fields.go.
	honours []string
}

// distributionNamed returns nil for an unknown name.
func distributionNamed(name string) distribution {
	switch name {
	case "rke2":
		return rke2{}
	case "kubeadm":
		return kubeadm{}
	case "ocne":
		return ocne{}
	case "eks":
		return eks{}
	case "oke":
		return oke{}
	}
	return nil
}

// infrastructureNamed returns nil unless spec has the field of that name, which is also the provider's.
func infrastructureNamed(name string, spec v1alpha1.Infrastructure) infrastructure {
	switch {
	case name == "aws" && spec.AWS != nil:
		return aws{spec.AWS}
	case name == "oci" && spec.OCI != nil:
		return oci{spec.OCI}
	case name == "vsphere" && spec.VSphere != nil:
		return vsphere{spec.VSphere}
	case name == "metal3" && spec.Metal3 != nil:
		return metal3{spec.Metal3}
	case name == "docker" && spec.Docker != nil:
		return docker{}
	}
	return nil
}
