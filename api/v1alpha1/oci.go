package v1alpha1

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/distribution/reference"
)

// OCI places a cluster in an Oracle Cloud Infrastructure compartment.
type OCI struct {
	// The region, such as eu-frankfurt-1. The default is the identity's. It cannot be set or changed later.
	Region OCIRegion `json:"region"`
	// The compartment for everything that the cluster creates. It cannot change later.
	Compartment OCID `json:"compartment" required:"true"`
	// The OCIClusterIdentity to act as. The default is the provider's own credentials.
	IdentityRef *OCIIdentityRef `json:"identityRef"`
	// An existing VCN. The default is to create one, with the range 10.0.0.0/16.
	VCN OCID `json:"vcn"`
	// The existing VCN's subnets, one for each role.
	Subnets []OCISubnet `json:"subnets"`
	// The service-lb subnet of a created VCN, once it exists.
	// Until this is set, Services of type LoadBalancer stay pending. OKE does not need it.
	ServiceSubnet OCID `json:"serviceSubnet"`
	// How the cloud controller signs in. The default is InstancePrincipal, which needs a dynamic group and a policy.
	// With Secret, you create the Secrets that hold its configuration.
	CloudCredentials string `json:"cloudCredentials" enum:"InstancePrincipal,Secret"`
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
	// What the subnet is for. OKE has no control-plane subnet, and only its vcn-native plugin has a pod subnet.
	Role string `json:"role" required:"true" enum:"control-plane-endpoint,control-plane,service-lb,worker,pod"`
	// The subnet. Several roles may share one.
	ID OCID `json:"id" required:"true"`
	// Whether the subnet is public. The API server gets a public address only if the
	// control-plane-endpoint subnet says public.
	Type string `json:"type" enum:"public,private"`
}

// OCNE holds the settings of Oracle Cloud Native Environment.
type OCNE struct {
	// Skips installing OCNE's packages, for an image that has them. It cannot change later.
	SkipInstall bool `json:"skipInstall"`
	// A registry, with any path, that holds OCNE's images under olcne/ and verrazzano/.
	// For those images, it comes before the mirrors.
	Registry RegistryPath `json:"registry"`
	// A Secret of type kubernetes.io/dockerconfigjson, in the cluster's namespace, with which nodes pull every image.
	PullSecret string `json:"pullSecret"`
}

// OKE holds the settings of Oracle Kubernetes Engine.
type OKE struct {
	// The cluster's tier. The default is enhanced. A basic cluster has no Virtual pools, and does not replace nodes after an edit.
	Tier string `json:"tier" enum:"enhanced,basic"`
}

// OCID is the id of an OCI resource, such as ocid1.vcn.oc1.iad.example.
type OCID string

// UnmarshalText reads an id of at least five parts.
func (id *OCID) UnmarshalText(text []byte) error {
	value := string(text)
	separators := strings.Count(value, ".") + strings.Count(value, ":")
	if value != "" && (!strings.HasPrefix(value, "ocid") || separators < 4 || !isAlphanumericOr(value, ".:-_")) {
		return fmt.Errorf("%q is not an OCID such as ocid1.TYPE.oc1.REGION.ID", text)
	}
	*id = OCID(value)
	return nil
}

// OCIRegion is the name or key of an OCI region, such as us-ashburn-1.
type OCIRegion string

// UnmarshalText reads letters, digits and hyphens.
func (r *OCIRegion) UnmarshalText(text []byte) error {
	if !isAlphanumericOr(string(text), "-") {
		return fmt.Errorf("%q is not a region such as us-ashburn-1", text)
	}
	*r = OCIRegion(text)
	return nil
}

func isAlphanumericOr(text, others string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(others, r)
	})
}

// RegistryPath is a registry and any path in it, such as registry.example.com:5000/oracle.
type RegistryPath string

// UnmarshalText reads a prefix for image names. It drops https:// and a final slash.
func (p *RegistryPath) UnmarshalText(text []byte) error {
	prefix := strings.TrimRight(strings.TrimPrefix(string(text), "https://"), "/")
	host, _, _ := strings.Cut(prefix, "/")
	switch named, err := reference.ParseNormalizedNamed(prefix + "/olcne/pause"); {
	case len(text) == 0:
	case strings.Contains(prefix, "@"):
		return errors.New("must hold no user, password or digest: credentials belong in a Secret")
	case strings.HasPrefix(prefix, "http://"):
		return fmt.Errorf("%q is not served over TLS, which nodes require", text)
	case err != nil || reference.Domain(named) != host:
		return fmt.Errorf("%q is not a registry, with any path, such as registry.example.com:5000/oracle", text)
	}
	*p = RegistryPath(prefix)
	return nil
}
