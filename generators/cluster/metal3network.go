package cluster

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strconv"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

func (m metal3) validateAddressPools(c *cluster) {
	at := func(key string) node.Path { return specPath("infrastructure.metal3.addressPools").Key(key) }
	var endpoint netip.Addr
	if e := c.spec.ControlPlane.Endpoint; e != nil {
		endpoint, _ = netip.ParseAddr(e.Host) // A name leaves it invalid, and so in no range.
	}
	keys := slices.Sorted(maps.Keys(m.AddressPools))
	slices.SortStableFunc(keys, func(a, b string) int { return m.AddressPools[a].Start.Compare(m.AddressPools[b].Start.Addr) })
	for i, key := range keys {
		pool := m.AddressPools[key]
		c.CheckName(at(key), key, krm.DNSLabel)
		if !pool.CIDR.IsValid() || !pool.Start.IsValid() || !pool.End.IsValid() {
			continue
		}
		c.checkOutsideCluster(at(key).Key("cidr"), "the network", pool.CIDR.Prefix)
		for field, address := range map[string]v1alpha1.Address{"start": pool.Start, "end": pool.End, "gateway": pool.Gateway} {
			if address.IsValid() && !pool.CIDR.Contains(address.Addr) {
				c.Errorf(at(key).Key(field), "%s is outside %s", address, pool.CIDR)
			}
		}
		switch {
		case pool.End.Less(pool.Start.Addr):
			c.Errorf(at(key).Key("end"), "%s comes before start, which is %s", pool.End, pool.Start)
		case handsOut(pool, endpoint):
			c.Errorf(at(key), "would hand out the control plane's endpoint, %s", endpoint)
		case handsOut(pool, pool.Gateway.Addr):
			c.Errorf(at(key), "would hand out its gateway, %s", pool.Gateway)
		case i > 0 && handsOut(m.AddressPools[keys[i-1]], pool.Start.Addr):
			c.Errorf(at(key), "overlaps the address pool %s", keys[i-1])
		}
	}
}

func handsOut(pool v1alpha1.AddressPool, address netip.Addr) bool {
	return !address.Less(pool.Start.Addr) && !pool.End.Less(address)
}

func (m metal3) validateInterfaces(c *cluster, g *group) {
	seen := make(map[string]bool, len(g.Machine.Interfaces))
	for i, link := range g.Machine.Interfaces {
		at := g.at("machine.interfaces").Index(i)
		if seen[linkID(link)] {
			c.Errorf(at, "%s is listed twice", linkID(link))
		}
		seen[linkID(link)] = true
		if link.VLAN > 4094 {
			c.Errorf(at.Key("vlan"), "must be at most 4094")
		}
		if link.MTU > 9000 {
			c.Errorf(at.Key("mtu"), "must be at most 9000")
		}
		if _, found := m.AddressPools[link.AddressPool]; !found && link.AddressPool != "" {
			c.Errorf(at.Key("addressPool"), "infrastructure.metal3.addressPools has no %q%s",
				link.AddressPool, suggest.DidYouMean(link.AddressPool, slices.Sorted(maps.Keys(m.AddressPools))))
		}
	}
}

func linkID(link v1alpha1.MachineInterface) string {
	if link.VLAN == 0 {
		return link.Name
	}
	return link.Name + "." + strconv.Itoa(link.VLAN)
}

func (m metal3) addIPPool(b *builder, key string) {
	pool, name := m.AddressPools[key], b.Name+"-"+key
	spec := node.Map().Str("clusterName", b.Name).Str("namePrefix", name).Int("prefix", pool.CIDR.Bits()).
		Set("pools", node.List(node.Map().Str("start", pool.Start.String()).Str("end", pool.End.String())))
	if pool.Gateway.IsValid() {
		spec.Str("gateway", pool.Gateway.String())
	}
	b.add("ipam.metal3.io/v1alpha1", "IPPool", name).Keep().Set("spec", spec)
}

// networkData returns nil if the group leaves its interfaces to the image.
func (m metal3) networkData(b *builder, g *group) *node.Node {
	// An interface must carry the largest packets of its VLANs.
	mtus := map[string]int{}
	vlans, networks := node.List(), node.Map()
	var dns []string
	link := func(id, name string, mtu int) *node.Node {
		return node.Map().Str("id", id).Set("macAddress", node.Map().Str("fromHostInterface", name)).Set("mtu", positive(mtu))
	}
	for _, entry := range g.Machine.Interfaces {
		id := linkID(entry)
		mtus[entry.Name] = max(mtus[entry.Name], cmp.Or(entry.MTU, 1500))
		if entry.VLAN != 0 {
			vlans.Append(link(id, entry.Name, entry.MTU).Int("vlanID", entry.VLAN).Str("vlanLink", entry.Name))
		}
		family, network := m.network(b, entry)
		networks.Set(family, cmp.Or(networks.Get(family), node.List()).Append(network))
		for _, server := range m.AddressPools[entry.AddressPool].DNS {
			if !slices.Contains(dns, server.String()) {
				dns = append(dns, server.String())
			}
		}
	}
	ethernets := node.ListOf(slices.Sorted(maps.Keys(mtus)), func(name string) *node.Node { return link(name, name, mtus[name]).Str("type", "phy") })
	data := node.Map().Set("links", node.Map().Set("ethernets", ethernets).Set("vlans", vlans.OrNil()).OrNil()).Set("networks", networks.OrNil())
	return put(data, "services.dns", node.Strs(dns...)).OrNil()
}

// network returns the addressing of one interface, and the list in which it belongs.
func (m metal3) network(b *builder, entry v1alpha1.MachineInterface) (family string, network *node.Node) {
	network = node.Map().Str("id", linkID(entry)).Str("link", linkID(entry))
	pool, static := m.AddressPools[entry.AddressPool]
	if !static {
		return "ipv4DHCP", network
	}
	family, anywhere := "ipv4", "0.0.0.0"
	if pool.Start.Is6() {
		family, anywhere = "ipv6", "::"
	}
	network.Str("ipAddressFromIPPool", b.Name+"-"+entry.AddressPool)
	if pool.Gateway.IsValid() {
		network.Set("routes", node.List(node.Map().Str("network", anywhere).Set("gateway", node.Map().Str("string", pool.Gateway.String()))))
	}
	return family, network
}
