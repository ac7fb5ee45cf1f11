package generators

import "github.com/clusterloom/clusterloom/api/v1alpha1"

// Cluster is a Resolved intent that becomes a workload cluster, as other kinds
// see it. The cluster has its intent's name, namespace and labels.
type Cluster interface {
	Generator
	// Registration returns spec.register, which may be nil.
	Registration() *v1alpha1.Register
	// Contract returns Cluster API's version, v1beta1 or v1beta2.
	Contract() string
	// Needs returns the providers that the management cluster must run. Call it before any intent is generated.
	Needs() []Need
}

// Need is one provider that a cluster relies on.
type Need struct {
	// Type and Name are as in a ProviderBundle, such as infrastructure and aws.
	Type, Name string
	// MachinePools is set if the provider's MachinePool feature must be on.
	MachinePools bool
	// Topology is set if its ClusterTopology feature must be on.
	Topology bool
}
