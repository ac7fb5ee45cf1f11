package cluster_test

import (
	"strings"
	"testing"
)

const ocneOnOCI cloudBase = `
  distribution: ocne
  version: v1.26.6
  infrastructure: {oci: {compartment: ocid1.compartment.oc1..c}}
  machine: {type: VM.Standard.E4.Flex, image: ocid1.image.oc1.iad.i}
  pools: {p: {}}`

const ocneMirrors = `mirrors: [{from: container-registry.oracle.com, to: r.example.com/oracle},
    {from: ghcr.io, to: r.example.com/ghcr}, {from: k8s.gcr.io, to: r.example.com/k8s}]`

func TestOCNEHealthChecksOutwaitCalico(t *testing.T) {
	const timeout = "unhealthyConditions.[0].timeout"
	ocneOnOCI.render(t).has("MachineHealthCheck elm-p", timeout, "30m0s").has("MachineHealthCheck elm-control-plane", timeout, "30m0s")
	ocneOnOCI.render(t, "healthCheck: {unhealthyAfter: 5m}").has("MachineHealthCheck elm-p", timeout, "5m0s")
	if stream := ocneOnOCI.render(t, "network: {cni: none}").Stream(); strings.Contains(stream, "MachineHealthCheck") || strings.Contains(stream, "calico") {
		t.Errorf("cni: none leaves a health check or Calico in:\n%s", stream)
	}
}

func TestMirrorsReachOCNEAndItsModules(t *testing.T) {
	out := ocneOnOCI.render(t, ocneMirrors).has("OCNEControlPlane elm-control-plane",
		"controlPlaneConfig.clusterConfiguration.etcd.local.imageRepository", "r.example.com/oracle/olcne",
		"moduleOperator.image.repository", "r.example.com/ghcr/verrazzano/module-operator")
	expectParts(t, string(out.Get("ConfigMap", "elm-calico-module").YAML), "registry: r.example.com/oracle\n", "imagePath: olcne")
	expectParts(t, string(out.Get("ConfigMap", "elm-oci-ccm-module").YAML), "r.example.com/ghcr/oracle", "r.example.com/k8s/sig-storage")
}

func TestCRIOFallsBackToTheSourceUnlessAirGapped(t *testing.T) {
	const content = "template.spec.files.[0].content"
	out := ocneOnOCI.render(t, ocneMirrors)
	expectParts(t, out.at("OCNEConfigTemplate elm-p", content).Text(),
		"prefix = \"ghcr.io\"\nlocation = \"ghcr.io\"\n[[registry.mirror]]\nlocation = \"r.example.com/ghcr\"\n")
	out = ocneOnOCI.render(t, ocneMirrors, "airgap: true")
	expectParts(t, out.at("OCNEConfigTemplate elm-p", content).Text(), "prefix = \"ghcr.io\"\nlocation = \"r.example.com/ghcr\"\n")
}

func TestAPreinstalledCRIOLearnsOfTheMovedPauseImage(t *testing.T) {
	out := ocneOnOCI.render(t, "ocne: {skipInstall: true, registry: r.example.com}", "pools: {p: {version: v1.25.11}}")
	expectParts(t, out.at("OCNEConfigTemplate elm-p", "template.spec.files.[0].content").Text(), `pause_image = "r.example.com/olcne/pause:3.8"`)
}

func TestCRIOGetsCredentialsByReference(t *testing.T) {
	out := ocneOnOCI.render(t, "registries: [{host: r.example.com, authSecret: auth, tlsSecret: ca}]").has("OCNEConfigTemplate elm-p",
		"template.spec.files.[0].path", "/etc/containers/certs.d/r.example.com/ca.crt",
		"template.spec.files.[2].contentFrom.secret.key", "password", "template.spec.files.[2].permissions", "0600")
	expectParts(t, string(out.Get("OCNEConfigTemplate", "elm-p").YAML), `global_auth_file = "/etc/crio/auth.json"`, "> /etc/crio/auth.json")
}

func TestOCNEInstallsPackagesThroughAnHTTPSOnlyProxy(t *testing.T) {
	ocneOnOCI.render(t, "proxy: {https: 'http://proxy:3128'}").
		has("OCNEConfigTemplate elm-p", "template.spec.imageConfiguration.proxy.httpProxy", "http://proxy:3128")
}

func TestOCNERefusals(t *testing.T) {
	ocneOnOCI.refuses(t, []cloudRefusal{
		{"version: v1.27.1", "version", "cannot bootstrap v1.27.1"},
		{"pools: {p: {version: v1.24.8}}", "pools.p.version", "cannot bootstrap v1.24.8"},
		{"contract: v1beta2", "contract", "use v1beta1"},
		{"network: {cni: cilium}", "network.cni", "use calico or none"},
		{"charts: {cni: {version: 1.0.0}}", "charts.cni", "no use for it"},
		{"pools: {p: {type: Managed}}", "pools.p.type", "use Machines"},
		{"infrastructure: {oci: null, docker: {}}", "infrastructure.docker", "runs only on oci"},
		{"ocne: {pullSecret: pull}\nregistries: [{host: r.example.com, authSecret: auth}]", "registries[0].authSecret", "one file of credentials"},
		{"mirrors: [{from: container-registry.oracle.com/olcne, to: r.example.com}]", "mirrors", "top of a registry"},
	})
}
