package cluster_test

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func textOnNode(t *testing.T, file *node.Node) string {
	t.Helper()
	if file.Text("encoding") == "" {
		return file.Text("content")
	}
	text, err := base64.StdEncoding.DecodeString(file.Text("content"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func expandGoTemplate(t *testing.T, text string) string {
	t.Helper()
	var expanded strings.Builder
	if err := template.Must(template.New("").Parse(text)).Execute(&expanded, nil); err != nil {
		t.Fatal(err)
	}
	return expanded.String()
}

func TestRestrictedLabelsGoOnTheMachine(t *testing.T) {
	labels := `pools: {p: {node: {labels: {node-role.kubernetes.io/gpu: "", example.com/a: b}}}}`
	out := renderShape(t, "rke2, docker", labels)
	expectJSON(t, out, map[string]string{rke2Workers + "agentConfig.nodeLabels": `["example.com/a=b"]`})
	if valueAt(out, "MachineDeployment c-p spec.template.metadata.labels").Get("node-role.kubernetes.io/gpu") == nil {
		t.Error("the Machine lacks the role")
	}
	expectJSON(t, renderShape(t, "kubeadm, docker", labels), map[string]string{
		kubeadmWorkers + "joinConfiguration.nodeRegistration.kubeletExtraArgs.[1]": `{"name":"node-labels","value":"example.com/a=b"}`,
	})
}

func TestKubeadmKeepsTheControlPlaneTaint(t *testing.T) {
	for taints, want := range map[string]string{
		"[{key: a, effect: NoExecute}]": `[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane"},{"effect":"NoExecute","key":"a"}]`,
		"[]":                            "[]",
		"null":                          "",
	} {
		expectJSON(t, renderShape(t, "kubeadm, docker", "controlPlane: {node: {taints: "+taints+"}}"),
			map[string]string{kubeadmServers + "initConfiguration.nodeRegistration.taints": want})
	}
}

func TestCommandsStayTextUnderJinja(t *testing.T) {
	for command, want := range map[string]string{
		`echo "${HOME}" $(date) {a,b}`:        `echo "${HOME}" $(date) {a,b}`,
		`echo ${#list[@]}`:                    `echo ${{ '{' }}#list[@]}`,
		`ctr ls --format '{{.ID}}'`:           `ctr ls --format '{{ '{' }}{.ID}}'`,
		`printf '{%s}' {{ local_hostname }}`:  `printf '{{ '{' }}%s}' {{ local_hostname }}`,
		`echo {{{ ds["id"] | lower }}}`:       `echo {{ '{' }}{{ ds['id'] | lower }}}`,
		`echo {{ dsn }} {{ ds.never_finished`: `echo {{ '{' }}{ dsn }} {{ '{' }}{ ds.never_finished`,
	} {
		field := "pools: {p: {node: {postCommands: [" + strconv.Quote(command) + "]}}}"
		if got := valueAt(renderShape(t, "rke2, aws", field), rke2Workers+"postRKE2Commands.[0]").Value; got != want {
			t.Errorf("%s becomes %s, want %s", command, got, want)
		}
		if got := valueAt(renderShape(t, "kubeadm, docker", field), kubeadmWorkers+"postKubeadmCommands.[0]").Value; got != command {
			t.Errorf("on Docker, which has no Jinja, %s becomes %s", command, got)
		}
	}
}

func TestFilesStayText(t *testing.T) {
	for content, encoded := range map[string]bool{
		"a: b\n  c\n": false, "name: {{ ds.meta_data.name }}\n": false,
		"{{ .Labels }}\n": true, "${#a}\n": true, "{% if %}\n": true, "{{ ds.open\n": true, "  a\nb\n": true, "a\r\nb\r\n": true, "a\u2028b\n": true,
	} {
		out := renderShape(t, "kubeadm, aws", "node: {files: [{path: /a, content: "+strconv.Quote(content)+"}]}")
		if file := fileAt(t, out, kubeadmServers+"files", "/a"); textOnNode(t, file) != content || (file.Text("encoding") != "") != encoded {
			t.Errorf("%q becomes %s", content, file.AppendJSON(nil))
		}
	}
}

func TestSecretFilesAndKeys(t *testing.T) {
	settings := "node: {files: [{path: /a, secretRef: {name: s, key: k}}], sshKeys: [ssh-ed25519 AAAA]}"
	expectJSON(t, renderShape(t, "kubeadm, aws", settings), map[string]string{
		kubeadmServers + "files":                       `[{"contentFrom":{"secret":{"key":"k","name":"s"}},"path":"/a","permissions":"0600"}]`,
		kubeadmServers + "users.[0].sshAuthorizedKeys": `["ssh-ed25519 AAAA"]`,
	})
	expectParts(t, valueAt(renderShape(t, "rke2, aws", settings), rke2Servers+"agentConfig.additionalUserData.config").Value, "name: capi", "- ssh-ed25519 AAAA")
}

func TestProxySparesTheClustersOwnRanges(t *testing.T) {
	fields := []string{"pools: {p: {}}", `proxy: {https: "http://proxy:3128", noProxy: [.example.com, localhost]}`}
	expectParts(t, fileAt(t, renderShape(t, "rke2, aws", fields...), rke2Workers+"files", "/etc/default/rke2-agent").Text("content"),
		"HTTPS_PROXY=http://proxy:3128\n", "10.43.0.0/16,10.42.0.0/16,169.254.169.254,", ",10.0.0.0/16,.example.com\n")
	out := renderShape(t, "kubeadm, vsphere", fields...)
	expectParts(t, fileAt(t, out, kubeadmWorkers+"files", "/etc/systemd/system/containerd.service.d/http-proxy.conf").Text("content"), ",192.0.2.10,vc.example.com,")
	expectParts(t, string(valueAt(out, kubeadmWorkers+"preKubeadmCommands").AppendJSON(nil)), `"systemctl daemon-reload","systemctl restart containerd"]`)
}

const airgapRelease = `apiVersion: clusterloom.dev/v1alpha1
kind: Release
metadata: {name: r}
spec:
  airgap: true
  mirrors: [{from: registry.k8s.io, to: "m.example.com:5000/k8s"}, {from: ghcr.io, to: "m.example.com:5000"}]
`

func TestMirrorsReachTheNodes(t *testing.T) {
	render := func(profiles string, fields ...string) pipelinetest.Output {
		return pipelinetest.Render(t, shapeProfiles, airgapRelease, clusterOn("c", profiles, append(fields, "pools: {p: {}}")...))
	}
	registries := `registries: [{host: "m.example.com:5000", authSecret: auth, tlsSecret: ca}]`
	out := render("kubeadm, metal3", registries)
	expectJSON(t, out, map[string]string{
		kubeadmServers + "clusterConfiguration": `{"dns":{"imageRepository":"m.example.com:5000/k8s/coredns"},"imageRepository":"m.example.com:5000/k8s"}`,
	})
	expectParts(t, fileAt(t, out, kubeadmWorkers+"files", "/etc/containerd/certs.d/registry.k8s.io/hosts.toml").Text("content"),
		`server = "https://m.example.com:5000/v2/k8s"`, "override_path = true", `ca = "/etc/containerd/certs.d/m.example.com:5000/ca.crt"`)
	expectParts(t, valueAt(out, kubeadmWorkers+"preKubeadmCommands.[0]").Value, "sandbox", "--image-repository m.example.com:5000/k8s ")
	expectParts(t, fileAt(t, out, kubeadmServers+"files", "/etc/kubernetes/manifests/kube-vip.yaml").Text("content"), "m.example.com:5000/kube-vip/kube-vip:")

	expectJSON(t, render("rke2, metal3", registries), map[string]string{
		rke2Workers + "agentConfig.airGapped": "true",
		rke2Workers + "privateRegistriesConfig": `{"configs":{"m.example.com:5000":{"authSecret":{"name":"auth","namespace":"ns"},"tls":{"tlsConfigSecret":{"name":"ca","namespace":"ns"}}}},` +
			`"mirrors":{"ghcr.io":{"endpoint":["https://m.example.com:5000"]},"registry.k8s.io":{"endpoint":["https://m.example.com:5000"],"rewrite":{"^(.*)$":"k8s/$1"}}}}`,
	})
	if own := render("rke2, metal3", "mirrors: []", "airgap: false").Stream(); strings.Contains(own, "m.example.com") || strings.Contains(own, "airGapped") {
		t.Errorf("the cluster's own settings do not replace the Release's:\n%s", own)
	}
}

func TestKubeadmImagesFollowThePatchRelease(t *testing.T) {
	for version, want := range map[string]string{"v1.33.5": "registry.k8s.io/etcd:3.5.21-0", "v1.33.6": "registry.k8s.io/etcd:3.5.24-0"} {
		var pulled []string
		for _, unit := range renderShape(t, "kubeadm, docker", "version: "+version).Units {
			for _, use := range unit.Images.Uses {
				pulled = append(pulled, use.Pulled)
			}
		}
		if !slices.Contains(pulled, want) {
			t.Errorf("%s pulls %q, want %s", version, pulled, want)
		}
	}
}

func TestSeveralRKE2RegistriesBypassTheProvider(t *testing.T) {
	out := renderShape(t, "rke2, aws", "pools: {p: {}}", "registries: [{host: a.example.com, tlsSecret: ca}, {host: b.example.com, authSecret: auth}]")
	expectJSON(t, out, map[string]string{rke2Workers + "privateRegistriesConfig": "", rke2Servers + "privateRegistriesConfig": ""})
	fileAt(t, out, rke2Workers+"files", "/etc/rancher/rke2/tls/a.example.com/ca.crt")
	expectParts(t, valueAt(out, rke2Workers+"preRKE2Commands.[1]").Text(), `"b.example.com": {"auth":{"auth":"%s"}}`, "> /etc/rancher/rke2/registries.yaml")
}
