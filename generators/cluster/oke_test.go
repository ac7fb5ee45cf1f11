package cluster_test

import (
	"encoding/base64"
	"strings"
	"testing"
)

const okeOnOCI cloudBase = `
  distribution: oke
  version: v1.33.1
  infrastructure: {oci: {compartment: ocid1.compartment.oc1..c}}
  machine: {type: VM.Standard.E5.Flex}
  pools: {p: {}}`

func okeStartScript(t *testing.T, out cloudOutput) string {
	t.Helper()
	script, err := base64.StdEncoding.DecodeString(out.at("OCIManagedMachinePool elm-p", "nodeMetadata.user_data").Text())
	if err != nil {
		t.Fatal(err)
	}
	return string(script)
}

func TestOKEKeepsItsOwnStartScriptWhereThatWillDo(t *testing.T) {
	okeOnOCI.render(t, "node: {labels: {tier: web}, sshKeys: [ssh-ed25519 AAAA]}").has("OCIManagedMachinePool elm-p",
		"nodeMetadata", "", "sshPublicKey", "ssh-ed25519 AAAA",
		"initialNodeLabels.[0].value", "p", "initialNodeLabels.[1].key", "tier", "initialNodeLabels.[1].value", "web")
}

func TestOKEStartScriptRunsInOrderAndKeepsFilesAsData(t *testing.T) {
	const content = "'$(id)'\n"
	rest := okeStartScript(t, okeOnOCI.render(t, "machine: {diskGiB: 80}", `node: {files: [{path: /etc/motd, content: "'$(id)'\n"}],
    preCommands: [before], postCommands: [after], kubeletArgs: {max-pods: "9"}, taints: [{key: a, value: b, effect: NoSchedule}]}`))
	for _, part := range []string{
		"#!/bin/bash\n", base64.StdEncoding.EncodeToString([]byte(content)) + "' | base64 --decode > '/etc/motd'", "oci-growfs", "\nbefore\n",
		"bash /var/run/oke-init.sh --kubelet-extra-args '--max-pods=9 --register-with-taints=a=b:NoSchedule'\n", "after\n",
	} {
		_, after, found := strings.Cut(rest, part)
		if !found {
			t.Fatalf("want %q in the rest of the script:\n%s", part, rest)
		}
		rest = after
	}
}

func TestOKECyclesNodesOnlyInTheEnhancedTier(t *testing.T) {
	okeOnOCI.render(t, "pools: {p: {rollout: {maxSurge: 50%, drainTimeout: 20m}}}").has("OCIManagedMachinePool elm-p",
		"nodePoolCyclingDetails.isNodeCyclingEnabled", "true", "nodePoolCyclingDetails.maximumSurge", "50%",
		"nodeEvictionNodePoolSettings.evictionGraceDuration", "PT20M", "nodeEvictionNodePoolSettings.isForceDeleteAfterGraceDuration", "true")
	okeOnOCI.render(t, "oke: {tier: basic}").has("OCIManagedControlPlane elm-control-plane", "clusterType", "BASIC_CLUSTER").
		has("OCIManagedMachinePool elm-p", "nodePoolCyclingDetails", "", "nodeEvictionNodePoolSettings.isForceDeleteAfterGraceDuration", "false")
}

func TestMirrorsReachOKENodes(t *testing.T) {
	out := okeOnOCI.render(t, "mirrors: [{from: docker.io, to: r.example.com/hub}]")
	expectParts(t, okeStartScript(t, out), "/etc/containers/registries.conf.d/")
}

func TestOKERefusals(t *testing.T) {
	okeOnOCI.refuses(t, []cloudRefusal{
		{"controlPlane: {replicas: 3}", "controlPlane.replicas", "has no machines"},
		{"controlPlane: {objectName: " + strings.Repeat("a", 32) + "}", "controlPlane.objectName", "OKE allows 31"},
		{"proxy: {http: 'http://proxy'}", "proxy", "no use for it"},
		{"cloudController: external", "cloudController", "its own cloud controller"},
		{"healthCheck: {maxUnhealthy: 1}", "healthCheck", "Machines pools only"},
		{"pools: {p: {type: Machines}}", "pools.p.type", "use Managed or Virtual"},
		{"pools: {p: {zones: ['1']}}", "pools.p.zones", "every availability domain"},
		{"pools: {p: {templateNames: {machine: old}}}", "pools.p.templateNames.machine", "no machine template"},
		{"pools: {p: {rollout: {after: '2027-01-31T22:00:00Z'}}}", "pools.p.rollout.after", "the cloud replaces"},
		{"pools: {p: {rollout: {drainTimeout: 90s}}}", "pools.p.rollout.drainTimeout", "whole minutes"},
		{"oke: {tier: basic}\npools: {p: {rollout: {maxSurge: 2}}}", "pools.p.rollout.maxSurge", "basic cluster"},
		{"oke: {tier: basic}\npools: {p: {type: Virtual}}", "pools.p.type", "enhanced"},
		{"pools: {p: {type: Virtual, machine: {cpus: 2}}}", "pools.p.machine", "not a machine"},
		{"mirrors: [{from: docker.io, to: r.example.com/hub}]\npools: {v: {type: Virtual}}", "pools.v", "pull past the mirrors"},
		{"pools: {p: {type: Virtual}}\nnode: {preCommands: [date]}", "node.preCommands", "not a machine"},
		{"node: {files: [{path: /a, secretRef: {name: a, key: b}}]}", "node.files[0].secretRef", "no bootstrap provider"},
		{`node: {kubeletArgs: {v: "1'; id"}}`, "node.kubeletArgs.v", "pastes it into a script"},
		{"node: {labels: {node-role.kubernetes.io/web: ''}}", "node.labels.node-role.kubernetes.io/web", "no Machines"},
		{"pools: {p: {node: {files: [{path: /a, content: " + strings.Repeat("a", 20000) + "}]}}}", "pools.p", "OCI allows 32000"},
	})
}
