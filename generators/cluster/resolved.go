package cluster

import (
	"slices"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// resolved is a cluster as the pipeline and other intents see it, to the end of the run.
type resolved struct {
	*generators.Intent
	registration *v1alpha1.Register
	contract     string
	// details is nil once the cluster is generated, since it is most of a cluster's memory.
	details *cluster
}

// Generate implements generators.Generator.
func (r *resolved) Generate(_ *generators.Repository, images *image.Ledger) generators.Output {
	c := r.details
	r.details = nil
	return c.generate(images)
}

// Registration implements generators.Cluster.
func (r *resolved) Registration() *v1alpha1.Register { return r.registration }

// Contract implements generators.Cluster.
func (r *resolved) Contract() string { return r.contract }

// ExpectedSize implements generators.Sized. What the cluster says of nodes, and its patches, can reach every group.
func (r *resolved) ExpectedSize() (objects, bytes int) {
	c := r.details
	objects = 5
	for _, g := range c.pools {
		objects += 3 + max(1, len(g.Zones))
	}
	repeated := c.written("node").TextSize() + c.written("machine").TextSize() + c.written("patches").TextSize()
	return objects, c.Root().TextSize() + len(c.pools)*repeated + objects*c.Root().Get("metadata", "labels").TextSize()
}

// Needs implements generators.Cluster.
func (r *resolved) Needs() []generators.Need {
	c := r.details
	if c.Failed() {
		return nil
	}
	needs := []generators.Need{{Type: "core", Name: "cluster-api", Topology: c.spec.Topology != nil}}
	if c.spec.Topology != nil {
		return needs
	}
	machinePools := slices.ContainsFunc(c.pools, func(g *group) bool { return g.Type != machinesPool })
	needs = append(needs, generators.Need{Type: "infrastructure", Name: c.infrastructureName, MachinePools: machinePools})
	return append(needs, c.distribution.needs(c)...)
}
