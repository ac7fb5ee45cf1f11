package v1alpha1

// Machine becomes the machine template, so an edit here replaces machines.
type Machine struct {
	// The instance type on AWS, or the shape on OCI.
	Type string `json:"type"`
	// An AMI id, an OCI image id, a vSphere template, the URL of a Metal3 disk image, or a Docker node image.
	Image string `json:"image"`
	// Images by version and region. The first that fits a machine is used, before image.
	Images []MachineImage `json:"images"`
	// On Metal3, the image's SHA-256, or the URL of a file that holds it.
	ImageChecksum string `json:"imageChecksum"`
	// The number of CPUs on vSphere, or of OCPUs for a flexible OCI shape. The default on vSphere is 2.
	CPUs int `json:"cpus" min:"1"`
	// The memory on vSphere, or for a flexible OCI shape. The default on vSphere is 8.
	MemoryGiB int `json:"memoryGiB" min:"1"`
	// The size of the root disk. The default is the image's or the provider's.
	DiskGiB int `json:"diskGiB" min:"1"`
	// On AWS, the IAM instance profile. The default is the one that clusterawsadm creates for the machine's role.
	InstanceProfile string `json:"instanceProfile"`
	// On Metal3, labels that a BareMetalHost must have.
	HostSelector map[string]string `json:"hostSelector"`
	// On Metal3, the network interfaces to configure. The default leaves that to the image.
	Interfaces []MachineInterface `json:"interfaces"`
	// Settings for the eks distribution.
	EKS *EKSMachine `json:"eks"`
}

// MachineImage is the image for machines of one version, region or both.
type MachineImage struct {
	// The Kubernetes version that the image is for. The default is any.
	Version Version `json:"version"`
	// The region that the image is in. The default is any.
	Region string `json:"region"`
	// The image, as in machine.image.
	Image string `json:"image" required:"true"`
	// On Metal3, the image's checksum, as in machine.imageChecksum.
	Checksum string `json:"checksum"`
}

// MachineInterface is a bare-metal host's network interface, or a VLAN on it.
type MachineInterface struct {
	// The interface's name in the BareMetalHost's inspection data, such as eno1.
	Name string `json:"name" required:"true"`
	// The id of a tagged VLAN on the interface.
	VLAN int `json:"vlan" min:"1"`
	// The MTU. The default is 1500.
	MTU int `json:"mtu" min:"576"`
	// The key of the entry in infrastructure.metal3.addressPools that gives a static address. The default is DHCP.
	AddressPool string `json:"addressPool"`
}

// Node becomes the bootstrap template, so an edit here replaces machines.
type Node struct {
	// Node labels. Those that a kubelet may not set, such as node-role.kubernetes.io/worker,
	// go on the Machine instead, from where Cluster API copies them without replacing it.
	Labels map[string]string `json:"labels"`
	// Taints that nodes register with.
	Taints []Taint `json:"taints"`
	// Kubelet flags, without the leading dashes.
	KubeletArgs map[string]string `json:"kubeletArgs"`
	// Shell commands to run before the node joins. cloud-init expands its own variables in them,
	// such as {{ ds.meta_data.local_hostname }}; all else stays as written.
	PreCommands []string `json:"preCommands"`
	// Shell commands to run after the node joins.
	PostCommands []string `json:"postCommands"`
	// Files to write before the commands run.
	Files []NodeFile `json:"files"`
	// Public SSH keys that may log in.
	SSHKeys []string `json:"sshKeys"`
	// The user to create for sshKeys, who may use sudo. The default is capi, or on OCI the image's own user.
	SSHUser string `json:"sshUser"`
	// Settings for the eks distribution.
	EKS *EKSNode `json:"eks"`
}

// Taint keeps pods that do not tolerate it off a node.
type Taint struct {
	// The taint's key.
	Key string `json:"key" required:"true"`
	// The taint's value.
	Value string `json:"value"`
	// What happens to pods that do not tolerate it.
	Effect string `json:"effect" required:"true" enum:"NoSchedule,PreferNoSchedule,NoExecute"`
}

// NodeFile is a file on a node, with either content or secretRef.
type NodeFile struct {
	// The absolute path.
	Path string `json:"path" required:"true"`
	// The file's text.
	Content string `json:"content"`
	// The key of a Secret, in the cluster's namespace, that holds the file's text.
	SecretRef *NodeFileSecret `json:"secretRef"`
	// The mode in octal. The default is 0644, or 0600 with secretRef.
	Permissions string `json:"permissions"`
	// The owner, as user:group. The default is root:root.
	Owner string `json:"owner"`
}

// NodeFileSecret is one key of a Secret.
type NodeFileSecret struct {
	// The Secret's name.
	Name string `json:"name" required:"true"`
	// The key in it.
	Key string `json:"key" required:"true"`
}
