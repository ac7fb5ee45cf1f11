package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

// expectPlan runs plan, which must exit with status, and compares its changes with lines of "ACTION KIND NAME MACHINES".
func expectPlan(t *testing.T, in harness.Command, status int, args []string, want ...string) {
	t.Helper()
	result := in.Run(t, harness.Binary(t), slices.Concat([]string{"plan", "--format=json"}, args)...).MustExit(t, status)
	var plan struct {
		Changes []struct {
			Action, Kind, Name string
			Machines           int
		}
	}
	if err := json.Unmarshal([]byte(result.Stdout), &plan); err != nil {
		t.Fatalf("%v from %s", err, result)
	}
	var got []string
	for _, c := range plan.Changes {
		got = append(got, fmt.Sprint(c.Action, " ", c.Kind, " ", c.Name, " ", c.Machines))
	}
	if !slices.Equal(got, want) {
		t.Errorf("want the changes %q, got:\n%s", want, in.Run(t, harness.Binary(t), append([]string{"plan"}, args...)...).Stdout)
	}
}

// plannedExample is an example, and an edit to one of its files with the plan that it must give.
type plannedExample struct {
	name, file, from, to string
	status               int
	changes              []string
}

func TestPlanAgainstADump(t *testing.T) {
	planAgainstDumps(t, []string{
		"releases/cluster-api/v1.14.0", "releases/bootstrap-kubeadm/v1.14.0", "releases/control-plane-kubeadm/v1.14.0",
		"releases/bootstrap-rke2/v0.25.0", "releases/control-plane-rke2/v0.25.0", "releases/infrastructure-aws/v2.11.1",
		"releases/infrastructure-docker/v1.14.0", "crds/capv-v1.16.1.yaml", "crds/capm3-v1.13.2.yaml", "crds/caaph-v0.6.4.yaml",
	}, []plannedExample{
		{"rke2-aws", "shop-us.yaml", "c6i.4xlarge", "c7i.4xlarge", 0, []string{"roll MachineDeployment shop-us-batch 4"}},
		{"on-premises", "vsphere.yaml", "192.0.2.10", "192.0.2.11", 1, []string{"reject VSphereCluster dc1 0", "roll KubeadmControlPlane dc1-control-plane 3"}},
		{"topology", "clusters.yaml", "i4i.2xlarge", "i4i.4xlarge", 0, []string{"roll MachineDeployment search-index 12"}},
		{"eks", "payments.yaml", "eu-west-1", "eu-west-2", 1, []string{"reject AWSManagedControlPlane payments-control-plane 0"}},
	})
}

// No webhook converts between versions here, so v1beta1 needs a server that stores it.
func TestPlanAgainstADumpOfV1beta1(t *testing.T) {
	planAgainstDumps(t, []string{
		"releases/cluster-api/v1.9.5", "crds/capoci-v0.24.0.yaml", "crds/capocne-bootstrap-v1.7.0.yaml",
		"crds/capocne-controlplane-v1.7.0.yaml",
	}, []plannedExample{
		{"oke", "elm.yaml", "general: {replicas: 3}", "general: {replicas: 5}", 0, []string{"scale MachinePool elm-general 2"}},
		{"ocne", "birch.yaml", "general: {replicas: 2}", "general: {replicas: 2, machine: {cpus: 8}}", 0, []string{"roll MachineDeployment birch-general 2"}},
	})
}

func planAgainstDumps(t *testing.T, crds []string, examples []plannedExample) {
	server := harness.StartAPIServer(t, crds...)
	kubeconfig, cache := server.Kubeconfig(t), t.TempDir()
	kubectl := func(t *testing.T, objects harness.Objects, args ...string) string {
		t.Helper()
		args = append(args, "--filename=-", "--kubeconfig", kubeconfig, "--cache-dir", cache)
		return harness.Command{Stdin: objects.YAML(t)}.Run(t, "kubectl", args...).MustExit(t, 0).Stdout
	}
	for _, example := range examples {
		t.Run(example.name, func(t *testing.T) {
			files := harness.ReadFiles(t, harness.Project("examples", example.name))
			for _, needsOtherCRDs := range []string{"ledger.yaml", "factory.yaml", "dogwood.yaml"} {
				delete(files, needsOtherCRDs)
			}
			intents := harness.Dir(t, files)
			objects := harness.Render(t, intents)
			server.MustApply(t, objects)
			added := actAsControllers(t, objects, func(o harness.Object, patch string) {
				kubectl(t, harness.Objects{o}, "patch", "--type=merge", "--field-manager=manager", "--patch", patch)
			})
			server.MustApply(t, added)
			objects = append(objects, added...)

			dump := harness.Command{Stdin: kubectl(t, objects, "get", "-o", "yaml")}
			expectPlan(t, dump, 0, []string{"-", intents})
			expectPlan(t, dump, 0, []string{intents, "-"})
			expectPlan(t, dump, 0, []string{"-", intents, "--crds", harness.Upstream(t, crds[0]), "--crds", harness.Upstream(t, crds[1])})
			expectPlan(t, harness.Command{Stdin: kubectl(t, objects, "get", "-o", "json", "--show-managed-fields")}, 0, []string{"-", intents})

			files[example.file] = strings.Replace(files[example.file], example.from, example.to, 1)
			expectPlan(t, dump, example.status, []string{"-", harness.Dir(t, files)}, example.changes...)
		})
	}
}

// actAsControllers patches into the first object of each kind what controllers and their webhooks would, and returns objects that they would add.
func actAsControllers(t *testing.T, objects harness.Objects, patch func(harness.Object, string)) harness.Objects {
	const endpoint = `"controlPlaneEndpoint": {"host": "api.example.com", "port": 6443}`
	const network = endpoint + `, "partition": "aws", "network": {"subnets": [{"id": "subnet-1", "isPublic": true}],
		"vpc": {"id": "vpc-1", "internetGatewayId": "igw-1", "tags": {"sigs.k8s.io/cluster-api-provider-aws/cluster/a": "owned"}}}`
	specs := map[string]string{
		"Cluster": endpoint, "DevCluster": endpoint, "AWSManagedCluster": endpoint, "AWSCluster": network,
		"AWSManagedControlPlane": network + `, "roleName": "a-iam-service-role"`,
		"AWSMachinePool":         `"providerID": "arn:a", "providerIDList": ["aws:///a/i-1"]`,
		"AWSManagedMachinePool":  `"eksNodegroupName": "clusters_payments-system", "roleName": "a-nodegroup", "updateConfig": {"maxUnavailable": 1}`,
		"MachinePool":            `"providerIDList": ["a:///1"]`,
		"OCICluster":             endpoint + `, "ociResourceIdentifier": "1f0c"`,
		"OCIManagedCluster":      endpoint + `, "ociResourceIdentifier": "1f0c"`,
		"OCIManagedControlPlane": endpoint + `, "id": "ocid1.cluster.oc1..a"`,
		"OCIManagedMachinePool":  `"id": "ocid1.nodepool.oc1..a", "nodeSourceViaImage": {"imageId": "ocid1.image.oc1..a"}`,
	}
	var added harness.Objects
	for _, o := range objects {
		spec, found := specs[o.Kind()]
		delete(specs, o.Kind())
		if o.Kind() == "MachineDeployment" && o.Get("spec", "replicas") == nil {
			spec, found = `"replicas": 4`, true // The autoscaler's choice.
			added = append(added, machineSetOf(t, o))
		}
		if found {
			patch(o, `{"metadata": {"finalizers": ["cluster.x-k8s.io/a"], "annotations": {"cluster.x-k8s.io/conversion-data": "{}"}}, "spec": {`+spec+`}}`)
		}
	}
	return added
}

func machineSetOf(t *testing.T, pool harness.Object) harness.Object {
	set := harness.Parse(t, harness.Objects{pool}.YAML(t))[0]
	set["kind"] = "MachineSet"
	set["metadata"] = map[string]any{"name": pool.Name() + "-x7k2p", "namespace": pool.Namespace(), "labels": pool.Get("spec", "selector", "matchLabels")}
	delete(set.Map("spec"), "rollout")
	return set
}
