package providers_test

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func eksCluster(name, poolType string) string {
	return "apiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: " + name + "}\n" +
		"spec: {distribution: eks, version: v1.33.4, infrastructure: {aws: {region: eu-west-1}}, machine: {type: m6i.large}, " +
		"pools: {web: {type: " + poolType + ", replicas: 2}}}\n"
}

func TestClustersAreToldWhatTheBundleLacks(t *testing.T) {
	const poolsOn = "{type: core, name: cluster-api, version: v1.2.3, features: {machinePool: true}}"
	sources := coreRelease.source() + "---\n" + awsRelease.source()
	oldSources := release{kind: "core", name: "cluster-api", contract: "v1beta1"}.source() + "---\n" +
		release{kind: "infrastructure", name: "aws", contract: "v1beta1"}.source()
	for _, c := range []struct{ sources, bundle, poolType, want string }{
		{sources, bundle("", coreEntry, awsEntry("")), "Machines", ""},
		{sources, bundle("", coreEntry), "Machines", "warning: WorkloadCluster default/a: spec.infrastructure: needs the provider infrastructure-aws, " +
			"which ProviderBundle main lacks: add {type: infrastructure, name: aws, version: VERSION}"},
		{oldSources, bundle("", coreEntry, awsEntry("")), "Machines", "error: WorkloadCluster default/a: spec.contract: is written for v1beta2"},
		{sources, bundle("", poolsOn, awsEntry("")), "Managed", "error: WorkloadCluster default/a: spec.pools: needs the MachinePool feature, which is off in infrastructure-aws"},
		{sources, bundle("", poolsOn, awsEntry("configSecret: creds")), "Managed", "warning: WorkloadCluster default/a: spec.pools: needs the MachinePool"},
		{sources, bundle("", coreEntry, awsEntry("features: {machinePool: true}")), "Managed", "which is off in cluster-api v1.2.3"},
		{sources, bundle("", poolsOn, awsEntry("variables: {EXP_MACHINE_POOL: true}")), "Managed", ""},
		{sources, bundle("installer: turtles,", awsEntry("")), "Managed", ""},
	} {
		out := pipelinetest.Run(t, c.sources, c.bundle, eksCluster("b", c.poolType), eksCluster("a", c.poolType))
		wantFinding(t, out, c.want)
		if c.want != "" && !strings.Contains(out.Findings(), "1 more of the clusters") {
			t.Errorf("the other cluster is not counted in:\n%s", out.Findings())
		}
	}
}

func TestATopologyNeedsItsFeature(t *testing.T) {
	const cluster = "apiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: a}\n" +
		"spec: {version: v1.34.1, topology: {class: standard}}\n"
	source := release{kind: "core", name: "cluster-api", more: "        - --feature-gates=ClusterTopology=${CLUSTER_TOPOLOGY:=false}\n"}.source()
	wantFinding(t, pipelinetest.Run(t, source, cluster, bundle("", coreEntry)),
		"error: WorkloadCluster default/a: spec.topology: needs the ClusterTopology feature, which is off in cluster-api v1.2.3")
	wantFinding(t, pipelinetest.Run(t, source, cluster, bundle("", "{type: core, name: cluster-api, version: v1.2.3, features: {clusterTopology: true}}")), "")
	wantFinding(t, pipelinetest.Run(t, source, cluster, bundle("installer: turtles,", coreEntry)), "")
}
