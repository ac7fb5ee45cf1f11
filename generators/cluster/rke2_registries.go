package cluster

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// registries returns the provider's settings for RKE2's registries.yaml, or nil if it needs none or the node writes that file.
func (d rke2) registries(b *builder, setup *nodeSetup) *node.Node {
	settings := node.Map().Set("mirrors", d.mirrors(b))
	// Of several registries, the provider would keep one, at random.
	if len(b.spec.Registries) > 1 {
		d.writeRegistries(b, setup, settings)
		return nil
	}
	// The provider looks for these Secrets in no namespace unless it is told one.
	secret := func(name string) *node.Node {
		if name == "" {
			return nil
		}
		return node.Map().Str("name", name).Str("namespace", b.Namespace)
	}
	for _, registry := range b.spec.Registries {
		config := put(node.Map().Set("authSecret", secret(registry.AuthSecret)), "tls.tlsConfigSecret", secret(registry.TLSSecret))
		settings.Ensure("configs").Set(registry.Host, config)
	}
	return settings.OrNil()
}

// writeRegistries has the node put registries.yaml together from the registries' Secrets and the other settings.
func (rke2) writeRegistries(b *builder, setup *nodeSetup, settings *node.Node) {
	const file, rest, certificates = "/etc/rancher/rke2/registries.yaml", "/etc/rancher/rke2/mirrors.yaml", "/etc/rancher/rke2/tls"
	b.addCertificateAuthorities(setup, certificates)
	var entries, words []string
	for _, registry := range b.spec.Registries {
		config := node.Map()
		if registry.AuthSecret != "" {
			put(config, "auth.auth", node.Str("%s"))
			words = append(words, setup.basicAuth(registry))
		}
		if registry.TLSSecret != "" {
			put(config, "tls.ca_file", node.Str(certificateAuthority(certificates, registry.Host)))
		}
		entries = append(entries, fmt.Sprintf(`  %q: %s\n`, registry.Host, config.AppendJSON(nil)))
	}
	setup.addPrivateFile(file, `configs:\n`+strings.Join(entries, ""), words)
	if settings.Len() > 0 {
		setup.addFile(rest, string(settings.Encode()))
		setup.commands = append(setup.commands, "cat "+rest+" >> "+file)
	}
}

func (rke2) mirrors(b *builder) *node.Node {
	mirrors := node.Map()
	for _, host := range b.mirroredHosts() {
		// A host's rewrites apply in no fixed order, and to all of its endpoints, so they suit a single mirror only.
		if len(host.mirrors) > 1 {
			mirrors.Set(host.name, node.Map().Set("endpoint", node.Strs(b.endpoints(host)...)).OrNil())
			continue
		}
		mirror := host.mirrors[0]
		entry := node.Map().Set("endpoint", node.Strs("https://"+hostOf(mirror.To)))
		if from, to := strings.TrimPrefix(pathOf(mirror.From), "/"), strings.TrimPrefix(pathOf(mirror.To), "/"); from != to {
			entry.Set("rewrite", pathRewrite(from, to))
		}
		mirrors.Set(host.name, entry)
	}
	return mirrors.OrNil()
}

// pathRewrite replaces the start of a repository's path. Either side may be empty.
func pathRewrite(from, to string) *node.Node {
	switch {
	case from == "":
		return node.Map().Str("^(.*)$", to+"/$1")
	case to == "":
		return node.Map().Str("^"+regexp.QuoteMeta(from)+"/(.*)$", "$1")
	}
	return node.Map().Str("^"+regexp.QuoteMeta(from)+"(/.*)?$", to+"$1")
}
