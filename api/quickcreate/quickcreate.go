// Package quickcreate holds the specs of Verrazzano's quick-create kinds.
//
// They have the fields of Verrazzano's CRDs. A field is also required here if
// no cluster could start without it.
package quickcreate

import "github.com/clusterloom/clusterloom/api/v1alpha1"

// APIVersion is the group and version of both kinds.
const APIVersion = "clusters.verrazzano.io/v1alpha1"

// OCNEOCIQuickCreateSpec describes an Oracle Cloud Native Environment cluster on OCI.
type OCNEOCIQuickCreateSpec struct {
	// The OCIClusterIdentity to act as.
	IdentityRef NamespacedRef `json:"identityRef" required:"true"`
	// The cluster's address ranges.
	Kubernetes OCNEKubernetes `json:"kubernetes"`
	// The OCNE release.
	OCNE OCNE `json:"ocne" required:"true"`
	// The machines and their network.
	OCI OCI `json:"oci" required:"true"`
	// A registry to pull OCNE's images from, in place of the public ones.
	PrivateRegistry *PrivateRegistry `json:"privateRegistry"`
	// The HTTP proxy through which nodes install packages and pull images. It cannot change later.
	Proxy *Proxy `json:"proxy"`
}

// OKEQuickCreateSpec describes an Oracle Kubernetes Engine cluster.
type OKEQuickCreateSpec struct {
	// The OCIClusterIdentity to act as.
	IdentityRef NamespacedRef `json:"identityRef" required:"true"`
	// The cluster's version and address ranges.
	Kubernetes OKEKubernetes `json:"kubernetes" required:"true"`
	// The node pools and their network.
	OKE OKE `json:"oke" required:"true"`
}

// NamespacedRef names an object in the management cluster.
type NamespacedRef struct {
	// The object's name.
	Name string `json:"name" required:"true"`
	// The object's namespace.
	Namespace string `json:"namespace" required:"true"`
}

// OCNEKubernetes holds the Kubernetes settings that an OCNE release leaves open.
type OCNEKubernetes struct {
	// The address ranges. They cannot change later.
	ClusterNetwork ClusterNetwork `json:"clusterNetwork"`
}

// OKEKubernetes holds an OKE cluster's Kubernetes settings.
type OKEKubernetes struct {
	// The version of the control plane and every node, such as v1.33.1.
	Version v1alpha1.Version `json:"version" required:"true"`
	// The address ranges. They cannot change later.
	ClusterNetwork ClusterNetwork `json:"clusterNetwork"`
}

// ClusterNetwork holds a cluster's address ranges.
type ClusterNetwork struct {
	// The range for pods. The default is 10.244.0.0/16.
	PodCIDR v1alpha1.CIDR `json:"podCIDR"`
	// The range for Services. The default is 10.96.0.0/16.
	ServiceCIDR v1alpha1.CIDR `json:"serviceCIDR"`
}

// OCNE picks a release of Oracle Cloud Native Environment.
type OCNE struct {
	// The release: 1.6 runs Kubernetes v1.25.11, and 1.7 runs v1.26.6.
	Version string `json:"version" required:"true" enum:"1.6,1.7"`
	// How OCNE's packages reach the nodes.
	Dependencies Dependencies `json:"dependencies"`
}

// Dependencies says how OCNE's packages reach the nodes.
type Dependencies struct {
	// Skips installing them, for an image that has them. It cannot change later.
	SkipInstall bool `json:"skipInstall"`
}

// Placement is what both kinds say about OCI.
type Placement struct {
	// The region, such as us-ashburn-1. The default is the identity's. It cannot be set or changed later.
	Region v1alpha1.OCIRegion `json:"region"`
	// The compartment for everything that the cluster creates. It cannot change later.
	Compartment v1alpha1.OCID `json:"compartment" required:"true"`
	// Public SSH keys that may log in to every node, one a line.
	SSHPublicKey string `json:"sshPublicKey"`
	// Shell commands to run on every node before it joins.
	CloudInitScript []string `json:"cloudInitScript"`
}

// OCI describes an OCNE cluster's machines and network.
type OCI struct {
	Placement
	// The Oracle Linux 8 image for every machine.
	ImageID v1alpha1.OCID `json:"imageId" required:"true"`
	// A new or an existing VCN.
	Network Network `json:"network" required:"true"`
	// The control plane's machines. Their number must be odd.
	ControlPlane Machines `json:"controlPlane" required:"true"`
	// The worker pools. Without any, workloads run on the control plane.
	Workers []Pool `json:"workers"`
}

// OKE describes an OKE cluster's node pools and network.
type OKE struct {
	Placement
	// The image for every managed node. The default is OKE's own for the Kubernetes version.
	ImageID v1alpha1.OCID `json:"imageId"`
	// The network plugin and the VCN.
	Network OKENetwork `json:"network" required:"true"`
	// The pools of managed nodes.
	NodePools []Pool `json:"nodePools"`
	// The pools of virtual nodes, which need OCI_VCN_IP_NATIVE. Each is named NAME-POOL-virtual.
	VirtualNodePools []VirtualPool `json:"virtualNodePools"`
}

// OKENetwork is an OKE cluster's network.
type OKENetwork struct {
	// The network plugin. It cannot change later.
	CNIType string `json:"cniType" required:"true" enum:"FLANNEL_OVERLAY,OCI_VCN_IP_NATIVE"`
	// A new or an existing VCN.
	Config Network `json:"config" required:"true"`
}

// Network is a new VCN, or an existing one with its subnets.
type Network struct {
	// Creates a VCN with the range 10.0.0.0/16, in place of vcn and subnets.
	CreateVCN bool `json:"createVCN"`
	// An existing VCN.
	VCN v1alpha1.OCID `json:"vcn"`
	// The existing VCN's subnets, one for each role. The API server's address is private,
	// unless the annotation clusterloom.dev/endpoint is public.
	Subnets []Subnet `json:"subnets"`
}

// Subnet is an existing subnet.
type Subnet struct {
	// What the subnet is for. OKE has no control-plane subnet, and only OCI_VCN_IP_NATIVE has a pod subnet.
	Role string `json:"role" required:"true" enum:"control-plane-endpoint,control-plane,service-lb,worker,pod"`
	// The subnet. Several roles may share one.
	ID v1alpha1.OCID `json:"id" required:"true"`
}

// Machines is a number of like machines.
type Machines struct {
	// The number of machines.
	Replicas int `json:"replicas" required:"true" min:"1"`
	// The shape, such as VM.Standard.E4.Flex.
	Shape string `json:"shape" required:"true"`
	// The number of OCPUs, for a flexible shape. The default is 1.
	OCPUs int `json:"ocpus" min:"1"`
	// The memory in GB, for a flexible shape. The default is the shape's.
	MemoryGbs int `json:"memoryGbs" min:"1"`
	// The size of the boot volume in GB. The default is the image's.
	BootVolumeGbs int `json:"bootVolumeGbs" min:"50"`
}

// Pool is a named set of workers.
type Pool struct {
	// The pool's name. Its objects are named NAME-POOL.
	Name string `json:"name" required:"true"`
	Machines
}

// VirtualPool is a named set of virtual nodes.
type VirtualPool struct {
	// The pool's name.
	Name string `json:"name" required:"true"`
	// The number of virtual nodes.
	Replicas int `json:"replicas" required:"true" min:"0"`
}

// PrivateRegistry holds OCNE's images under olcne/ and verrazzano/.
type PrivateRegistry struct {
	// The registry and any path in it, such as registry.example.com/oracle.
	URL v1alpha1.RegistryPath `json:"url" required:"true"`
	// A Secret of type kubernetes.io/dockerconfigjson. Nodes read the one of this name in the cluster's namespace.
	CredentialSecret *NamespacedRef `json:"credentialSecret"`
}

// Proxy is an HTTP proxy. Its URLs end up in git, so they must hold no password.
type Proxy struct {
	// The proxy for http:// requests and for packages.
	HTTPProxy string `json:"httpProxy" required:"true"`
	// The proxy for https:// requests.
	HTTPSProxy string `json:"httpsProxy" required:"true"`
	// Hosts, domains and ranges to reach directly, separated by commas. The cluster's own ranges are added.
	NoProxy string `json:"noProxy"`
}

// Annotations carry what Verrazzano looks up in OCI, or takes from a Secret.
const (
	EndpointAnnotation      = "clusterloom.dev/endpoint"
	ServiceSubnetAnnotation = "clusterloom.dev/service-subnet"
	CredentialsAnnotation   = "clusterloom.dev/cloud-credentials"
)
