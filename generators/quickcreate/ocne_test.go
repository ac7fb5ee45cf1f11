package quickcreate_test

import (
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func TestAQuickCreateEqualsItsWorkloadCluster(t *testing.T) {
	const cluster = `apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: alder, namespace: clusters}
spec:
  distribution: ocne
  version: v1.26.6
  infrastructure:
    oci: {region: us-ashburn-1, compartment: ocid1.compartment.oc1..c, identityRef: {name: identity, namespace: identities}}
  machine: {image: ocid1.image.oc1.iad.i}
  controlPlane: {machine: {type: VM.Standard.E4.Flex}}
  pools:
    general: {replicas: 2, machine: {type: VM.Standard2.2}}
`
	got := strings.ReplaceAll(render(t, ocne).Stream(), "OCNEOCIQuickCreate/", "WorkloadCluster/")
	if want := render(t, cluster).Stream(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestReleasePicksTheVersions(t *testing.T) {
	for written, kubernetes := range map[string]string{`"1.6"`: "v1.25.11", `"1.7"`: "v1.26.6"} {
		out := render(t, ocne, "ocne: {version: "+written+"}")
		expect(t, out.Get("OCNEControlPlane", "alder-control-plane"), map[string]string{
			"spec.version": kubernetes,
			"spec.controlPlaneConfig.clusterConfiguration.etcd.local.imageTag": "3.5.6",
			"spec.controlPlaneConfig.clusterConfiguration.dns.imageTag":        "v1.9.3",
		})
		expect(t, out.Get("MachineDeployment", "alder-general"), map[string]string{
			"spec.template.spec.version":                        kubernetes,
			"spec.template.spec.bootstrap.configRef.apiVersion": "bootstrap.cluster.x-k8s.io/v1alpha1",
		})
		mustHold(t, out.Get("ConfigMap", "alder-calico-module").Node.Text("data", "calico-module.yaml"), "version: v1.29.0")
	}
}

func TestSizesThatAreNotGivenAreLeftOut(t *testing.T) {
	out := render(t, ocne)
	expect(t, out.Get("OCIMachineTemplate", "alder-control-plane"), map[string]string{
		"spec.template.spec.shapeConfig.ocpus": "1", "spec.template.spec.shapeConfig.memoryInGBs": "", "spec.template.spec.bootVolumeSizeInGBs": "",
	})
	expect(t, out.Get("OCIMachineTemplate", "alder-general"), map[string]string{"spec.template.spec.shapeConfig": ""})
}

func TestOneRangeLeavesTheOtherAtItsDefault(t *testing.T) {
	out := render(t, ocne, "kubernetes: {clusterNetwork: {podCIDR: 192.168.0.0/16}}")
	expect(t, out.Get("Cluster", "alder"), map[string]string{
		"spec.clusterNetwork.pods.cidrBlocks.[0]": "192.168.0.0/16", "spec.clusterNetwork.services.cidrBlocks.[0]": "10.96.0.0/16",
	})
	mustHold(t, string(out.Get("ConfigMap", "alder-calico-module").YAML), "cidr: 192.168.0.0/16")
}

func TestCloudInitLinesStayText(t *testing.T) {
	want := []string{"a: b", "true", "[ -f x ] || touch x", "echo a # b", "! false", `echo "$HOME" '{{ ds.meta_data.name }}'`, "on", "one\ntwo"}
	list, err := yaml.Marshal(want)
	if err == nil {
		list, err = yaml.YAMLToJSON(list)
	}
	if err != nil {
		t.Fatal(err)
	}
	out := render(t, ocne, "cloudInitScript: "+string(list))
	for _, commands := range [][]byte{
		field(out.Get("OCNEControlPlane", "alder-control-plane"), "spec.controlPlaneConfig.preOCNECommands").Encode(),
		field(out.Get("OCNEConfigTemplate", "alder-general"), "spec.template.spec.preOCNECommands").Encode(),
	} {
		var got []string
		if err := yaml.Unmarshal(commands, &got); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestCloudInitLinesAreNotTakenForJinja(t *testing.T) {
	template := render(t, ocne, `cloudInitScript: ["podman ps --format '{{.ID}}'"]`).Get("OCNEConfigTemplate", "alder-general")
	if command := field(template, "spec.template.spec.preOCNECommands.[0]").Text(); !strings.Contains(command, ".ID") || strings.Contains(command, "{{.ID") {
		t.Errorf("cloud-init would run nothing, given %s", command)
	}
}

func TestEachLineOfTheSSHKeyIsAKey(t *testing.T) {
	out := render(t, ocne, `sshPublicKey: "ssh-ed25519 AAAA a\r\n\nssh-ed25519 BBBB b\n"`)
	for _, name := range []string{"alder-control-plane", "alder-general"} {
		expect(t, out.Get("OCIMachineTemplate", name), map[string]string{
			"spec.template.spec.metadata.ssh_authorized_keys": "ssh-ed25519 AAAA a\nssh-ed25519 BBBB b",
		})
	}
}

func TestAnExistingEndpointIsPrivateUnlessAnnotated(t *testing.T) {
	for annotations, visibility := range map[string]string{"{}": "private", "{clusterloom.dev/endpoint: public}": "public"} {
		out := render(t, ocne, existingOCNENetwork(), "annotations: "+annotations)
		expect(t, out.Get("OCICluster", "alder"), map[string]string{
			"spec.region": "us-ashburn-1", "spec.networkSpec.skipNetworkManagement": "true",
			"spec.networkSpec.vcn.subnets.[0].role": "control-plane-endpoint", "spec.networkSpec.vcn.subnets.[0].type": visibility,
		})
		mustHold(t, string(out.Get("ConfigMap", "alder-ccm").YAML), "subnet1: ocid1.subnet.oc1.iad.service-lb", "vcn: ocid1.vcn.oc1.iad.v")
	}
}

func TestACreatedVCNBalancesServicesOnceItsSubnetIsKnown(t *testing.T) {
	before := render(t, ocne)
	mustHold(t, string(before.Get("ConfigMap", "alder-ccm").YAML), "useInstancePrincipals: true", "disabled: true")
	mustHold(t, before.Findings(), "the annotation clusterloom.dev/service-subnet", "dynamic group")

	after := render(t, ocne, "annotations: {clusterloom.dev/service-subnet: ocid1.subnet.oc1.iad.lb, clusterloom.dev/cloud-credentials: InstancePrincipal}")
	mustHold(t, string(after.Get("ConfigMap", "alder-ccm").YAML), "subnet1: ocid1.subnet.oc1.iad.lb")
	if after.Findings() != "" {
		t.Errorf("nothing is left to do, yet:\n%s", after.Findings())
	}
}

func TestSecretsAreNamedAndNeverRendered(t *testing.T) {
	out := render(t, ocne, "annotations: {clusterloom.dev/cloud-credentials: Secret}",
		"privateRegistry: {url: registry.example.com, credentialSecret: {name: pull, namespace: elsewhere}}")
	mustHold(t, out.Findings(), "Secret clusters/alder-ccm", "Secret clusters/alder-csi", "Secret clusters/pull", "copy elsewhere/pull to clusters")
	expect(t, out.Get("ClusterResourceSet", "alder-resource-set"), map[string]string{
		"spec.resources.[2].kind": "Secret", "spec.resources.[2].name": "alder-ccm", "spec.resources.[3].name": "alder-csi",
	})
	expect(t, out.Get("OCNEConfigTemplate", "alder-general"), map[string]string{"spec.template.spec.files.[0].contentFrom.secret.name": "pull"})
	if stream := out.Stream(); strings.Contains(stream, "\nkind: Secret") || strings.Contains(stream, "stringData") {
		t.Errorf("a Secret is rendered:\n%s", stream)
	}
}

func TestAPrivateRegistryReplacesEveryPublicOne(t *testing.T) {
	for _, url := range []string{"registry.example.com:5000/oracle", "https://registry.example.com:5000/oracle/"} {
		out := render(t, ocne, "privateRegistry: {url: '"+url+"'}")
		const olcne = "registry.example.com:5000/oracle/olcne"
		expect(t, out.Get("OCNEControlPlane", "alder-control-plane"), map[string]string{
			"spec.controlPlaneConfig.clusterConfiguration.imageRepository": olcne,
			"spec.moduleOperator.image.repository":                         "registry.example.com:5000/oracle/verrazzano/module-operator",
		})
		expect(t, out.Get("OCNEConfigTemplate", "alder-general"), map[string]string{"spec.template.spec.clusterConfiguration.imageRepository": olcne})
		mustHold(t, string(out.Get("ConfigMap", "alder-oci-ccm-module").YAML), "registry: "+olcne)
		if strings.Contains(out.Stream(), "container-registry.oracle.com") {
			t.Errorf("Oracle's registry is left in:\n%s", out.Stream())
		}
	}
}

func TestTheProxyReachesEveryNode(t *testing.T) {
	out := render(t, ocne, "proxy: {httpProxy: 'http://a:1', httpsProxy: 'http://b:2', noProxy: '.example.com, db,'}")
	for _, proxy := range []map[string]string{
		field(out.Get("OCNEControlPlane", "alder-control-plane"), "spec.controlPlaneConfig.imageConfiguration.proxy").TextMap(),
		field(out.Get("OCNEConfigTemplate", "alder-general"), "spec.template.spec.imageConfiguration.proxy").TextMap(),
	} {
		if proxy["httpProxy"] != "http://a:1" || proxy["httpsProxy"] != "http://b:2" || !strings.HasSuffix(proxy["noProxy"], ",.example.com,db") {
			t.Errorf("got %v", proxy)
		}
		mustHold(t, proxy["noProxy"], "10.96.0.0/16,10.244.0.0/16")
	}
}

func TestWithoutWorkersTheControlPlaneTakesWorkloads(t *testing.T) {
	out := render(t, ocne, "workers: []")
	controlPlane := out.Get("OCNEControlPlane", "alder-control-plane")
	for _, phase := range []string{"initConfiguration", "joinConfiguration"} {
		if taints := field(controlPlane, "spec.controlPlaneConfig."+phase+".nodeRegistration.taints"); !taints.IsList() || taints.Len() > 0 {
			t.Errorf("want an empty list of taints in %s:\n%s", phase, controlPlane.YAML)
		}
	}
	mustHold(t, field(controlPlane, "spec.controlPlaneConfig.postOCNECommands.[0]").Text(), "exclude-from-external-load-balancers-")
	expect(t, render(t, ocne).Get("OCNEControlPlane", "alder-control-plane"), map[string]string{
		"spec.controlPlaneConfig.joinConfiguration.nodeRegistration.taints": "", "spec.controlPlaneConfig.postOCNECommands": "",
	})
}

func TestClustersWithEqualPoolsShareANamespace(t *testing.T) {
	out := pipelinetest.Render(t, ocne, with(t, ocne, "name: birch"))
	for _, name := range []string{"alder", "birch"} {
		expect(t, out.Get("MachineDeployment", name+"-general"), map[string]string{
			"spec.clusterName": name, "spec.template.spec.infrastructureRef.name": out.Get("OCIMachineTemplate", name+"-general").Name,
		})
	}
}

func TestAMisspeltAnnotationIsPointedOut(t *testing.T) {
	mustHold(t, render(t, ocne, "annotations: {clusterloom.dev/endpont: public}").Findings(), "did you mean clusterloom.dev/endpoint?")
}
