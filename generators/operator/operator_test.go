package operator_test

import (
	"encoding/base64"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func intent(name, more string) string {
	return "apiVersion: clusterloom.dev/v1alpha1\nkind: OperatorBundle\nmetadata: {name: " + name + "}\n" +
		"spec:\n  version: 1.2.0\n  channels: [stable]\n  manifests: {selector: {}}\n  " + more + "\n"
}

const deployment = `apiVersion: apps/v1
kind: Deployment
metadata: {name: manager, namespace: system}
spec:
  template:
    metadata: {labels: {app: manager}}
    spec:
      serviceAccountName: manager
      containers: [{name: manager, image: "example.test/manager:v1"}]
`

const webhook = `apiVersion: v1
kind: Service
metadata: {name: hooks, namespace: system}
spec: {selector: {app: manager}, ports: [{port: 443, targetPort: https}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: hooks}
webhooks:
- name: m.example.test
  clientConfig: {service: {name: hooks}}
  rules: [{apiGroups: [example.test], resources: [things]}]
`

func crd(plural, conversion string) string {
	return "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: " + plural + ".example.test}\n" +
		"spec:\n  group: example.test\n  scope: Namespaced\n  names: {kind: K" + plural + ", plural: " + plural + "}\n" +
		"  versions: [{name: v1, served: true, storage: true, schema: &s {openAPIV3Schema: {type: object}}}, {name: v0, served: false, storage: false, schema: *s}]\n" +
		"  conversion: {" + conversion + "}\n"
}

const converted = "strategy: Webhook, webhook: {clientConfig: {caBundle: Cg==, service: {name: hooks, path: /convert}}}"

func base(spec string) string {
	return "apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\n" +
		"metadata: {name: base, annotations: {createdAt: then, support: us}}\nspec: {" + spec + "}\n"
}

func edit(text, old, replacement string) string { return strings.Replace(text, old, replacement, 1) }

func csvSpec(out pipelinetest.Output) *node.Node {
	return out.Get("ClusterServiceVersion", "op.v1.2.0").Spec()
}

func wantJSON(t *testing.T, got *node.Node, want string) {
	t.Helper()
	if text := strings.ReplaceAll(string(got.AppendJSON(nil)), `"`, ""); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

func wantObjects(t *testing.T, out pipelinetest.Output, want ...string) {
	t.Helper()
	var got []string
	for _, o := range out.Objects {
		if o.Kind != "ClusterServiceVersion" {
			got = append(got, o.String())
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheIntentOverridesTheBase(t *testing.T) {
	out := pipelinetest.Render(t, intent("op", "base: base\n  description: New\n  skips: [v1.1.1]"), deployment, crd("things", ""),
		base("displayName: Op, description: Old, replaces: op.v1.1.0, installModes: [{type: OwnNamespace, supported: true}], "+
			"customresourcedefinitions: {required: [{name: other}], owned: [{name: things.example.test, version: v1, displayName: Mine}]}"))
	spec := csvSpec(out)
	wantJSON(t, node.List(spec.Get("displayName"), spec.Get("description"), spec.Get("replaces"), spec.Get("skips"), spec.Get("installModes").Item(0)),
		"[Op,New,op.v1.1.0,[op.v1.1.1],{supported:true,type:OwnNamespace}]")
	wantJSON(t, spec.Get("customresourcedefinitions"), "{owned:[{displayName:Mine,kind:Kthings,name:things.example.test,version:v1}],required:[{name:other}]}")
	wantJSON(t, out.Get("ClusterServiceVersion", "op.v1.2.0").Node.Get("metadata", "annotations"),
		"{alm-examples:[],clusterloom.dev/generated-by:OperatorBundle/op,support:us}")
}

func TestRelatedImagesHaveEachImageOnceUnderItsOwnName(t *testing.T) {
	operands := edit(deployment, `v1"}]`, `v1", env: [{name: RELATED_IMAGE_MY_DB, value: "db:1"}, {name: RELATED_IMAGE_MANAGER, value: "other:1"}]}]
      initContainers: [{name: init, image: "db:1"}]`)
	out := pipelinetest.Render(t, intent("op", "base: base"), operands, base(`relatedImages: [{name: my-db, image: "db:0"}, {name: extra, image: "extra:1"}]`))
	wantJSON(t, csvSpec(out).Get("relatedImages"),
		"[{image:db:1,name:my-db},{image:other:1,name:manager},{image:example.test/manager:v1,name:manager-2},{image:extra:1,name:extra}]")
}

func TestRelatedImagesHaveThoseInFlags(t *testing.T) {
	out := pipelinetest.Render(t, intent("op", ""), edit(deployment, `v1"}]`, `v1", args: ["--agent-image=example.test/agent:v1", --os-image=ubuntu]}]`))
	wantJSON(t, csvSpec(out).Get("relatedImages"), "[{image:example.test/agent:v1,name:agent-image},{image:example.test/manager:v1,name:manager}]")
}

func TestAnExportedDeploymentGetsNoWarning(t *testing.T) {
	exported := edit(deployment, "system}", "system, annotations: {deployment.kubernetes.io/revision: '3'}}")
	if got := pipelinetest.Render(t, intent("op", ""), exported).Findings(); got != "" {
		t.Error(got)
	}
}

func role(kind, name string) string {
	return "apiVersion: rbac.authorization.k8s.io/v1\nkind: " + kind + "\nmetadata: {name: " + name + ", namespace: system}\nrules: [{verbs: [" + name + "]}]\n"
}

func binding(kind, roleKind, name, subjects string) string {
	return "apiVersion: rbac.authorization.k8s.io/v1\nkind: " + kind + "\nmetadata: {name: " + name + ", namespace: system}\n" +
		"roleRef: {kind: " + roleKind + ", name: " + name + "}\nsubjects: [" + subjects + "]\n"
}

const account = "{kind: ServiceAccount, name: manager, namespace: system}"

func TestPermissions(t *testing.T) {
	out := pipelinetest.Render(t, intent("op", ""), deployment,
		role("Role", "a"), binding("RoleBinding", "Role", "a", account),
		role("ClusterRole", "b"), binding("RoleBinding", "ClusterRole", "b", account),
		role("ClusterRole", "c"), binding("ClusterRoleBinding", "ClusterRole", "c", account+", {kind: Group, name: admins}"),
		role("ClusterRole", "d"), binding("ClusterRoleBinding", "ClusterRole", "d", edit(account, "system", "elsewhere")))
	install := csvSpec(out).Get("install", "spec")
	wantJSON(t, install.Get("permissions"), "[{rules:[{verbs:[a]},{verbs:[b]}],serviceAccountName:manager}]")
	wantJSON(t, install.Get("clusterPermissions"), "[{rules:[{verbs:[c]}],serviceAccountName:manager}]")
	wantObjects(t, out, "ClusterRole c", "ClusterRoleBinding c", "ClusterRole d", "ClusterRoleBinding d")
	wantJSON(t, out.Get("ClusterRoleBinding", "c").Node.Get("subjects"), "[{kind:Group,name:admins}]")

	alone := pipelinetest.Render(t, intent("op", ""), deployment)
	wantJSON(t, csvSpec(alone).Get("install", "spec", "permissions"), "[{rules:[],serviceAccountName:manager}]")
}

func TestARoleOrItsBindingMayLackTheNamespace(t *testing.T) {
	bare := func(text string) string { return edit(text, ", namespace: system", "") }
	out := pipelinetest.Render(t, intent("op", ""), deployment,
		bare(role("Role", "a")), binding("RoleBinding", "Role", "a", account),
		role("Role", "b"), bare(binding("RoleBinding", "Role", "b", account)))
	wantJSON(t, csvSpec(out).Get("install", "spec", "permissions"), "[{rules:[{verbs:[b]},{verbs:[a]}],serviceAccountName:manager}]")
	wantObjects(t, out)
}

const agentAccount = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: agent, namespace: system}\n"

func TestAnOperandsAccountGetsItsRights(t *testing.T) {
	files := []string{deployment, agentAccount, role("ClusterRole", "a"), binding("ClusterRoleBinding", "ClusterRole", "a", edit(account, "manager", "agent"))}
	if got := pipelinetest.Render(t, append(files, intent("op", ""))...).Findings(); !strings.Contains(got, "fits only an install into system") {
		t.Errorf("findings: %s", got)
	}
	out := pipelinetest.Render(t, append(files, edit(intent("op", ""), "selector: {}", "selector: {}, serviceAccounts: [agent]"))...)
	wantJSON(t, csvSpec(out).Get("install", "spec", "clusterPermissions"), "[{rules:[{verbs:[a]}],serviceAccountName:agent}]")
	wantObjects(t, out)
}

const certificate = "apiVersion: cert-manager.io/v1\nkind: Certificate\nmetadata: {name: c}\nspec: {secretName: tls}\n"

func TestCertManagersVolumesAreRemoved(t *testing.T) {
	mounted := edit(deployment, `v1"}]`, `v1", volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}, {name: c, mountPath: /c}]}]
      volumes:
      - {name: a, secret: {secretName: tls}}
      - {name: b, projected: {sources: [{secret: {name: tls}}]}}
      - {name: c, projected: {sources: [{secret: {name: tls}}, {configMap: {name: ca}}]}}`)
	pod := csvSpec(pipelinetest.Render(t, intent("op", ""), mounted, certificate)).Get("install", "spec", "deployments").Item(0).Get("spec", "template", "spec")
	wantJSON(t, pod.Get("volumes"), "[{name:c,projected:{sources:[{configMap:{name:ca}}]}}]")
	wantJSON(t, pod.Get("containers").Item(0).Get("volumeMounts"), "[{mountPath:/c,name:c}]")
}

func TestTheReleaseReachesEveryImageOfAClusterServiceVersion(t *testing.T) {
	const release = "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: r}\n" +
		"spec: {images: [{name: example.test/manager, newTag: v2}], mirrors: [{from: example.test, to: mirror.test}]}\n"
	files := []string{intent("op", `annotations: {containerImage: "example.test/manager:v1"}`), deployment}
	for name, input := range map[string][]string{"generated": files, "passing through": {pipelinetest.Render(t, files...).Stream()}} {
		got := pipelinetest.Render(t, append(input, release)...).Stream()
		if strings.Count(got, "mirror.test/manager:v2") != 3 || strings.Contains(got, "example.test") {
			t.Errorf("%s: want the Deployment, containerImage and relatedImages changed:\n%s", name, got)
		}
	}
}

func TestWebhooks(t *testing.T) {
	out := pipelinetest.Render(t, intent("op", ""), deployment, webhook, crd("bs", converted), crd("as", converted), crd("cs", edit(converted, "/convert", "/other")))
	var got []string
	for _, definition := range csvSpec(out).Get("webhookdefinitions").Items() {
		got = append(got, definition.Text("generateName"), definition.Text("deploymentName"), definition.Text("targetPort"))
	}
	if want := "casbs.kb.io manager https ccs.kb.io manager https m.example.test manager https"; strings.Join(got, " ") != want {
		t.Errorf("got %s", got)
	}
	if strings.Contains(out.Stream(), "caBundle") {
		t.Error("a CRD kept its caBundle")
	}
}

const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: token, namespace: system}\nstringData: {token: hunter2}\n"

func TestWhatABundleCannotHoldPassesThrough(t *testing.T) {
	const agent = "apiVersion: apps/v1\nkind: DaemonSet\nmetadata: {name: agent, namespace: system}\n"
	wantObjects(t, pipelinetest.Render(t, intent("op", ""), deployment, agent, secret), "DaemonSet system/agent", "Secret system/token")
	allowed := edit(intent("op", ""), "selector: {}", "selector: {}, secrets: [token]")
	wantObjects(t, pipelinetest.Render(t, allowed, deployment, secret), "Secret token")
}

func TestManifestsThatKptHasMarkedAreStillTaken(t *testing.T) {
	marked := edit(deployment, "namespace: system", `namespace: system, annotations: {config.kubernetes.io/local-config: "true", clusterloom.dev/consumed-by: OperatorBundle/op}`)
	const local = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: local, annotations: {config.kubernetes.io/local-config: \"true\"}}\n"
	got, want := pipelinetest.Render(t, intent("op", ""), marked, local), pipelinetest.Render(t, intent("op", ""), deployment)
	if got.Stream() != want.Stream() || got.Findings() != "" {
		t.Errorf("got:\n%s%s", got.Stream(), got.Findings())
	}
}

func TestWarnings(t *testing.T) {
	mounted := edit(deployment, `v1"}]`, `v1", volumeMounts: [{name: tls, mountPath: /metrics}]}]
      volumes: [{name: tls, secret: {secretName: tls}}]`)
	for want, files := range map[string][]string{
		"webhooks[0].namespaceSelector: OLM cannot carry this": {deployment, webhook + "  namespaceSelector: {matchLabels: {a: b}}\n"},
		"webhooks[0].matchConditions: OLM cannot carry this":   {deployment, webhook + "  matchConditions: [{name: a}]\n"},
		"cannot carry a Deployment's own annotations":          {edit(deployment, "system}", "system, annotations: {a: b}}")},
		"anyone who can pull the bundle could read it":         {deployment, secret},
		"OLM cannot install the kind Job":                      {deployment, "apiVersion: batch/v1\nkind: Job\nmetadata: {name: j}\n"},
		"to start from it, name it under spec.base":            {deployment, base("")},
		"do not hold the rules of ClusterRole view":            {deployment, binding("ClusterRoleBinding", "ClusterRole", "view", account)},
		"imagePullSecrets: OLM creates the operator's account": {deployment, "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: manager}\nimagePullSecrets: [{name: a}]\n"},
		"/metrics will be empty":                               {mounted, certificate},
		"spec: the bundle's CRD refuses this example":          {deployment, crd("as", ""), "apiVersion: example.test/v1\nkind: Kas\nmetadata: {name: a}\nspec: {a: b}\n"},
		"maxUnavailable: forbids every eviction":               {deployment, "apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: a}\nspec: {maxUnavailable: 0%}\n"},
		"globalDefault: sets the priority":                     {deployment, "apiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {name: a}\nglobalDefault: true\n"},
	} {
		if got := pipelinetest.Render(t, append(files, intent("op", ""))...).Findings(); !strings.Contains(got, want) {
			t.Errorf("want %q, got:\n%s", want, got)
		}
	}
}

func TestMistakes(t *testing.T) {
	plain := intent("op", "")
	install := func(fields string) string { return intent("op", "install: {"+fields+"}") }
	noise := make([]byte, 1<<20+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	large := "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: big}\ndata: {a: " + base64.StdEncoding.EncodeToString(noise) + "}\n"
	for want, files := range map[string][]string{
		`spec.version: "1.2" is not a version`:           {edit(plain, "1.2.0", `"1.2"`), deployment},
		`"op.v1.2.0+b" is not valid`:                     {edit(plain, "1.2.0", "1.2.0+b"), deployment},
		"spec.channels[0]":                               {edit(plain, "stable", `"a,b"`), deployment},
		"op.v1.2.0 is this bundle":                       {intent("op", "replaces: 1.2.0"), deployment},
		"is not a range":                                 {intent("op", "skipRange: ^1.0"), deployment},
		"OLM spells this olm.skipRange":                  {intent("op", "annotations: {olm.skiprange: <1.0.0}"), deployment},
		`olm.skipRange: "x" is not a range`:              {intent("op", "base: base"), deployment, edit(base(""), "support: us", "olm.skipRange: x")},
		"must be a list of objects in JSON":              {intent("op", "annotations: {alm-examples: '{'}"), deployment},
		`has an example of "Old"`:                        {intent("op", "base: base"), deployment, edit(base(""), "support: us", `alm-examples: '[{"kind": "Old"}]'`)},
		"have no ServiceAccount agent":                   {edit(plain, "selector: {}", "selector: {}, serviceAccounts: [agent]"), deployment},
		"selects no Deployment":                          {plain},
		"named bse, did you mean base?":                  {intent("op", "base: bse"), deployment, base("")},
		"ClusterServiceVersion base: spec.replaces":      {intent("op", "base: base"), deployment, base("replaces: Old")},
		"no install mode is supported":                   {intent("op", "base: base"), deployment, base("installModes: [{type: OwnNamespace}]")},
		"so OLM allows only AllNamespaces":               {intent("op", "installModes: [OwnNamespace]"), deployment, webhook, crd("as", converted)},
		"has a Deployment of this name":                  {plain, deployment, edit(deployment, "system", "other")},
		"env[0].value: relatedImages needs an image":     {plain, edit(deployment, `v1"}`, `v1", env: [{name: RELATED_IMAGE_A, valueFrom: {}}]}`)},
		"does not serve v0":                              {plain, deployment, crd("as", ""), "apiVersion: example.test/v0\nkind: Kas\nmetadata: {name: a}\n"},
		"m.example.test is taken":                        {plain, deployment, webhook + "- {name: m.example.test}\n"},
		"rules[0]: OLM refuses a webhook":                {plain, deployment, edit(webhook, "[example.test]", `["*"]`)},
		"only through a Service":                         {plain, deployment, edit(webhook, "service: {name: hooks}", "url: x")},
		"have no Service hooks":                          {plain, deployment, crd("as", converted)},
		"selects none of the bundle's Deployments":       {plain, deployment, edit(webhook, "app: manager", "app: other")},
		"has no port 443":                                {plain, deployment, edit(webhook, "443", "8443")},
		"larger than OLM's limit":                        {plain, deployment, large},
		"give the image of a catalog":                    {install("namespace: a, catalog: {}"), deployment},
		"the bundle is not in fast":                      {install("namespace: a, catalog: {name: c}, channel: fast"), deployment},
		"needs the install mode SingleNamespace":         {install("namespace: a, catalog: {name: c}, targetNamespaces: [b]"), deployment},
		"OLM's own OperatorGroup watches all namespaces": {install("namespace: operators, catalog: {name: c}, targetNamespaces: [b]"), deployment},
	} {
		pipelinetest.Refuse(t, want, files...)
	}
}

func TestInstallTargetsFollowTheInstallModes(t *testing.T) {
	const install = "\n  install: {namespace: a, catalog: {name: c, namespace: olm}}"
	for modes, want := range map[string]string{"OwnNamespace, AllNamespaces": "{}", "OwnNamespace": "{targetNamespaces:[a]}"} {
		out := pipelinetest.Render(t, intent("op", "installModes: ["+modes+"]"+install), deployment)
		wantJSON(t, out.Get("OperatorGroup", "a").Spec(), want)
		wantJSON(t, out.Get("Subscription", "op").Spec(), "{channel:stable,installPlanApproval:Automatic,name:op,source:c,sourceNamespace:olm}")
	}
}

func TestANamespaceGetsOneOperatorGroup(t *testing.T) {
	const install = "install: {namespace: a, catalog: {name: c}}"
	wantObjects(t, pipelinetest.Render(t, intent("one", install), intent("two", install), deployment),
		"Namespace a", "OperatorGroup a/a", "Subscription a/one", "Subscription a/two")
	pipelinetest.Refuse(t, "in a, OperatorBundle one watches all namespaces",
		intent("one", install), intent("two", install+"\n  installModes: [OwnNamespace]"), deployment)
	const existing = "apiVersion: operators.coreos.com/v1\nkind: OperatorGroup\nmetadata: {name: mine, namespace: a}\n"
	wantObjects(t, pipelinetest.Render(t, intent("op", install), deployment, existing), "OperatorGroup a/mine", "Subscription a/op")
}
