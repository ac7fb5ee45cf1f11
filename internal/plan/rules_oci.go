package plan

import (
	"slices"

	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	capoci = "oracle/cluster-api-provider-oci v0.24.0 and v0.12.1: "

	cyclingDisabled = "node cycling is off, so only machines that are created later get it"
)

func ociRules() []*rule {
	version := pathOf("spec.version")
	nodeFields := spec("version nodeShape nodeShapeConfig nodeSourceViaImage sshPublicKey nodeMetadata initialNodeLabels nodePoolNodeConfig")
	managesNetwork := func(live value.Map) bool {
		return !value.As[bool](live, "spec", "networkSpec", "skipNetworkManagement")
	}
	return []*rule{{
		group: infrastructureGroup, kinds: "OCICluster OCIManagedCluster",
		source: capoci + "api/v1beta2/ocicluster_webhook.go, ocimanagedcluster_webhook.go",
		rows: []row{
			immutable(spec("region compartmentId ociResourceIdentifier")),
			endpointRow(),
			rejects(spec("networkSpec.vcn.id"), "a cluster cannot move to another VCN"),
		},
		defaults: slices.Concat(noEndpoint(), presets("spec", "networkSpec.skipNetworkManagement", "false")),
		assigned: []assignment{
			{paths: spec("controlPlaneEndpoint ociResourceIdentifier availabilityDomains networkSpec.apiServerLoadBalancer.loadBalancerId")},
			{paths("spec.networkSpec.vcn", `id subnets networkSecurityGroup internetGateway.id natGateway.id serviceGateway.id
				routeTable.privateRouteTableId routeTable.publicRouteTableId`), managesNetwork},
		},
	}, {
		group: infrastructureGroup, kinds: "OCIMachineTemplate", source: capoci + "api/v1beta2/ocimachinetemplate_webhook.go",
		rows: []row{inert(spec("template.spec"), editedInPlace)}, image: spec("template.spec.imageId"),
	}, {
		group: infrastructureGroup, kinds: "OCIManagedControlPlane", role: hostedControlPlane, version: version,
		source: capoci + "api/v1beta2/ocimanagedcontrolplane_webhook.go",
		rows: []row{
			downgradeRow(version), skipRow(version), leavesPoolsBehindRow(version),
			inert(spec("clusterPodNetworkOptions"), readAtCreation),
		},
		defaults: slices.Concat(noEndpoint(), presets("spec", "clusterPodNetworkOptions", `[{"cniType": "OCI_VCN_IP_NATIVE"}]`)),
		assigned: assigned(spec("id controlPlaneEndpoint")),
	}, {
		group: infrastructureGroup, kinds: "OCIManagedMachinePool",
		source: capoci + "exp/api/v1beta2/ocimanagedmachinepool_webhook.go, cloud/scope/managed_machine_pool.go",
		rows: []row{
			rejects(spec("version"), "a new version needs another imageId, or none").onlyIf(func(e *edit, _ value.Difference) bool {
				image := value.As[string](e.to, "spec", "nodeSourceViaImage", "imageId")
				return image != "" && image == value.As[string](e.from, "spec", "nodeSourceViaImage", "imageId")
			}),
			inert(nodeFields, cyclingDisabled).onlyIf(skipsCycling),
			rolls(nodeFields),
		},
		defaults: presets("spec", "nodePoolNodeConfig.nodePoolPodNetworkOptionDetails",
			`{"cniType": "OCI_VCN_IP_NATIVE", "vcnIpNativePodNetworkOptions": {"subnetNames": ["pod"], "nsgNames": ["pod"]}}`),
		assigned: assigned(spec("id providerID providerIDList nodeSourceViaImage.imageId nodePoolNodeConfig.nsgNames nodePoolNodeConfig.placementConfigs")),
	}, {
		group: infrastructureGroup, kinds: "OCIVirtualMachinePool", source: capoci + "exp/api/v1beta2/ocivirtualmachinepool_webhook.go",
		defaults: presets("spec.podConfiguration", "nsgNames", `["pod"]`, "subnetName", `"pod"`, "shape", `"Pod.Standard.E4.Flex"`),
		assigned: assigned(spec("id providerID providerIDList nsgNames placementConfigs")),
	}}
}

// ociPoolRows are the rows of a MachinePool whose group is on OKE.
func ociPoolRows() []row {
	return []row{
		inPlace(spec("template.spec.version")).onlyIf(func(e *edit, _ value.Difference) bool {
			kind, _ := e.machineGroup()
			return kind == "OCIVirtualMachinePool"
		}),
		inert(spec("template.spec.version"), cyclingDisabled).onlyIf(skipsCycling),
	}
}

func skipsCycling(e *edit, _ value.Difference) bool {
	kind, group := e.machineGroup()
	return kind == "OCIManagedMachinePool" && !value.As[bool](group, "nodePoolCyclingDetails", "isNodeCyclingEnabled")
}
