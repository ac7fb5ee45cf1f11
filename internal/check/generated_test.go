package check_test

import (
	"strings"
	"testing"
)

const intents = `apiVersion: clusterloom.dev/v1alpha1
kind: ClusterProfile
metadata: {name: base}
spec:
  distribution: rke2
  version: v1.33.4+rke2r1
  infrastructure: {aws: {region: eu-west-1}}
  machine: {type: m6i.large, image: ami-0a1b2c3d4e5f60000}
---
apiVersion: clusterloom.dev/v1alpha1
kind: WorkloadCluster
metadata: {name: shop, namespace: clusters}
spec:
  profiles: [base]
  pools: {web: {replicas: 7}, db: {replicas: 7}}
`

func patched(target, patch string) string {
	return intents + "  patches:\n    mine:\n      target: " + target + "\n      patch: " + patch + "\n"
}

// object returns the schema of a mapping that has the given properties among others.
func object(keywords, properties string) string {
	return "{type: object, x-kubernetes-preserve-unknown-fields: true, " + keywords + " properties: {" + properties + "}}"
}

func TestFindingsPointAtTheInput(t *testing.T) {
	const infrastructure = "infrastructure.cluster.x-k8s.io/v1beta2"
	awsCluster := func(keywords, properties string) string {
		return crd(infrastructure, "AWSCluster", object(keywords, properties))
	}
	for name, test := range map[string]struct{ input, crds, want string }{
		"a key of a patch": {
			patched("{kind: AWSCluster}", "{spec: {bastion: {enabeld: true}}}"),
			awsCluster("", "bastion: {type: object, properties: {enabled: {type: boolean}}}"),
			"in.yaml:19:32: error: WorkloadCluster clusters/shop: spec.patches.mine.patch.spec.bastion.enabeld: unknown field, did you mean enabled? (in AWSCluster shop)",
		},
		"a value of a JSON patch": {
			patched("{kind: AWSCluster}", "[{op: add, path: /spec/size, value: big}]"), awsCluster("", "size: {type: integer}"),
			"in.yaml:19:50: error: WorkloadCluster clusters/shop: spec.patches.mine.patch[0].value: AWSCluster shop: spec.size: must be an integer",
		},
		"a null that removes a field": {
			patched("{kind: AWSCluster}", "{spec: {region: null}}"), awsCluster("required: [region],", ""),
			"in.yaml:19:30: error: WorkloadCluster clusters/shop: spec.patches.mine.patch.spec.region: is required",
		},
		"an operation that removes a field": {
			patched("{kind: AWSCluster}", "[{op: remove, path: /spec/region}]"), awsCluster("required: [region],", ""),
			"in.yaml:19:34: error: WorkloadCluster clusters/shop: spec.patches.mine.patch[0].path: AWSCluster shop: spec.region: is required",
		},
		"a typed field of a profile": {
			patched("{kind: AWSCluster}", "{spec: {unrelated: a}}"), awsCluster("", "region: {type: string, enum: [eu-west-2]}"),
			"in.yaml:7:34: error: WorkloadCluster clusters/shop: spec.infrastructure.aws.region: AWSCluster shop: spec.region: must be one of",
		},
		"a value that two pools have": {
			intents, crd("cluster.x-k8s.io/v1beta2", "MachineDeployment", object("", "replicas: {type: integer, maximum: 5}")),
			"in.yaml:15:46: error: WorkloadCluster clusters/shop: spec.pools.db.replicas: MachineDeployment shop-db: spec.replicas: must be at most 5",
		},
		"nothing that the user wrote": {
			intents, awsCluster("required: [novel],", ""),
			"in.yaml:10:1: error: WorkloadCluster clusters/shop: AWSCluster shop: spec.novel: is required",
		},
		"a contract that is not served": {
			intents, crd("cluster.x-k8s.io/v1beta1", "Cluster", object("", "")) + crd("controlplane.cluster.x-k8s.io/v1beta1", "RKE2ControlPlane", object("", "")),
			"spec.contract: cluster.x-k8s.io/v1beta2 is not served by the CRD in crds-1.yaml, only v1beta1: set contract: v1beta1",
		},
		"a patch that spoils several objects": {
			patched("{kind: AWSMachineTemplate}", "{metadata: {labels: {a: b c}}}"), widgets,
			"in.yaml:19:38: error: WorkloadCluster clusters/shop: spec.patches.mine.patch.metadata.labels.a: must have letters",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := check(t, test.input, test.crds)
			if expect(t, got, test.want); strings.Count(got, test.want[:16]) != 1 {
				t.Errorf("want one finding there, got:\n%s", got)
			}
		})
	}
}

func TestRulesAcrossGeneratedObjects(t *testing.T) {
	const web = "{kind: MachineDeployment, pool: web}"
	foreign := patched(web, "{spec: {template: {spec: {infrastructureRef: {name: mine}}}}}")
	for input, want := range map[string]string{
		intents: "0 invalid",
		intents + "---\n{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, namespace: clusters}, spec: {clusterName: shop, " +
			"infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: shop-db}}}": "there is no AWSMachineTemplate clusters/shop-db, only shop-db-",
		"{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a}, spec: {topology: {}, controlPlaneRef: {kind: A, name: a}}}": "0 invalid",
		intents + "---\n{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: all, namespace: clusters}, " +
			"spec: {clusterName: shop, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: shop}}}}": "warning: MachineDeployment clusters/all: spec.selector: also selects the machines of MachineDeployment shop-db",
		foreign: "in.yaml:19:66: error: WorkloadCluster clusters/shop: spec.patches.mine.patch.spec.template.spec.infrastructureRef.name: there is no AWSMachineTemplate clusters/mine",
		foreign + "---\n{apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, metadata: {name: mine, namespace: clusters}}": "0 invalid",
		patched(web, "{spec: {clusterName: shp}}"): "there is no Cluster clusters/shp, did you mean shop?",
		patched(web, "[{op: replace, path: /spec/selector, value: {matchLabels: {cluster.x-k8s.io/cluster-name: shop}}}]"): "also selects the machines of MachineDeployment shop-db",
		patched(web, "{metadata: {annotations: {proxy: 'http://me:hunter2@p'}}}"):                                          "in.yaml:19:47: error",
		intents + "  node: {preCommands: ['export HTTP_PROXY=http://me:hunter2@p']}":                                       "in.yaml:16:24: error",
	} {
		got := check(t, input)
		if expect(t, got, want); strings.Contains(got, "hunter2") {
			t.Errorf("a password is printed:\n%s", got)
		}
	}
}
