package check_test

import (
	"fmt"
	"strings"
	"testing"
)

const (
	plainCluster = `---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: shop}
spec:
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: shop}
`
	plainControlPlane = `---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata: {name: shop}
spec:
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DevMachineTemplate, name: small, namespace: default}
`
	plainTemplate = `---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DevMachineTemplate
metadata: {name: small}
`
)

func TestPlainReferences(t *testing.T) {
	whole := plainCluster + plainControlPlane + plainTemplate
	edit := func(old, new string) string { return strings.Replace(whole, old, new, 1) }
	for input, want := range map[string]string{
		whole: "0 invalid",
		edit("{name: small}", "{name: smal}"): "in.yaml:13:110: error: KubeadmControlPlane shop: spec.machineTemplate.infrastructureRef.name: " +
			"there is no DevMachineTemplate default/small",
		edit("KubeadmControlPlane, name: shop", "KubeadmControlPlane, name: shp"):                        "there is no KubeadmControlPlane shp, did you mean shop? [dangling-reference]",
		edit("apiGroup: controlplane.", "apiGroup: "):                                                    "did you mean the one in the group controlplane.cluster.x-k8s.io?",
		edit("name: small,", "name: '${SIZE}',"):                                                         "filled in [unfilled-variable]\nin.yaml:15",
		edit("{name: small}", "{name: small, annotations: {config.kubernetes.io/local-config: 'true'}}"): "0 invalid",
		plainControlPlane: "0 invalid",
		strings.Replace(plainCluster, "{name: shop}", "{name: shop, uid: exported}", 1): "0 invalid",
		strings.Replace(plainCluster, "{name: shop}", "{name: "+big(64)+"}", 1):         "becomes a label on machines [machine-label]",
	} {
		expect(t, check(t, input), want)
	}
}

func deployment(cluster, name, selector, labels string) string {
	return fmt.Sprintf(`---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: %s}
spec: {clusterName: %s, selector: %s, template: {metadata: {labels: %s}}}
`, name, cluster, selector, labels)
}

func TestPlainSelectors(t *testing.T) {
	other := deployment("shop", "b", "{}", "{tier: web}")
	for input, want := range map[string]string{
		deployment("shop", "a", "{}", "{tier: web}"):                                                       "",
		deployment("blog", "a", "{matchLabels: {tier: web}}", "{tier: web}"):                               "",
		deployment("shop", "a", "{matchLabels: {tier: db}}", "{tier: db}"):                                 "",
		deployment("shop", "a", "{matchExpressions: [{key: tier, operator: NotIn, values: [web]}]}", "{}"): "",
		deployment("shop", "a", "{matchLabels: {tier: web}}", "{tier: web}"):                               "warning: MachineDeployment a: spec.selector: also selects the machines of MachineDeployment b",
		deployment("shop", "a", "{matchLabels: {cluster.x-k8s.io/cluster-name: shop}}", "{}"):              "[selector-overlap]",
		deployment("shop", "a", "{matchExpressions: [{key: tier, operator: Exists}]}", "{tier: db}"):       "[selector-overlap]",
		deployment("shop", "a", "{matchLabels: {tier: db}}", "{}"):                                         "[selector-mismatch]",
		deployment("shop", "a", "{}", "{tier: a b}"):                                                       "[machine-label]",
	} {
		got := check(t, input+other)
		if expect(t, got, want); want == "" && !strings.HasPrefix(got, "in.yaml:2:1: info") {
			t.Errorf("want no finding for %s, got:\n%s", input, got)
		}
	}
}
