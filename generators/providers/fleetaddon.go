package providers

import (
	"net/url"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// fleetAddonConfigName is the only name that the CRD allows.
const fleetAddonConfigName = "fleet-addon-config"

var fleetAddon = clusterctl.Provider{Type: "addon", Name: "rancher-fleet"}

func (b *bundle) checkFleetAddon() {
	addon, path := b.spec.FleetAddon, node.At("spec.fleetAddon")
	if addon == nil {
		return
	}
	for field, selector := range map[string]*v1alpha1.LabelSelector{"selector": addon.Selector, "namespaceSelector": addon.NamespaceSelector} {
		if selector != nil && b.Selector(path.Key(field), *selector).Empty() {
			b.Warnf(path.Key(field), "is empty, so every cluster is imported, whatever the other selector says: leave it out to import only labelled ones")
		}
	}
	if addon.AgentNamespace != "" {
		b.CheckName(path.Key("agentNamespace"), addon.AgentNamespace, krm.DNSLabel)
	}
	if naming := addon.Naming; naming != nil {
		b.CheckName(path.Key("naming"), naming.Prefix+"name"+naming.Suffix, krm.Subdomain)
	}
	if install := addon.Install; install != nil && install.FollowLatest == (install.Version != "") {
		b.Errorf(path.Key("install"), "needs either followLatest: true or version, and not both")
	}
	if server := addon.Server; server != nil {
		if server.InferLocal == (server.URL != "" || server.CAConfigMap != nil) {
			b.Errorf(path.Key("server"), "needs either inferLocal: true or url, and not both")
		} else if address, err := url.Parse(server.URL); server.URL != "" && (err != nil || address.Host == "" || address.User != nil) {
			b.Errorf(path.Field("server.url"), "must be an address such as https://management.example.com:6443, with no credentials")
		}
	}
}

func (b *bundle) fleetAddonConfig() *krm.Object {
	addon := b.spec.FleetAddon
	// The add-on takes a missing switch for false, and would then never carry a changed label over to Fleet.
	maintained := func() *node.Node { return node.Map().Bool("patchResource", true).Bool("setOwnerReferences", true) }
	cluster := maintained().
		Set("selector", importSelector(addon.Selector)).
		Set("namespaceSelector", importSelector(addon.NamespaceSelector)).
		Bool("applyClassGroup", true).
		Bool("hostNetwork", trueUnlessSet(addon.HostNetwork)).
		Str("agentNamespace", addon.AgentNamespace)
	if naming := addon.Naming; naming != nil {
		cluster.Set("naming", node.Map().Str("prefix", naming.Prefix).Str("suffix", naming.Suffix).OrNil())
	}
	config := node.Map()
	if server := addon.Server; server != nil {
		config.Set("server", node.Map().Flag("inferLocal", server.InferLocal).Set("custom",
			node.Map().Str("apiServerUrl", server.URL).Set("apiServerCaConfigRef", configMapReference(server.CAConfigMap)).OrNil()))
	}
	if gates := addon.FeatureGates; gates != nil {
		config.Set("featureGates", node.Map().
			Bool("experimentalHelmOps", trueUnlessSet(gates.HelmOps)).
			Bool("experimentalOciStorage", trueUnlessSet(gates.OCIStorage)).
			Set("configMap", node.Map().Set("ref", configMapReference(gates.ConfigMap)).OrNil()))
	}
	spec := node.Map().Set("cluster", cluster).Set("clusterClass", maintained()).Set("config", config.OrNil())
	if install := addon.Install; install != nil {
		spec.Set("install", node.Map().Flag("followLatest", install.FollowLatest).Str("version", install.Version))
	}
	// Its CRD arrives only when the add-on is installed.
	return krm.New("addons.cluster.x-k8s.io/v1alpha1", "FleetAddonConfig", "", fleetAddonConfigName).
		SetAnnotation(krm.ArgoSyncOptions, "SkipDryRunOnMissingResource=true").
		SetAnnotation("argocd.argoproj.io/sync-wave", "1").
		Set("spec", spec)
}

// importSelector is never empty by default, because the add-on imports what either of its selectors matches.
func importSelector(selector *v1alpha1.LabelSelector) *node.Node {
	if selector == nil {
		selector = &v1alpha1.LabelSelector{MatchLabels: map[string]string{v1alpha1.FleetImportLabel: "true"}}
	}
	return generators.SelectorNode(*selector)
}

func configMapReference(configMap *v1alpha1.FleetConfigMap) *node.Node {
	if configMap == nil {
		return nil
	}
	return node.Map().Str("apiVersion", "v1").Str("kind", "ConfigMap").Str("name", configMap.Name).Str("namespace", configMap.Namespace)
}

func trueUnlessSet(value *bool) bool { return value == nil || *value }
