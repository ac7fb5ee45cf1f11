package cluster

import (
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

type metal3 struct{ *v1alpha1.Metal3 }

func (metal3) traits() infrastructureTraits {
	return infrastructureTraits{bareMetal: true, regionless: true, honours: []string{
		"controlPlane.endpoint", "machine.image", "machine.images", "machine.imageChecksum", "machine.hostSelector", "machine.interfaces",
	}}
}

func (m metal3) resolve(c *cluster) {
	c.requireEndpoint()
	m.validateAddressPools(c)
	for _, g := range c.groups {
		c.requireImage(g, "", "the URL of a disk image")
		switch image := g.image(""); {
		case image.Image == "":
		case !isDownload(image.Image):
			c.Errorf(c.First(g.at("machine.images"), g.at("machine.image")), "the image must be an http:// or https:// URL, without a user name or password")
		case image.Checksum != "":
		case image.Image == g.Machine.Image:
			c.requireField(g, "machine.imageChecksum", "the image's SHA-256, or the URL of a file that holds it")
		default:
			c.missing(g.at("machine.images"), "the entry for %s needs a checksum on metal3", g.Version)
		}
		for key, value := range g.Machine.HostSelector {
			if problem := krm.LabelProblem(key, value); problem != "" {
				c.Errorf(g.atKey("machine.hostSelector", key), "%s", problem)
			}
		}
		m.validateInterfaces(c, g)
	}
}

func (m metal3) cluster(b *builder) *krm.Object {
	for _, key := range slices.Sorted(maps.Keys(m.AddressPools)) {
		m.addIPPool(b, key)
	}
	return b.add(b.contract.apiVersion(infrastructureGroup), "Metal3Cluster", b.Name).Set("spec", node.Map().
		Set("controlPlaneEndpoint", b.endpointNode()).Bool(b.contract.metal3CloudProvider, b.contract.metal3NoCloudProvider))
}

func (m metal3) machineTemplate(b *builder, g *group) *krm.Object {
	apiVersion, image := b.contract.apiVersion(infrastructureGroup), g.image("")
	// These keys give the host the name of its Machine.
	names := node.ListOf([]string{"name", "local-hostname", "local_hostname"}, func(key string) *node.Node {
		return node.Map().Str("key", key).Str("object", "machine")
	})
	data := put(node.Map().Str("clusterName", b.Name), "metaData.objectNames", names).Set("networkData", m.networkData(b, g))
	dataTemplate := b.addHashed(g, apiVersion, "Metal3DataTemplate", "", data)

	spec := node.Map().Set("image", node.Map().Str("url", image.Image).Str("checksum", image.Checksum).
		Str("checksumType", checksumType(image.Checksum)).Str(b.contract.metal3DiskFormat, diskFormat(image.Image)))
	put(spec, "hostSelector.matchLabels", node.StrMap(g.Machine.HostSelector))
	put(spec, "dataTemplate.name", node.Str(dataTemplate.Name))
	return b.addMachineTemplate(g, apiVersion, "Metal3MachineTemplate", spec)
}

func isDownload(address string) bool {
	parsed, err := url.ParseRequestURI(address)
	return err == nil && parsed.User == nil && (parsed.Scheme == "http" || parsed.Scheme == "https")
}

// checksumType goes by the length of a checksum, or by the name of its file.
func checksumType(checksum string) string {
	isURL, file := strings.Contains(checksum, "/"), strings.ToLower(path.Base(checksum))
	switch {
	case isURL && strings.Contains(file, "sha512"), !isURL && len(checksum) == 128:
		return "sha512"
	case isURL && strings.Contains(file, "md5"), !isURL && len(checksum) == 32:
		return "md5"
	}
	return "sha256"
}

// diskFormat returns "" unless the image's name tells.
func diskFormat(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		switch extension := path.Ext(parsed.Path); extension {
		case ".raw", ".qcow2", ".vdi", ".vmdk":
			return extension[1:]
		}
	}
	return ""
}

// prepare sets the label by which the provider finds a node, to give it its provider id.
func (metal3) prepare(_ *builder, _ *group, setup *nodeSetup) {
	setup.name = "{{ ds.meta_data.name }}"
	setup.labels["metal3.io/uuid"] = "{{ ds.meta_data.uuid }}"
}

func (metal3) cloudController(*builder) *chart { return nil }

func (m metal3) direct(*cluster) []string {
	var networks []string
	for _, key := range slices.Sorted(maps.Keys(m.AddressPools)) {
		networks = append(networks, m.AddressPools[key].CIDR.String())
	}
	return networks
}
