package cluster

import (
	"cmp"
	"time"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

func (c *cluster) validateHealthCheck(g *group) {
	if timeout := g.HealthCheck.StartupTimeout; timeout != nil && timeout.Duration > 0 && timeout.Duration < 30*time.Second {
		c.Errorf(g.at("healthCheck.startupTimeout"), "must be at least 30s, or 0s for no limit")
	}
}

// checksHealth is false by default where a node may be unready through no fault of its own, or is costly to replace.
func (c *cluster) checksHealth(g *group) bool {
	if g.HealthCheck.Enabled != nil {
		return *g.HealthCheck.Enabled
	}
	return g.HealthCheck != v1alpha1.HealthCheck{} ||
		!c.infra.bareMetal && c.spec.Network.CNI != "none" && c.managesCloudController()
}

func (b *builder) addHealthCheck(g *group) {
	if !b.checksHealth(g) {
		return
	}
	spec := node.Map().Str("clusterName", b.Name).Set("selector", machineSelector(g))
	b.addTo(g, b.contract.apiVersion(coreGroup), "MachineHealthCheck", g.ObjectName).Set("spec", b.withChecks(spec, g))
}

func machineSelector(g *group) *node.Node {
	shares := g.shares()
	switch {
	case g.isControlPlane():
		return node.Map().Set("matchLabels", node.Map().Set("cluster.x-k8s.io/control-plane", node.Str("")))
	case len(shares) == 1:
		return node.Map().Set("matchLabels", node.Map().Str(deploymentNameLabel, shares[0].name))
	}
	names := node.ListOf(shares, func(s share) *node.Node { return node.Str(s.name) })
	return node.Map().Set("matchExpressions", node.List(node.Map().Str("key", deploymentNameLabel).Str("operator", "In").Set("values", names)))
}

// withChecks adds the fields that a MachineHealthCheck and a topology share to spec.
func (b *builder) withChecks(spec *node.Node, g *group) *node.Node {
	check, k := g.HealthCheck, b.contract
	startup := 20 * time.Minute
	if b.infra.bareMetal {
		startup = time.Hour
	}
	limit := v1alpha1.Amount{Value: 40, Percent: true}
	// Cluster API rounds a percentage down, so that a small group would never heal.
	if g.smallest()*limit.Value < 100 {
		limit = v1alpha1.Amount{Value: 1}
	}
	after := cmp.Or(check.UnhealthyAfter, &v1alpha1.Duration{Duration: 5 * time.Minute})
	put(spec, k.startupTimeout, cmp.Or(k.optionalTimeout(check.StartupTimeout), k.timeout(startup)))
	put(spec, k.unhealthyConditions, node.ListOf([]string{"False", "Unknown"}, func(status string) *node.Node {
		return node.Map().Str("type", "Ready").Str("status", status).Set(k.conditionTimeout, k.optionalTimeout(after))
	}))
	return put(spec, k.maxUnhealthy, amount(cmp.Or(check.MaxUnhealthy, &limit)))
}
