package v1alpha1

// OCI places a cluster in an Oracle Cloud Infrastructure compartment.
type OCI struct {
	// The region, such as eu-frankfurt-1.
	Region string `json:"region"`
	// The compartment's OCID.
	Compartment string `json:"compartment" required:"true"`
	// The OCIClusterIdentity to act as.
	IdentityRef *OCIIdentityRef `json:"identityRef"`
	// The OCID of an existing VCN. The default is to create one.
	VCN string `json:"vcn"`
	// The existing VCN's subnets.
	Subnets []OCISubnet `json:"subnets"`
}

// OCIIdentityRef names an OCIClusterIdentity.
type OCIIdentityRef struct {
	// The identity's name.
	Name string `json:"name" required:"true"`
	// The identity's namespace. The default is the cluster's.
	Namespace string `json:"namespace"`
}

// OCISubnet is an existing subnet.
type OCISubnet struct {
	// What the subnet is for.
	Role string `json:"role" required:"true" enum:"control-plane-endpoint,control-plane,service-lb,worker,pod"`
	// The subnet's OCID.
	ID string `json:"id" required:"true"`
	// Whether the subnet is public. The default is private.
	Type string `json:"type" enum:"public,private"`
}

// OCNE holds the settings of Oracle Cloud Native Environment.
type OCNE struct {
	// Skips installing OCNE's packages, for an image that has them.
	SkipInstall bool `json:"skipInstall"`
	// A registry, with any path, to use in place of container-registry.oracle.com.
	Registry string `json:"registry"`
}

// OKE holds the settings of Oracle Kubernetes Engine.
type OKE struct{}
