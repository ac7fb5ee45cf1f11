package cluster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// topologyTraits keeps what still matters of a distribution when a ClusterClass builds the cluster.
func topologyTraits(named distributionTraits) distributionTraits {
	return distributionTraits{
		hosted: named.hosted, build: named.build,
		contracts: []string{"v1beta2", "v1beta1"}, poolTypes: []string{machinesPool},
		honours: []string{"class", "variables", "zones", "node.labels"},
	}
}

func (c *cluster) resolveTopology() {
	const why = "with a topology, the ClusterClass decides this"
	c.refuse(why, "infrastructure", "network.cni", "controlPlane.objectName", "controlPlane.rollout.maxSurge")
	c.checkReference(specPath("topology.class"), c.spec.Topology.Class)
	if namespace := c.spec.Topology.Namespace; namespace != "" {
		c.CheckName(specPath("topology.namespace"), namespace, krm.DNSLabel)
	}
	for _, g := range c.groups {
		c.refuseIn(g, why, "templateNames")
		if !c.contract.topologyRolloutAfter {
			c.refuseIn(g, "a topology has no such setting under contract "+c.contract.version, "rollout.after")
		}
		for key := range g.Node.Labels {
			if !isMachineLabel(key) {
				c.cannotHonour(g.atKey("node.labels", key), "a topology only passes on the labels of node-role.kubernetes.io, node-restriction.kubernetes.io and node.cluster.x-k8s.io")
			}
		}
	}
	for _, g := range c.pools {
		c.refuseIn(g, "a topology has one version", "version")
	}
	if g := c.controlPlane; g.dropsOwnTaint() {
		c.cannotHonour(g.at("node.taints"), why)
	}
	for name, patch := range c.spec.Patches {
		if (patch.Target.Pool != "" || patch.Target.Role != "") && (patch.Enabled == nil || *patch.Enabled) {
			c.Errorf(specPath("patches").Key(name).Key("target"), "matches no object: a topology's pools and control plane are fields of the Cluster, so target kind: Cluster")
		}
	}
}

func (b *builder) topology() *node.Node {
	k, topology := b.contract, b.spec.Topology
	b.images.CannotSee("the images of the ClusterClass " + topology.Class)
	if b.images.Airgap() {
		b.Warnf(specPath("topology"), "airgap is on, but the ClusterClass configures the nodes: give it the mirrors, then set airgap: false here")
	}
	spec := put(node.Map(), k.topologyClass, node.Str(topology.Class))
	put(spec, k.topologyClassNamespace, optionalText(topology.Namespace))
	spec.Str("version", b.spec.Version.String())
	if !b.dist.hosted {
		spec.Set("controlPlane", b.withMachines(node.Map(), b.controlPlane, b.controlPlane.shares()[0]))
	}
	deployments := node.List()
	for _, g := range b.pools {
		for _, share := range g.shares() {
			// Cluster API puts the cluster's name in front by itself.
			name := share.name
			if g.written("objectName") == nil {
				name = strings.TrimPrefix(name, b.Name+"-")
			}
			deployment := node.Map().Str("name", name).Str("class", cmp.Or(g.Class, "default-worker")).Str("failureDomain", share.zone)
			put(b.withMachines(deployment, g, share), k.deploymentStrategy, rollingUpdate(g.Rollout))
			deployments.Append(put(deployment, "variables.overrides", variables(g.Variables)))
		}
	}
	return put(spec, "workers.machineDeployments", deployments.OrNil()).Set("variables", variables(topology.Variables))
}

// withMachines adds the fields that a topology's control plane and deployments share to entry.
func (b *builder) withMachines(entry *node.Node, g *group, share share) *node.Node {
	k := b.contract
	entry.OptInt("replicas", share.replicas)
	put(entry, "metadata.labels", node.StrMap(machineLabels(g)))
	put(entry, "metadata.annotations", autoscalerAnnotations(share.autoscale))
	put(entry, k.drainTimeout, k.optionalTimeout(g.Rollout.DrainTimeout))
	put(entry, k.rolloutAfter, instant(g.Rollout.After))
	// Any check here replaces the whole of the class's, so there is none unless the user asks.
	if g.HealthCheck != (v1alpha1.HealthCheck{}) {
		check := node.Map().Bool(k.topologyHealthCheckEnabled, b.checksHealth(g))
		if b.checksHealth(g) {
			b.withChecks(check, g)
		}
		entry.Set(k.topologyHealthCheck, check)
	}
	return entry
}

func variables(values map[string]*v1alpha1.Raw) *node.Node {
	return node.ListOf(slices.Sorted(maps.Keys(values)), func(name string) *node.Node {
		return node.Map().Str("name", name).Set("value", generators.Sorted(values[name]))
	})
}
