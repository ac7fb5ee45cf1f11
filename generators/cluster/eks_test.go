package cluster_test

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

const (
	eksOnAWS cloudBase = `
  distribution: eks
  version: v1.33.4
  infrastructure: {aws: {region: eu-west-1}}
  machine: {type: m6i.large}
  pools: {p: {}}`

	eksBeforeNodeadm = "version: v1.32.1"
	eksFirstProvider = "version: v1.23.17\ninfrastructure: {aws: {apiVersion: v1beta1}}\n"
)

func TestEKSBootstrapFollowsThePoolsVersion(t *testing.T) {
	const kind, image = "template.spec.bootstrap.configRef.kind", "template.spec.ami.eksLookupType"
	eksOnAWS.render(t, "pools: {old: {version: v1.32.1}, early: {version: v1.32.1, node: {eks: {bootstrap: NodeadmConfig}}}, group: {type: ScalingGroup}}").
		has("AWSManagedControlPlane elm-control-plane", "version", "v1.33", "eksClusterName", "ns_elm-control-plane").
		has("MachineDeployment elm-p", kind, "NodeadmConfigTemplate", "template.spec.version", "v1.33.4").
		has("AWSMachineTemplate elm-p", image, "AmazonLinux2023", "template.spec.cloudInit.insecureSkipSecretsManager", "true").
		has("MachineDeployment elm-old", kind, "EKSConfigTemplate").
		has("AWSMachineTemplate elm-old", image, "", "template.spec.cloudInit", "").
		has("MachineDeployment elm-early", kind, "NodeadmConfigTemplate").
		has("MachinePool elm-group", kind, "NodeadmConfig").
		has("AWSMachinePool elm-group", "awsLaunchTemplate.ami.eksLookupType", "AmazonLinux2023")
}

func TestAManagedPoolsAMITypeOutlivesUpgrades(t *testing.T) {
	for instance, amiType := range map[string]string{
		"m6i.large": "AL2023_x86_64_STANDARD", "g4dn.xlarge": "AL2023_x86_64_STANDARD",
		"m7g.large": "AL2023_ARM_64_STANDARD", "im4gn.large": "AL2023_ARM_64_STANDARD", "a1.large": "AL2023_ARM_64_STANDARD",
	} {
		for _, version := range []string{eksBeforeNodeadm, "version: v1.33.4"} {
			out := eksOnAWS.render(t, version, "pools: {p: {type: Managed, machine: {type: "+instance+"}}}").has("AWSManagedMachinePool elm-p", "amiType", amiType)
			expectParts(t, string(out.Get("MachinePool", "elm-p").YAML), `dataSecretName: ""`)
		}
	}
}

func TestALaunchTemplateTakesOverAManagedPoolsMachine(t *testing.T) {
	out := eksOnAWS.render(t, "pools: {p: {type: Managed, machine: {diskGiB: 40, eks: {launchTemplate: true, spot: true}}}}")
	out.has("MachinePool elm-p", "template.spec.bootstrap.configRef.name", out.Get("NodeadmConfig", "elm-p").Name).
		has("AWSManagedMachinePool elm-p", "amiType", "CUSTOM", "capacityType", "spot", "instanceType", "", "diskSize", "",
			"awsLaunchTemplate.instanceType", "m6i.large", "awsLaunchTemplate.rootVolume.size", "40",
			"awsLaunchTemplate.iamInstanceProfile", "", "awsLaunchTemplate.spotMarketOptions", "")
}

func TestABootstrapEditRenamesAScalingGroupsConfig(t *testing.T) {
	name := func(command string) string {
		return eksOnAWS.render(t, "pools: {p: {type: ScalingGroup, node: {preCommands: ["+command+"]}}}").
			at("MachinePool elm-p", "template.spec.bootstrap.configRef.name").Text()
	}
	if name("date") == name("uptime") {
		t.Error("the group would keep its old instances")
	}
}

func TestTheAutoscalerOwnsTheSizeOfEKSGroups(t *testing.T) {
	out := eksOnAWS.render(t, "pools: {p: {type: ScalingGroup, autoscale: {min: 2, max: 9}}, none: {type: Managed, replicas: 0}}").
		has("MachinePool elm-p", "replicas", "").has("AWSMachinePool elm-p", "minSize", "2", "maxSize", "9").
		has("AWSManagedMachinePool elm-none", "scaling.minSize", "0", "scaling.maxSize", "1")
	expectParts(t, string(out.Get("MachinePool", "elm-p").YAML), "cluster.x-k8s.io/replicas-managed-by")
	expectParts(t, string(out.Get("AWSMachinePool", "elm-p").YAML), "k8s.io/cluster-autoscaler/ns_elm-control-plane: owned")
}

func TestLabelsAndTaintsReachEKSNodes(t *testing.T) {
	eksOnAWS.render(t, "node: {labels: {tier: web}, taints: [{key: a, effect: NoExecute}]}", "pools: {old: {version: v1.32.1}, managed: {type: Managed}}").
		has("NodeadmConfigTemplate elm-p", "template.spec.kubelet.flags.[0]", "--node-labels=tier=web",
			"template.spec.kubelet.flags.[1]", "--register-with-taints=a:NoExecute", "template.spec.kubelet.flags.[2]", "").
		has("EKSConfigTemplate elm-old", "template.spec.kubeletExtraArgs.node-labels", "tier=web", "template.spec.kubeletExtraArgs.cloud-provider", "").
		has("AWSManagedMachinePool elm-managed", "labels.tier", "web", "taints.[0].effect", "no-execute")
}

func TestNodesStillReachARestrictedEKSEndpoint(t *testing.T) {
	const controlPlane = "AWSManagedControlPlane elm-control-plane"
	eksOnAWS.render(t, "infrastructure: {aws: {loadBalancer: {allowedCIDRs: [192.0.2.0/24]}}}").
		has(controlPlane, "endpointAccess.private", "true", "endpointAccess.public", "true", "endpointAccess.publicCIDRs.[0]", "192.0.2.0/24")
	eksOnAWS.render(t, "infrastructure: {aws: {loadBalancer: {scheme: internal}}}").
		has(controlPlane, "endpointAccess.private", "true", "endpointAccess.public", "false")
}

func TestTheFirstAWSProviderHasNoManagedCluster(t *testing.T) {
	eksOnAWS.render(t, strings.Split(eksFirstProvider+"pools: {p: {type: Managed}}", "\n")...).
		has("Cluster elm", "infrastructureRef.kind", "AWSManagedControlPlane", "infrastructureRef.apiVersion", "controlplane.cluster.x-k8s.io/v1beta1").
		has("AWSManagedMachinePool elm-p", "amiType", "AL2_x86_64")
}

func TestEKSConfigGetsOnlyWhatTheProviderReadsRightly(t *testing.T) {
	eksOnAWS.render(t, eksBeforeNodeadm, `node: {eks: {dockerConfigJson: "{\n  \"debug\": true\n}", users: [{name: ops, inactive: false}]}}`).
		has("EKSConfigTemplate elm-p", "template.spec.dockerConfigJson", `{"debug":true}`,
			"template.spec.users.[0].name", "ops", "template.spec.users.[0].inactive", "")
}

func TestOnlyAClustersOwnMirrorsRefuseAManagedPool(t *testing.T) {
	const release = "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: r}\nspec:\n  version: 1.0.0\n  mirrors: [{from: docker.io, to: r.example.com/hub}]\n  airgap: true\n"
	files := eksOnAWS.files("pools: {managed: {type: Managed}}")
	out := cloudOutput{pipelinetest.Render(t, append(files, release)...), t}
	out.has("NodeadmConfigTemplate elm-p", "template.spec.files.[0].path", "/etc/containerd/certs.d/docker.io/hosts.toml")
	expectParts(t, out.Findings(), "spec.pools.managed: its nodes would pull past the mirrors")
	for _, own := range []string{"airgap: true", "mirrors: [{from: quay.io, to: r.example.com/quay}]"} {
		pipelinetest.Refuse(t, "pull past the mirrors", append(eksOnAWS.files("pools: {managed: {type: Managed}}", own), release)...)
	}
}

func TestEKSTakesWhatAsksForNothing(t *testing.T) {
	out := eksOnAWS.render(t, "cloudController: managed", "healthCheck: {enabled: false}", "node: {preCommands: [date], kubeletArgs: {v: 2}}",
		"pools: {p: {type: Managed, node: {preCommands: [], kubeletArgs: {v: null}}}, g: {type: ScalingGroup, machine: {eks: {launchTemplate: false}}}}")
	if findings := out.has("NodeadmConfig elm-g", "preNodeadmCommands.[0]", "date").Findings(); findings != "" {
		t.Error(findings)
	}
}

func TestAClusterWideAMITypeIsForTheManagedPools(t *testing.T) {
	eksOnAWS.render(t, "machine: {eks: {amiType: BOTTLEROCKET_x86_64}}", "pools: {m: {type: Managed}}").
		has("AWSManagedMachinePool elm-m", "amiType", "BOTTLEROCKET_x86_64")
}

func TestEKSWarnings(t *testing.T) {
	expectParts(t, eksOnAWS.render(t, "pools: null").Findings(), "spec.machine: has no effect until the cluster has a pool")
	out := eksOnAWS.render(t, eksBeforeNodeadm, "node: {eks: {dnsClusterIP: 10.100.0.10}}").
		has("EKSConfigTemplate elm-p", "template.spec.dnsClusterIP", "10.100.0.10")
	expectParts(t, out.Findings(), "outside network.serviceCIDR")
}

func TestKubeletConfigDoesNotDependOnKeyOrder(t *testing.T) {
	with := func(config string) string {
		return eksOnAWS.render(t, "node: {eks: {kubeletConfig: "+config+"}}").Stream()
	}
	if with("{a: 1, b: 2}") != with("{b: 2, a: 1}") {
		t.Error("the order of keys shows in the output")
	}
}

func TestEKSRefusals(t *testing.T) {
	const old = eksBeforeNodeadm + "\n"
	eksOnAWS.refuses(t, []cloudRefusal{
		{"infrastructure: {aws: null, docker: {}}", "infrastructure.docker", "runs only on aws"},
		{"infrastructure: {aws: {vpc: vpc-1, subnets: [subnet-1]}}", "infrastructure.aws.subnets", "two zones"},
		{"infrastructure: {aws: {vpcCIDR: 172.20.0.0/16}}", "infrastructure.aws.vpcCIDR", "overlaps"},
		{"infrastructure: {aws: {loadBalancer: {scheme: internal, allowedCIDRs: [10.0.0.0/8]}}}", "infrastructure.aws.loadBalancer.allowedCIDRs", "public endpoint"},
		{"network: {podCIDR: 100.64.0.0/16}", "network.podCIDR", "from the VPC"},
		{"network: {serviceCIDR: 100.64.0.0/16}", "network.serviceCIDR", "private IPv4"},
		{"proxy: {http: 'http://proxy'}", "proxy", "no use for it"},
		{"controlPlane: {replicas: 3}", "controlPlane.replicas", "has no machines"},
		{"eks: {clusterName: -shop}", "eks.clusterName", "letters and digits"},
		{"eks: {clusterName: " + strings.Repeat("a", 100) + "}", "eks.clusterName", "under 100"},
		{"eks: {addons: {coredns: latest}}", "eks.addons.coredns", "not an add-on's version"},
		{"network: {cni: none}\neks: {addons: {vpc-cni: v1.19.0-eksbuild.1}}", "eks.addons.vpc-cni", "network.cni is none"},

		{"airgap: true", "airgap", "no mirrors"},
		{"machine: {eks: {amiType: BOTTLEROCKET_x86_64}}", "machine.eks.amiType", "for Managed pools"},
		{"machine: {eks: {launchTemplate: true}}", "machine.eks.launchTemplate", "for Managed pools"},
		{"pools: {p: {machine: {eks: {amiType: AL2_x86_64}}}}", "pools.p.machine.eks.amiType", "for Managed pools"},
		{"pools: {p: {type: ScalingGroup, rollout: {maxSurge: 1}}}", "pools.p.rollout.maxSurge", "by itself"},
		{"pools: {g: {type: ScalingGroup, healthCheck: {enabled: true}}}", "pools.g.healthCheck", "Machines pools only"},
		{"pools: {p: {type: Managed, rollout: {maxUnavailable: 0}}}", "pools.p.rollout.maxUnavailable", "1 to 100"},
		{"pools: {p: {type: Managed, machine: {instanceProfile: a}}}", "pools.p.machine.instanceProfile", "of its own"},
		{"pools: {p: {type: Managed, machine: {eks: {amiType: AL2_x86_64}}}}", "pools.p.machine.eks.amiType", "no image for v1.33.4"},
		{"pools: {p: {type: Managed, machine: {eks: {amiType: CUSTOM}}}}", "pools.p.machine.eks.amiType", "set machine.image"},
		{"pools: {p: {type: Managed}}\nnode: {preCommands: [date]}", "node.preCommands", "needs machine.eks.launchTemplate"},
		{"registries: [{host: r.example.com, authSecret: a}]\npools: {p: {type: Managed}}", "pools.p", "needs machine.eks.launchTemplate"},

		{"node: {postCommands: [date]}", "node.postCommands", "it is for EKSConfig"},
		{"node: {eks: {useMaxPods: false}}", "node.eks.useMaxPods", "it is for EKSConfig"},
		{"node: {eks: {bootstrap: EKSConfig}}", "node.eks.bootstrap", "no image for v1.33.4"},
		{"node: {eks: {kubeletConfig: [a]}}", "node.eks.kubeletConfig", "must be a map"},
		{"node: {eks: {featureGates: {'a: b': true}}}", "node.eks.featureGates.a: b", "not the name"},
		{"node: {eks: {users: [{name: ops, sudo: 'ALL=(ALL) NOPASSWD: ALL'}]}}", "node.eks.users[0].sudo", "without quotes"},
		{"node: {eks: {mounts: [[/dev/a, '/b #c']]}}", "node.eks.mounts[0][1]", "without quotes"},
		{"node: {eks: {ntp: {servers: ['*a']}}}", "node.eks.ntp.servers[0]", "without quotes"},
		{"node: {sshKeys: ['ssh-ed25519 AAAA team: ops']}", "node.sshKeys[0]", "without quotes"},
		{old + "node: {eks: {kubeletConfig: {maxPods: 9}}}", "node.eks.kubeletConfig", "it is for NodeadmConfig"},
		{old + "node: {eks: {containerRuntime: dockerd}}", "node.eks.containerRuntime", "ended with v1.23"},
		{old + "node: {eks: {serviceIPV6Cidr: 10.0.0.0/16}}", "node.eks.serviceIPV6Cidr", "IPv6"},
		{old + "node: {eks: {pauseContainer: {accountNumber: '1', version: '3.5'}}}", "node.eks.pauseContainer.accountNumber", "12 digits"},
		{old + "node: {eks: {pauseContainer: {accountNumber: '012345678901', version: 'a b'}}}", "node.eks.pauseContainer.version", "not an image tag"},
		{old + "node: {eks: {dockerConfigJson: '{'}}", "node.eks.dockerConfigJson", "must be JSON"},
		{old + `node: {eks: {dockerConfigJson: '{"a": "b: c"}'}}`, "node.eks.dockerConfigJson", "without quotes"},
		{old + "node: {eks: {bootstrapCommandOverride: '[ -x a ] && a'}}", "node.eks.bootstrapCommandOverride", "without quotes"},
		{old + "node: {kubeletArgs: {a: 'b:'}}", "node.kubeletArgs.a", "colon"},

		{"infrastructure: {aws: {apiVersion: v1beta1}}\nversion: v1.33.4", "version", "Amazon Linux 2023"},
		{eksFirstProvider + "contract: v1beta2", "contract", "must be v1beta1"},
		{eksFirstProvider + "node: {eks: {ntp: {}}}", "node.eks.ntp", "lacks it"},
		{eksFirstProvider + "node: {files: [{path: /a}]}", "node.files", "lacks it"},
		{eksFirstProvider + "pools: {p: {type: ScalingGroup, autoscale: {min: 1, max: 2}}}", "pools.p.autoscale", "lacks it"},
		{eksFirstProvider + "pools: {p: {type: Managed, machine: {eks: {launchTemplate: true}}}}", "pools.p.machine.eks.launchTemplate", "lacks it"},
		{eksFirstProvider + "pools: {p: {type: Managed, machine: {eks: {amiType: BOTTLEROCKET_x86_64}}}}", "pools.p.machine.eks.amiType", "lacks it"},
	})
}
