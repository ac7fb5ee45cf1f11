package harness

import (
	"os"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	os.Exit(Main(m))
}

const cluster = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: shop, namespace: clusters}
spec:
  paused: true
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerCluster, name: shop}
`

type edit struct{ name, from, to, wantError string }

func (e edit) apply(t *testing.T, stream string) Objects {
	return Parse(t, strings.Replace(stream, e.from, e.to, 1))
}

func (e edit) check(t *testing.T, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), e.wantError) {
		t.Errorf("got error %v, want one with %q", err, e.wantError)
	}
}

func TestAPIServerIsStrict(t *testing.T) {
	server := StartAPIServer(t, "releases/cluster-api/v1.14.0")
	valid := Parse(t, cluster)
	server.MustAccept(t, valid)

	for _, e := range []edit{
		{"unknown field", "paused", "pausd", ".spec.pausd: field not declared in schema"},
		{"wrong type", "true", `"true"`, ".spec.paused: expected boolean"},
		{"broken pattern", "kind: DockerCluster", "kind: Docker_Cluster", "spec.infrastructureRef.kind in body should match"},
		{"unknown kind", "kind: Cluster", "kind: Clutter", "has no kind Clutter"},
		{"unknown version", "v1beta2", "v9", "cluster.x-k8s.io/v9 is not served"},
	} {
		t.Run(e.name, func(t *testing.T) { e.check(t, server.DryRun(e.apply(t, cluster)...)) })
	}

	server.MustApply(t, valid)
	if stored := server.Get(t, valid[0]); stored.Text("metadata", "uid") == "" {
		t.Errorf("the stored cluster has no uid: %v", stored)
	}
}

func TestResolveFindsBrokenReferences(t *testing.T) {
	const stream = cluster + `---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DockerCluster
metadata: {name: shop, namespace: clusters}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata: {name: shop-general, namespace: clusters}
spec:
  clusterName: shop
  template:
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: general}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfigTemplate
metadata: {name: general, namespace: clusters}
`
	MustResolve(t, Parse(t, stream))

	for _, e := range []edit{
		{"name", "DockerCluster, name: shop", "DockerCluster, name: other", "spec.infrastructureRef: there is no"},
		{"group", "apiGroup: infrastructure", "apiGroup: other", "spec.infrastructureRef: there is no"},
		{"namespace", "name: general}", "name: general, namespace: other}", "configRef: there is no"},
		{"version", "v1beta1, kind", "v1beta2, kind", "configRef: refers to bootstrap.cluster.x-k8s.io/v1beta2"},
		{"cluster name", "clusterName: shop", "clusterName: other", "spec.clusterName: there is no"},
		{"duplicate", cluster, cluster + "---" + cluster, "appears twice"},
		{"nothing to follow", stream, "", "no Cluster API reference"},
	} {
		t.Run(e.name, func(t *testing.T) { e.check(t, Resolve(e.apply(t, stream))) })
	}
}
