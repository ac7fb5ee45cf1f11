package cluster

import (
	"time"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Cluster API's groups.
const (
	coreGroup           = krm.ClusterGroup
	addonsGroup         = "addons." + coreGroup
	bootstrapGroup      = "bootstrap." + coreGroup
	controlPlaneGroup   = "controlplane." + coreGroup
	infrastructureGroup = "infrastructure." + coreGroup
)

// contract holds all that differs between Cluster API's API versions: where
// each field stands, as a dotted path for put, and how its value is written.
type contract struct {
	version   string
	reference func(target krm.Ref) *node.Node
	arguments func(flags map[string]string) *node.Node
	timeout   func(time.Duration) *node.Node

	// In a machine's spec, and in a control plane's machineTemplate.
	drainTimeout, machineInfrastructure, machineDrainTimeout string
	// In the spec of a MachineDeployment or a control plane.
	deploymentStrategy, controlPlaneStrategy, rolloutAfter string
	// In a health check, and in a topology.
	unhealthyConditions, conditionTimeout, startupTimeout, maxUnhealthy string
	topologyClass, topologyClassNamespace, topologyHealthCheck          string
	topologyHealthCheckEnabled                                          string
	// topologyRolloutAfter says that the groups of a topology take rolloutAfter too.
	topologyRolloutAfter bool

	// kubeadmTextLimit is the most characters in one of kubeadm's files or commands, if there is a limit.
	kubeadmTextLimit int
	// rke2Infrastructure is a second place for an RKE2ControlPlane's machine template, if it needs one.
	rke2Infrastructure string
	// dockerKind starts the Docker provider's kinds, and dockerBackend is where their settings stand.
	dockerKind, dockerBackend string
	// Fields of Metal3's kinds.
	metal3DiskFormat, metal3CloudProvider string
	metal3NoCloudProvider                 bool
}

func contractNamed(version string) *contract {
	if version == v1beta1.version {
		return &v1beta1
	}
	return &v1beta2
}

var v1beta1 = contract{
	version: "v1beta1",
	reference: func(target krm.Ref) *node.Node {
		return node.Map().Str("apiVersion", target.APIVersion).Str("kind", target.Kind).Str("name", target.Name)
	},
	arguments: node.StrMap,
	timeout:   func(d time.Duration) *node.Node { return node.Str(d.String()) },

	drainTimeout:          "nodeDrainTimeout",
	machineInfrastructure: "infrastructureRef",
	machineDrainTimeout:   "nodeDrainTimeout",
	deploymentStrategy:    "strategy",
	controlPlaneStrategy:  "rolloutStrategy",
	rolloutAfter:          "rolloutAfter",

	unhealthyConditions: "unhealthyConditions",
	conditionTimeout:    "timeout",
	startupTimeout:      "nodeStartupTimeout",
	maxUnhealthy:        "maxUnhealthy",

	topologyClass:              "class",
	topologyClassNamespace:     "classNamespace",
	topologyHealthCheck:        "machineHealthCheck",
	topologyHealthCheckEnabled: "enable",

	rke2Infrastructure:    "infrastructureRef",
	dockerKind:            "Docker",
	metal3DiskFormat:      "format",
	metal3CloudProvider:   "noCloudProvider",
	metal3NoCloudProvider: true,
}

var v1beta2 = contract{
	version: "v1beta2",
	reference: func(target krm.Ref) *node.Node {
		return node.Map().Str("apiGroup", target.Group()).Str("kind", target.Kind).Str("name", target.Name)
	},
	arguments: nameValueList,
	// Rounding up keeps a short timeout from becoming zero, which means none.
	timeout: func(d time.Duration) *node.Node { return node.Int(int((d + time.Second - 1) / time.Second)) },

	drainTimeout:          "deletion.nodeDrainTimeoutSeconds",
	machineInfrastructure: "spec.infrastructureRef",
	machineDrainTimeout:   "spec.deletion.nodeDrainTimeoutSeconds",
	deploymentStrategy:    "rollout.strategy",
	controlPlaneStrategy:  "rollout.strategy",
	rolloutAfter:          "rollout.after",

	unhealthyConditions: "checks.unhealthyNodeConditions",
	conditionTimeout:    "timeoutSeconds",
	startupTimeout:      "checks.nodeStartupTimeoutSeconds",
	maxUnhealthy:        "remediation.triggerIf.unhealthyLessThanOrEqualTo",

	topologyClass:              "classRef.name",
	topologyClassNamespace:     "classRef.namespace",
	topologyHealthCheck:        "healthCheck",
	topologyHealthCheckEnabled: "enabled",
	topologyRolloutAfter:       true,

	kubeadmTextLimit:    10240,
	dockerKind:          "Dev",
	dockerBackend:       "backend.docker",
	metal3DiskFormat:    "diskFormat",
	metal3CloudProvider: "cloudProviderEnabled",
}

// apiVersion returns the version of one of Cluster API's groups, or of a provider that follows the contract.
func (k *contract) apiVersion(group string) string { return group + "/" + k.version }

// optionalTimeout returns nil for a timeout that is not set.
func (k *contract) optionalTimeout(d *v1alpha1.Duration) *node.Node {
	if d == nil {
		return nil
	}
	return k.timeout(d.Duration)
}
