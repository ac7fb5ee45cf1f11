package cluster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// shapeProfiles holds a profile for each self-managed distribution and each infrastructure, with the least that it needs.
var shapeProfiles = profileNamed("kubeadm", "{distribution: kubeadm, version: v1.34.1}") +
	profileNamed("rke2", "{distribution: rke2, version: v1.34.1+rke2r1}") +
	profileNamed("docker", "{infrastructure: {docker: {}}}") +
	profileNamed("aws", "{infrastructure: {aws: {region: eu-west-1}}, machine: {type: m6i.large, image: ami-1}}") +
	profileNamed("vsphere", `{infrastructure: {vsphere: {server: vc.example.com, thumbprint: "0A:1B", datacenter: dc, network: k8s}},
  machine: {image: ubuntu}, controlPlane: {endpoint: {host: 192.0.2.10}}}`) +
	profileNamed("metal3", `{infrastructure: {metal3: {}}, controlPlane: {endpoint: {host: 192.0.2.10}},
  machine: {image: "https://example.com/a.raw", imageChecksum: "https://example.com/a.sha256"}}`) +
	profileNamed("topology", "{version: v1.34.1, topology: {class: standard}}")

func profileNamed(name, spec string) string {
	return fmt.Sprintf("---\napiVersion: clusterloom.dev/v1alpha1\nkind: ClusterProfile\nmetadata: {name: %s}\nspec: %s\n", name, spec)
}

// clusterOn returns a cluster on profiles, with further fields of its spec, one a line from line 7.
func clusterOn(name, profiles string, fields ...string) string {
	return fmt.Sprintf("---\napiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: %s, namespace: ns}\nspec:\n  profiles: [%s]\n  %s\n",
		name, profiles, strings.Join(fields, "\n  "))
}

// renderShape renders the cluster c.
func renderShape(t *testing.T, profiles string, fields ...string) pipelinetest.Output {
	t.Helper()
	return pipelinetest.Render(t, clusterOn("c", profiles, fields...), shapeProfiles)
}

// valueAt returns the node at "KIND NAME DOTTED.PATH", in which a list's item is a step such as [0].
func valueAt(out pipelinetest.Output, place string) *node.Node {
	parts := strings.SplitN(place, " ", 3)
	return out.Get(parts[0], parts[1]).Node.Lookup(node.At(parts[2]))
}

// expectJSON compares values at places with their JSON, which is empty for one that must be absent.
func expectJSON(t *testing.T, out pipelinetest.Output, want map[string]string) {
	t.Helper()
	for place, value := range want {
		got := ""
		if n := valueAt(out, place); n != nil {
			got = string(n.AppendJSON(nil))
		}
		if got != value {
			t.Errorf("%s is %s, want %s", place, got, value)
		}
	}
}

// fileAt returns the entry for path in the list of files at place.
func fileAt(t *testing.T, out pipelinetest.Output, place, path string) *node.Node {
	t.Helper()
	for _, file := range valueAt(out, place).Items() {
		if file.Text("path") == path {
			return file
		}
	}
	t.Fatalf("%s has no %s", place, path)
	return nil
}

func expectParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// Places in the output of renderShape, for a pool named p.
const (
	kubeadmServers = "KubeadmControlPlane c-control-plane spec.kubeadmConfigSpec."
	kubeadmWorkers = "KubeadmConfigTemplate c-p spec.template.spec."
	rke2Servers    = "RKE2ControlPlane c-control-plane spec."
	rke2Workers    = "RKE2ConfigTemplate c-p spec.template.spec."
)

func TestContractsPlaceTheSameSettings(t *testing.T) {
	fields := []string{
		`controlPlane: {rollout: {maxSurge: 0, drainTimeout: 90s, after: "2027-01-31T23:00:00+01:00"}}`,
		"pools: {p: {rollout: {maxSurge: 25%, drainTimeout: 1ms}, node: {kubeletArgs: {eviction-hard: a}}}}",
	}
	expectJSON(t, renderShape(t, "kubeadm, docker", fields...), map[string]string{
		"Cluster c spec.infrastructureRef":                                       `{"apiGroup":"infrastructure.cluster.x-k8s.io","kind":"DevCluster","name":"c"}`,
		"KubeadmControlPlane c-control-plane spec.rollout":                       `{"after":"2027-01-31T22:00:00Z","strategy":{"rollingUpdate":{"maxSurge":0},"type":"RollingUpdate"}}`,
		"KubeadmControlPlane c-control-plane spec.machineTemplate.spec.deletion": `{"nodeDrainTimeoutSeconds":90}`,
		"MachineDeployment c-p spec.rollout.strategy.rollingUpdate":              `{"maxSurge":"25%"}`,
		"MachineDeployment c-p spec.template.spec.deletion":                      `{"nodeDrainTimeoutSeconds":1}`,
		kubeadmWorkers + "joinConfiguration.nodeRegistration.kubeletExtraArgs":   `[{"name":"eviction-hard","value":"a"}]`,
	})
	expectJSON(t, renderShape(t, "kubeadm, docker", append(fields, "contract: v1beta1")...), map[string]string{
		"Cluster c spec.infrastructureRef":                                          `{"apiVersion":"infrastructure.cluster.x-k8s.io/v1beta1","kind":"DockerCluster","name":"c"}`,
		"KubeadmControlPlane c-control-plane spec.rolloutAfter":                     `"2027-01-31T22:00:00Z"`,
		"KubeadmControlPlane c-control-plane spec.machineTemplate.nodeDrainTimeout": `"1m30s"`,
		"MachineDeployment c-p spec.strategy.rollingUpdate":                         `{"maxSurge":"25%"}`,
		kubeadmWorkers + "joinConfiguration.nodeRegistration.kubeletExtraArgs":      `{"eviction-hard":"a"}`,
	})
}

func TestRKE2NodesCanJoinOnAWS(t *testing.T) {
	const balancer = "AWSCluster c spec.controlPlaneLoadBalancer."
	out := renderShape(t, "rke2, aws", "pools: {p: {}}")
	expectJSON(t, out, map[string]string{
		balancer + "loadBalancerType":                                             `"nlb"`,
		balancer + "additionalListeners":                                          `[{"port":9345,"protocol":"TCP"}]`,
		balancer + "ingressRules.[0].cidrBlocks":                                  `["0.0.0.0/0"]`,
		balancer + "ingressRules.[1].natGatewaysIPsSource":                        "true",
		"AWSCluster c spec.network.additionalControlPlaneIngressRules.[0].toPort": "9345",
		"AWSCluster c spec.network.cni.cniIngressRules.[0].toPort":                "4789",
		rke2Servers + "serverConfig.cloudProviderName":                            `"external"`,
		rke2Workers + "agentConfig.kubelet.extraArgs":                             `["cloud-provider=external"]`,
		rke2Workers + "preRKE2Commands":                                           `["hostnamectl set-hostname {{ ds.meta_data.local_hostname }}"]`,
	})
	expectParts(t, fileAt(t, out, rke2Servers+"files", "/var/lib/rancher/rke2/server/manifests/cloud-controller.yaml").Text("content"),
		"bootstrap: true", `node-role.kubernetes.io/control-plane: "true"`, "tag: v1.34.0")

	expectJSON(t, renderShape(t, "rke2, aws", "network: {cni: canal}",
		"infrastructure: {aws: {vpc: vpc-1, subnets: [s-1], loadBalancer: {scheme: internal, allowedCIDRs: [10.0.0.0/8]}}}"), map[string]string{
		balancer + "ingressRules.[0].cidrBlocks":                   `["10.0.0.0/8"]`,
		balancer + "ingressRules.[1].sourceSecurityGroupRoles":     `["controlplane","node"]`,
		"AWSCluster c spec.network.cni.cniIngressRules.[0].toPort": "8472",
		"AWSCluster c spec.network.vpc":                            `{"id":"vpc-1"}`,
		"AWSCluster c spec.network.subnets":                        `[{"id":"s-1"}]`,
	})
}

func TestKubeadmLeavesTheAPIServerOutOfTheCloud(t *testing.T) {
	expectJSON(t, renderShape(t, "kubeadm, aws"), map[string]string{
		kubeadmServers + "clusterConfiguration":                    `{"controllerManager":{"extraArgs":[{"name":"cloud-provider","value":"external"}]}}`,
		kubeadmServers + "initConfiguration.nodeRegistration.name": `"{{ ds.meta_data.local_hostname }}"`,
		"HelmChartProxy c-cloud-controller spec.clusterSelector":   `{"matchLabels":{"cluster.x-k8s.io/cluster-name":"c"}}`,
		"Cluster c metadata.labels":                                `{"cluster.x-k8s.io/cluster-name":"c"}`,
	})
}

func TestKubeVIP(t *testing.T) {
	out := renderShape(t, "kubeadm, vsphere", `infrastructure: {vsphere: {datacenter: "DC #1"}}`)
	expectParts(t, fileAt(t, out, kubeadmServers+"files", "/etc/kubernetes/manifests/kube-vip.yaml").Text("content"),
		"value: 192.0.2.10", "name: vip_subnet\n      value: \"32\"")
	expectParts(t, valueAt(out, kubeadmServers+"preKubeadmCommands.[1]").Value, "super-admin.conf")
	expectParts(t, valueAt(out, "HelmChartProxy c-cloud-controller spec.valuesTemplate").Value, `datacenter: '''DC #1'''`)

	out = renderShape(t, "rke2, metal3", `controlPlane: {endpoint: {host: "2001:db8::1", interface: eno1}}`)
	expectParts(t, fileAt(t, out, rke2Servers+"files", "/var/lib/rancher/rke2/agent/pod-manifests/kube-vip.yaml").Text("content"),
		`value: "128"`, "value: eno1", "path: /etc/rancher/rke2/rke2.yaml")

	expectJSON(t, renderShape(t, "rke2, metal3", "controlPlane: {endpoint: {host: api.example.com, port: 443, vip: external}}"), map[string]string{
		rke2Servers + "files": "", "Metal3Cluster c spec.controlPlaneEndpoint": `{"host":"api.example.com","port":443}`,
	})
}

func TestTheCloudControllerChecksTheVCenterByDefault(t *testing.T) {
	for settings, want := range map[string]bool{"{}": true, "{thumbprint: null}": true, "{thumbprint: null, insecure: true}": false} {
		values := valueAt(renderShape(t, "kubeadm, vsphere", "infrastructure: {vsphere: "+settings+"}"), "HelmChartProxy c-cloud-controller spec.valuesTemplate").Value
		if strings.Contains(values, "thumbprint: ") != want {
			t.Errorf("with %s, the chart gets:\n%s", settings, values)
		}
	}
}

func TestMetal3NetworkRenamesTheMachineTemplate(t *testing.T) {
	render := func(vlan string) pipelinetest.Output {
		return renderShape(t, "rke2, metal3", "pools: {p: {machine: {interfaces: [{name: eno1, vlan: "+vlan+", mtu: 9000, addressPool: a}]}}}",
			"infrastructure: {metal3: {addressPools: {a: {cidr: 192.0.2.0/24, start: 192.0.2.20, end: 192.0.2.29, gateway: 192.0.2.1}}}}")
	}
	out := render("40")
	expectJSON(t, out, map[string]string{
		"Metal3DataTemplate c-p spec.networkData.links.ethernets.[0].mtu":               "9000",
		"Metal3DataTemplate c-p spec.networkData.networks.ipv4.[0].link":                `"eno1.40"`,
		"Metal3DataTemplate c-p spec.networkData.networks.ipv4.[0].ipAddressFromIPPool": `"c-a"`,
		"Metal3MachineTemplate c-p spec.template.spec.dataTemplate.name":                `"` + out.Get("Metal3DataTemplate", "c-p").Name + `"`,
		"IPPool c-a spec.prefix":               "24",
		rke2Workers + "agentConfig.nodeLabels": `["metal3.io/uuid={{ ds.meta_data.uuid }}"]`,
	})
	if name := out.Get("Metal3MachineTemplate", "c-p").Name; name == render("41").Get("Metal3MachineTemplate", "c-p").Name {
		t.Errorf("another VLAN leaves the template named %s", name)
	}
}

func TestChartsCanBeOverridden(t *testing.T) {
	charts := `charts: {cloudController: {repo: "oci://registry.example.com/charts", version: 9.9.9, values: {note: "{{ .Cluster }}", hostNetworking: null}}}`
	out := renderShape(t, "kubeadm, aws", charts)
	expectJSON(t, out, map[string]string{
		"HelmChartProxy c-cloud-controller spec.repoURL": `"oci://registry.example.com/charts"`,
		"HelmChartProxy c-cloud-controller spec.version": `"9.9.9"`,
	})
	if values := expandGoTemplate(t, valueAt(out, "HelmChartProxy c-cloud-controller spec.valuesTemplate").Value); !strings.Contains(values, "{{ .Cluster }}") || strings.Contains(values, "hostNetworking") {
		t.Errorf("the chart gets:\n%s", values)
	}
	expectParts(t, textOnNode(t, fileAt(t, renderShape(t, "rke2, aws", charts), rke2Servers+"files", "/var/lib/rancher/rke2/server/manifests/cloud-controller.yaml")),
		"chart: oci://registry.example.com/charts/aws-cloud-controller-manager", "{{ .Cluster }}")
}

func TestTopologyIsOneCluster(t *testing.T) {
	out := renderShape(t, "topology", "topology: {namespace: classes, variables: {b: 1, a: {x: z}}}",
		"pools: {p: {zones: [a], autoscale: {min: 1, max: 3}, variables: {b: 2}}, q: {class: gpu}}")
	if len(out.Objects) != 1 {
		t.Errorf("got %d objects", len(out.Objects))
	}
	const pools = "Cluster c spec.topology.workers.machineDeployments."
	expectJSON(t, out, map[string]string{
		"Cluster c spec.topology.classRef":  `{"name":"standard","namespace":"classes"}`,
		"Cluster c spec.topology.variables": `[{"name":"a","value":{"x":"z"}},{"name":"b","value":1}]`,
		pools + "[0].name":                  `"p-a"`,
		pools + "[0].replicas":              "",
		pools + "[0].variables.overrides":   `[{"name":"b","value":2}]`,
		pools + "[1]":                       `{"class":"gpu","name":"q","replicas":1}`,
	})
}
