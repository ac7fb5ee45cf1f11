package e2e

import (
	"maps"
	"slices"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const (
	quickCreateCRDs = "crds/verrazzano-quickcreate-v1.7.0.yaml"
	firstAWSCRDs    = "crds/capa-v1.5.5.yaml"
)

// TestCloudShapesOnTheFirstProviders has the providers that Verrazzano 1.7 ships, and the AWS provider v1.5.5.
func TestCloudShapesOnTheFirstProviders(t *testing.T) {
	server := harness.StartAPIServer(t, "crds/capi-core-v1.5.0.yaml", "crds/capi-kubeadm-v1.5.0.yaml", "crds/caaph-v0.6.4.yaml",
		"crds/capoci-v0.12.1.yaml", "crds/capocne-bootstrap-v1.7.0.yaml", "crds/capocne-controlplane-v1.7.0.yaml",
		"crds/verrazzano-module-v1.7.0.yaml", quickCreateCRDs, firstAWSCRDs)
	t.Run("quick-creates are valid upstream", func(t *testing.T) {
		server.MustAccept(t, harness.Parse(t, quickCreates()))
	})
	mustAcceptShapes(t, server, map[string]string{
		"quick-creates": quickCreates(),
		"ocne":          ociClusters("ocne", "v1.26.6", "v1beta1"),
		"kubeadm":       ociClusters("kubeadm", "v1.27.3", "v1beta1"),
		"oke":           okeClusters("v1beta1"),
		"eks":           firstEKSClusters,
		"examples":      exampleText(t, "quickcreate/alder", "ocne/birch", "ocne/cedar", "oke/elm", "oke/fir", "eks/ledger"),
	})
}

func TestCloudShapesOnCurrentProviders(t *testing.T) {
	server := harness.StartAPIServer(t, "releases/cluster-api/v1.14.0", "releases/bootstrap-kubeadm/v1.14.0",
		"releases/control-plane-kubeadm/v1.14.0", "crds/caaph-v0.6.4.yaml", "crds/capoci-v0.24.0.yaml", "releases/infrastructure-aws/v2.11.1")
	shapes := map[string]string{"examples": exampleText(t, "ocne/dogwood", "oke/elm", "oke/fir", "eks/payments")}
	for _, contract := range []string{"v1beta1", "v1beta2"} {
		shapes["kubeadm "+contract] = ociClusters("kubeadm", "v1.34.1", contract)
		shapes["oke "+contract] = okeClusters(contract)
		shapes["eks "+contract] = eksClusters(contract)
	}
	mustAcceptShapes(t, server, shapes)
}

// mustAcceptShapes also sends the server what resource sets carry to the workload clusters.
func mustAcceptShapes(t *testing.T, server *harness.APIServer, shapes map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		t.Run(name, func(t *testing.T) {
			objects := harness.RenderText(t, shapes[name])
			harness.MustResolve(t, objects)
			for _, carrier := range objects.OfKind("ConfigMap") {
				for key := range carrier.Map("data") {
					objects = append(objects, harness.Parse(t, carrier.Text("data", key))...)
				}
			}
			server.MustAccept(t, objects)
		})
	}
}

func exampleText(t *testing.T, names ...string) (stream string) {
	t.Helper()
	for _, name := range names {
		stream += "---\n" + harness.ReadFile(t, harness.Project("examples", name+".yaml"))
	}
	return stream
}

// specSchema returns the schema of a kind's spec in a file of upstream CRDs.
func specSchema(t *testing.T, file, kind, version string) harness.Object {
	t.Helper()
	for _, crd := range harness.Load(t, harness.Upstream(t, file)) {
		for _, served := range crd.List("spec", "versions") {
			if crd.Text("spec", "names", "kind") == kind && served.Text("name") == version {
				return served.Map("schema", "openAPIV3Schema", "properties", "spec")
			}
		}
	}
	t.Fatalf("%s has no %s %s", file, kind, version)
	return nil
}

// leafFields returns the path of each field without fields of its own, through the first item of any list.
func leafFields(schema harness.Object, path ...string) (leaves [][]string) {
	if items := schema.Map("items"); items.Map("properties") != nil {
		return leafFields(items, append(path, "0")...)
	}
	for _, name := range slices.Sorted(maps.Keys(schema.Map("properties"))) {
		leaves = append(leaves, leafFields(schema.Map("properties", name), append(slices.Clip(path), name)...)...)
	}
	if leaves == nil {
		return [][]string{path}
	}
	return leaves
}
