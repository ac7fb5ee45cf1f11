package providers_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
	"github.com/clusterloom/clusterloom/internal/vendoring"
)

func TestEveryTypeSelectsItsOwnConfigMap(t *testing.T) {
	for _, c := range []struct{ kind, name, label, operatorKind, turtlesType string }{
		{"core", "cluster-api", "cluster-api", "CoreProvider", "core"},
		{"bootstrap", "x", "bootstrap-x", "BootstrapProvider", "bootstrap"},
		{"controlPlane", "x", "control-plane-x", "ControlPlaneProvider", "controlPlane"},
		{"infrastructure", "x", "infrastructure-x", "InfrastructureProvider", "infrastructure"},
		{"addon", "x", "addon-x", "AddonProvider", "addon"},
		{"ipam", "x", "ipam-x", "IPAMProvider", "ipam"},
		{"runtimeExtension", "x", "runtime-extension-x", "RuntimeExtensionProvider", "runtimeextension"},
	} {
		source, entry := release{kind: c.kind, name: c.name}.source(), fmt.Sprintf("{type: %s, name: %s, version: 1.2.3}", c.kind, c.name)
		selector := `"fetchConfig":{"selector":{"matchLabels":{"provider-components":"` + c.label + `"}}}`

		out := pipelinetest.Render(t, source, bundle("", entry))
		wantJSON(t, out.Get("ConfigMap", "v1.2.3").Node.Get("metadata", "labels"),
			`{"provider-components":"`+c.label+`","provider.cluster.x-k8s.io/version":"v1.2.3"}`)
		wantJSON(t, out.Get(c.operatorKind, c.name).Spec(), `{`+selector+`,"version":"v1.2.3"}`)

		out = pipelinetest.Render(t, source, bundle("installer: turtles,", entry))
		wantJSON(t, out.Get("CAPIProvider", c.label).Spec(), `{`+selector+`,"name":"`+c.name+`","type":"`+c.turtlesType+`","version":"v1.2.3"}`)
	}
}

const mirrors = "apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: r}\n" +
	"spec: {version: 1.0.0, mirrors: [{from: registry.example.org, to: mirror.example.com}]}\n"

func TestComponentsChangeOnlyInTheirImages(t *testing.T) {
	for name, c := range map[string]struct {
		more       string
		compressed bool
		finding    string
	}{
		"small":              {more: "# 100% \t\r\n# 😀 \n\n\n"},
		"templated":          {more: "# {{ .Name }}\n", compressed: true},
		"erased by Helm":     {more: "# <no value>\n", compressed: true},
		"under 256 KiB":      {more: strings.Repeat("# a\n", 50_000)},
		"over it as JSON":    {more: strings.Repeat("# <\n", 50_000), compressed: true},
		"over it compressed": {more: noise(200 << 10), compressed: true, finding: "use kubectl apply --server-side"},
	} {
		t.Run(name, func(t *testing.T) {
			r := release{kind: "core", name: "cluster-api", more: c.more}
			out := pipelinetest.Render(t, strings.ReplaceAll(r.source(), "\n", "\r\n"), bundle("", coreEntry), mirrors)
			wantFinding(t, out, c.finding)
			configMap := out.Get("ConfigMap", "v1.2.3")
			if componentsOf(t, configMap) != strings.Replace(r.components(), "registry.example.org", "mirror.example.com", 1) {
				t.Error("the components differ by more than their image")
			}
			if got := configMap.Node.Get("binaryData") != nil; got != c.compressed {
				t.Errorf("compressed is %t", got)
			}
			wantJSON(t, configMap.Node.Get("data", "metadata"), fmt.Sprintf("%q", fmt.Sprintf(metadata, "v1beta2")))
		})
	}
}

func TestContractAddsAMissingSeries(t *testing.T) {
	source := release{kind: "core", name: "cluster-api", version: "v1.3.0-RC.1"}.source()
	out := pipelinetest.Render(t, source, bundle("", "{type: core, name: cluster-api, version: v1.3.0-RC.1, contract: v1beta1}"))
	configMap := out.Get("ConfigMap", "v1.3.0-rc.1")
	wantJSON(t, configMap.Node.Get("metadata", "labels", "provider.cluster.x-k8s.io/version"), `"v1.3.0-RC.1"`)
	want := "- major: 1\n  minor: 2\n  contract: v1beta2\n- major: 1\n  minor: 3\n  contract: v1beta1\n"
	if got := configMap.Node.Text("data", "metadata"); !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

func TestRefusals(t *testing.T) {
	core, aws := coreRelease.source(), awsRelease.source()
	oldCore := release{kind: "core", name: "cluster-api", contract: "v1beta1"}.source()
	second := func(text string) string { return strings.Replace(text, "{name: main}", "{name: second}", 1) }
	for want, files := range map[string][]string{
		"spec.providers: must list at least one":       {bundle("")},
		"must be named cluster-api":                    {bundle("", "{type: core, name: capi, version: v1.2.3}")},
		`"latest" is not an exact version`:             {bundle("", "{type: core, name: cluster-api, version: latest}")},
		"cannot be a label's value":                    {bundle("", "{type: core, name: cluster-api, version: v1.2.3+a}")},
		`"../x" is not valid`:                          {bundle("", "{type: addon, name: ../x, version: v1.2.3}")},
		"is already spec.providers[0]":                 {core, bundle("", coreEntry, coreEntry)},
		`v1.2.4, only for v1.2.3: run "clusterloom ve`: {aws, bundle("", awsEntry("extraVersions: [v1.2.4]"))},
		"spec.components: the text does not match":     {strings.Replace(core, "manager:v1", "manager:v2", 1), bundle("", coreEntry)},
		"spec.metadata: the text does not match":       {strings.Replace(core, "minor: 2", "minor: 3", 1), bundle("", coreEntry)},
		"has different content in":                     {core, strings.Replace(oldCore, "name: cluster-api-v", "name: old-v", 1), bundle("", coreEntry)},
		"has no release series 2.0": {release{kind: "addon", name: "x", version: "v2.0.0"}.source(),
			bundle("", "{type: addon, name: x, version: v2.0.0}")},
		"main: spec.providers[1].version: infrastructure-aws v1.2.3 follows the v1beta2 contract, which cluster-api v1.2.3 (v1beta1)": {
			oldCore, aws, bundle("", coreEntry, awsEntry(""))},
		"second: spec.providers[0].version: infrastructure-aws v1.2.3 follows": {oldCore, aws, bundle("", coreEntry), second(bundle("", awsEntry("")))},
		"which no current installer accepts":                                   {release{kind: "core", name: "cluster-api", contract: "v1alpha4"}.source(), bundle("", coreEntry)},
		"a ConfigMap holds at most 1 MiB":                                      {release{kind: "core", name: "cluster-api", more: noise(1 << 20)}.source(), bundle("", coreEntry)},
		"has the same label and namespace":                                     {core, aws, bundle("", coreEntry, awsEntry("namespace: cluster-api-core, label: cluster-api"))},
		"needs an installer":                                                   {aws, bundle("installer: none,", awsEntry("configSecret: s"))},
		"no such feature gate, did you mean MachinePool?":                      {aws, bundle("", awsEntry("features: {machinePools: true}"))},
		"contradicts another setting":                                          {aws, bundle("", awsEntry("features: {eks: true}, variables: {CAPA_EKS: false}"))},
		"move this one into creds":                                             {aws, bundle("", awsEntry("configSecret: creds, variables: {LOG_LEVEL: 2}"))},
		`spec.chart.version: "1.0" is not a version`:                           {core, bundle("chart: {version: 1.0},", coreEntry)},
		"spec.fleetAddon.install: needs either":                                {core, bundle("fleetAddon: {install: {followLatest: true, version: 0.16.1}},", coreEntry)},
		"spec.fleetAddon.server: needs either":                                 {core, bundle("fleetAddon: {server: {}},", coreEntry)},
	} {
		pipelinetest.Refuse(t, want, files...)
	}
}

func TestProvidersMayShareANamespace(t *testing.T) {
	out := pipelinetest.Render(t, coreRelease.source(), awsRelease.source(), release{kind: "addon", name: "x"}.source(),
		bundle("installer: none,", awsEntry("namespace: both"), "{type: addon, name: x, version: v1.2.3, namespace: both}", coreEntry))
	var got []string
	for _, o := range out.Objects {
		got = append(got, o.Part+": "+o.String())
	}
	want := []string{
		"cluster-api: Namespace cluster-api-core", "cluster-api: ConfigMap cluster-api-core/v1.2.3",
		"infrastructure-aws: Namespace both", "infrastructure-aws: ConfigMap both/infrastructure-aws-v1.2.3",
		"addon-x: ConfigMap both/addon-x-v1.2.3",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if parts := fmt.Sprint(out.Units[0].Parts); parts != "[{cluster-api []} {infrastructure-aws [cluster-api]} {addon-x [cluster-api infrastructure-aws]}]" {
		t.Errorf("got the parts %s", parts)
	}
	wantJSON(t, out.Get("Namespace", "both").Node.Get("metadata", "labels"), `{"pod-security.kubernetes.io/enforce":"restricted"}`)
}

func TestSchemasComeFromInstalledReleases(t *testing.T) {
	version := func(r release, v string) string { r.version = v; return r.source() }
	renamed := strings.Replace(awsRelease.source(), "  name: infrastructure-aws", "  name: prod-infrastructure-aws", 1)
	damagedButUnused := strings.Replace(version(awsRelease, "v1.2.9"), "manager:v1", "manager:v2", 1)
	out := pipelinetest.Render(t, renamed, version(awsRelease, "v1.2.4"), damagedButUnused,
		version(coreRelease, "v1.2.9"), version(coreRelease, "v1.2.10"), bundle("", awsEntry("extraVersions: [v1.2.4]")))
	var got []string
	for _, source := range generators.All[generators.SchemaSource](out.Repository) {
		for _, manifests := range source.Schemas(out.Repository) {
			got = append(got, manifests.Name)
		}
	}
	if want := []string{"cluster-api v1.2.10", "infrastructure-aws v1.2.3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFleetAddonImportsOnlyLabelledClusters(t *testing.T) {
	source, entry := release{kind: "addon", name: "rancher-fleet"}.source(), "{type: addon, name: rancher-fleet, version: v1.2.3}"
	out := pipelinetest.Render(t, source, bundle("fleetAddon: {selector: {matchLabels: {env: prod}}},", entry))
	wantFinding(t, out, "")
	cluster := out.Get("FleetAddonConfig", "fleet-addon-config").Spec().Get("cluster")
	wantJSON(t, cluster.Get("selector"), `{"matchLabels":{"env":"prod"}}`)
	wantJSON(t, cluster.Get("namespaceSelector"), `{"matchLabels":{"clusterloom.dev/fleet-import":"true"}}`)

	wantFinding(t, pipelinetest.Render(t, source, bundle("fleetAddon: {namespaceSelector: {}},", entry)), "every cluster is imported")
	wantFinding(t, pipelinetest.Render(t, coreRelease.source(), bundle("fleetAddon: {},", coreEntry)), "add {type: addon, name: rancher-fleet")
}

func TestMetadataThatInstallersRefuseIsWarnedOf(t *testing.T) {
	id := v1alpha1.ProviderRelease{Type: "core", Name: "cluster-api", Version: "v1.2.3"}
	sound := fmt.Sprintf(metadata, "v1beta2")
	for text, want := range map[string]string{
		sound + "kind: Metadata\n":                        "",
		sound + "kind: Meta\n":                            "its kind is not Metadata",
		strings.Replace(sound, "v1alpha3", "v1alpha2", 1): "its apiVersion is not clusterctl.cluster.x-k8s.io/v1alpha3",
	} {
		wantFinding(t, pipelinetest.Render(t, string(vendoring.SourceFile(id, coreRelease.components(), text)), bundle("", coreEntry)), want)
	}
}

func TestComponentsThatAPatchBringsAreMirrored(t *testing.T) {
	const patch = `patches: {own: {target: {kind: ConfigMap}, patch: {data: {components: ` +
		`"{apiVersion: v1, kind: Pod, spec: {containers: [{image: registry.example.org/own}]}}"}}}},`
	out := pipelinetest.Render(t, coreRelease.source(), bundle(patch, coreEntry), mirrors)
	if got := componentsOf(t, out.Get("ConfigMap", "v1.2.3")); !strings.Contains(got, "mirror.example.com/own") {
		t.Errorf("got %s", got)
	}
}
