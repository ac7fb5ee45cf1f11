package operator

import (
	"cmp"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// csv lays the intent over the base, and the manifests over both.
func (b *bundle) csv(access access) *krm.Object {
	// OLM replaces the namespace, and this is the one that its tools write.
	const namespace = "placeholder"
	csv := krm.New(olmGroup+"/v1alpha1", csvKind, namespace, b.csvName())
	if b.base != nil {
		b.checkBase()
		csv = clean(b.base, namespace)
		csv.Rename(b.csvName())
	}
	b.annotate(csv)

	spec := csv.Node.Ensure("spec")
	b.describe(spec)
	spec.Str("version", b.spec.Version).Str("replaces", b.spec.Replaces).Set("skips", node.Strs(b.spec.Skips...)).
		Set("installModes", node.ListOf(installModes(), func(mode string) *node.Node {
			return node.Map().Str("type", mode).Bool("supported", b.supports(mode))
		}))
	replace(spec.Ensure("customresourcedefinitions"), "owned", b.ownedCRDs())
	replace(spec, "webhookdefinitions", node.List(b.definitions...))
	replace(spec, "relatedImages", b.relatedImages())
	spec.Set("install", node.Map().Str("strategy", "deployment").Set("spec", node.Map().
		Set("deployments", node.ListOf(b.deployments, b.deployment)).
		Set("permissions", access.permissions).
		Set("clusterPermissions", access.clusterPermissions)))
	return csv
}

// replace sets key, or removes it if value is empty.
func replace(parent *node.Node, key string, value *node.Node) {
	if value.Len() == 0 {
		parent.Delete(key)
	}
	parent.Set(key, value.OrNil())
}

// checkBase checks what the bundle inherits.
func (b *bundle) checkBase() {
	inherited := func(own, base string) string {
		if own != "" {
			return ""
		}
		return base
	}
	base := b.baseSpec()
	u := upgrades{
		replaces:       inherited(b.spec.Replaces, base.Text("replaces")),
		minKubeVersion: inherited(b.spec.MinKubeVersion, base.Text("minKubeVersion")),
	}
	if len(b.spec.Skips) == 0 {
		for _, skipped := range base.Get("skips").Items() {
			u.skips = append(u.skips, skipped.Text())
		}
	}
	b.checkUpgrades(b.about(b.base), u)
}

func (b *bundle) describe(spec *node.Node) {
	link := func(l v1alpha1.OperatorLink) *node.Node { return node.Map().Str("name", l.Name).Str("url", l.URL) }
	spec.Str("displayName", cmp.Or(b.spec.DisplayName, spec.Text("displayName"), b.packageName)).
		Str("description", b.spec.Description).
		Str("maturity", b.spec.Maturity).
		Str("minKubeVersion", strings.TrimPrefix(cmp.Or(b.spec.MinKubeVersion, spec.Text("minKubeVersion")), "v")).
		Set("keywords", node.Strs(b.spec.Keywords...)).
		Set("links", node.ListOf(b.spec.Links, link)).
		Set("maintainers", node.ListOf(b.spec.Maintainers, func(m v1alpha1.OperatorMaintainer) *node.Node {
			return node.Map().Str("name", m.Name).Str("email", m.Email)
		}))
	if provider := b.spec.Provider; provider != nil {
		spec.Set("provider", link(*provider))
	}
	if icon := b.spec.Icon; icon != nil {
		data := strings.Join(strings.Fields(icon.Base64Data), "")
		spec.Set("icon", node.List(node.Map().Str("base64data", data).Str("mediatype", icon.MediaType)))
	}
}

func servedVersions(crd *krm.Object) []*node.Node {
	var served []*node.Node
	for _, version := range crd.Spec().Get("versions").Items() {
		if version.Get("served").IsTrue() {
			served = append(served, version)
		}
	}
	return served
}

// ownedCRDs has an entry for each served version: the base's, or one from the CRD's own description.
func (b *bundle) ownedCRDs() *node.Node {
	described := map[[2]string]*node.Node{}
	inBase := b.baseSpec().Get("customresourcedefinitions", "owned")
	for _, entry := range inBase.Items() {
		described[[2]string{entry.Text("name"), entry.Text("version")}] = entry
	}
	owned := node.List()
	for _, crd := range b.crds {
		kind := definedBy(crd).Kind
		for _, version := range servedVersions(crd) {
			key := [2]string{crd.Name, version.Text("name")}
			entry := described[key].Clone()
			if entry == nil {
				entry = node.Map().Str("name", crd.Name).Str("version", key[1]).Str("displayName", kind).
					Str("description", version.Text("schema", "openAPIV3Schema", "description"))
			}
			owned.Append(entry.Str("kind", kind))
			delete(described, key)
		}
	}
	for i, entry := range inBase.Items() {
		if described[[2]string{entry.Text("name"), entry.Text("version")}] != nil {
			b.about(b.base).Warnf(node.At("spec.customresourcedefinitions.owned").Index(i),
				"is left out, because no CRD among the manifests serves %s at %s", entry.Text("name"), entry.Text("version"))
		}
	}
	return owned
}
