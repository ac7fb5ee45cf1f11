package cluster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func TestProfilesMergeInOrder(t *testing.T) {
	profiles := shapeProfiles + profileNamed("base", `{
  machine: {diskGiB: 50}, node: {preCommands: [one], labels: {a: "1", b: "2"}},
  pools: {p: {replicas: 3}, scaled: {autoscale: {min: 1, max: 2}}, dropped: {}, disabled: {}},
  patches: {wrong: {target: {kind: Nothing}, patch: {}}}}`) + profileNamed("later", "{machine: {type: later}}")
	out := pipelinetest.Render(t, profiles, clusterOn("other", "rke2, aws, base", "patches: {wrong: null}"), clusterOn("c", "rke2, aws, base, later",
		"patches: {wrong: {enabled: false}}",
		"pools:",
		"  p: {autoscale: {min: 0, max: 9}, machine: {diskGiB: null}, node: {preCommands: [two], labels: {a: null}}}",
		"  scaled: {replicas: 4}", "  dropped: null", "  disabled: {enabled: false}"))
	if got := namesOfKind(out, "MachineDeployment"); got != "c-p c-scaled other-disabled other-dropped other-p other-scaled" {
		t.Errorf("the pools are %s", got)
	}
	expectJSON(t, out, map[string]string{
		"MachineDeployment c-p spec.replicas":                        "",
		"MachineDeployment c-scaled spec.replicas":                   "4",
		"MachineDeployment other-p spec.replicas":                    "3",
		"MachineDeployment other-scaled spec.replicas":               "",
		"AWSMachineTemplate c-p spec.template.spec.instanceType":     `"later"`,
		"AWSMachineTemplate c-p spec.template.spec.rootVolume":       "",
		"AWSMachineTemplate c-scaled spec.template.spec.rootVolume":  `{"size":50}`,
		"AWSMachineTemplate other-p spec.template.spec.instanceType": `"m6i.large"`,
		rke2Workers + "agentConfig.nodeLabels":                       `["b=2"]`,
		rke2Workers + "preRKE2Commands.[1]":                          `"two"`,
		rke2Servers + "agentConfig.nodeLabels":                       `["a=1","b=2"]`,
	})
}

func TestAnInheritedMistakePointsIntoTheProfile(t *testing.T) {
	for spec, want := range map[string]string{
		"{controlPlane: {replicas: 2}}": "WorkloadCluster ns/c: spec.controlPlane.replicas: must be odd",
		"{machine: {diskGB: 2}}":        "inherited by ns/c",
	} {
		findings := pipelinetest.Run(t, profileNamed("wrong", spec), clusterOn("c", "kubeadm, docker, wrong"), shapeProfiles).Findings()
		expectParts(t, findings, "1.yaml:5:", want)
	}
}

func TestProfilesAreFoundAfterANamePrefix(t *testing.T) {
	renamed := func(intent, kind, name, prefix string) string {
		return strings.Replace(intent, "{name: "+name, "{annotations: {internal.config.kubernetes.io/previousNames: "+name+
			", internal.config.kubernetes.io/previousKinds: "+kind+", internal.config.kubernetes.io/prefixes: "+prefix+"}, name: "+prefix+name, 1)
	}
	overlay := func(prefix, replicas string) string {
		return renamed(profileNamed("size", "{pools: {p: {replicas: "+replicas+"}}}"), "ClusterProfile", "size", prefix) +
			renamed(clusterOn("c", "kubeadm, docker, size"), "WorkloadCluster", "c", prefix)
	}
	expectJSON(t, pipelinetest.Render(t, shapeProfiles, overlay("dev-", "1"), overlay("prod-", "5")), map[string]string{
		"MachineDeployment dev-c-p spec.replicas": "1", "MachineDeployment prod-c-p spec.replicas": "5",
	})
}

func TestARepeatedNullRemovesNothingMore(t *testing.T) {
	const less = "pools: {p: {machine: {diskGiB: null}}, dropped: null}"
	profiles := shapeProfiles + profileNamed("less", "{"+less+"}") +
		profileNamed("base", "{machine: {diskGiB: 50}, pools: {p: {machine: {diskGiB: 200}}, dropped: {}}}")
	out := pipelinetest.Render(t, profiles, clusterOn("c", "rke2, aws, base, less", less))
	expectJSON(t, out, map[string]string{"AWSMachineTemplate c-p spec.template.spec.rootVolume.size": "50"})
	if findings := out.Findings(); findings != "" {
		t.Error(findings)
	}
}

func TestANullRemovesAVariableOfAnyName(t *testing.T) {
	expectJSON(t, renderShape(t, "topology", "topology: {variables: {values: {a: 1, b: null}}}"),
		map[string]string{"Cluster c spec.topology.variables.[0].value": `{"a":1}`})
}

func TestClustersLeaveTheirProfileAsItWas(t *testing.T) {
	profiles := shapeProfiles + profileNamed("shared", `{
  node: {labels: {a: "1"}, preCommands: [one]}, charts: {cni: {values: {z: {a: 1}, installation: {cni: null}}}}, pools: {p: {replicas: 2}},
  patches: {
    a: {target: {kind: KubeadmConfigTemplate}, patch: {spec: {template: {spec: {ntp: {servers: [a]}}}}}},
    b: {target: {kind: KubeadmConfigTemplate}, patch: [{op: add, path: /spec/template/spec/mounts, value: [[a]]}]},
    c: {target: {kind: KubeadmConfigTemplate}, patch: [{op: add, path: /spec/template/spec/mounts/-, value: [b]},
      {op: add, path: /spec/template/spec/ntp/servers/-, value: b}]}}}`)
	last := clusterOn("z", "kubeadm, aws, shared")
	files := []string{profiles, last}
	for i, own := range []string{
		"", "node: {labels: {a: null, b: '2'}}", "charts: {cni: {values: {z: {b: 2}}}}", "pools: {p: {autoscale: {min: 1, max: 2}, node: {labels: null}}}",
		"patches: {a: {patch: {spec: {template: {spec: {ntp: {enabled: true}}}}}}}",
	} {
		files = append(files, clusterOn(fmt.Sprint("c", i), "kubeadm, aws, shared", own))
	}
	alone := pipelinetest.Render(t, profiles, last).Stream()
	if together := pipelinetest.Render(t, files...).Stream(); !strings.HasSuffix(together, alone) {
		t.Errorf("alone, the cluster is:\n%s\nand among others:\n%s", alone, together)
	}
}

func TestAMissingProfileAmongVeryManyGetsNoSuggestion(t *testing.T) {
	var profiles strings.Builder
	for i := range 1001 {
		profiles.WriteString(profileNamed(fmt.Sprint("site-", i), "{}"))
	}
	expectParts(t, pipelinetest.Run(t, profiles.String(), clusterOn("c", "sit-1")).Findings()+"\n", `no ClusterProfile is named "sit-1"`+"\n")
}
