package quickcreate

import (
	"slices"
	"strings"

	api "github.com/clusterloom/clusterloom/api/quickcreate"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

func annotation(key string) node.Path { return node.At("metadata.annotations").Key(key) }

// conversion builds a WorkloadCluster's spec. Its paths lead into the quick-create as written.
type conversion struct{ *generators.Intent }

func (c conversion) written(path node.Path) *node.Node {
	if value := c.Root().Lookup(path); !value.IsNull() {
		return value
	}
	return nil
}

// standIn adds value to target, as the stand-in for the field at origin. It returns target.
func (c conversion) standIn(target *node.Node, key string, value *node.Node, origin node.Path) *node.Node {
	if value == nil {
		return target
	}
	writtenKey, written, _ := c.Root().Follow(origin)
	return target.Add(node.Str(key).From(writtenKey), value.From(written))
}

// carry copies the field at origin, if it is set, to a key of target. It returns target.
func (c conversion) carry(target *node.Node, key string, origin node.Path) *node.Node {
	return c.standIn(target, key, c.written(origin).Clone(), origin)
}

// split returns the parts of the text at origin as a list, or nil for none.
func (c conversion) split(origin node.Path, separator string) *node.Node {
	written, parts := c.written(origin), node.List()
	for part := range strings.SplitSeq(written.Text(), separator) {
		if part = strings.TrimSpace(part); part != "" {
			parts.Append(node.Str(part).From(written))
		}
	}
	return parts.OrNil()
}

func (c conversion) warnOfUnknownAnnotations() {
	known := []string{api.EndpointAnnotation, api.ServiceSubnetAnnotation, api.CredentialsAnnotation}
	for key := range c.Annotations {
		if strings.HasPrefix(key, "clusterloom.dev/") && !slices.Contains(known, key) {
			c.Warnf(annotation(key), "this annotation has no effect on a quick-create%s", suggest.DidYouMean(key, known))
		}
	}
}

// placement starts a spec with what both kinds hold in their section, spec.oci or spec.oke.
func (c conversion) placement(distribution string, section node.Path, network api.Network, networkPath node.Path) *node.Node {
	oci := node.Map()
	c.carry(oci, "region", section.Key("region"))
	c.carry(oci, "compartment", section.Key("compartment"))
	c.carry(oci, "identityRef", node.At("spec.identityRef"))
	c.carry(oci, "serviceSubnet", annotation(api.ServiceSubnetAnnotation))
	c.carry(oci, "cloudCredentials", annotation(api.CredentialsAnnotation))
	c.vcn(oci, network, networkPath)

	spec := node.Map().Str("distribution", distribution)
	c.standIn(spec, "infrastructure", c.standIn(node.Map(), "oci", oci, section), section)
	ranges := node.At("spec.kubernetes.clusterNetwork")
	converted := c.carry(c.carry(node.Map(), "podCIDR", ranges.Key("podCIDR")), "serviceCIDR", ranges.Key("serviceCIDR"))
	return c.standIn(spec, "network", converted, ranges)
}

// vcn adds an existing network to oci. Without one, a WorkloadCluster creates its own.
func (c conversion) vcn(oci *node.Node, network api.Network, path node.Path) {
	endpoint := c.written(annotation(api.EndpointAnnotation))
	existing := network.VCN != "" || len(network.Subnets) > 0
	switch {
	case network.CreateVCN && existing:
		c.Errorf(path.Key("createVCN"), "cannot be true beside vcn or subnets: either create a VCN or name an existing one")
	case network.CreateVCN && endpoint != nil && !strings.EqualFold(endpoint.Value, "public"):
		c.Errorf(annotation(api.EndpointAnnotation), "a created VCN has a public endpoint: for a private one, name an existing VCN")
	case !network.CreateVCN && !existing:
		c.Errorf(path, "set createVCN: true, or name an existing vcn and its subnets")
	case existing:
		subnets := c.written(path.Key("subnets")).Clone()
		for i, subnet := range network.Subnets {
			if subnet.Role == "control-plane-endpoint" {
				c.carry(subnets.Item(i), "type", annotation(api.EndpointAnnotation))
			}
		}
		c.carry(oci, "vcn", path.Key("vcn"))
		c.standIn(oci, "subnets", subnets, path.Key("subnets"))
	}
}

// machines converts the machines at path, with what their section sets for all of them.
func (c conversion) machines(section, path node.Path) *node.Node {
	machine := node.Map()
	c.carry(machine, "type", path.Key("shape"))
	c.carry(machine, "image", section.Key("imageId"))
	c.carry(machine, "cpus", path.Key("ocpus"))
	c.carry(machine, "memoryGiB", path.Key("memoryGbs"))
	c.carry(machine, "diskGiB", path.Key("bootVolumeGbs"))

	settings := c.carry(node.Map(), "preCommands", section.Key("cloudInitScript"))
	c.standIn(settings, "sshKeys", c.split(section.Key("sshPublicKey"), "\n"), section.Key("sshPublicKey"))

	group := c.carry(node.Map(), "replicas", path.Key("replicas"))
	return c.standIn(c.standIn(group, "machine", machine, path), "node", settings, section)
}

// poolSet turns lists of named pools into a WorkloadCluster's map.
type poolSet struct {
	conversion
	pools *node.Node
	taken map[string]node.Path
}

// pools converts the list of pools under key in section.
func (c conversion) pools(section node.Path, key string, list []api.Pool) poolSet {
	set := poolSet{c, node.Map(), map[string]node.Path{}}
	for i, pool := range list {
		path := section.Key(key).Index(i)
		set.add(pool.Name, c.machines(section, path), path)
	}
	return set
}

func (s poolSet) add(name string, pool *node.Node, origin node.Path) {
	if first, taken := s.taken[name]; taken {
		s.Errorf(origin.Key("name"), "%s already makes a pool named %q: rename one of them", first, name)
		return
	}
	s.taken[name] = origin
	s.standIn(s.pools, name, pool, origin.Key("name"))
}
