package cluster_test

import (
	"strings"
	"testing"
)

const kubeadmOnOCI cloudBase = `
  distribution: kubeadm
  version: v1.34.1
  infrastructure: {oci: {compartment: ocid1.compartment.oc1..c}}
  machine: {type: VM.Standard.E5.Flex, image: ocid1.image.oc1.iad.i}
  pools: {p: {}}`

func TestACreatedVCNAdmitsOnlyTheAPIAndHTTPFromOutside(t *testing.T) {
	public := map[string]string{"control-plane-endpoint": "6443", "service-lb": "80 443"}
	for object, base := range map[string]cloudBase{"OCICluster elm": kubeadmOnOCI, "OCIManagedCluster elm": okeOnOCI} {
		vcn := base.render(t).at(object, "networkSpec.vcn")
		for _, subnet := range vcn.Get("subnets").Items() {
			if isPublic := subnet.Text("type") != "private"; isPublic != (public[subnet.Text("role")] != "") {
				t.Errorf("%s: the %s subnet is %s", object, subnet.Text("role"), subnet.Text("type"))
			}
		}
		groups := vcn.Get("networkSecurityGroup", "list")
		if groups.Len() != 4 {
			t.Errorf("%s: the provider would add rules of its own to:\n%s", object, groups.Encode())
		}
		for _, group := range groups.Items() {
			var ports []string
			for _, item := range group.Get("ingressRules").Items() {
				if rule := item.Get("ingressRule"); rule.Text("source") != "10.0.0.0/16" && rule.Get("icmpOptions") == nil {
					ports = append(ports, rule.Text("tcpOptions", "destinationPortRange", "min"))
				}
			}
			if want := strings.Fields(public[group.Text("role")]); len(ports) != len(want) || strings.Join(ports, " ") != strings.Join(want, " ") {
				t.Errorf("%s: %s is open to the world on %q", object, group.Text("role"), ports)
			}
		}
	}
}

func TestFiveControlPlaneMachinesRollWithinACreatedSubnet(t *testing.T) {
	const surge = "rollout.strategy.rollingUpdate.maxSurge"
	kubeadmOnOCI.render(t, "controlPlane: {replicas: 5}").has("KubeadmControlPlane elm-control-plane", surge, "0")
	kubeadmOnOCI.render(t).has("KubeadmControlPlane elm-control-plane", surge, "")
}

func TestKubeadmOnOCIPreparesOracleLinux(t *testing.T) {
	out := kubeadmOnOCI.render(t, "machine: {diskGiB: 80}", "node: {preCommands: [date]}")
	expectParts(t, string(out.at("KubeadmConfigTemplate elm-p", "template.spec").Encode()), "swapoff -a", "oci-growfs -y", `oci://{{ ds["id"] }}`)
	out.has("KubeadmConfigTemplate elm-p", "template.spec.preKubeadmCommands.[2]", "date")
}

func TestOCIGivesSSHKeysToTheImagesUserUnlessOneIsNamed(t *testing.T) {
	const key, metadata = "ssh-ed25519 AAAA", "template.spec.metadata.ssh_authorized_keys"
	kubeadmOnOCI.render(t, "node: {sshKeys: ["+key+"]}").
		has("OCIMachineTemplate elm-p", metadata, key).has("KubeadmConfigTemplate elm-p", "template.spec.users", "")
	kubeadmOnOCI.render(t, "node: {sshUser: ops, sshKeys: ["+key+"]}").
		has("OCIMachineTemplate elm-p", metadata, "").has("KubeadmConfigTemplate elm-p", "template.spec.users.[0].name", "ops")
}

func TestOraclesCloudControllerFollowsVersionMirrorsAndProxy(t *testing.T) {
	out := kubeadmOnOCI.render(t, "mirrors: [{from: ghcr.io, to: r.example.com/ghcr}]", "proxy: {https: 'http://proxy:3128'}")
	expectParts(t, string(out.Get("ConfigMap", "elm-cloud-controller").YAML), "r.example.com/ghcr/oracle/cloud-provider-oci:v1.34.0", "http://proxy:3128", "10.96.0.0/16")
	out.has("ClusterResourceSet elm-resource-set", "resources.[0].name", "elm-ccm", "resources.[1].name", "elm-cloud-controller")

	if stream := kubeadmOnOCI.render(t, "cloudController: external").Stream(); strings.Contains(stream, "ClusterResourceSet") {
		t.Errorf("an external cloud controller is installed:\n%s", stream)
	}
}

func TestAFixedShapePassesOverTheClustersSizes(t *testing.T) {
	ocneOnOCI.render(t, "machine: {cpus: 2}", "pools: {p: {machine: {type: VM.Standard2.2}}}").
		has("OCIMachineTemplate elm-p", "template.spec.shapeConfig", "").
		has("OCIMachineTemplate elm-control-plane", "template.spec.shapeConfig.ocpus", "2")
}

func TestOCIRefusals(t *testing.T) {
	kubeadmOnOCI.refuses(t, []cloudRefusal{
		{"version: v1.34.1+rke2r1\ndistribution: rke2", "distribution", "does not run on oci"},
		{"pools: {p: {zones: [AD-1]}}", "pools.p.zones[0]", "1, 2 or 3"},
		{"network: {podCIDR: 'fd00::/56', serviceCIDR: 'fd01::/112'}", "network.podCIDR", "IPv4 range on oci"},
		{"machine: {image: ami-1}", "machine.image", "not an OCID"},
		{"machine: {images: [{image: ami-1}]}", "machine.images[0].image", "not an OCID"},
		{"machine: {diskGiB: 49}", "machine.diskGiB", "at least 50"},
		{"machine: {type: VM.Standard2.2, cpus: 2}", "machine.cpus", "fixed size"},
		{"pools: {p: {machine: {type: VM.Standard2.2, cpus: 2}}}", "pools.p.machine.cpus", "fixed size"},
		{"machine: {instanceProfile: nodes}", "machine.instanceProfile", "no use for it"},
		{"controlPlane: {replicas: 5, rollout: {maxSurge: 1}}", "controlPlane.rollout.maxSurge", "no address for a sixth"},
		{"controlPlane: {endpoint: {host: 192.0.2.1}}", "controlPlane.endpoint", "no use for it"},
		{"charts: {cloudController: {version: 1.0.0}}", "charts.cloudController", "no use for it"},
		{"ocne: {skipInstall: true}", "ocne", "no use for it"},
		{"infrastructure: {oci: {subnets: [{role: worker, id: ocid1.subnet.oc1.iad.w}]}}", "infrastructure.oci.subnets", "needs vcn"},
		{"cloudController: external\ninfrastructure: {oci: {cloudCredentials: Secret}}", "infrastructure.oci.cloudCredentials", "is external"},
		{"infrastructure: {oci: {cloudCredentials: Secret, serviceSubnet: ocid1.subnet.oc1.iad.s}}", "infrastructure.oci.serviceSubnet", "your Secret"},
	})
}
