package check

import (
	"maps"
	"slices"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/schema"
)

const deploymentLabel = "cluster.x-k8s.io/deployment-name"

var selectorPath = node.Path{"spec", "selector"}

// pool is a MachineDeployment after the defaults of Cluster API's webhook.
type pool struct {
	*object
	// machine holds the labels of its machines, and wanted those that its selector asks for.
	machine, wanted map[string]string
	expressions     *node.Node
}

func isPool(ref krm.Ref) bool { return ref.Is(krm.ClusterGroup, "MachineDeployment") }

func newPool(o *object) *pool {
	selector := o.Node.Get(selectorPath...)
	p := &pool{
		object:      o,
		machine:     o.Node.Get("spec", "template", "metadata", "labels").TextMap(),
		wanted:      selector.Get("matchLabels").TextMap(),
		expressions: selector.Get("matchExpressions"),
	}
	if len(p.wanted) == 0 && p.expressions.Len() == 0 {
		p.wanted[deploymentLabel], p.machine[deploymentLabel] = o.Name, o.Name
	}
	cluster := o.Node.Text(clusterNamePath...)
	p.wanted[krm.ClusterNameLabel], p.machine[krm.ClusterNameLabel] = cluster, cluster
	return p
}

func (p *pool) selects(labels map[string]string) bool {
	for key, want := range p.wanted {
		if value, found := labels[key]; !found || value != want {
			return false
		}
	}
	for _, expression := range p.expressions.Items() {
		value, holds := labels[expression.Text("key")]
		operator := expression.Text("operator")
		if operator == "In" || operator == "NotIn" {
			listed := false
			for _, item := range expression.Get("values").Items() {
				listed = listed || item.Text() == value
			}
			holds = holds && listed
		}
		if holds != (operator == "In" || operator == "Exists") {
			return false
		}
	}
	return true
}

type namespacedLabel struct{ namespace, key, value string }

// checkSelectors reports each MachineDeployment that misses its own machines or selects another's.
func checkSelectors(members []*object) {
	var all, pools []*pool
	for _, o := range members {
		if o.pool != nil {
			all = append(all, o.pool)
		}
	}
	slices.SortFunc(all, func(a, b *pool) int { return compareObjects(a.object, b.object) })
	labelled := map[namespacedLabel][]*pool{}
	for _, p := range all {
		if p.selects(p.machine) {
			pools = append(pools, p)
		} else {
			p.refuse(ruleMismatch, selectorPath, "does not match the labels in spec.template.metadata, so Cluster API refuses it")
		}
		// The controller adds this one.
		p.machine[deploymentLabel] = p.Name
		for key, value := range p.machine {
			label := namespacedLabel{p.Namespace, key, value}
			labelled[label] = append(labelled[label], p)
		}
	}
	if len(pools) < 2 {
		return
	}
	for _, p := range pools {
		// Only the pools with the rarest of the wanted labels can match.
		var candidates []*pool
		for _, key := range slices.Sorted(maps.Keys(p.wanted)) {
			if holders := labelled[namespacedLabel{p.Namespace, key, p.wanted[key]}]; candidates == nil || len(holders) < len(candidates) {
				candidates = holders
			}
		}
		if i := slices.IndexFunc(candidates, func(other *pool) bool { return other.Name != p.Name && p.selects(other.machine) }); i >= 0 {
			p.reportOverlap(candidates[i])
		}
	}
}

func (p *pool) reportOverlap(other *pool) {
	p.report(p.ownFault(), schema.Violation{Rule: ruleOverlap, Path: selectorPath,
		Message: "also selects the machines of MachineDeployment " + other.Name + ": give each pool a label of its own"})
}
