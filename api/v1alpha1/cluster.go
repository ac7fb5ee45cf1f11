package v1alpha1

// WorkloadClusterSpec describes one cluster.
type WorkloadClusterSpec struct {
	// The ClusterProfiles to start from. They apply in order, and then this spec:
	// maps merge, null removes, and lists replace.
	Profiles []string `json:"profiles"`
	ClusterProfileSpec
}

// ClusterProfileSpec is any part of a cluster's spec, for clusters to share.
type ClusterProfileSpec struct {
	// The Kubernetes distribution. Required, except with topology.
	Distribution string `json:"distribution" enum:"rke2,kubeadm,ocne,eks,oke"`
	// The Kubernetes version of the control plane, and of every pool that names none,
	// such as v1.34.1 or v1.33.4+rke2r1.
	Version Version `json:"version" required:"true"`
	// Cluster API's API version. The default is v1beta2, or v1beta1 for OCNE and OKE.
	Contract string `json:"contract" enum:"v1beta1,v1beta2"`
	// Where the machines run. Required, except with topology.
	Infrastructure Infrastructure `json:"infrastructure"`
	// Builds the cluster from a ClusterClass, in place of infrastructure, machine and node.
	Topology *Topology `json:"topology"`
	// The address ranges and the network plugin.
	Network Network `json:"network"`
	// Who installs the cloud controller. The default is managed; external leaves it to you.
	CloudController string `json:"cloudController" enum:"managed,external"`
	// Overrides for the charts that install the network plugin and the cloud controller.
	Charts ClusterCharts `json:"charts"`
	// The machine settings that the control plane and every pool start from.
	Machine Machine `json:"machine"`
	// The node settings that the control plane and every pool start from.
	Node Node `json:"node"`
	// The control plane's machines and address.
	ControlPlane ControlPlane `json:"controlPlane"`
	// The worker pools, by name.
	Pools map[string]Pool `json:"pools"`
	// The health check that the control plane and every pool start from.
	HealthCheck HealthCheck `json:"healthCheck"`
	// The HTTP proxy through which nodes pull images.
	Proxy *Proxy `json:"proxy"`
	// Registries that need credentials or a private certificate authority.
	Registries []Registry `json:"registries"`
	// Mirrors for this cluster, in place of the Release's. An empty list means none.
	Mirrors []Mirror `json:"mirrors"`
	// Whether nodes may pull from the mirrors only. The default is the Release's setting.
	Airgap *bool `json:"airgap"`
	// Stops Cluster API from reconciling the cluster.
	Paused *bool `json:"paused"`
	// Settings for the ocne distribution.
	OCNE *OCNE `json:"ocne"`
	// Settings for the oke distribution.
	OKE *OKE `json:"oke"`
	// Settings for the eks distribution.
	EKS *EKS `json:"eks"`
	// Makes the cluster known to Fleet or Argo CD.
	Register *Register `json:"register"`
	// Changes to the generated objects, for any field that this spec lacks. They apply in name order.
	Patches map[string]Patch `json:"patches"`
}

// Network holds a cluster's address ranges and network plugin. The ranges cannot change later.
type Network struct {
	// The range for pods. The default is the distribution's:
	// 10.42.0.0/16 for RKE2, and 10.244.0.0/16 for kubeadm, OCNE and OKE.
	PodCIDR CIDR `json:"podCIDR"`
	// The range for Services. The default is the distribution's:
	// 10.43.0.0/16 for RKE2, 172.20.0.0/16 for EKS, and 10.96.0.0/16 for kubeadm, OCNE and OKE.
	ServiceCIDR CIDR `json:"serviceCIDR"`
	// The network plugin; none leaves it to you. The default is calico, or vpc-cni on EKS and vcn-native on OKE.
	// kubeadm also takes cilium, RKE2 canal and cilium, and OKE flannel.
	CNI string `json:"cni" enum:"calico,canal,cilium,flannel,vpc-cni,vcn-native,none"`
}

// ClusterCharts overrides the charts that a cluster needs to become ready.
type ClusterCharts struct {
	// The network plugin's chart, with kubeadm. RKE2 has its own, and takes values only.
	CNI ClusterChart `json:"cni"`
	// The cloud controller's chart, on AWS and vSphere.
	CloudController ClusterChart `json:"cloudController"`
}

// ClusterChart overrides parts of a pinned chart.
type ClusterChart struct {
	// The repository's URL, https:// or oci://. The default is the chart's own.
	Repo string `json:"repo"`
	// The chart's name in the repository.
	Chart string `json:"chart"`
	// The chart's version. The default is pinned, and does not change with clusterloom's.
	Version string `json:"version"`
	// Values to merge over the generated ones.
	Values *Raw `json:"values"`
}

// Topology builds a cluster from a ClusterClass.
type Topology struct {
	// The ClusterClass's name.
	Class string `json:"class" required:"true"`
	// The ClusterClass's namespace. The default is the cluster's.
	Namespace string `json:"namespace"`
	// Values for the class's variables, by name.
	Variables map[string]*Raw `json:"variables"`
}

// Proxy is an HTTP proxy. Its URLs end up in git, so they must hold no password.
type Proxy struct {
	// The proxy for http:// requests, such as http://proxy.example.com:3128.
	HTTP string `json:"http"`
	// The proxy for https:// requests.
	HTTPS string `json:"https"`
	// Hosts, domains and ranges to reach directly. The cluster's own ranges are added.
	NoProxy []string `json:"noProxy"`
}

// Registry names the Secrets, in the cluster's namespace, that nodes need to pull from one registry.
type Registry struct {
	// The registry's host, with any port.
	Host string `json:"host" required:"true"`
	// A Secret with the keys username and password.
	AuthSecret string `json:"authSecret"`
	// A Secret whose key ca.crt holds the registry's certificate authority.
	TLSSecret string `json:"tlsSecret"`
}
