package cluster

import (
	"strconv"
	"time"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

const (
	deploymentNameLabel = "cluster.x-k8s.io/deployment-name"
	autoscalerMin       = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size"
	autoscalerMax       = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size"
)

// share is the part of a group that one object runs: all of it, or that in one zone.
type share struct {
	name, zone string
	replicas   *int
	autoscale  *v1alpha1.Autoscale
}

// shares splits a pool of MachineDeployments among its zones. The first zones take any remainder.
func (g *group) shares() []share {
	if len(g.Zones) == 0 || g.Type != machinesPool {
		return []share{{name: g.ObjectName, replicas: g.Replicas, autoscale: g.Autoscale}}
	}
	shares := make([]share, len(g.Zones))
	for i, zone := range g.Zones {
		part := func(total int) int { return (total + len(g.Zones) - 1 - i) / len(g.Zones) }
		shares[i] = share{name: g.ObjectName + "-" + zone, zone: zone}
		if g.Autoscale != nil {
			shares[i].autoscale = &v1alpha1.Autoscale{Min: part(g.Autoscale.Min), Max: part(g.Autoscale.Max)}
		} else {
			replicas := part(*g.Replicas)
			shares[i].replicas = &replicas
		}
	}
	if len(shares) == 1 && g.written("objectName") != nil {
		shares[0].name = g.ObjectName
	}
	return shares
}

// autoscalerAnnotations returns nil for a pool of fixed size.
func autoscalerAnnotations(scale *v1alpha1.Autoscale) *node.Node {
	if scale == nil {
		return nil
	}
	return node.Map().Str(autoscalerMax, strconv.Itoa(scale.Max)).Str(autoscalerMin, strconv.Itoa(scale.Min))
}

// addDeployments adds a pool's MachineDeployments and its health check.
func (b *builder) addDeployments(g *group, machineTemplate, bootstrapTemplate *krm.Object) {
	for _, share := range g.shares() {
		// These are the labels that the webhook would add. Stating them keeps git and the cluster equal.
		selector := func() *node.Node {
			return node.Map().Str(krm.ClusterNameLabel, b.Name).Str(deploymentNameLabel, share.name)
		}
		labels := selector()
		for key, value := range node.StrMap(machineLabels(g)).Entries() {
			labels.Add(key, value)
		}
		machine := b.machineSpec(g, node.Map().Set("configRef", b.reference(bootstrapTemplate)), machineTemplate).Str("failureDomain", share.zone)
		spec := node.Map().Str("clusterName", b.Name).OptInt("replicas", share.replicas).
			Set("selector", node.Map().Set("matchLabels", selector()))
		put(spec, b.contract.deploymentStrategy, rollingUpdate(g.Rollout))
		put(spec, b.contract.rolloutAfter, instant(g.Rollout.After))
		spec.Set("template", node.Map().Set("metadata", node.Map().Set("labels", labels)).Set("spec", machine))

		deployment := b.addTo(g, b.contract.apiVersion(coreGroup), "MachineDeployment", share.name).Set("spec", spec)
		deployment.Node.Get("metadata").Set("annotations", autoscalerAnnotations(share.autoscale))
	}
	b.addHealthCheck(g)
}

// machineSpec returns the spec of a pool's Machines, for a MachineDeployment or a MachinePool.
func (b *builder) machineSpec(g *group, bootstrap *node.Node, infrastructure *krm.Object) *node.Node {
	spec := node.Map().Str("clusterName", b.Name).Str("version", g.Version.String()).
		Set("bootstrap", bootstrap).Set("infrastructureRef", b.reference(infrastructure))
	return put(spec, b.contract.drainTimeout, b.contract.optionalTimeout(g.Rollout.DrainTimeout))
}

// controlPlaneSpec adds the control plane's machine template, and returns the
// fields that every control plane with machines has.
func (b *builder) controlPlaneSpec() *node.Node {
	g := b.controlPlane
	machines := put(node.Map(), "metadata.labels", node.StrMap(machineLabels(g)))
	put(machines, b.contract.machineInfrastructure, b.reference(b.infrastructure.machineTemplate(b, g)))
	put(machines, b.contract.machineDrainTimeout, b.contract.optionalTimeout(g.Rollout.DrainTimeout))
	spec := node.Map().OptInt("replicas", g.Replicas).Str("version", g.Version.String()).Set("machineTemplate", machines)
	return put(spec, b.contract.rolloutAfter, instant(g.Rollout.After))
}

// rollingUpdate returns nil if the provider's defaults will do.
func rollingUpdate(rollout v1alpha1.Rollout) *node.Node {
	limits := node.Map().Set("maxSurge", amount(rollout.MaxSurge)).Set("maxUnavailable", amount(rollout.MaxUnavailable))
	if limits.Len() == 0 {
		return nil
	}
	return node.Map().Str("type", "RollingUpdate").Set("rollingUpdate", limits)
}

func amount(a *v1alpha1.Amount) *node.Node {
	switch {
	case a == nil:
		return nil
	case a.Percent:
		return node.Str(strconv.Itoa(a.Value) + "%")
	}
	return node.Int(a.Value)
}

func instant(t *v1alpha1.Time) *node.Node {
	if t == nil {
		return nil
	}
	return node.Str(t.Format(time.RFC3339))
}
