package plan

import (
	"strings"
	"testing"
)

const (
	pool            = "MachineDeployment/kubeadm-a"
	machineTemplate = "AWSMachineTemplate/kubeadm-a"
	machineRef      = "spec.template.spec.infrastructureRef"
)

func TestARollIsSeenThroughItsTemplates(t *testing.T) {
	before := loadFleet(t).set(machineTemplate, "spec.template.spec.instanceType", "small")
	expect(t, before, before.clone().set(machineTemplate, "spec.template.spec.instanceType", "large").rename(machineTemplate, "new", pool, machineRef),
		"roll MachineDeployment/kubeadm-a 5; AWSMachineTemplate spec.template.spec.instanceType small>large",
		"superseded AWSMachineTemplate/kubeadm-a")
	expect(t, before, before.clone().rename(machineTemplate, "new", pool, machineRef).set(pool, "spec.replicas", "2"),
		"roll MachineDeployment/kubeadm-a 2; spec.template.spec.infrastructureRef.name kubeadm-a>new",
		"scale MachineDeployment/kubeadm-a 3; spec.replicas 5>2",
		"superseded AWSMachineTemplate/kubeadm-a")
}

func TestATemplateInUseIsNeverSuperseded(t *testing.T) {
	const roll = "roll MachineDeployment/kubeadm-a 5; spec.template.spec.infrastructureRef.name kubeadm-a>new"
	fleet := loadFleet(t)
	t.Run("by an unfinished roll", func(t *testing.T) {
		before := fleet.clone().add(`{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet,
  metadata: {name: old, namespace: ns, labels: {cluster.x-k8s.io/deployment-name: kubeadm-a}},
  spec: {replicas: 1, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: kubeadm-a}}}}}`)
		expect(t, before.stored(), fleet.clone().rename(machineTemplate, "new", pool, machineRef), roll)
	})
	t.Run("by a removed pool", func(t *testing.T) {
		p := expect(t, fleet, fleet.clone().remove(pool, machineTemplate), "delete MachineDeployment/kubeadm-a 5", "warning "+pool)
		if want := "kubectl delete machinedeployment.cluster.x-k8s.io kubeadm-a -n ns"; !strings.Contains(p.Warnings[0].Message, want) {
			t.Errorf("want %q in %q", want, p.Warnings[0].Message)
		}
	})
	t.Run("by a pool that stays", func(t *testing.T) {
		expect(t, fleet, fleet.clone().remove(machineTemplate), "reject AWSMachineTemplate/kubeadm-a 0; metadata.name kubeadm-a><nil>")
		kept := fleet.clone().set(machineTemplate, "metadata.annotations.helm.sh/resource-policy", "keep")
		expect(t, kept, fleet.clone().remove(machineTemplate), "warning "+machineTemplate)
	})
}

func TestAnEditInPlaceIsNoWarningIfThePoolRollsAnyway(t *testing.T) {
	fleet := loadFleet(t)
	const update = "update KubeadmConfigTemplate/kubeadm-a 0; spec.template.spec.verbosity <nil>>5"
	after := fleet.clone().set("KubeadmConfigTemplate/kubeadm-a", "spec.template.spec.verbosity", "5")
	expect(t, fleet, after, update, "warning KubeadmConfigTemplate/kubeadm-a")
	expect(t, fleet, after.set(pool, "spec.template.spec.failureDomain", "b"),
		"roll MachineDeployment/kubeadm-a 5; spec.template.spec.failureDomain <nil>>b", update)
}

func TestAnAirGappedUpgradeNeedsAnotherImage(t *testing.T) {
	const plane, roll = "RKE2ControlPlane/rke2", "roll RKE2ControlPlane/rke2 3; "
	const version, template = "spec.version v1.33.4>v1.34.0", "Metal3MachineTemplate/rke2"
	online := loadFleet(t).set(template, "spec.template.spec.image.url", "old")
	expect(t, online, online.clone().set(plane, "spec.version", "v1.34.0"), roll+version)
	before := online.set(plane, "spec.agentConfig.airGapped", "true")
	after := before.clone().set(plane, "spec.version", "v1.34.0")
	expect(t, before, after, roll+version, "warning "+plane)
	expect(t, before, after.set(template, "spec.template.spec.image.url", "new").rename(template, "new", plane, "spec.machineTemplate.spec.infrastructureRef"),
		roll+"Metal3MachineTemplate spec.template.spec.image.url old>new; "+version, "superseded "+template)
}

func TestAnOKEUpgradeNeedsAnImage(t *testing.T) {
	const pool, group = "MachinePool/oke-managed", "OCIManagedMachinePool/oke-managed"
	const roll = "roll " + pool + " 5; spec.template.spec.version v1.33.3>v1.33.4"
	after := loadFleet(t).set(group, "spec.nodePoolCyclingDetails.isNodeCyclingEnabled", "true")
	before := after.clone().set(pool, "spec.template.spec.version", "v1.33.3")
	expect(t, before, after, roll, "warning "+pool)
	expect(t, before, after.set(group, "spec.nodeSourceViaImage.imageId", "new"), roll+"; OCIManagedMachinePool spec.nodeSourceViaImage.imageId <nil>>new")
}

func TestALaggingKubeadmPoolCannotGrow(t *testing.T) {
	before := loadFleet(t).set(pool, "spec.template.spec.version", "v1.32.0")
	expect(t, before, before.clone().set(pool, "spec.replicas", "6"), "scale "+pool+" 1; spec.replicas 5>6", "warning "+pool)
	expect(t, before, before.clone().set(pool, "spec.replicas", "4"), "scale "+pool+" 1; spec.replicas 5>4")
}

func TestAutoscaledPools(t *testing.T) {
	fleet := loadFleet(t)
	autoscaled := func(least, most string) *world {
		return fleet.clone().set(pool, "spec.replicas", "null").
			set(pool, "metadata.annotations."+minSizeAnnotation, least).set(pool, "metadata.annotations."+maxSizeAnnotation, most)
	}
	running := autoscaled(`"1"`, `"9"`).set(pool, "spec.replicas", "7").stored()
	expect(t, running, autoscaled(`"1"`, `"9"`))
	expect(t, autoscaled(`"1"`, `"9"`), running)
	expect(t, running, autoscaled(`"1"`, `"4"`), "scale "+pool+" 3; metadata.annotations."+maxSizeAnnotation+" 9>4; spec.replicas 7>4")
	expect(t, fleet, fleet.clone().set(pool, "spec.replicas", "null"), "scale "+pool+" 4; spec.replicas 5>1")
	p := between(autoscaled(`"1"`, `"9"`), autoscaled(`"1"`, `"9"`).set(pool, "spec.template.spec.failureDomain", "b"))
	if roll := p.Changes[0]; roll.Machines != 9 || !roll.Autoscaled {
		t.Errorf("want a roll of up to 9 machines, got %+v", roll)
	}
}

func TestAClusterClassReachesThePoolsThatUseIt(t *testing.T) {
	fleet := loadFleet(t)
	const class, large = "ClusterClass/standard", "DevMachineTemplate/large"
	after := fleet.clone().set(large, "spec.template.spec.size", "2").rename(large, "larger", class, "spec.workers.machineDeployments.[1].infrastructure.templateRef")
	if got := outline(between(fleet, after)); !strings.Contains(got, "roll MachineDeployment/classy-b 7; DevMachineTemplate spec.template.spec.size") || strings.Count(got, "roll") != 1 {
		t.Errorf("want one pool to roll, got:\n%s", got)
	}
	expect(t, fleet.clone().set("Cluster/classy", "spec.topology.variables", "[{name: zone, value: a}, {name: tier, value: basic}]").stored(), fleet)
}

func TestAClusterClassInUseCannotGo(t *testing.T) {
	fleet := loadFleet(t)
	without := fleet.clone().remove("ClusterClass/standard", "DevMachineTemplate/standard", "DevMachineTemplate/large", "KubeadmConfigTemplate/standard")
	expect(t, fleet, without, "reject ClusterClass/standard 0; metadata.name standard><nil>")
	// A dump also holds what another repository deploys.
	expect(t, fleet.add("{apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OCIClusterIdentity, metadata: {name: a, namespace: ns}}").stored(), without)
}

func TestARejectedEditRollsNothing(t *testing.T) {
	const plane = "RKE2ControlPlane/rke2"
	fleet := loadFleet(t)
	expect(t, fleet, fleet.clone().set(plane, "spec.version", "v1.35.0").set(plane, "spec.gzipUserData", "true"),
		"reject "+plane+" 0; spec.version v1.33.4>v1.35.0")
}

func TestOldControlPlanesAllowLessSkew(t *testing.T) {
	upgrade := func(poolVersion, from, to string) string {
		const plane = "KubeadmControlPlane/kubeadm"
		before := loadFleet(t).set(pool, "spec.template.spec.version", poolVersion).set(plane, "spec.version", from)
		return outcome(between(before, before.clone().set(plane, "spec.version", to)))
	}
	if older, newer := upgrade("v1.24.0", "v1.26.0", "v1.27.0"), upgrade("v1.25.0", "v1.27.0", "v1.28.0"); older != "reject" || newer != "roll" {
		t.Errorf("three minor versions behind: got %s for v1.27 and %s for v1.28", older, newer)
	}
}

func TestANewPoolMayNotBeAheadOfItsControlPlane(t *testing.T) {
	before := loadFleet(t).remove(pool)
	expect(t, before, loadFleet(t), "create "+pool+" 5")
	expect(t, before, loadFleet(t).set(pool, "spec.template.spec.version", "v1.34.0"), "reject "+pool+" 0; spec.template.spec.version <nil>>v1.34.0")
}
