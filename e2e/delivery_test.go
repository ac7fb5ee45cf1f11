package e2e

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const (
	crossplaneGroup   = "cluster.argocd.crossplane.io"
	oldProviderArgoCD = "crds/provider-argocd-v0.1.0.yaml"
)

// deliveryEngines returns a directory with the intents of engines.yaml, and the provider that they need.
func deliveryEngines(t *testing.T) string {
	t.Helper()
	files := harness.ReadFiles(t, "testdata/delivery")
	delete(files, "servers.yaml")
	dir := harness.Dir(t, files)
	harness.Clusterloom(t, "vendor", dir, "--from", harness.Upstream(t, "releases")).MustExit(t, 0)
	return dir
}

func registeredByServer(t *testing.T) harness.Objects {
	t.Helper()
	return harness.Render(t, "testdata/delivery/profile.yaml", "testdata/delivery/servers.yaml").
		Where(func(o harness.Object) bool { return o.Group() == crossplaneGroup })
}

func TestDeliveryIsAcceptedByTheAPIServer(t *testing.T) {
	server := harness.StartAPIServer(t, "crds/fleet-v0.16.1.yaml", "crds/argo-cd-v3.5.1.yaml", oldProviderArgoCD,
		"crds/cluster-api-addon-provider-fleet-v0.14.0.yaml", "crds/turtles-v0.27.0.yaml")
	server.InstallCRDs(t, harness.Load(t, harness.Upstream(t, "releases/cluster-api/v1.14.0")).Where(func(crd harness.Object) bool {
		return slices.Contains([]string{"Cluster", "ClusterResourceSet"}, crd.Text("spec", "names", "kind"))
	}))
	// The machines are the cluster tests' business.
	objects := slices.Concat(harness.Render(t, deliveryEngines(t)), harness.Render(t, harness.Project("examples/delivery")),
		harness.Render(t, harness.Project("examples/fleet/intents")), harness.Render(t, harness.Project("examples/argocd-plugin/clusters")),
		harness.Load(t, harness.Project("examples/argocd-plugin/application.yaml"))).
		Where(func(o harness.Object) bool {
			return !strings.HasSuffix(o.Group(), "cluster.x-k8s.io") ||
				slices.Contains([]string{"Cluster", "ClusterResourceSet", "FleetAddonConfig"}, o.Kind())
		})
	for _, kind := range strings.Fields("HelmOp GitRepo Bundle ClusterGroup BundleNamespaceMapping ApplicationSet ClusterResourceSet FleetAddonConfig CAPIProvider") {
		if len(objects.OfKind(kind)) == 0 {
			t.Errorf("the inputs give no %s", kind)
		}
	}

	t.Run("provider-argocd v0.1.0", func(t *testing.T) {
		server.MustAccept(t, registeredByServer(t))
		if server.DryRun(objects.Find(t, "Cluster", "east.direct")) == nil {
			t.Error("a kubeconfig reference was accepted, so this is not the old CRD")
		}
	})

	t.Run("current releases", func(t *testing.T) {
		server.InstallCRDs(t, harness.Load(t, harness.Upstream(t, "crds/provider-argocd-v0.14.3.yaml")))
		// A changed CRD takes effect a moment after it is stored.
		for try := 0; try < 200 && server.DryRun(objects.Find(t, "Cluster", "east.direct")) != nil; try++ {
			time.Sleep(50 * time.Millisecond)
		}
		server.MustAccept(t, slices.Concat(objects, registeredByServer(t)))
	})

	// The server refuses a field that Bundles do not have, where Fleet would ignore it.
	t.Run("fleet.yaml", func(t *testing.T) {
		var bundles harness.Objects
		for name, text := range harness.ReadFiles(t, renderedTree(t, deliveryEngines(t), "fleet")) {
			if filepath.Base(name) != "fleet.yaml" {
				continue
			}
			spec := harness.Parse(t, text)[0]
			metadata := map[string]any{"namespace": "fleet-local", "name": cmp.Or(spec.Text("name"), "unnamed"), "labels": spec["labels"]}
			delete(spec, "name")
			delete(spec, "labels")
			bundles = append(bundles, harness.Object{"apiVersion": "fleet.cattle.io/v1alpha1", "kind": "Bundle", "metadata": metadata, "spec": spec})
		}
		server.MustAccept(t, bundles)
	})
}

func TestDeliveryReachesEveryFieldOfTheOldProviderArgoCD(t *testing.T) {
	crd := harness.Load(t, harness.Upstream(t, oldProviderArgoCD)).Find(t, "CustomResourceDefinition", "clusters."+crossplaneGroup)
	clusters, fields := registeredByServer(t), 0
	var visit func(schema harness.Object, path ...string)
	visit = func(schema harness.Object, path ...string) {
		fields++
		if !slices.ContainsFunc(clusters, func(o harness.Object) bool { return o.Get(path...) != nil }) {
			t.Errorf("no intent sets %s", strings.Join(path, "."))
		}
		for name := range schema.Map("properties") {
			visit(schema.Map("properties", name), append(slices.Clip(path), name)...)
		}
	}
	visit(crd.Map("spec", "versions", "0", "schema", "openAPIV3Schema", "properties", "spec", "properties", "forProvider"), "spec", "forProvider")
	if fields < 30 {
		t.Errorf("only %d fields were found in the CRD", fields)
	}
}
