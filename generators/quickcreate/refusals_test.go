package quickcreate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// A refusal is a change to one line of an intent, and the one error that it gives there.
type refusal struct{ change, field, cause string }

func errorsIn(out pipelinetest.Output) []finding.Finding {
	return slices.DeleteFunc(out.Report.Findings(), func(f finding.Finding) bool { return f.Severity != finding.Error })
}

func (r refusal) isAmong(errors []finding.Finding, line int) bool {
	return slices.ContainsFunc(errors, func(f finding.Finding) bool {
		return f.Line == line && f.Field == r.field && strings.Contains(f.Message, r.cause)
	})
}

func mustRefuse(t *testing.T, intent string, refusals []refusal) {
	t.Helper()
	for _, r := range refusals {
		out, line := pipelinetest.Run(t, with(t, intent, r.change)), lineOf(t, intent, r.change)
		if errors := errorsIn(out); len(errors) != 1 || !r.isAmong(errors, line) {
			t.Errorf("%s\nwant one error, on line %d at %s, with %q; got:\n%s", r.change, line, r.field, r.cause, out.Findings())
		}
		if strings.Contains(out.Findings(), "hunter2") {
			t.Errorf("a credential is printed:\n%s", out.Findings())
		}
	}
}

func TestOCNERefusals(t *testing.T) {
	const flex = ", shape: VM.Standard.E4.Flex}"
	mustRefuse(t, ocne, []refusal{
		{"name: a", "metadata.name", "2 to 44 characters"},
		{"name: " + strings.Repeat("a", 45), "metadata.name", "2 to 44 characters"},
		{"name: al.der", "metadata.name", "al.der"},
		{"annotations: {clusterloom.dev/endpoint: private}", "metadata.annotations.clusterloom.dev/endpoint", "name an existing VCN"},
		{"annotations: {clusterloom.dev/service-subnet: lb}", "metadata.annotations.clusterloom.dev/service-subnet", "not an OCID"},
		{"identityRef: {name: Identity!, namespace: a}", "spec.identityRef.name", "Identity!"},
		{`ocne: {version: "1.5"}`, "spec.ocne.version", "1.6, 1.7"},
		{"kubernetes: {clusterNetwork: {podCIDR: 10.0.128.0/17}}", "spec.kubernetes.clusterNetwork.podCIDR", "overlaps the created VCN"},
		{"kubernetes: {clusterNetwork: {serviceCIDR: 10.244.0.0/20}}", "spec.kubernetes.clusterNetwork.serviceCIDR", "overlaps"},
		{"proxy: {httpProxy: 'proxy:3128', httpsProxy: 'http://p'}", "spec.proxy.httpProxy", "must be a URL"},
		{"proxy: {httpProxy: 'http://p', httpsProxy: 'http://me:hunter2@p'}", "spec.proxy.httpsProxy", "password"},
		{"proxy: {httpProxy: 'http://p', httpsProxy: 'http://p', noProxy: 'a,$(id)'}", "spec.proxy.noProxy", "not a host"},
		{"privateRegistry: {url: 'https://me:hunter2@registry.example.com'}", "spec.privateRegistry.url", "credentials belong in a Secret"},
		{"privateRegistry: {url: 'http://registry.example.com'}", "spec.privateRegistry.url", "TLS"},
		{"privateRegistry: {url: oracle}", "spec.privateRegistry.url", "not a registry"},
		{"region: us ashburn", "spec.oci.region", "not a region"},
		{"compartment: production", "spec.oci.compartment", "not an OCID"},
		{"compartment: null", "spec.oci.compartment", "is required"},
		{"imageId: ami-123", "spec.oci.imageId", "not an OCID"},
		{"imageId: null", "spec.oci.imageId", "is required"},
		{"sshPublicKey: -----BEGIN PRIVATE KEY----- hunter2", "spec.oci.sshPublicKey", "public key"},
		{"cloudInitScript: [date, {echo a: b}]", "spec.oci.cloudInitScript[1]", "must be"},
		{"network: {createVCN: true, vcn: ocid1.vcn.oc1.iad.v}", "spec.oci.network.createVCN", "beside vcn"},
		{"network: {createVCN: false}", "spec.oci.network", "set createVCN"},
		{"network: {vcn: ocid1.vcn.oc1.iad.v}", "spec.oci.network.vcn", "a subnet for each role"},
		{"network: " + existingVCN("control-plane-endpoint", "control-plane", "worker"), "spec.oci.network.subnets", "add service-lb"},
		{"network: " + existingVCN("control-plane-endpoint", "control-plane", "service-lb", "worker", "worker"), "spec.oci.network.subnets[4].role", "twice"},
		{"network: " + existingVCN("control-plane-endpoint", "control-plane", "service-lb", "worker", "pod"), "spec.oci.network.subnets[4].role", "no use for a pod"},
		{"network: " + existingVCN("control-plane-endpoint", "control-plane", "service-lb", "node"), "spec.oci.network.subnets[3].role", "node"},
		{"controlPlane: {replicas: 2" + flex, "spec.oci.controlPlane.replicas", "must be odd"},
		{"controlPlane: {replicas: 7" + flex, "spec.oci.controlPlane.replicas", "addresses for 5"},
		{"controlPlane: {replicas: 1, bootVolumeGbs: 49" + flex, "spec.oci.controlPlane.bootVolumeGbs", "50"},
		{"controlPlane: {replicas: 1, memoryGbs: 1" + flex, "spec.oci.controlPlane.memoryGbs", "at least 2"},
		{"controlPlane: {replicas: 1, ocpus: 1, shape: VM.Standard.A1.Flex}", "spec.oci.controlPlane.ocpus", "at least 2"},
		{"controlPlane: {replicas: 1, ocpus: 2, shape: VM.Standard2.2}", "spec.oci.controlPlane.ocpus", "fixed size"},
		{"controlPlane: {replicas: 1, shap: VM.Standard2.2}", "spec.oci.controlPlane.shap", "did you mean shape?"},
		{"workers: [{name: a, replicas: 1, memoryGbs: 8, shape: VM.Standard2.2}]", "spec.oci.workers[0].memoryGbs", "fixed size"},
		{"workers: [{name: a, replicas: 1" + flex + ", {name: a, replicas: 1" + flex + "]", "spec.oci.workers[1].name", "already makes a pool"},
		{"workers: [{name: control-plane, replicas: 1" + flex + "]", "spec.oci.workers[0].name", "is also that of"},
		{"workers: [{name: Big_Pool, replicas: 1" + flex + "]", "spec.oci.workers[0].name", "Big_Pool"},
		{"workers: [{name: " + strings.Repeat("a", 58) + ", replicas: 1" + flex + "]", "spec.oci.workers[0].name", "too long"},
		{"workers: general", "spec.oci.workers", "must be"},
		{"workers: [general]", "spec.oci.workers[0]", "must be"},
	})
	mustRefuse(t, with(t, ocne, existingOCNENetwork()), []refusal{
		{"annotations: {clusterloom.dev/endpoint: open}", "metadata.annotations.clusterloom.dev/endpoint", "public, private"},
		{"annotations: {clusterloom.dev/service-subnet: ocid1.subnet.oc1.iad.lb}", "metadata.annotations.clusterloom.dev/service-subnet", "name it already"},
	})
}

func TestOKERefusals(t *testing.T) {
	mustRefuse(t, oke, []refusal{
		{"name: " + strings.Repeat("a", 18), "metadata.name", "OKE allows 31"},
		{"annotations: {clusterloom.dev/cloud-credentials: Secret}", "metadata.annotations.clusterloom.dev/cloud-credentials", "its own cloud controller"},
		{"kubernetes: {version: v1.33}", "spec.kubernetes.version", "three numbers"},
		{"cniType: CALICO", "spec.oke.network.cniType", "FLANNEL_OVERLAY"},
		{"config: null", "spec.oke.network.config", "is required"},
		{"config: " + existingVCN("control-plane-endpoint", "service-lb", "worker"), "spec.oke.network.config.subnets", "add pod"},
		{"nodePools: [{name: a, replicas: 1, ocpus: 2, shape: VM.Standard2.2}]", "spec.oke.nodePools[0].ocpus", "fixed size"},
		{"nodePools: [{name: " + strings.Repeat("a", 28) + ", replicas: 1, shape: VM.Standard2.2}]", "spec.oke.nodePools[0].name", "OKE allows 31"},
	})
	mustRefuse(t, with(t, oke, "cniType: FLANNEL_OVERLAY"), []refusal{
		{"virtualNodePools: [{name: a, replicas: 1}]", "spec.oke.virtualNodePools[0]", "VCN-native"},
	})
}

func TestOneRunReportsEveryMistake(t *testing.T) {
	mistakes := []refusal{
		{`ocne: {version: "2.0"}`, "spec.ocne.version", "1.6, 1.7"},
		{"compartment: production", "spec.oci.compartment", "not an OCID"},
		{"controlPlane: {replicas: 2, shape: VM.Standard2.2}", "spec.oci.controlPlane.replicas", "must be odd"},
		{"workers: [{name: a, replicas: 1, shap: VM.Standard2.2}]", "spec.oci.workers[0].shap", "did you mean shape?"},
	}
	intent := ocne
	for _, mistake := range mistakes {
		intent = with(t, intent, mistake.change)
	}
	out := pipelinetest.Run(t, intent)
	for _, mistake := range mistakes {
		if errors := errorsIn(out); len(errors) != len(mistakes) || !mistake.isAmong(errors, lineOf(t, ocne, mistake.change)) {
			t.Errorf("want %d errors, one at %s, got:\n%s", len(mistakes), mistake.field, out.Findings())
		}
	}
}

func TestAnyValueOfTheWrongShapeIsAnErrorAndNoCrash(t *testing.T) {
	annotated := "annotations: {clusterloom.dev/endpoint: public}"
	for _, intent := range []string{with(t, ocne, annotated), with(t, oke, annotated)} {
		_, spec, _ := strings.Cut(intent, "spec:\n")
		for line := range strings.Lines(spec) {
			key, _, _ := strings.Cut(strings.TrimSpace(line), ":")
			for _, value := range []string{"[[1], null]", "{vcn: 1, subnets: [null, 1, {role: control-plane-endpoint}]}"} {
				if out := pipelinetest.Run(t, with(t, intent, key+": "+value)); !out.Report.Failed() {
					t.Errorf("%s: %s gave:\n%s", key, value, out.Findings())
				}
			}
		}
	}
}
