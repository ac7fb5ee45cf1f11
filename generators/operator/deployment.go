package operator

import (
	"cmp"
	"iter"
	"path"
	"slices"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// olmCertificates is where OLM mounts the certificate of a Deployment that serves a webhook.
const olmCertificates = "/tmp/k8s-webhook-server/serving-certs"

func podOf(deployment *krm.Object) *node.Node { return deployment.Spec().Get("template", "spec") }

func serviceAccountOf(deployment *krm.Object) string {
	pod := podOf(deployment)
	return cmp.Or(pod.Text("serviceAccountName"), pod.Text("serviceAccount"), "default")
}

// containers yields a pod's containers and init containers, with their paths in its Deployment.
func containers(pod *node.Node) iter.Seq2[node.Path, *node.Node] {
	return func(yield func(node.Path, *node.Node) bool) {
		for _, field := range []string{"containers", "initContainers"} {
			for i, container := range pod.Get(field).Items() {
				if !yield(node.At("spec.template.spec").Key(field).Index(i), container) {
					return
				}
			}
		}
	}
}

// deployment returns d's entry in the install strategy.
func (b *bundle) deployment(d *krm.Object) *node.Node {
	if first := b.deploymentNamed(d.Name); first != d {
		b.about(d).Errorf(node.At("metadata.name"), "a bundle installs into one namespace, and has a Deployment of this name%s", b.Where(first.Node))
	}
	if podOf(d).Get("containers").Item(0) == nil {
		b.about(d).Errorf(node.At("spec.template.spec.containers"), "a Deployment needs a container")
	}
	if ownAnnotations(d) != nil {
		b.about(d).Warnf(node.At("metadata.annotations"), "OLM cannot carry a Deployment's own annotations: move those that matter to its pod template")
	}
	copied := clean(d, "")
	copied.Spec().Get("template", "metadata").Delete("creationTimestamp")
	b.removeCertificates(d, podOf(copied))
	for _, container := range containers(podOf(copied)) {
		for _, variable := range container.Get("env").Items() {
			if variable.Text("name") == "WATCH_NAMESPACE" {
				variable.Delete("value")
				variable.Set("valueFrom", node.Map().Set("fieldRef", node.Map().Str("fieldPath", "metadata.annotations['olm.targetNamespaces']")))
			}
		}
	}
	return node.Map().Str("name", d.Name).Set("label", copied.Node.Get("metadata", "labels")).Set("spec", copied.Spec())
}

func (b *bundle) deploymentNamed(name string) *krm.Object {
	if i := slices.IndexFunc(b.deployments, func(d *krm.Object) bool { return d.Name == name }); i >= 0 {
		return b.deployments[i]
	}
	return nil
}

// removeCertificates takes cert-manager's volumes out of a copy of d's pod,
// which would otherwise wait for ever for Secrets that nothing issues.
func (b *bundle) removeCertificates(d *krm.Object, pod *node.Node) {
	atOLMPath := func(mount *node.Node) bool { return path.Clean(mount.Text("mountPath")) == olmCertificates }
	replaced := map[string]bool{}
	if b.servers[d] {
		for _, container := range containers(pod) {
			for _, mount := range container.Get("volumeMounts").Items() {
				replaced[mount.Text("name")] = replaced[mount.Text("name")] || atOLMPath(mount)
			}
		}
	}
	removed := map[string]bool{}
	removeItems(pod, "volumes", func(_ int, volume *node.Node) bool {
		name, secret := volume.Text("name"), volume.Text("secret", "secretName")
		removed[name] = b.certificates[secret] || secret != "" && replaced[name]
		if projected := volume.Get("projected"); projected.Get("sources").Len() > 0 {
			removeItems(projected, "sources", func(_ int, source *node.Node) bool { return b.certificates[source.Text("secret", "name")] })
			removed[name] = projected.Get("sources") == nil
		}
		return removed[name]
	})
	for at, container := range containers(pod) {
		removeItems(container, "volumeMounts", func(i int, mount *node.Node) bool {
			gone := removed[mount.Text("name")]
			if gone && (!b.servers[d] || !atOLMPath(mount)) {
				b.about(d).Warnf(at.Key("volumeMounts").Index(i), "cert-manager's volume is removed, so %s will be empty: "+
					"OLM mounts a certificate at %s, and only for a webhook", mount.Text("mountPath"), olmCertificates)
			}
			return gone
		})
	}
}

// removeItems removes items from the list under key, and the list if none is left.
func removeItems(parent *node.Node, key string, remove func(int, *node.Node) bool) {
	kept := node.List()
	for i, item := range parent.Get(key).Items() {
		if !remove(i, item) {
			kept.Append(item)
		}
	}
	replace(parent, key, kept)
}
