package cluster

import (
	"github.com/clusterloom/clusterloom/internal/node"
)

// The protocols of security rules, as OCI numbers them.
const (
	anyProtocol = "all"
	icmp        = "1"
	tcp         = "6"
)

// securityRule admits traffic from or to a range.
type securityRule struct {
	description, protocol, peer string
	firstPort, lastPort         int
}

// securityRules admits only the API server and HTTP from outside. Inside the
// VCN all is open, since network plugins and Services use ports of their own choosing.
func (c *cluster) securityRules(role string) (ingress, egress []securityRule) {
	pathDiscovery := securityRule{description: "Path MTU discovery", protocol: icmp, peer: anywhere}
	insideVCN := securityRule{description: "Inside the VCN", protocol: anyProtocol, peer: vcnRange}
	outbound := []securityRule{{description: "Outbound", protocol: anyProtocol, peer: anywhere}}
	port := func(description, peer string, port int) securityRule {
		return securityRule{description, tcp, peer, port, port}
	}
	switch {
	case role == endpointSubnet && c.dist.hosted:
		return []securityRule{port("Kubernetes API", anywhere, apiServerPort), port("Node registration", vcnRange, 12250), pathDiscovery}, outbound
	case role == endpointSubnet:
		machines, _ := newSubnet(controlPlaneSubnet)
		return []securityRule{port("Kubernetes API", anywhere, apiServerPort), pathDiscovery},
			[]securityRule{port("Kubernetes API", machines, apiServerPort)}
	case role == serviceSubnet:
		return []securityRule{port("HTTP", anywhere, 80), port("HTTPS", anywhere, 443), pathDiscovery},
			[]securityRule{{"Node ports", tcp, vcnRange, 30000, 32767}, port("Health checks", vcnRange, 10256)}
	}
	return []securityRule{insideVCN, pathDiscovery}, outbound
}

func securityRuleList(wrapper, peerField string, rules []securityRule) *node.Node {
	return node.ListOf(rules, func(r securityRule) *node.Node {
		// The provider would write isStateless into the list, which would then differ from git for good.
		rule := node.Map().Str("description", r.description).Str("protocol", r.protocol).
			Str(peerField, r.peer).Str(peerField+"Type", "CIDR_BLOCK").Bool("isStateless", false)
		if r.protocol == icmp {
			rule.Set("icmpOptions", node.Map().Int("type", 3).Int("code", 4))
		}
		if r.firstPort != 0 {
			put(rule, "tcpOptions.destinationPortRange", node.Map().Int("min", r.firstPort).Int("max", r.lastPort))
		}
		return node.Map().Set(wrapper, rule)
	})
}
