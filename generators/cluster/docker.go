package cluster

import (
	"cmp"
	"fmt"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

type docker struct{}

func (docker) traits() infrastructureTraits {
	return infrastructureTraits{
		regionless: true, imitatesCloudInit: true,
		apiServerNames: []string{"localhost", "127.0.0.1", "0.0.0.0", "host.docker.internal"},
		honours:        []string{"machine.image", "machine.images", "zones"},
	}
}

func (docker) resolve(c *cluster) {
	for _, g := range c.groups {
		c.refuseIn(g, "a Docker node runs no SSH server", "node.sshKeys", "node.sshUser")
		c.warnOfShadowedImage(g, "")
	}
}

// backend returns a spec with the given settings where the contract's kinds have them.
func (docker) backend(b *builder, settings *node.Node) *node.Node {
	if b.contract.dockerBackend == "" {
		return settings
	}
	return put(node.Map(), b.contract.dockerBackend, settings)
}

func (d docker) cluster(b *builder) *krm.Object {
	const repository = "docker.io/kindest"
	balancer := node.Map()
	b.images.CannotSee("the Docker provider's " + repository + "/haproxy image")
	if mirrored := b.images.Repository(repository); mirrored != repository {
		balancer.Str("imageRepository", mirrored)
	}
	if port := b.dist.joinPort; port != 0 {
		config := b.add("v1", "ConfigMap", b.Name+"-load-balancer").Keep().Set("data", node.Map().Str("value", fmt.Sprintf(haproxyTemplate, port)))
		put(balancer, "customHAProxyConfigTemplateRef.name", node.Str(config.Name))
	}
	return b.add(b.contract.apiVersion(infrastructureGroup), b.contract.dockerKind+"Cluster", b.Name).
		Set("spec", d.backend(b, node.Map().Set("loadBalancer", balancer.OrNil())))
}

// haproxyTemplate is for the provider to fill in. It checks servers by
// connecting only, so that the API server need not admit anonymous requests.
const haproxyTemplate = `global
  maxconn 4096

defaults
  mode tcp
  timeout connect 5s
  timeout client 1h
  timeout server 1h

listen api
  bind *:{{ .FrontendControlPlanePort }}
{{- range $name, $server := .BackendServers }}
  server {{ $name }} {{ JoinHostPort $server.Address $.BackendControlPlanePort }} check
{{- end }}

listen registration
  bind *:%[1]d
{{- range $name, $server := .BackendServers }}
  server {{ $name }} {{ JoinHostPort $server.Address "%[1]d" }} check
{{- end }}
`

func (d docker) machineTemplate(b *builder, g *group) *krm.Object {
	image := b.images.Image(g.at("machine.image"), cmp.Or(g.image("").Image, "kindest/node:"+g.Version.Upstream()))
	settings := node.Map().Str("customImage", image)
	if b.dist.ownImage {
		// The distribution is not in the image, and takes longer to download than the provider waits.
		settings.Str("bootstrapTimeout", "15m0s")
	}
	return b.addMachineTemplate(g, b.contract.apiVersion(infrastructureGroup), b.contract.dockerKind+"MachineTemplate", d.backend(b, settings))
}

// prepare keeps the kubelet from evicting pods over the host's disk.
func (docker) prepare(_ *builder, _ *group, setup *nodeSetup) {
	setup.flags["eviction-hard"] = "nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%"
}

func (docker) cloudController(*builder) *chart { return nil }

// direct holds the range from which Docker numbers its networks.
func (docker) direct(*cluster) []string { return []string{"172.16.0.0/12"} }
