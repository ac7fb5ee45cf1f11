package providers_test

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func TestOperatorSettings(t *testing.T) {
	out := pipelinetest.Render(t, awsRelease.source(), bundle("", awsEntry("variables: {LOG_LEVEL: 4}, features: {machinePool: true}")))
	spec := out.Get("InfrastructureProvider", "aws").Spec()
	wantJSON(t, spec.Get("configSecret"), `{"name":"infrastructure-aws-variables","namespace":"aws-infrastructure"}`)
	wantJSON(t, spec.Get("manager"), `{"featureGates":{"MachinePool":true}}`)
	wantJSON(t, out.Get("Secret", "infrastructure-aws-variables").Node.Get("data"), `{"LOG_LEVEL":"NA=="}`)

	out = pipelinetest.Render(t, awsRelease.source(), bundle("", awsEntry("configSecret: creds, variables: {CAPA_EKS: false}")))
	spec = out.Get("InfrastructureProvider", "aws").Spec()
	wantJSON(t, spec.Get("configSecret", "name"), `"creds"`)
	wantJSON(t, spec.Get("manager"), `{"featureGates":{"EKS":false}}`)
}

func TestTurtlesSettings(t *testing.T) {
	out := pipelinetest.Render(t, awsRelease.source(), bundle("installer: turtles,",
		awsEntry("objectName: capa, configSecret: creds, variables: {LOG_LEVEL: 4}, features: {machinePool: false, eks: false, fixed: false}")))
	spec := out.Get("CAPIProvider", "capa").Spec()
	wantJSON(t, spec.Get("features"), `{"clusterResourceSet":true,"clusterTopology":true,"machinePool":false}`)
	wantJSON(t, spec.Get("variables"), `{"CAPA_EKS":"false","LOG_LEVEL":"4"}`)
	wantJSON(t, spec.Get("manager"), `{"featureGates":{"Fixed":false}}`)
}

func TestOneClusterctlConfigLiftsTurtlesPins(t *testing.T) {
	files := []string{coreRelease.source(), release{kind: "addon", name: "x"}.source(), bundle("installer: turtles,", coreEntry),
		strings.Replace(bundle("installer: turtles,", "{type: addon, name: x, version: v1.2.3}"), "name: main", "name: second", 1)}
	config := pipelinetest.Render(t, files...).Get("ClusterctlConfig", "clusterctl-config")
	wantJSON(t, config.Node.Get("metadata", "namespace"), `"cattle-turtles-system"`)
	wantJSON(t, config.Spec(), `{"images":[{"name":"cluster-api"},{"name":"addon-x"}],"providers":[`+
		`{"name":"cluster-api","type":"CoreProvider","url":"https://github.com/kubernetes-sigs/cluster-api/releases/v1.2.3/core-components.yaml"},`+
		`{"name":"x","type":"AddonProvider","url":"https://providers.invalid/addon-x/releases/v1.2.3/addon-components.yaml"}]}`)

	own := "apiVersion: turtles-capi.cattle.io/v1alpha1\nkind: ClusterctlConfig\nmetadata: {name: clusterctl-config, namespace: cattle-turtles-system}\n" +
		"spec: {providers: [{name: cluster-api, type: CoreProvider, url: 'https://example.com/v1.2.3/core-components.yaml'}]}\n"
	wantFinding(t, pipelinetest.Render(t, append(files, own)...), "the entry {name: x, type: AddonProvider")
}

func TestVariableFindings(t *testing.T) {
	source := release{kind: "infrastructure", name: "aws", more: "# ${AWS_B64ENCODED_CREDENTIALS} ${REGION:=}\n"}.source()
	for fields, want := range map[string]string{
		"":                    "warning: ProviderBundle main: spec.providers[0]: infrastructure-aws v1.2.3 cannot be installed without AWS_B64ENCODED_CREDENTIALS, REGION",
		"configSecret: creds": "",
		"variables: {REGION: a, AWS_B64ENCODED_CREDENTIALS: ''}":                         "",
		"variables: {REGION: a, AWS_B64ENCODED_CREDENTIALS: '', LOG_LEVL: 1}":            "did you mean LOG_LEVEL?",
		"variables: {REGION: a, AWS_B64ENCODED_CREDENTIALS: hunter2}":                    "error: ProviderBundle main: spec.providers[0].variables.AWS_B64ENCODED_CREDENTIALS: is a credential",
		"variables: {REGION: 'http://me:hunter2@proxy', AWS_B64ENCODED_CREDENTIALS: ''}": "variables.REGION: is a credential",
		"configSecret: creds, features: {clusterTopology: true}":                         "has no effect",
	} {
		out := pipelinetest.Run(t, source, bundle("", awsEntry(fields)))
		wantFinding(t, out, want)
		if strings.Contains(out.Findings()+out.Stream(), "hunter2") {
			t.Error("a credential was printed")
		}
	}
}

func TestVariableChoosesTheImage(t *testing.T) {
	source := release{kind: "infrastructure", name: "aws", more: "      - name: agent\n        image: ${AGENT:=registry.example.org/agent:v1}\n"}.source()
	const airgap = "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: r}\nspec: {airgap: true, mirrors: [{from: registry.example.org, to: m.test}]}\n"
	wantFinding(t, pipelinetest.Run(t, source, airgap, bundle("", awsEntry("variables: {AGENT: 'quay.io/agent:v2'}"))), "quay.io/agent:v2 is outside the mirrors")
}

func TestContractMayServeOnlyAnExtraVersion(t *testing.T) {
	old := release{kind: "infrastructure", name: "aws", version: "v1.1.0"}
	wantFinding(t, pipelinetest.Run(t, awsRelease.source(), old.source(), bundle("", awsEntry("contract: v1beta1, extraVersions: [v1.1.0]"))), "")
}
