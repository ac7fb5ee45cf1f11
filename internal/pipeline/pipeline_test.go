package pipeline_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func intent(kind, name, spec string) string {
	return fmt.Sprintf("---\napiVersion: clusterloom.dev/v1alpha1\nkind: %s\nmetadata: {name: %s}\nspec: %s\n", kind, name, spec)
}

func cluster(name, pools string) string {
	return intent("WorkloadCluster", name, "{distribution: rke2, version: v1.33.4+rke2r1, infrastructure: {docker: {}}, pools: {"+pools+"}}")
}

const configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\n"

func TestOutputDependsOnNeitherOrderNorCores(t *testing.T) {
	files := []string{configMap, "{apiVersion: v1, kind: Namespace, metadata: {name: z}}", intent("Release", "r", "{version: 1.2.3}")}
	for i := range 20 {
		files = append(files, cluster(fmt.Sprint("c", i), "web: {replicas: 1}"))
	}
	want := pipelinetest.Render(t, files...).Stream()
	if !strings.HasPrefix(want, "---\napiVersion: v1\nkind: Namespace") {
		t.Errorf("the Namespace is not first:\n%.100s", want)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores := 1; cores < 9; cores++ {
		runtime.GOMAXPROCS(cores)
		files = append(files[3:], files[:3]...)
		if pipelinetest.Render(t, files...).Stream() != want {
			t.Errorf("the output differs on %d cores", cores)
		}
	}
}

func TestEarlierOutputIsReplaced(t *testing.T) {
	first := pipelinetest.Render(t, cluster("shop", "web: {replicas: 1}")).Stream()
	edited := cluster("shop", "batch: {replicas: 1}")
	if got, want := pipelinetest.Render(t, first, edited).Stream(), pipelinetest.Render(t, edited).Stream(); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestReleaseLabels(t *testing.T) {
	release := intent("Release", "r", "{version: v3.30.1, labels: {team: 012}}")
	local := "{apiVersion: v1, kind: ConfigMap, metadata: {name: local, annotations: {config.kubernetes.io/local-config: 'true'}}}"
	out := pipelinetest.Render(t, release, configMap, local, cluster("shop", "web: {replicas: 1}"))
	for _, o := range out.Objects {
		if o.Label("clusterloom.dev/release") != "r" || o.Label("clusterloom.dev/release-series") != "3.30" || o.Label("team") != "012" ||
			strings.Count(string(o.YAML), "team") != 1 || o.Name == "local" {
			t.Errorf("got:\n%s", o.YAML)
		}
	}
}

func TestRefusals(t *testing.T) {
	shop := cluster("shop", "")
	pipelinetest.Refuse(t, "unknown kind in clusterloom.dev, did you mean WorkloadCluster?", intent("WorkloadClustr", "a", "{}"))
	for _, apiVersion := range []string{"clusterloom.dev/v1", "clusterloom.io/v1alpha1", "v1alpha1"} {
		pipelinetest.Refuse(t, "WorkloadCluster is in clusterloom.dev/v1alpha1", strings.Replace(shop, "clusterloom.dev/v1alpha1", apiVersion, 1))
	}
	pipelinetest.Refuse(t, "2.yaml:4:18: error: WorkloadCluster default/shop: metadata.name: is already defined at 1.yaml:2:1", shop, shop)
	pipelinetest.Refuse(t, "ConfigMap c: metadata.name: is already defined at", configMap, configMap)
	pipelinetest.Refuse(t, "a render takes one Release", intent("Release", "a", "{}"), intent("Release", "b", "{}"))
	pipelinetest.Refuse(t, "are reserved", intent("Release", "a", "{labels: {cluster.x-k8s.io/cluster-name: a}}"))
	pipelinetest.Refuse(t, "holds a variable that nothing has filled in", cluster(`"${CLUSTER_NAME}"`, ""))
	pipelinetest.Refuse(t, "collides with the one from WorkloadCluster default/a at 1.yaml", cluster("a", "b-c: {replicas: 1}"), cluster("a-b", "c: {replicas: 1}"))
}

func TestLimitsOnOutput(t *testing.T) {
	clusters := func(count int) (text string) {
		for i := range count {
			text += intent("WorkloadCluster", fmt.Sprint("c", i), "{profiles: [p], distribution: rke2, version: v1.33.4+rke2r1, infrastructure: {docker: {}}}")
		}
		return text
	}
	var pools strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&pools, "p%d: {}, ", i)
	}
	pipelinetest.Refuse(t, "limit of 500000 objects", clusters(130), intent("ClusterProfile", "p", "{pools: {"+pools.String()+"}}"))
	pipelinetest.Refuse(t, "limit of 50000 objects for one intent", clusters(1), intent("ClusterProfile", "p", "{pools: {"+
		strings.ReplaceAll(pools.String(), "{}", "{zones: ["+strings.Repeat("a, ", 50)+"]}")+"}}"))
	pipelinetest.Refuse(t, "limit of 1 GiB", clusters(3),
		intent("ClusterProfile", "p", "{pools: {"+pools.String()+"}, node: {files: [{path: /a, content: "+strings.Repeat("a", 400_000)+"}]}}"))
}

func TestANamespaceThatHoldsAClusterIsKept(t *testing.T) {
	out := pipelinetest.Render(t, cluster("shop", ""),
		"{apiVersion: v1, kind: Namespace, metadata: {name: default}}", "{apiVersion: v1, kind: Namespace, metadata: {name: other}}")
	for i, want := range []string{"keep", ""} {
		if o := out.Objects[i]; o.Annotation("helm.sh/resource-policy") != want {
			t.Errorf("got:\n%s", o.YAML)
		}
	}
}

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range []string{"a", "A", "a:b", "a-b", "../../a", "ns_a", strings.Repeat("a", 250), strings.Repeat("a", 251)} {
		for _, namespace := range []string{"", "ns"} {
			file := new(pipeline.Unit).FileName(krm.New("rbac.authorization.k8s.io/v1", "Role", namespace, name))
			if seen[strings.ToLower(file)] || strings.ContainsAny(file, `/\:`) || len(file) > 200 {
				t.Errorf("%s/%s is written to %s", namespace, name, file)
			}
			seen[strings.ToLower(file)] = true
		}
	}
}
