package cluster_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func namesOfKind(out pipelinetest.Output, kind string) string {
	var names []string
	for _, o := range out.Objects {
		if o.Kind == kind {
			names = append(names, o.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestZonesShareAPool(t *testing.T) {
	out := renderShape(t, "kubeadm, docker", "pools: {p: {replicas: 5, zones: [a, b]}, q: {autoscale: {min: 1, max: 7}, zones: [a, b]}}")
	expectJSON(t, out, map[string]string{
		"MachineDeployment c-p-a spec.replicas":                            "3",
		"MachineDeployment c-p-b spec.replicas":                            "2",
		"MachineDeployment c-p-b spec.template.spec.failureDomain":         `"b"`,
		"MachineDeployment c-q-b spec.replicas":                            "",
		"MachineHealthCheck c-p spec.selector.matchExpressions.[0].values": `["c-p-a","c-p-b"]`,
	})
	const prefix = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-"
	for name, want := range map[string]string{"c-q-a": "1 4", "c-q-b": "0 3"} {
		if o := out.Get("MachineDeployment", name); o.Annotation(prefix+"min-size")+" "+o.Annotation(prefix+"max-size") != want {
			t.Errorf("want the bounds %s in:\n%s", want, o.YAML)
		}
	}
}

func TestAdoptionKeepsEveryName(t *testing.T) {
	out := renderShape(t, "kubeadm, aws", "paused: true", "controlPlane: {objectName: old, templateNames: {machine: old-m}}",
		"pools: {p: {objectName: md-0, zones: [eu-west-1a], templateNames: {machine: md-m, bootstrap: md-b}}}")
	expectJSON(t, out, map[string]string{
		"Cluster c spec.paused":               "true",
		"Cluster c spec.controlPlaneRef.name": `"old"`,
		"KubeadmControlPlane old spec.machineTemplate.spec.infrastructureRef.name": `"old-m"`,
		"MachineDeployment md-0 spec.template.spec.infrastructureRef.name":         `"md-m"`,
		"MachineDeployment md-0 spec.template.spec.bootstrap.configRef.name":       `"md-b"`,
	})
}

func TestHealthChecksAreOffWhereTheyWouldDoHarm(t *testing.T) {
	for _, test := range []struct{ profiles, field, want string }{
		{"kubeadm, aws", "", "c-control-plane c-p"},
		{"kubeadm, aws", "network: {cni: none}", ""},
		{"kubeadm, aws", "cloudController: external", ""},
		{"kubeadm, aws", "controlPlane: {healthCheck: {enabled: false}}", "c-p"},
		{"kubeadm, metal3", "", ""},
		{"kubeadm, metal3", "healthCheck: {unhealthyAfter: 1h}", "c-control-plane c-p"},
	} {
		if got := namesOfKind(renderShape(t, test.profiles, test.field, "pools: {p: {}}"), "MachineHealthCheck"); got != test.want {
			t.Errorf("%s with %q checks %q, want %q", test.profiles, test.field, got, test.want)
		}
	}
	const limit = " spec.remediation.triggerIf.unhealthyLessThanOrEqualTo"
	expectJSON(t, renderShape(t, "kubeadm, aws", "pools: {p: {replicas: 2}, q: {replicas: 3}}"), map[string]string{
		"MachineHealthCheck c-p" + limit: "1", "MachineHealthCheck c-q" + limit: `"40%"`,
	})
}

func TestOnlyPoolsAndTheClusterCanBePruned(t *testing.T) {
	for _, o := range renderShape(t, "kubeadm, vsphere", "pools: {p: {}}").Objects {
		prunable := slices.Contains([]string{"Cluster", "MachineDeployment", "MachineHealthCheck"}, o.Kind)
		if kept := o.Annotation("helm.sh/resource-policy") == "keep"; kept == prunable {
			t.Errorf("%s: kept is %t", o.Ref, kept)
		}
		if o.Kind == "Cluster" {
			expectParts(t, o.Annotation(krm.ArgoSyncOptions), "Prune=confirm", "Delete=confirm")
		}
	}
}

func TestMachineImagesGoByVersionAndRegion(t *testing.T) {
	expectJSON(t, renderShape(t, "rke2, aws", "pools: {p: {version: v1.33.4+rke2r1}}",
		"machine: {images: [{region: us-east-2, image: ami-us}, {version: v1.33.4+rke2r1, region: eu-west-1, image: ami-old}]}"), map[string]string{
		"AWSMachineTemplate c-control-plane spec.template.spec.ami.id": `"ami-1"`,
		"AWSMachineTemplate c-p spec.template.spec.ami.id":             `"ami-old"`,
	})
}
