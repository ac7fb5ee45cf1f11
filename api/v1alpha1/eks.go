package v1alpha1

// EKSNode holds the settings of EKS's bootstrap script.
type EKSNode struct {
	// How often to retry calls to the AWS API.
	APIRetryAttempts *int `json:"apiRetryAttempts" min:"0"`
	// The container runtime.
	ContainerRuntime string `json:"containerRuntime"`
	// The address of the cluster's DNS Service.
	DNSClusterIP string `json:"dnsClusterIP"`
	// The contents of Docker's daemon.json.
	DockerConfigJSON string `json:"dockerConfigJson"`
	// Where the pause image comes from.
	PauseContainer *EKSPauseContainer `json:"pauseContainer"`
	// Whether to limit pods to what the instance's network interfaces allow.
	UseMaxPods *bool `json:"useMaxPods"`
}

// EKSPauseContainer names the pause image.
type EKSPauseContainer struct {
	// The AWS account that holds the image.
	AccountNumber string `json:"accountNumber" required:"true"`
	// The image's tag.
	Version string `json:"version" required:"true"`
}

// EKS holds the settings of an EKS control plane.
type EKS struct{}

// EKSMachine holds the settings of EKS workers.
type EKSMachine struct{}
