package providers

import (
	"encoding/base64"
	"encoding/json"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/transformers/image"
)

const (
	// maxConfigMapData is the API server's limit on a ConfigMap's values, with binary ones decoded.
	maxConfigMapData = 1 << 20
	// maxAnnotations limits client-side apply, which copies the whole object into an annotation.
	maxAnnotations = 256 << 10
	// metadataAllowance is room for the ConfigMap's own metadata, and what deployers add to it.
	metadataAllowance = 4 << 10
)

// configMaps returns each provider's ConfigMaps, in the order of its releases.
func (b *bundle) configMaps(injected v1alpha1.ReleaseSpec, images *image.Ledger) map[*provider][]*krm.Object {
	room := maxAnnotations - metadataAllowance
	for key, value := range injected.Labels {
		room -= 2 * (len(key) + len(value))
	}
	type job struct {
		provider   *provider
		release    *release
		components string
	}
	var jobs []job
	for _, p := range b.providers {
		for _, r := range p.releases {
			jobs = append(jobs, job{p, r, images.Manifests(r.path, r.components, p.variables)})
		}
	}
	byProvider := map[*provider][]*krm.Object{}
	for i, o := range parallel.Map(jobs, func(j job) *krm.Object { return j.provider.configMap(j.release, j.components, room) }) {
		images.Searched(o.Node.Text("data", "components"), o.Node.Text("binaryData", "components"))
		byProvider[jobs[i].provider] = append(byProvider[jobs[i].provider], o)
	}
	return byProvider
}

// configMap compresses components unless they fit in room as JSON, and no template engine would touch them.
func (p *provider) configMap(r *release, components string, room int) *krm.Object {
	name := strings.ToLower(string(r.version))
	if p.sharesNamespace {
		name = p.id.Label() + "-" + name
	}
	o := krm.New("v1", "ConfigMap", p.Namespace, name).
		SetLabel(clusterctl.ComponentsLabel, p.Label).
		SetLabel(clusterctl.VersionLabel, string(r.version))
	data := node.Map()
	room -= len(asJSON(r.metadata))
	if len(components) <= room && len(asJSON(components)) <= room &&
		!strings.Contains(components, "{{") && !strings.Contains(components, erasedByHelm) {
		if strings.Contains(components, "${") || strings.Contains(components, "$$") {
			o.SetAnnotation("kustomize.toolkit.fluxcd.io/substitute", "disabled")
		}
		return o.Set("data", data.Str("components", components).Str("metadata", r.metadata))
	}

	compressed := clusterctl.Compress(components)
	encoded := base64.StdEncoding.EncodeToString(compressed)
	if size := len(compressed) + len(r.metadata); size > maxConfigMapData {
		p.bundle.Errorf(r.path, "%s %s takes %d bytes even when compressed, and a ConfigMap holds at most 1 MiB (%d)",
			p.id.Label(), r.version, size, maxConfigMapData)
	} else if len(encoded) > room {
		o.SetAnnotation(krm.ArgoSyncOptions, "ServerSideApply=true")
		p.bundle.Warnf(r.path, "%s %s is over client-side apply's 256 KiB even when compressed: use kubectl apply --server-side",
			p.id.Label(), r.version)
	}
	return o.SetAnnotation(clusterctl.CompressedAnnotation, "true").
		Set("data", data.Str("metadata", r.metadata)).
		Set("binaryData", node.Map().Str("components", encoded))
}

// asJSON returns text as kubectl and Helm store it.
func asJSON(text string) string {
	encoded, _ := json.Marshal(text) // A string always encodes.
	return string(encoded)
}
