package quickcreate_test

import (
	"encoding/base64"
	"testing"
)

func TestOKEHonoursRegionAndLaterReplicas(t *testing.T) {
	out := render(t, oke)
	expect(t, out.Get("OCIManagedCluster", "fir"), map[string]string{"spec.region": "us-ashburn-1"})
	expect(t, out.Get("OCIManagedControlPlane", "fir-control-plane"), map[string]string{
		"spec.version": "v1.33.1", "spec.clusterType": "ENHANCED_CLUSTER", "spec.clusterPodNetworkOptions.[0].cniType": "OCI_VCN_IP_NATIVE",
	})
	pool := out.Get("MachinePool", "fir-general")
	expect(t, pool, map[string]string{"spec.replicas": "2"})
	if pool.Node.Get("metadata", "annotations", "cluster.x-k8s.io/replicas-managed-by") != nil {
		t.Errorf("the provider would ignore a change of replicas:\n%s", pool.YAML)
	}
}

func TestOKERunsTheCloudInitScriptBeforeItsOwn(t *testing.T) {
	pool := render(t, oke, "cloudInitScript: ['echo a: b']").Get("OCIManagedMachinePool", "fir-general")
	script, err := base64.StdEncoding.DecodeString(field(pool, "spec.nodeMetadata.user_data").Text())
	if err != nil {
		t.Fatal(err)
	}
	mustHold(t, string(script), "#!/bin/bash\necho a: b\ncurl ", "\nbash /var/run/oke-init.sh\n")
}

func TestOKEPoolsFollowTheNetworkPlugin(t *testing.T) {
	const options = "spec.nodePoolNodeConfig.nodePoolPodNetworkOptionDetails."
	expect(t, render(t, oke, "cniType: FLANNEL_OVERLAY").Get("OCIManagedMachinePool", "fir-general"), map[string]string{
		options + "cniType": "FLANNEL_OVERLAY", options + "vcnIpNativePodNetworkOptions": "",
	})
	existing := "config: " + existingVCN("control-plane-endpoint", "service-lb", "worker", "pod")
	expect(t, render(t, oke, existing).Get("OCIManagedMachinePool", "fir-general"), map[string]string{
		options + "vcnIpNativePodNetworkOptions.subnetNames.[0]": "pod", options + "vcnIpNativePodNetworkOptions.nsgNames": "",
	})
}

func TestAVirtualPoolMayShareAManagedPoolsName(t *testing.T) {
	out := render(t, oke, "virtualNodePools: [{name: general, replicas: 4}]")
	expect(t, out.Get("MachinePool", "fir-general-virtual"), map[string]string{
		"spec.replicas": "4", "spec.template.spec.infrastructureRef.kind": "OCIVirtualMachinePool",
		"spec.template.spec.infrastructureRef.name": "fir-general-virtual",
	})
}
