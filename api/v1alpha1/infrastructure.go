package v1alpha1

// Infrastructure says where machines run. Set exactly one field.
type Infrastructure struct {
	// Amazon EC2, for kubeadm, RKE2 and EKS.
	AWS *AWS `json:"aws"`
	// Oracle Cloud Infrastructure, for OCNE, kubeadm and OKE.
	OCI *OCI `json:"oci"`
	// VMware vSphere, for kubeadm and RKE2.
	VSphere *VSphere `json:"vsphere"`
	// Bare-metal hosts, for kubeadm and RKE2.
	Metal3 *Metal3 `json:"metal3"`
	// Containers on the management cluster's host, for trying out kubeadm and RKE2. Write docker: {}.
	Docker *Docker `json:"docker"`
}

// AWS places a cluster in an AWS region.
type AWS struct {
	// The AWS provider's API version. The default is v1beta2; v1beta1 is for EKS on its v1.5 releases.
	APIVersion string `json:"apiVersion" enum:"v1beta1,v1beta2"`
	// The region, such as eu-west-1. It cannot change later.
	Region string `json:"region" required:"true"`
	// The EC2 key pair for every machine. The default is none.
	SSHKeyName string `json:"sshKeyName"`
	// The identity to act as. The default is the provider's own.
	IdentityRef *AWSIdentityRef `json:"identityRef"`
	// The range of the VPC. The default for a new one is 10.0.0.0/16.
	// With vpc, it only serves to check other ranges and to bypass a proxy.
	VPCCIDR CIDR `json:"vpcCIDR"`
	// The id of an existing VPC. The default is to create one.
	VPC string `json:"vpc"`
	// The ids of the existing VPC's subnets.
	Subnets []string `json:"subnets"`
	// The API server's load balancer.
	LoadBalancer AWSLoadBalancer `json:"loadBalancer"`
	// Tags for the cluster's AWS resources.
	Tags map[string]string `json:"tags"`
}

// AWSIdentityRef names one of the AWS provider's identities.
type AWSIdentityRef struct {
	// The identity's kind.
	Kind string `json:"kind" required:"true" enum:"AWSClusterControllerIdentity,AWSClusterRoleIdentity,AWSClusterStaticIdentity"`
	// The identity's name.
	Name string `json:"name" required:"true"`
}

// AWSLoadBalancer says who can reach the API server.
type AWSLoadBalancer struct {
	// The default is internet-facing. It cannot change later.
	Scheme string `json:"scheme" enum:"internet-facing,internal"`
	// The ranges that may connect, which must cover the management cluster. The default is any.
	AllowedCIDRs []CIDR `json:"allowedCIDRs"`
}

// VSphere places a cluster in a vCenter.
type VSphere struct {
	// The vCenter's host name or address.
	Server string `json:"server" required:"true"`
	// The SHA-1 thumbprint of the vCenter's certificate. Without it, the provider does not check the
	// certificate, and the cloud controller accepts only one from a public authority.
	Thumbprint string `json:"thumbprint"`
	// In place of thumbprint, has the cloud controller accept any certificate. The default is false.
	Insecure bool `json:"insecure"`
	// A Secret in the cluster's namespace, with the keys username and password. Set this or identity.
	IdentitySecret string `json:"identitySecret"`
	// The name of a VSphereClusterIdentity.
	Identity string `json:"identity"`
	// The datacenter.
	Datacenter string `json:"datacenter" required:"true"`
	// The datastore for disks.
	Datastore string `json:"datastore"`
	// The network for machines, which must have DHCP.
	Network string `json:"network" required:"true"`
	// The resource pool for machines.
	ResourcePool string `json:"resourcePool"`
	// The folder for machines.
	Folder string `json:"folder"`
	// The storage policy for disks.
	StoragePolicy string `json:"storagePolicy"`
}

// Metal3 places a cluster on the BareMetalHosts of its namespace.
type Metal3 struct {
	// Ranges of static addresses, by name, for machine.interfaces. Each becomes the IPPool NAME-KEY.
	AddressPools map[string]AddressPool `json:"addressPools"`
}

// AddressPool is a range of static addresses on one network.
type AddressPool struct {
	// The network, such as 192.0.2.0/24.
	CIDR CIDR `json:"cidr" required:"true"`
	// The first address to hand out.
	Start Address `json:"start" required:"true"`
	// The last address to hand out.
	End Address `json:"end" required:"true"`
	// The router for the default route. The default is no such route.
	Gateway Address `json:"gateway"`
	// The name servers.
	DNS []Address `json:"dns"`
}

// Docker has no settings.
type Docker struct{}
