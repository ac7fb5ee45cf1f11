package addon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/Masterminds/sprig/v3"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

const (
	chart    = `helm: {repo: "https://charts.example.com", chart: app, version: 1.0.0}`
	git      = `git: {repo: "git@example.com:team/app.git", branch: main}`
	pod      = `manifests: [{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: "ghcr.io/team/app:1"}]}}]`
	all      = "clusterSelector: {}, "
	prod     = "clusterSelector: {matchLabels: {env: prod}}, "
	viaFleet = "engine: fleet, " + all
	viaArgo  = "engine: argocd, " + all
	viaSet   = "engine: resourceSet, " + all
)

func addon(name, spec string) string {
	return fmt.Sprintf("{apiVersion: clusterloom.dev/v1alpha1, kind: Addon, metadata: {name: %s, namespace: addons}, spec: {%s}}", name, spec)
}

func cluster(namespace, env, register string) string {
	return fmt.Sprintf(`{apiVersion: clusterloom.dev/v1alpha1, kind: WorkloadCluster, metadata: {name: %s-%s, namespace: %[1]s, labels: {env: %[2]s}},
  spec: {distribution: rke2, version: v1.33.4+rke2r1, infrastructure: {docker: {}}, register: {%s}}}`, namespace, env, register)
}

func release(spec string) string {
	return "{apiVersion: clusterloom.dev/v1alpha1, kind: Release, metadata: {name: r}, spec: {" + spec + "}}"
}

func mustBe(t *testing.T, got *node.Node, want string) {
	t.Helper()
	if text := string(got.AppendJSON(nil)); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

func namespacesOf(out pipelinetest.Output, kind string) (namespaces []string) {
	for _, o := range out.Objects {
		if o.Kind == kind {
			namespaces = append(namespaces, o.Namespace)
		}
	}
	return namespaces
}

func TestAddonsReachTheNamespacesOfTheirClusters(t *testing.T) {
	clusters := []string{
		cluster("addons", "prod", "fleet: {}"), cluster("east", "prod", "fleet: {via: caapf}"),
		cluster("west", "prod", "fleet: {via: turtles}"), cluster("lab", "dev", "fleet: {}"),
	}
	for _, test := range []struct {
		spec, kind string
		want       []string
		mapped     string
	}{
		{"engine: fleet, " + prod + chart, "ClusterGroup", []string{"addons", "east", "fleet-default"}, `["east","fleet-default"]`},
		{"engine: fleet, clusterNamespaces: [other], " + prod + git, "ClusterGroup", []string{"addons", "other"}, `["other"]`},
		{"engine: fleet, clusterNamespaces: [addons], " + prod + pod, "ClusterGroup", []string{"addons"}, ""},
		{"engine: resourceSet, " + prod + pod, "ClusterResourceSet", []string{"addons", "east", "west"}, ""},
		{"engine: resourceSet, clusterSelector: {matchLabels: {cluster.x-k8s.io/cluster-name: lab-dev}}, " + pod, "ClusterResourceSet", []string{"lab"}, ""},
	} {
		out := pipelinetest.Render(t, append(clusters, addon("app", test.spec))...)
		if got := namespacesOf(out, test.kind); !slices.Equal(got, test.want) {
			t.Errorf("%s: got a %s in %v, want %v", test.spec, test.kind, got, test.want)
		}
		if test.mapped != "" {
			mustBe(t, out.Get("BundleNamespaceMapping", "app").Node.Get("namespaceSelector", "matchExpressions").Item(0).Get("values"), test.mapped)
		} else if namespacesOf(out, "BundleNamespaceMapping") != nil {
			t.Errorf("%s needs no mapping", test.spec)
		}
	}
}

func TestAClusterThatSomethingElseRegistersIsReached(t *testing.T) {
	out := pipelinetest.Render(t, cluster("east", "prod", ""), addon("app", "engine: fleet, "+prod+chart))
	mustBe(t, out.Get("BundleNamespaceMapping", "app").Node.Get("namespaceSelector", "matchExpressions").Item(0).Get("values"), `["east"]`)
}

func TestArgoCDDeliversATreeWithItsOperators(t *testing.T) {
	out := pipelinetest.Render(t, addon("tree", `engine: argocd, target: management, git: {repo: "https://example.com/r", path: out}`))
	spec := out.Get("ApplicationSet", "tree").Spec()
	mustBe(t, spec.Get("generators").Item(1).Get("git"), `{"directories":[{"path":"out/_*/*"},{"path":"out/_operatorbundle/*/install"},`+
		`{"exclude":true,"path":"out/_operatorbundle/*"}],"repoURL":"https://example.com/r","revision":"HEAD"}`)

	name := template.Must(template.New("").Funcs(sprig.FuncMap()).Parse(spec.Get("template", "metadata").Text("name")))
	for directory, want := range map[string]string{
		"out/__namespaces/team": "tree-namespaces.team", "out/_operatorbundle/backup/install": "tree-operatorbundle.backup",
	} {
		var got strings.Builder
		err := name.Execute(&got, map[string]map[string][]string{"path": {"segments": strings.Split(directory, "/")}})
		if err != nil || got.String() != want {
			t.Errorf("the Application of %s is %q, want %q: %v", directory, &got, want, err)
		}
	}
}

func TestWarnings(t *testing.T) {
	registered := cluster("a", "dev", "fleet: {}, argocd: {}")
	const withCRD = `manifests: [{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: foos.example.com},
  spec: {group: example.com, names: {kind: Foo}}}, {apiVersion: example.com/v1, kind: Foo, metadata: {name: f}}]`
	const withServer = `argocd: {server: "https://example.com", tokenSecretRef: {name: t}}`
	for _, test := range []struct {
		want  string
		input []string
	}{
		{"", []string{registered, addon("x", viaFleet+chart), addon("w", viaFleet+pod+", dependsOn: [x]"), addon("z", viaArgo+git)}},
		{"", []string{registered, release("labels: {env: prod}"), addon("x", "engine: fleet, "+prod+chart)}},
		{"matches none of the rendered clusters", []string{registered, addon("x", "engine: fleet, "+prod+chart)}},
		{"set its spec.register.fleet", []string{cluster("a", "dev", ""), addon("x", viaFleet+chart)}},
		{"with copyLabels: true", []string{cluster("a", "prod", withServer), addon("x", "engine: argocd, "+prod+chart)}},
		{"did you mean certs?", []string{registered, addon("certs", viaFleet+chart), addon("x", viaFleet+pod+", dependsOn: [cert]")}},
		{"x does not select the cluster a/a-dev", []string{registered, addon("x", "engine: fleet, "+prod+chart), addon("z", viaFleet+pod+", dependsOn: [x]")}},
		{"", []string{registered, addon("x", viaArgo+`git: {repo: "https://acme@dev.azure.com/acme/p/_git/r"}`)}},
		{"", []string{registered, addon("x", viaArgo+`git: {repo: "https://me@bitbucket.org/acme/r.git"}`)}},
		{"Fleet will follow master", []string{registered, addon("x", viaFleet+`git: {repo: "https://example.com/r"}`)}},
		{"manifests[1]: Fleet cannot install a Foo together with its CRD", []string{registered, addon("x", viaFleet+withCRD)}},
		{"", []string{registered, addon("x", viaSet+withCRD)}},
		{"", []string{registered, release("labels: {env: prod}"), addon("x", "engine: argocd, clusterSelector: {matchLabels: {env: dev}}, "+chart)}},
		{"fleet-local", []string{addon("x", "engine: fleet, target: management, "+git)}},
	} {
		if got := pipelinetest.Render(t, test.input...).Findings(); !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("want %q, got:\n%s", test.want, got)
		}
	}
}

func TestPinsAndMirrors(t *testing.T) {
	pins := release(`images: [{name: ghcr.io/team/app, newTag: "2"}, {name: ghcr.io/charts/app, newTag: 1.1.0}],
  mirrors: [{from: ghcr.io, to: "mirror.example.com:5000/ghcr"}], airgap: true`)
	for _, source := range []string{`repo: "oci://ghcr.io/charts/", chart: app`, `repo: "oci://ghcr.io/charts/app"`} {
		helm := "helm: {" + source + ", version: 1.0.0}"
		out := pipelinetest.Render(t, pins, addon("fleet", viaFleet+helm), addon("argo", viaArgo+helm))
		mustBe(t, out.Get("HelmOp", "fleet").Spec().Get("helm"),
			`{"disablePreProcess":true,"releaseName":"fleet","repo":"oci://mirror.example.com:5000/ghcr/charts/app","version":"1.1.0"}`)
		mustBe(t, out.Get("ApplicationSet", "argo").Spec().Get("template", "spec", "source"),
			`{"chart":"app","helm":{"releaseName":"argo"},"repoURL":"mirror.example.com:5000/ghcr/charts","targetRevision":"1.1.0"}`)
	}
	stream := pipelinetest.Render(t, pins, addon("bundle", viaFleet+pod), addon("set", viaSet+pod)).Stream()
	if strings.Count(stream, "image: mirror.example.com:5000/ghcr/team/app:2\n") != 2 {
		t.Errorf("the inline images are not pinned and mirrored:\n%s", stream)
	}
	pipelinetest.Refuse(t, "not by digest", release("images: [{name: ghcr.io/app, digest: \"sha256:"+strings.Repeat("0", 64)+"\"}]"),
		addon("x", viaFleet+`helm: {repo: "oci://ghcr.io/app", version: 1.0.0}`))
}

func TestTheOrderOfKeysDoesNotReachInlineManifests(t *testing.T) {
	for _, engine := range []string{viaFleet, viaSet} {
		written := pipelinetest.Render(t, addon("x", engine+`manifests: [{kind: ConfigMap, apiVersion: v1, metadata: {name: a}, data: {b: c, a: d}}]`))
		reordered := pipelinetest.Render(t, addon("x", engine+`manifests: [{apiVersion: v1, data: {a: d, b: c}, kind: ConfigMap, metadata: {name: a}}]`))
		if written.Stream() != reordered.Stream() {
			t.Errorf("got\n%s\nand\n%s", written.Stream(), reordered.Stream())
		}
	}
}

func TestValuesStayText(t *testing.T) {
	const text = "{{ .Release.Name }} ${ HOME } {{{ `}}"
	helm := fmt.Sprintf(`helm: {repo: "https://example.com", chart: app, version: 1.0.0, values: {%q: [%[1]q]}`, text)
	out := pipelinetest.Render(t, addon("argo", viaArgo+helm+"}"), addon("fleet", viaFleet+helm+"}"),
		addon("argo-on", viaArgo+helm+", template: true}"), addon("fleet-on", viaFleet+helm+", template: true}"))
	argoValues := func(name string) *node.Node {
		return out.Get("ApplicationSet", name).Spec().Get("template", "spec", "source", "helm", "valuesObject")
	}
	for key, list := range argoValues("argo").Fields() {
		for _, escaped := range []string{key, list.Item(0).Text()} {
			var got strings.Builder
			if err := template.Must(template.New("").Parse(escaped)).Execute(&got, nil); err != nil || got.String() != text {
				t.Errorf("Argo CD would make %q of %q: %v", &got, text, err)
			}
		}
	}
	asWritten := fmt.Sprintf("{%q:[%[1]q]}", text)
	mustBe(t, argoValues("argo-on"), asWritten)
	for name, want := range map[string]string{"fleet": "true", "fleet-on": "null"} {
		mustBe(t, out.Get("HelmOp", name).Spec().Get("helm", "values"), asWritten)
		mustBe(t, out.Get("HelmOp", name).Spec().Get("helm", "disablePreProcess"), want)
	}
}

func TestEmptySelectorMeansEveryWorkloadCluster(t *testing.T) {
	out := pipelinetest.Render(t, addon("fleet", viaFleet+git), addon("argo", viaArgo+git), addon("set", viaSet+pod))
	mustBe(t, out.Get("GitRepo", "fleet").Spec().Get("targets"), `[{"clusterSelector":{}}]`)
	mustBe(t, out.Get("ApplicationSet", "argo").Spec().Get("generators"),
		`[{"clusters":{"selector":{"matchLabels":{"argocd.argoproj.io/secret-type":"cluster"}}}}]`)
	mustBe(t, out.Get("ClusterResourceSet", "set").Spec().Get("clusterSelector"),
		`{"matchExpressions":[{"key":"clusterloom.dev/no-resource-sets","operator":"DoesNotExist"}]}`)
}

func TestRefusals(t *testing.T) {
	const secret = "manifests: [{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {password: hunter2}}]"
	huge := "manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {k: " + strings.Repeat("a", 1<<20) + "}}]"
	for want, spec := range map[string]string{
		"exactly one of helm, git and manifests": viaFleet + chart + ", " + git,
		"write {} to select every cluster":       "engine: fleet, " + chart,
		"cannot deliver inline manifests":        viaArgo + pod,
		"delivers only manifests":                viaSet + chart,
		"has no default namespace":               viaSet + pod + ", targetNamespace: x",
		"a GitRepo cannot wait":                  viaFleet + git + ", dependsOn: [other]",
		"cannot order one ApplicationSet":        viaArgo + git + ", dependsOn: [other]",
		"in turn waits for app":                  viaFleet + chart + ", dependsOn: [other]",
		"is not for target: management":          viaArgo + git + ", target: management",
		"helm.version: is required":              viaFleet + `helm: {repo: "https://example.com", chart: app}`,
		"helm.chart: is required":                viaFleet + `helm: {repo: "https://example.com/app", version: 1.0.0}`,
		"must have no tag or digest":             viaFleet + `helm: {repo: "oci://example.com/app:1", version: 1.0.0}`,
		"cannot install a .tgz":                  viaArgo + `helm: {chart: "https://example.com/app.tgz"}`,
		"a tag or commit, not both":              viaFleet + `git: {repo: "https://example.com/r", branch: main, revision: v1}`,
		"must stay inside the repository":        viaFleet + `git: {repo: "https://example.com/r", branch: main, path: a/../..}`,
		"git.repo: holds a credential":           viaFleet + `git: {repo: "https://hunter2@example.com/r", branch: main}`,
		"helm.repo: holds a credential":          viaFleet + `helm: {repo: "oci://me:hunter2@example.com/app", version: 1.0.0}`,
		"is a Secret with data":                  viaSet + secret,
		"must be an object":                      viaSet + "manifests: [text]",
		"does not read as text":                  viaSet + "manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: no}}]",
		"split the add-on":                       viaSet + huge,
	} {
		out := pipelinetest.Run(t, addon("app", spec), addon("other", viaFleet+chart+", dependsOn: [app]"))
		if got := out.Findings(); !out.Report.Failed() || !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("want an error with %q and no credential, got:\n%s", want, got)
		}
	}
}
