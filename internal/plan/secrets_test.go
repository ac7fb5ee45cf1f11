package plan

import (
	"encoding/json"
	"strings"
	"testing"
)

const kubeadmConfig = "KubeadmControlPlane/kubeadm spec.kubeadmConfigSpec."

// leaks reports whether a plan shows the PLANTED of "OBJECT FIELD VALUE", when the field is added or changed.
func leaks(t *testing.T, field string, options Options) (leaked bool) {
	t.Helper()
	parts := strings.SplitN(field, " ", 3)
	with := func(text string) *world {
		return loadFleet(t).set(parts[0], parts[1], strings.ReplaceAll(parts[2], "PLANTED", text)).set(parts[0], "metadata.labels.a", "v"+text[7:])
	}
	for _, before := range []*world{loadFleet(t), with("PLANTED1")} {
		p := Compare(before.captured(), with("PLANTED2").captured(), options)
		if len(p.Changes) == 0 {
			t.Errorf("%s: no change", field)
		}
		text, _ := json.Marshal(p)
		leaked = leaked || strings.Contains(string(text), "PLANTED") || strings.Contains(string(text), "UExBTlRF")
	}
	return leaked
}

func TestNoMarkedSecretIsEverShown(t *testing.T) {
	for _, field := range []string{
		`Secret/token stringData.a PLANTED`,
		`Secret/token data.a PLANTED`,
		`Secret/token metadata.annotations.kubectl.kubernetes.io/last-applied-configuration PLANTED`,
		`Secret/token metadata.annotations.original '{"kind":"Secret","data":{"a":"PLANTED"}}'`,
		kubeadmConfig + `users [{name: a, passwd: PLANTED}]`,
		kubeadmConfig + `files [{path: /a, content: "kind: Secret\ndata:\n  a: PLANTED\n"}]`,
		kubeadmConfig + `preKubeadmCommands ["export HTTP_PROXY=http://a:PLANTED@proxy"]`,
		kubeadmConfig + `preKubeadmCommands ["login --password PLANTED"]`,
		`OtherCluster/other spec.manifests [{kind: Secret, data: {a: PLANTED}}]`,
		`EKSConfig/eks-group spec.dockerConfigJson PLANTED`,
		`OtherCluster/other spec.proxy http://PLANTED@proxy:3128`,
		`OtherCluster/other spec.proxy http://PLANTED:@proxy:3128`,
		`OtherCluster/other spec.proxy 'http://me:a/b?PLANTED@c@proxy:3128'`,
		`OtherCluster/other spec.proxy me:PLANTED@proxy:3128`,
		`OtherCluster/other spec.image https://bucket.example.com/disk.raw?sig=PLANTED`,
		`OtherCluster/other spec.tokens [PLANTED]`,
		`OtherCluster/other spec.password {value: PLANTED}`,
		`OtherCluster/other metadata.annotations.example.com/api-key PLANTED`,
	} {
		if leaks(t, field, Options{ShowText: true}) {
			t.Errorf("%s is shown", field)
		}
	}
}

func TestFreeTextIsShownOnlyOnRequest(t *testing.T) {
	for _, field := range []string{
		kubeadmConfig + `files [{path: /a, content: PLANTED}]`,
		kubeadmConfig + `preKubeadmCommands ["curl -u me:PLANTED example.com"]`,
		kubeadmConfig + `bootCommands [PLANTED]`,
		`EKSConfig/eks-group spec.boostrapCommandOverride PLANTED`,
		`OtherCluster/other spec.metadata.user_data PLANTED`,
		`OtherCluster/other spec.helm.values.db PLANTED`,
		`OtherCluster/other spec.valuesTemplate 'db: PLANTED'`,
		`OtherCluster/other spec.env [{name: DB, value: PLANTED}]`,
		`OtherCluster/other spec.notes "first\nPLANTED"`,
		`OtherCluster/other data.db PLANTED`,
		`OtherCluster/other spec.helm.values.labels.db PLANTED`,
	} {
		if leaks(t, field, Options{}) || !leaks(t, field, Options{ShowText: true}) {
			t.Errorf("%s must be shown with ShowText, and not without", field)
		}
	}
}

func TestSettingsAreShown(t *testing.T) {
	for _, field := range []string{
		kubeadmConfig + `clusterConfiguration.apiServer.extraArgs [{name: v, value: PLANTED}]`,
		`OtherCluster/other spec.image example.com:5000/a:PLANTED@sha256:0a`,
		`OtherCluster/other spec.proxy http://PLANTED:3128`,
		`OtherCluster/other metadata.labels.env PLANTED`,
		`OtherCluster/other spec.selector.matchLabels.env PLANTED`,
		`OtherCluster/other spec.additionalTags.data PLANTED`,
		`OtherCluster/other spec.instanceMetadataOptions.httpTokens PLANTED`,
		`OtherCluster/other spec.matchExpressions [{key: a, values: [PLANTED]}]`,
	} {
		if !leaks(t, field, Options{}) {
			t.Errorf("%s is hidden", field)
		}
	}
}
