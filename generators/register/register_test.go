package register_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

const (
	onDocker = "distribution: rke2, version: v1.33.4+rke2r1, infrastructure: {docker: {}}"
	onEKS    = "distribution: eks, version: v1.33.4, infrastructure: {aws: {region: eu-west-1}}"
)

func cluster(platform, register string) string {
	return fmt.Sprintf(`{apiVersion: clusterloom.dev/v1alpha1, kind: WorkloadCluster,
  metadata: {name: shop, namespace: team, labels: {env: prod}}, spec: {%s, register: %s}}`, platform, register)
}

// inGroup returns the Cluster of an API group, or nil.
func inGroup(out pipelinetest.Output, group string) *krm.Object {
	for _, o := range out.Objects {
		if o.Is(group, "Cluster") {
			return o
		}
	}
	return nil
}

func TestFleet(t *testing.T) {
	out := pipelinetest.Render(t, cluster(onDocker, "{fleet: {namespace: fleet-default, templateValues: {tier: 1}}}"))
	got := inGroup(out, "fleet.cattle.io")
	want := `{"kubeConfigSecret":"shop-kubeconfig","kubeConfigSecretNamespace":"team","templateValues":{"tier":1}}`
	if string(got.Spec().AppendJSON(nil)) != want || got.Namespace != "fleet-default" || got.Label("env") != "prod" {
		t.Errorf("got\n%s", got.YAML)
	}

	for via, label := range map[string]string{"caapf": v1alpha1.FleetImportLabel, "turtles": "cluster-api.cattle.io/rancher-auto-import"} {
		out := pipelinetest.Render(t, cluster(onDocker, "{fleet: {via: "+via+"}}"))
		if inGroup(out, krm.ClusterGroup).Label(label) != "true" || inGroup(out, "fleet.cattle.io") != nil {
			t.Errorf("%s must give its label and no Fleet Cluster:\n%s", via, out.Stream())
		}
	}
}

func TestArgoCD(t *testing.T) {
	const certificate = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n"
	encoded := base64.StdEncoding.EncodeToString([]byte(certificate))
	withCA := `{"config":{"bearerTokenSecretRef":{"key":"token","name":"t","namespace":"team"},` +
		`"tlsClientConfig":{"caData":"` + encoded + `","insecure":false}},"name":"team.shop","server":"https://api.example.com"}`
	const server = `server: "https://api.example.com", tokenSecretRef: {name: t}`
	for spec, want := range map[string]string{
		"{}": `{"config":{"kubeconfigSecretRef":{"key":"value","name":"shop-kubeconfig","namespace":"team"}},"labels":{"env":"prod"},"name":"team.shop"}`,
		fmt.Sprintf("{%s, tls: {caData: %q}}", server, certificate): withCA,
		fmt.Sprintf("{%s, tls: {caData: %q}}", server, encoded):     withCA,
	} {
		o := inGroup(pipelinetest.Render(t, cluster(onDocker, "{argocd: "+spec+"}")), "cluster.argocd.crossplane.io")
		if got := string(o.Spec().Get("forProvider").AppendJSON(nil)); got != want || o.QualifiedName() != "team.shop" {
			t.Errorf("%s: %s has\n%s\nwant\n%s", spec, o.Ref, got, want)
		}
	}
}

func TestArgoCDOnEKSUsesIAMAndTheLastingKubeconfig(t *testing.T) {
	out := pipelinetest.Render(t, cluster(onEKS, "{argocd: {}}"))
	config := inGroup(out, "cluster.argocd.crossplane.io").Spec().Get("forProvider", "config")
	name := out.Get("AWSManagedControlPlane", "shop-control-plane").Spec().Text("eksClusterName")
	if name == "" || config.Text("awsAuthConfig", "clusterName") != name || config.Text("kubeconfigSecretRef", "name") != "shop-user-kubeconfig" {
		t.Errorf("for the EKS cluster %q, got\n%s", name, config.Encode())
	}
}

func TestRefusals(t *testing.T) {
	const server = `server: "https://api.example.com"`
	for want, register := range map[string]string{
		"fleet.namespace: the Fleet add-on provider decides": "{fleet: {via: caapf, namespace: x}}",
		"fleet.agentNamespace: Rancher decides":              "{fleet: {via: turtles, agentNamespace: x}}",
		"templateValues: must be a mapping":                  "{fleet: {templateValues: [1]}}",
		"tokenSecretRef: needs server":                       "{argocd: {tokenSecretRef: {name: t}}}",
		"needs a way to log in":                              "{argocd: {" + server + "}}",
		"must be a URL":                                      "{argocd: {server: api.example.com, tokenSecretRef: {name: t}}}",
		"need each other":                                    "{argocd: {" + server + ", username: admin}}",
		"needs clusterName":                                  "{argocd: {aws: {}}}",
		"holds a credential":                                 `{argocd: {server: "https://admin:hunter2@example.com", tokenSecretRef: {name: t}}}`,
		"must hold certificates and nothing else": "{argocd: {" + server +
			`, tokenSecretRef: {name: t}, tls: {caData: "-----BEGIN PRIVATE KEY-----\nhunter22\n-----END PRIVATE KEY-----\n"}}}`,
	} {
		pipelinetest.Refuse(t, want, cluster(onDocker, register))
		if findings := pipelinetest.Run(t, cluster(onDocker, register)).Findings(); strings.Contains(findings, "hunter2") {
			t.Errorf("a finding shows a credential: %s", findings)
		}
	}
}
