package cluster

import (
	"maps"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// The types of pool that are a MachinePool, whose machines the cloud runs.
const (
	scalingGroupPool = "ScalingGroup"
	managedPool      = "Managed"
	virtualPool      = "Virtual"
)

// validateHostedPools holds the rules that EKS and OKE share.
func (c *cluster) validateHostedPools() {
	c.reserveFor(ofType(machinesPool), "Cluster API checks the health of Machines pools only", "healthCheck")
	for _, g := range c.pools {
		for name, value := range g.Node.KubeletArgs {
			if strings.ContainsAny(value, " \t'\"\\$`") {
				c.Errorf(g.atKey("node.kubeletArgs", name), "must hold no space, quote, backslash or $, since %s pastes it into a script", c.spec.Distribution)
			}
		}
		if g.Type == machinesPool {
			continue
		}
		c.refuseIn(g, "a "+g.Type+" pool has no machine template", "templateNames.machine")
		c.refuseIn(g, "the cloud replaces the machines of a "+g.Type+" pool", "rollout.after")
		for key := range machineLabels(g) {
			c.cannotHonour(g.atKey("node.labels", key), "a kubelet may not set this label, and a "+g.Type+" pool has no Machines to copy it from")
		}
	}
}

// addMachinePool adds a pool's MachinePool and returns it. Config is nil if the cloud bootstraps the nodes.
func (b *builder) addMachinePool(g *group, config, infrastructure *krm.Object) *krm.Object {
	bootstrap := node.Map().Set("dataSecretName", node.Str(""))
	if config != nil {
		bootstrap = node.Map().Set("configRef", b.reference(config))
	}
	spec := put(node.Map().Str("clusterName", b.Name).OptInt("replicas", g.Replicas), "template.spec", b.machineSpec(g, bootstrap, infrastructure))
	pool := b.addTo(g, b.contract.apiVersion(coreGroup), "MachinePool", g.ObjectName).Set("spec", spec)
	pool.Node.Get("metadata").Set("annotations", autoscalerAnnotations(g.Autoscale))
	return pool
}

// hostedNodeSetup is nodeSetup for an image whose own script sets the kubelet up for its cloud, and knows no taints.
func (b *builder) hostedNodeSetup(g *group) *nodeSetup {
	setup := b.nodeSetup(g)
	clear(setup.flags)
	maps.Copy(setup.flags, g.Node.KubeletArgs)
	if len(g.Node.Taints) > 0 {
		taints := make([]string, len(g.Node.Taints))
		for i, taint := range g.Node.Taints {
			taints[i] = taintText(taint)
		}
		setup.flags["register-with-taints"] = strings.Join(taints, ",")
	}
	return setup
}

// commandLine returns --NAME=VALUE for each flag, in name order.
func commandLine(flags map[string]string) []string {
	arguments := assignments(flags)
	for i := range arguments {
		arguments[i] = "--" + arguments[i]
	}
	return arguments
}

// reportUnreachedMirrors is for a pool whose container runtime cannot be configured. Why says what stands in the way.
// A Release serves many clusters and such nodes still start, so only the cluster's own settings make this an error.
func (b *builder) reportUnreachedMirrors(g *group, why string) {
	report := b.Warnf
	if b.written("airgap").IsTrue() || len(b.spec.Mirrors) > 0 {
		report = b.Errorf
	}
	if len(b.images.Mirrors()) > 0 {
		report(g.path, "its nodes would pull past the mirrors: %s; set mirrors: [] and airgap: false on a WorkloadCluster to accept that", why)
	}
}
