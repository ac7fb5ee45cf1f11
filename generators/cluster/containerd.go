package cluster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

const (
	containerdConfig = "/etc/containerd/config.toml"
	containerdHosts  = "/etc/containerd/certs.d/"
)

// configureContainerd gives the containerd of a node's image the proxy, the mirrors and the registries' credentials.
func (b *builder) configureContainerd(setup *nodeSetup) {
	commands := len(setup.commands)
	if environment := b.proxyEnvironment(); environment != nil {
		setup.addFile("/etc/systemd/system/containerd.service.d/http-proxy.conf",
			"[Service]\nEnvironment="+strings.Join(assignments(environment), "\nEnvironment=")+"\n")
		setup.commands = append(setup.commands, "systemctl daemon-reload")
	}
	b.addContainerdMirrors(setup)
	// The image names a pause image of its own, which the mirror need not hold.
	if repository := b.images.Repository(kubernetesRegistry); repository != kubernetesRegistry {
		setup.commands = append(setup.commands, fmt.Sprintf(
			`sed -i -E "s#^( *sandbox(_image)? *= *).*#\1'$(kubeadm config images list --image-repository %s --kubernetes-version %s | grep /pause:)'#" %s`,
			repository, setup.group.Version.Upstream(), containerdConfig))
	}
	b.addCertificateAuthorities(setup, containerdHosts)
	for _, registry := range b.spec.Registries {
		if registry.AuthSecret != "" {
			addContainerdAuth(setup, registry)
		}
	}
	if len(setup.commands) > commands {
		setup.commands = append(setup.commands, "systemctl restart containerd")
	}
}

func (b *builder) addContainerdMirrors(setup *nodeSetup) {
	for _, host := range b.mirroredHosts() {
		if endpoints := b.endpoints(host); len(endpoints) > 0 {
			setup.addFile(containerdHosts+host.name+"/hosts.toml", b.hostsTOML(endpoints))
		}
	}
}

// hostsTOML needs no escapes, since hosts and image paths hold nothing that is special in TOML.
func (b *builder) hostsTOML(endpoints []string) string {
	var text strings.Builder
	settings := func(endpoint string) {
		text.WriteString("capabilities = [\"pull\", \"resolve\"]\noverride_path = true\n")
		host := hostOf(strings.TrimPrefix(endpoint, "https://"))
		if slices.ContainsFunc(b.spec.Registries, func(r v1alpha1.Registry) bool { return r.Host == host && r.TLSSecret != "" }) {
			fmt.Fprintf(&text, "ca = %q\n", certificateAuthority(containerdHosts, host))
		}
	}
	// containerd falls back to the server, which is the registry itself unless it is named.
	if b.images.Airgap() {
		fmt.Fprintf(&text, "server = %q\n", endpoints[len(endpoints)-1])
		settings(endpoints[len(endpoints)-1])
	}
	for _, endpoint := range endpoints {
		fmt.Fprintf(&text, "[host.%q]\n", endpoint)
		settings(endpoint)
	}
	return text.String()
}

func addContainerdAuth(setup *nodeSetup, registry v1alpha1.Registry) {
	host, auth := registry.Host, setup.basicAuth(registry)
	if host == "docker.io" {
		host = "registry-1.docker.io"
	}
	// Version 3 of the configuration has the registries under another plugin.
	setup.commands = append(setup.commands, fmt.Sprintf(
		`chmod 600 %[1]s && printf '\n[plugins."io.containerd.%%s".registry.configs."%[2]s".auth]\nauth = "%%s"\n' `+
			`"$(grep -q '^version *= *[3-9]' %[1]s && echo cri.v1.images || echo grpc.v1.cri)" %[3]s >> %[1]s`,
		containerdConfig, host, auth))
}
