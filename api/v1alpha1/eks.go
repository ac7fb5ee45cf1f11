package v1alpha1

// EKS holds the settings of an EKS control plane.
type EKS struct {
	// The cluster's name in AWS, to adopt a running one. The default is the provider's,
	// NAMESPACE_NAME-control-plane. It cannot change later.
	ClusterName string `json:"clusterName"`
	// The versions of EKS add-ons to install, by name, such as aws-ebs-csi-driver: v1.45.0-eksbuild.1.
	Addons map[string]string `json:"addons"`
	// Creates an IAM OIDC provider, so that service accounts can take IAM roles.
	OIDCProvider bool `json:"oidcProvider"`
	// The control plane logs to send to CloudWatch. The default is none.
	Logging []string `json:"logging" enum:"apiServer,audit,authenticator,controllerManager,scheduler"`
}

// EKSMachine holds the settings of EKS workers.
type EKSMachine struct {
	// Runs on Spot Instances. In a Managed pool, it cannot change later.
	Spot bool `json:"spot"`
	// Gives a Managed pool a launch template and a bootstrap config of its own, which it needs for
	// an image, mirrors, and any node setting but labels and taints. It cannot change later.
	LaunchTemplate bool `json:"launchTemplate"`
	// The AMI type of a Managed pool without a launch template, such as BOTTLEROCKET_x86_64. The default is
	// Amazon Linux 2023 for the instance type's architecture, or Amazon Linux 2 with aws.apiVersion: v1beta1.
	// It cannot change later.
	AMIType string `json:"amiType"`
}

// EKSNode holds the settings of an EKS node's bootstrap config.
type EKSNode struct {
	// The config's kind: EKSConfig for Amazon Linux 2, or NodeadmConfig for Amazon Linux 2023.
	// The default is EKSConfig before Kubernetes 1.33, and NodeadmConfig from it.
	Bootstrap string `json:"bootstrap" enum:"EKSConfig,NodeadmConfig"`

	// With EKSConfig, how often to retry calls to the AWS API.
	APIRetryAttempts *int `json:"apiRetryAttempts" min:"0"`
	// With EKSConfig, the container runtime.
	ContainerRuntime string `json:"containerRuntime" enum:"containerd,dockerd"`
	// With EKSConfig, the address of the cluster's DNS Service.
	DNSClusterIP Address `json:"dnsClusterIP"`
	// With EKSConfig, the contents of Docker's daemon.json.
	DockerConfigJSON string `json:"dockerConfigJson"`
	// With EKSConfig, where the pause image comes from.
	PauseContainer *EKSPauseContainer `json:"pauseContainer"`
	// With EKSConfig, whether to limit pods to what the instance's network interfaces allow.
	UseMaxPods *bool `json:"useMaxPods"`
	// With EKSConfig, a command to run in place of /etc/eks/bootstrap.sh, with the same arguments.
	BootstrapCommandOverride string `json:"bootstrapCommandOverride"`
	// With EKSConfig, the range for Services of an IPv6 cluster.
	ServiceIPV6CIDR CIDR `json:"serviceIPV6Cidr"`

	// With NodeadmConfig, fields to merge into the KubeletConfiguration.
	KubeletConfig *Raw `json:"kubeletConfig"`
	// With NodeadmConfig, nodeadm's feature gates.
	FeatureGates map[string]bool `json:"featureGates"`

	// The time servers.
	NTP *EKSNTP `json:"ntp"`
	// Users to create. They replace the image's own ec2-user.
	Users []EKSUser `json:"users"`
	// Partitions and file systems to create.
	DiskSetup *EKSDiskSetup `json:"diskSetup"`
	// File systems to mount, each as the fields of a line of /etc/fstab.
	Mounts [][]string `json:"mounts"`
}

// EKSPauseContainer names the pause image.
type EKSPauseContainer struct {
	// The AWS account that holds the image.
	AccountNumber string `json:"accountNumber" required:"true"`
	// The image's tag.
	Version string `json:"version" required:"true"`
}

// EKSNTP configures time synchronisation.
type EKSNTP struct {
	// The servers.
	Servers []string `json:"servers" required:"true"`
}

// EKSUser is a user on a node. It has no password, which would end up in git.
type EKSUser struct {
	// The login name.
	Name string `json:"name" required:"true"`
	// The full name.
	Gecos string `json:"gecos"`
	// The primary group.
	PrimaryGroup string `json:"primaryGroup"`
	// Further groups, separated by commas.
	Groups string `json:"groups"`
	// The home directory.
	HomeDir string `json:"homeDir"`
	// The login shell.
	Shell string `json:"shell"`
	// A sudoers rule, such as ALL=(ALL) NOPASSWD:ALL.
	Sudo string `json:"sudo"`
	// Marks the user as inactive.
	Inactive bool `json:"inactive"`
	// Whether logging in with a password is off.
	LockPassword *bool `json:"lockPassword"`
	// Public SSH keys that may log in.
	SSHAuthorizedKeys []string `json:"sshAuthorizedKeys"`
}

// EKSDiskSetup prepares a node's disks.
type EKSDiskSetup struct {
	// The partition tables to create.
	Partitions []EKSPartition `json:"partitions"`
	// The file systems to create.
	Filesystems []EKSFilesystem `json:"filesystems"`
}

// EKSPartition is one disk's partition table.
type EKSPartition struct {
	// The disk, such as /dev/nvme1n1.
	Device string `json:"device" required:"true"`
	// Whether to create one partition for the whole disk.
	Layout bool `json:"layout" required:"true"`
	// Whether to replace a table that exists.
	Overwrite *bool `json:"overwrite"`
	// The table's type. The default is mbr.
	TableType string `json:"tableType" enum:"mbr,gpt"`
}

// EKSFilesystem is one file system.
type EKSFilesystem struct {
	// The disk or partition.
	Device string `json:"device" required:"true"`
	// The type, such as xfs.
	Filesystem string `json:"filesystem" required:"true"`
	// The label.
	Label string `json:"label" required:"true"`
	// The partition to use: its number, auto, any or none.
	Partition string `json:"partition"`
	// Whether to replace a file system that exists.
	Overwrite *bool `json:"overwrite"`
	// Further arguments for mkfs.
	ExtraOpts []string `json:"extraOpts"`
}
