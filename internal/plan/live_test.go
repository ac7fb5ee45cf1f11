package plan

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

func TestWhatControllersAddIsNoChange(t *testing.T) {
	fleet := loadFleet(t)
	dump := fleet.clone().
		set("Cluster/kubeadm", "status.phase", "Provisioned").
		set("Cluster/kubeadm", "spec.controlPlaneEndpoint", "{host: a, port: 6443}").
		set("AWSCluster/kubeadm", "spec.identityRef", "{kind: AWSClusterControllerIdentity, name: default}").
		set("AWSCluster/kubeadm", "spec.network.vpc", "{id: a, tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/kubeadm: owned}}").
		set(pool, "metadata.annotations.machinedeployment.clusters.x-k8s.io/revision", `"3"`).
		set(pool, "spec.selector.matchLabels", "{cluster.x-k8s.io/deployment-name: kubeadm-a}").
		set(pool, "spec.rollout.strategy", "{type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}").
		add("{apiVersion: v1, kind: Secret, metadata: {name: kubeadm-kubeconfig, namespace: ns}}").
		add(`{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: m, namespace: ns, labels: {cluster.x-k8s.io/control-plane: ""}}}`).
		stored()
	expect(t, dump, fleet)
	expect(t, fleet, dump)
}

func TestWhatUsersWroteInADumpCounts(t *testing.T) {
	fleet := loadFleet(t)
	expect(t, fleet.clone().set("AWSCluster/kubeadm", "spec.network.vpc.id", "theirs").stored(), fleet,
		"reject AWSCluster/kubeadm 0; spec.network.vpc.id theirs><nil>")
	expect(t, fleet.clone().set("RKE2ControlPlane/rke2", "spec.preRKE2Commands", "[a]").stored(), fleet,
		"roll RKE2ControlPlane/rke2 3; spec.preRKE2Commands[0] (hidden text)><nil>")
	for field, record := range map[string]string{
		"metadata.annotations.kubectl.kubernetes.io/last-applied-configuration": `'{"spec": {"mine": 1}}'`,
		"metadata.managedFields": `[{manager: helm, fieldsV1: {"f:spec": {"f:mine": {}}}}, {manager: manager, fieldsV1: {"f:spec": {"f:theirs": {}}}}]`,
	} {
		expect(t, fleet.clone().set("OtherCluster/other", "spec", "{mine: 1, theirs: 2}").set("OtherCluster/other", field, record).stored(), fleet,
			"update OtherCluster/other 0; spec.mine 1><nil>")
	}
}

func TestTheDefaultsOfACRDAreNoChange(t *testing.T) {
	fleet := loadFleet(t)
	dump := fleet.clone().set("OtherMachineTemplate/other", "spec.template.spec.disk", "ssd").stored()
	expect(t, dump, fleet, "reject OtherMachineTemplate/other 0; spec.template.spec.disk ssd><nil>")
	fill := func(ref krm.Ref, object *node.Node) *node.Node {
		if ref.Kind == "OtherMachineTemplate" {
			object.Ensure("spec", "template", "spec").Str("disk", "ssd")
		}
		return object
	}
	if got := outline(Compare(dump.captured(), fleet.captured(), Options{Default: fill})); got != "" {
		t.Errorf("got the plan:\n%s", got)
	}
}

func TestAnIncompleteDumpProvesNothing(t *testing.T) {
	fleet := loadFleet(t)
	p := expect(t, fleet.clone().remove("RKE2ControlPlane/rke2", "Metal3MachineTemplate/rke2", "RKE2ConfigTemplate/rke2-a").stored(), fleet,
		"warning RKE2ControlPlane/rke2", "warning RKE2ConfigTemplate/rke2-a")
	if p.Judge(Limits{}); len(p.Refusals) != 1 || !strings.Contains(p.Refusals[0], "add RKE2ControlPlane to") {
		t.Errorf("got the refusals %q", p.Refusals)
	}
}
