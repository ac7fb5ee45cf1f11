package v1alpha1

// MachineGroup is what the control plane and a pool have in common.
type MachineGroup struct {
	// The number of machines. The default is 3 for the control plane, where it must be odd, and 1 for a pool.
	// Setting it on a pool clears an inherited autoscale.
	Replicas *int `json:"replicas" min:"0"`
	// Merged over the cluster's machine.
	Machine Machine `json:"machine"`
	// Merged over the cluster's node.
	Node Node `json:"node"`
	// How machines are replaced.
	Rollout Rollout `json:"rollout"`
	// Merged over the cluster's healthCheck.
	HealthCheck HealthCheck `json:"healthCheck"`
	// The name of the control plane or pool object, to adopt a running one.
	// The default is NAME-control-plane or NAME-POOL.
	ObjectName string `json:"objectName"`
	// Fixed names for the templates, to adopt running machines. While a name is set,
	// edits to that template replace no machine: remove it before the first one.
	TemplateNames TemplateNames `json:"templateNames"`
}

// ControlPlane describes the machines that run the API server.
type ControlPlane struct {
	MachineGroup
	// The API server's address. Required on vSphere and Metal3.
	Endpoint *Endpoint `json:"endpoint"`
}

// Endpoint is a fixed address for the API server. It cannot change later.
type Endpoint struct {
	// An unused IP address on the machines' network or, with vip: external, your load balancer's address or name.
	Host string `json:"host" required:"true"`
	// The port. The default is 6443; another needs vip: external.
	Port int `json:"port" min:"1"`
	// What answers at the address. The default is kube-vip; external leaves it to you.
	VIP string `json:"vip" enum:"kube-vip,external"`
	// The network interface for kube-vip. The default is the one with the default route.
	Interface string `json:"interface"`
	// kube-vip's image. The default is ghcr.io/kube-vip/kube-vip:v0.9.2.
	Image string `json:"image"`
}

// Pool is a set of like workers.
type Pool struct {
	// False drops a pool that a profile brought.
	Enabled *bool `json:"enabled"`
	// What runs the machines. The default is Machines, a MachineDeployment, or Managed on OKE.
	// EKS also has ScalingGroup and Managed, and OKE has Virtual.
	Type string `json:"type" enum:"Machines,ScalingGroup,Managed,Virtual"`
	MachineGroup
	// Bounds for the cluster autoscaler, in place of replicas. Setting it clears an inherited replicas.
	Autoscale *Autoscale `json:"autoscale"`
	// The pool's Kubernetes version, up to three minor versions behind the control plane (two before 1.28). The default is the cluster's.
	Version Version `json:"version"`
	// Failure domains. Each gets a MachineDeployment, NAME-POOL-ZONE, and a share of the replicas or bounds.
	// On OCI they are "1", "2" and "3".
	Zones []string `json:"zones"`
	// With topology, the ClusterClass's worker class. The default is default-worker.
	Class string `json:"class"`
	// With topology, values for the class's variables that differ in this pool.
	Variables map[string]*Raw `json:"variables"`
}

// Autoscale bounds a pool's size.
type Autoscale struct {
	// The fewest machines.
	Min int `json:"min" required:"true" min:"0"`
	// The most machines.
	Max int `json:"max" required:"true" min:"1"`
}

// Rollout says how machines are replaced.
type Rollout struct {
	// How many extra machines may exist meanwhile: a number or percentage for a pool, and 0 or 1
	// for the control plane. The default is 1.
	MaxSurge *Amount `json:"maxSurge"`
	// How many of a pool's machines may be missing meanwhile. The default is 0.
	MaxUnavailable *Amount `json:"maxUnavailable"`
	// How long to wait for a node to drain. The default is no limit, or the provider's for an RKE2 control plane.
	DrainTimeout *Duration `json:"drainTimeout"`
	// Once this time has passed, replaces the machines that are older, such as 2027-01-31T22:00:00Z.
	After *Time `json:"after"`
}

// HealthCheck replaces machines whose nodes stay unhealthy.
type HealthCheck struct {
	// Whether to check. The default is true, except on Metal3 and with cni: none or cloudController: external,
	// where setting any other field here turns it on.
	Enabled *bool `json:"enabled"`
	// How long a node may be not ready. The default is 5m, or 30m on OCNE.
	UnhealthyAfter *Duration `json:"unhealthyAfter"`
	// How long a machine may take to join; 0s is no limit. The default is 20m, or 1h on Metal3.
	StartupTimeout *Duration `json:"startupTimeout"`
	// Nothing is replaced while more machines than this are unhealthy. The default is 40%, rounded up to one machine.
	MaxUnhealthy *Amount `json:"maxUnhealthy"`
}

// TemplateNames replace the hashed names of templates.
type TemplateNames struct {
	// The machine template's name.
	Machine string `json:"machine"`
	// The bootstrap template's name. The control plane has none.
	Bootstrap string `json:"bootstrap"`
}
