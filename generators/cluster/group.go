package cluster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// machinesPool is the type of pool that is a MachineDeployment.
const machinesPool = "Machines"

// group is the control plane or one pool, with the cluster's machine, node,
// healthCheck and version merged in. It may share maps and lists with other groups: never change them.
type group struct {
	v1alpha1.Pool
	role krm.Role
	// key is empty for the control plane.
	key string
	// stem is NAME-POOL or NAME-control-plane, which templates are named after. ObjectName defaults to it.
	stem string
	path node.Path
	// own is what the input says of this group, and inherited its machine, node and healthCheck after merging.
	own, inherited *node.Node
}

func (g *group) isControlPlane() bool { return g.role == krm.ControlPlane }

func ofType(poolType string) func(*group) bool {
	return func(g *group) bool { return g.Type == poolType }
}

// resolveGroups takes the spec with the nulls that remove a cluster's default from a group.
func (c *cluster) resolveGroups(layered *node.Node) {
	c.controlPlane = &group{
		Pool: v1alpha1.Pool{MachineGroup: c.spec.ControlPlane.MachineGroup},
		role: krm.ControlPlane, stem: c.Name + "-control-plane", path: node.Path{"spec", "controlPlane"},
	}
	c.inherit(c.controlPlane, layered.Get("controlPlane"), 3)
	for key, own := range layered.Get("pools").Fields() {
		pool, found := c.spec.Pools[key]
		if own.IsNull() {
			c.Add(finding.Entry{
				Severity: finding.Warning, Path: node.Path{"spec", "pools", key}, Pos: own.Pos(),
				Message: "is null, which removes a pool, but no profile has this one: write {} for a pool with the defaults",
			})
		}
		if !found || pool.Enabled != nil && !*pool.Enabled {
			continue
		}
		g := &group{Pool: pool, role: krm.Workers, key: key, stem: c.Name + "-" + key, path: node.Path{"spec", "pools", key}}
		g.Type = c.choose(g.path.Key("type"), g.Type, c.dist.poolTypes)
		c.inherit(g, own, 1)
		c.pools = append(c.pools, g)
	}
	slices.SortFunc(c.pools, func(a, b *group) int { return strings.Compare(a.key, b.key) })
	c.groups = c.pools
	if !c.dist.hosted {
		c.groups = append([]*group{c.controlPlane}, c.pools...)
	}
}

func (c *cluster) inherit(g *group, own *node.Node, replicas int) {
	g.own, g.inherited = own, node.Map()
	inheritField(c, g, "machine", &g.Machine, c.spec.Machine)
	inheritField(c, g, "node", &g.Node, c.spec.Node)
	inheritField(c, g, "healthCheck", &g.HealthCheck, c.spec.HealthCheck)
	g.ObjectName = cmp.Or(g.ObjectName, g.stem)
	g.Version = cmp.Or(g.Version, c.spec.Version)
	if g.Replicas == nil && g.Autoscale == nil {
		g.Replicas = &replicas
	}
}

func inheritField[T any](c *cluster, g *group, field string, target *T, defaults T) {
	top, own := c.written(field), g.own.Get(field)
	if own.IsNull() {
		g.inherited.Set(field, top)
		*target = defaults
		return
	}
	merged := node.Merge(top, own)
	g.inherited.Set(field, merged)
	if top == nil {
		return
	}
	// Both halves have had their mistakes reported, under their own paths.
	scratch := new(finding.Report).About(&krm.Object{Node: merged})
	*target = *new(T)
	if !decode.Strict(scratch, nil, target, c.Decoding) {
		c.missing(g.path.Key(field), "a null here removes a required field")
	}
}

// written returns the node of a group's dotted field, its own or inherited, or nil if the input does not set it.
func (g *group) written(field string) *node.Node {
	if n := cmp.Or(lookup(g.inherited, field), lookup(g.own, field)); !n.IsNull() {
		return n
	}
	return nil
}

// sets reports whether a group has a value of its own for a dotted field.
func (g *group) sets(field string) bool { return !lookup(g.own, field).IsNull() }

// at returns the path at which a group's dotted field is set, or could be.
func (g *group) at(field string) node.Path {
	if lookup(g.own, field) == nil && lookup(g.inherited, field) != nil {
		return specPath(field)
	}
	return g.path.Field(field)
}

// atKey is at for one entry of a map, whose key may hold dots.
func (g *group) atKey(field, key string) node.Path {
	if lookup(g.own, field).Get(key) == nil {
		return specPath(field).Key(key)
	}
	return g.path.Field(field).Key(key)
}

// smallest returns the fewest machines that the group is meant to have.
func (g *group) smallest() int {
	if g.Autoscale != nil {
		return g.Autoscale.Min
	}
	return *g.Replicas
}

// requireField reports a group that lacks one of its inherited fields, once for all groups. What describes it.
func (c *cluster) requireField(g *group, field, what string) {
	if n := g.written(field); n != nil && (!n.IsScalar() || n.Value != "") {
		return
	}
	path := specPath(field)
	if c.written(field) != nil {
		path = g.at(field)
	}
	c.missing(path, "is required for %s: %s", c.pair(), what)
}
