package plan

import (
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	capa = "kubernetes-sigs/cluster-api-provider-aws v2.11.1: "

	refreshDisabled = "refreshPreferences.disable is set, so only machines that are created later get it"
	readAtCreation  = "it is only read at creation"
)

func awsRules() []*rule {
	version := pathOf("spec.version")
	balancers := func(fields string) []node.Path {
		return slices.Concat(paths("spec.controlPlaneLoadBalancer", fields), paths("spec.secondaryControlPlaneLoadBalancer", fields))
	}
	return []*rule{{
		group: infrastructureGroup, kinds: "AWSCluster", source: capa + "webhooks/awscluster_webhook.go, api/v1beta2/defaults.go",
		rows: slices.Concat(awsNetworkRows(), []row{
			rejects(paths("metadata.annotations", "cluster.x-k8s.io/managed-by"), "the webhook refuses to remove it").
				onlyIf(func(_ *edit, d value.Difference) bool { return d.To == nil }),
			inPlace(spec("secondaryControlPlaneLoadBalancer")).onlyIf(func(e *edit, _ value.Difference) bool {
				return value.Get(e.from, "spec", "secondaryControlPlaneLoadBalancer") == nil
			}),
			immutable(balancers("name scheme targetGroupIPType")),
			immutable(balancers("healthCheckProtocol")).onlyIf(func(e *edit, d value.Difference) bool {
				return value.Get(e.from, "spec", d.Path[1], "loadBalancerType") != nil // The default is classic.
			}),
			rejects(balancers("loadBalancerType"), "a load balancer of another type has another address, and the endpoint cannot change"),
		}),
		defaults: slices.Concat(awsNetworkDefaults(), presets("spec",
			"controlPlaneLoadBalancer.loadBalancerType", `"classic"`, "controlPlaneLoadBalancer.scheme", `"internet-facing"`,
			"controlPlaneLoadBalancer.crossZoneLoadBalancing controlPlaneLoadBalancer.preserveClientIP", "false",
			"controlPlaneLoadBalancer.additionalListeners.*.protocol secondaryControlPlaneLoadBalancer.additionalListeners.*.protocol", `"TCP"`)),
		assigned: awsNetworkAssigned(""),
	}, {
		group: infrastructureGroup, kinds: "AWSMachineTemplate", source: capa + "webhooks/awsmachinetemplate_webhook.go",
		rows: []row{rejects(spec("template.spec"), templateFrozen)}, image: spec("template.spec.ami.id"),
		defaults: slices.Concat(instanceMetadataDefaults("spec.template.spec"),
			presets("spec.template.spec", "hostAffinity", `"default"`, "ignition.storageType", `"ClusterObjectStore"`)),
	}, {
		group: controlPlaneGroup, kinds: "AWSManagedControlPlane", role: hostedControlPlane, version: version,
		source: capa + "controlplane/eks/webhooks/awsmanagedcontrolplane_webhook.go",
		rows: slices.Concat(awsNetworkRows(), []row{
			downgradeRow(version), leavesPoolsBehindRow(version),
			// The webhook lets it pass, and pkg/cloud/services/eks/cluster.go then upgrades once for each minor version.
			skipRow(version).because("EKS rises one minor version at a time; the provider would take every step without a pause, " +
				"and self-managed nodes could get ahead of the control plane"),
			immutable(spec("eksClusterName")),
			rejects(spec("network.vpc.ipv6"), "the webhook refuses a change of IP family").onlyIf(toggles("spec.network.vpc.ipv6")),
			rejects(spec("encryptionConfig"), "encryption cannot be turned off").onlyIf(lacks("spec.encryptionConfig")),
			immutable(spec("encryptionConfig.provider")).onlyIf(wasSet),
			rejects(spec("accessConfig"), "the webhook refuses to remove it").onlyIf(lacks("spec.accessConfig")),
			rejects(spec("accessConfig.authenticationMode"), "the mode only goes from config_map to api_and_config_map to api").
				onlyIf(func(_ *edit, d value.Difference) bool { return d.From == "api" || d.To == nil }),
		}),
		adjust: []adjustment{dropPatchVersion, dropGeneratedEKSName("eksClusterName")},
		defaults: slices.Concat(awsNetworkDefaults(), presets("spec", "tokenMethod", `"iam-authenticator"`,
			`associateOIDCProvider restrictPrivateSubnets disableVPCCNI kubeProxy.disable vpcCni.disable
			logging.apiServer logging.audit logging.authenticator logging.controllerManager logging.scheduler`, "false",
			"bootstrapSelfManagedAddons accessConfig.bootstrapClusterCreatorAdminPermissions", "true",
			"accessConfig.authenticationMode", `"config_map"`, "addons.*.conflictResolution", `"overwrite"`,
			"accessEntries.*.type", `"standard"`, "accessEntries.*.accessPolicies.*.accessScope.type", `"cluster"`)),
		assigned: awsNetworkAssigned("roleName"),
	}, {
		group: infrastructureGroup, kinds: "AWSMachinePool",
		source: capa + "pkg/cloud/services/ec2/launchtemplate.go, exp/controllers/awsmachinepool_controller.go",
		rows: []row{
			scales(spec("minSize maxSize")),
			inert(spec("awsLaunchTemplate additionalTags"), refreshDisabled).onlyIf(skipsRefresh),
			volumesRow(), rolls(spec("awsLaunchTemplate additionalTags")),
			inert(spec("mixedInstancesPolicy"), "only machines that are created later get it"),
		},
		defaults: slices.Concat(instanceMetadataDefaults("spec.awsLaunchTemplate"),
			presets("spec", "minSize maxSize", "1", "defaultCoolDown defaultInstanceWarmup", `"5m0s"`, "ignition.storageType", `"ClusterObjectStore"`),
			presets("spec.mixedInstancesPolicy.instancesDistribution", "onDemandAllocationStrategy", `"prioritized"`,
				"onDemandBaseCapacity", "0", "onDemandPercentageAboveBaseCapacity", "100", "spotAllocationStrategy", `"lowest-price"`)),
		assigned: assigned(spec("providerID providerIDList")),
	}, {
		group: infrastructureGroup, kinds: "AWSManagedMachinePool",
		source: capa + "exp/webhooks/awsmanagedmachinepool_webhook.go, pkg/cloud/services/eks/nodegroup.go",
		rows: []row{
			immutable(spec("eksNodegroupName subnetIDs availabilityZones availabilityZoneSubnetType diskSize amiType remoteAccess capacityType roleName")),
			rejects(spec("awsLaunchTemplate"), "the webhook refuses to add or remove a launch template").onlyIf(toggles("spec.awsLaunchTemplate")),
			immutable(spec("awsLaunchTemplate.name")),
			volumesRow(), rolls(spec("awsLaunchTemplate")),
			rolls(spec("amiVersion")).onlyIf(isSet),
			rolls(spec("additionalTags")).onlyIf(hasLaunchTemplate),
			scales(spec("scaling")),
			inert(spec("instanceType"), readAtCreation+"; add a pool of another name instead"),
		},
		adjust: []adjustment{dropGeneratedEKSName("eksNodegroupName")},
		defaults: slices.Concat(instanceMetadataDefaults("spec.awsLaunchTemplate"), presets("spec", "amiType", `"AL2_x86_64"`,
			"capacityType", `"onDemand"`, "updateConfig.maxUnavailable", "1", "nodeRepairConfig.enabled", "false")),
		assigned: assigned(spec("providerIDList roleName")),
	}}
}

// awsNetworkRows, and the defaults and assigned fields after it, are what AWSCluster and AWSManagedControlPlane share.
func awsNetworkRows() []row {
	return []row{
		immutable(spec("region")),
		endpointRow(),
		rejects(spec("network.vpc.id"), "a cluster cannot move to another VPC"),
		rejects(spec("identityRef"), "it cannot be removed; to use the controller's own identity, name that").
			onlyIf(func(e *edit, _ value.Difference) bool {
				return value.Get(e.after.decode(), "spec", "identityRef") == nil
			}),
		inPlace(spec("additionalTags")).rolling(inheritsTag),
		inert(spec("network.vpc.cidrBlock network.vpc.availabilityZoneUsageLimit network.vpc.availabilityZoneSelection"), readAtCreation),
	}
}

func awsNetworkDefaults() []preset {
	return slices.Concat(noEndpoint(), presets("spec",
		"identityRef", `{"kind": "AWSClusterControllerIdentity", "name": "default"}`,
		"bastion.enabled", "false", "bastion.allowedCIDRBlocks", `["0.0.0.0/0", "::/0"]`, "bastion.allowedCIDRBlocks", `["0.0.0.0/0"]`,
		"network.vpc.availabilityZoneSelection", `"Ordered"`, "network.vpc.availabilityZoneUsageLimit", "3",
		"network.vpc.subnetSchema", `"PreferPrivate"`, "network.vpc.cidrBlock", `"10.0.0.0/16"`, "network.subnets.*.isPublic", "false",
		"network.cni.cniIngressRules", `[{"description": "bgp (calico)", "protocol": "tcp", "fromPort": 179, "toPort": 179},
			{"description": "IP-in-IP (calico)", "protocol": "4", "fromPort": -1, "toPort": 65535}]`))
}

func awsNetworkAssigned(more string) []assignment {
	// The provider tags the VPC that it made. The ID of any other is the user's.
	ownsVPC := func(live value.Map) bool {
		for key, tag := range value.As[value.Map](live, "spec", "network", "vpc", "tags") {
			if strings.HasPrefix(key, "sigs.k8s.io/cluster-api-provider-aws/cluster/") && tag == "owned" {
				return true
			}
		}
		return false
	}
	return []assignment{
		{paths: spec("controlPlaneEndpoint partition network.subnets " + more)},
		{paths: paths("spec.network.vpc", `tags internetGatewayId carrierGatewayId ipv6.cidrBlock ipv6.poolId ipv6.egressOnlyInternetGatewayId`)},
		{spec("network.vpc.id"), ownsVPC},
		{spec("network.vpc.cidrBlock"), func(live value.Map) bool {
			return value.Get(live, "spec", "network", "vpc", "id") != nil && !ownsVPC(live)
		}},
	}
}

func instanceMetadataDefaults(prefix string) []preset {
	return presets(prefix+".instanceMetadataOptions", "httpEndpoint", `"enabled"`, "httpPutResponseHopLimit", "1",
		"httpTokens", `"optional"`, "httpProtocolIpv6 instanceMetadataTags", `"disabled"`)
}

// dropPatchVersion leaves the part of a version that EKS takes.
func dropPatchVersion(_ *Object, fields value.Map) {
	if parts := strings.Split(strings.TrimPrefix(value.As[string](fields, "spec", "version"), "v"), "."); len(parts) >= 2 {
		value.Set(fields, node.Path{"spec", "version"}, "v"+parts[0]+"."+parts[1])
	}
}

// dropGeneratedEKSName removes a name that the webhook would give anyway. It hashes one that would be too long.
func dropGeneratedEKSName(field string) adjustment {
	return func(o *Object, fields value.Map) {
		name := value.As[string](fields, "spec", field)
		if name == o.Namespace+"_"+strings.ReplaceAll(o.Name, ".", "_") || o.server != nil && strings.HasPrefix(name, "capa_") {
			value.Take(fields, "spec", field)
		}
	}
}
