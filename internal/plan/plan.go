// Package plan says what going from one set of objects to another does to running clusters.
//
// Each pair of objects is brought to one shape, without what only a server adds, and
// compared. A table for the kind then says what each difference does.
package plan

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
)

// Action is what happens to an object.
type Action string

// The actions.
const (
	Reject Action = "reject"
	Delete Action = "delete"
	Roll   Action = "roll"
	Scale  Action = "scale"
	Create Action = "create"
	Update Action = "update"
)

// Actions lists the actions, the gravest first.
var Actions = [...]Action{Reject, Delete, Roll, Scale, Create, Update}

// Subject is the object that a change or warning is about.
type Subject struct {
	// Cluster is NAMESPACE/NAME, or empty for an object that belongs to no cluster.
	Cluster string `json:"cluster"`
	// APIGroup tells Cluster API's Cluster from Fleet's and Crossplane's, which may have the same name.
	APIGroup  string `json:"apiGroup,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// QualifiedName returns NAMESPACE/NAME, or NAME without a namespace.
func (s Subject) QualifiedName() string {
	return krm.Ref{Namespace: s.Namespace, Name: s.Name}.QualifiedName()
}

// QualifiedKind returns the kind, with its group if it could be taken for Cluster API's Cluster.
func (s Subject) QualifiedKind() string {
	if s.Kind == "Cluster" && s.APIGroup != krm.ClusterGroup {
		return s.Kind + "." + s.APIGroup
	}
	return s.Kind
}

func (s Subject) compare(other Subject) int {
	return cmp.Or(cmp.Compare(s.Cluster, other.Cluster), cmp.Compare(s.Namespace, other.Namespace),
		cmp.Compare(s.Name, other.Name), cmp.Compare(s.Kind, other.Kind), cmp.Compare(s.APIGroup, other.APIGroup))
}

// Change is one action on one object. An object may have several, such as a roll and a scale.
type Change struct {
	Action Action `json:"action"`
	Subject
	// Machines is how many are replaced, created or deleted, or by how many a pool grows or shrinks.
	Machines int `json:"machines"`
	// Autoscaled says that Machines is the most that it can be, because an autoscaler sets the size.
	Autoscaled bool    `json:"autoscaled,omitempty"`
	Causes     []Cause `json:"causes"`
	// Summarised marks a change that one of the plan's Providers stands for.
	Summarised bool `json:"-"`

	// destructive marks the deletion of a cluster or of running machines.
	destructive bool
}

// Cause is a field that changes. An absent value is nil, and a secret one is masked.
type Cause struct {
	// Kind is set if the field is in another object than the change's, such as a template.
	Kind  string `json:"kind,omitempty"`
	Field string `json:"field"`
	From  any    `json:"from"`
	To    any    `json:"to"`
	// Reason says why the change is rejected, or what a roll depends on.
	Reason string `json:"reason,omitempty"`
}

// IsMetadata reports whether the field is one of the object's own labels or annotations.
func (c Cause) IsMetadata() bool {
	return c.Kind == "" && (strings.HasPrefix(c.Field, "metadata.labels") || strings.HasPrefix(c.Field, "metadata.annotations"))
}

// Warning is a change that does less than it seems to.
type Warning struct {
	Subject
	Message string `json:"message"`

	// unlessRolled lists the pools that make the warning moot if they all roll.
	unlessRolled []Subject
	// mayHideRoll marks an object that could not be compared, and that decides what rolls.
	mayHideRoll bool
}

// Plan is the outcome of a comparison.
type Plan struct {
	Changes  []Change  `json:"changes"`
	Warnings []Warning `json:"warnings,omitempty"`
	// Superseded lists the templates that nothing needs once the rolls are over.
	Superseded []Subject `json:"superseded,omitempty"`
	Providers  []Upgrade `json:"providers,omitempty"`
	Images     []Upgrade `json:"images,omitempty"`
	// Refusals says why the plan must not be applied. See [Plan.Judge].
	Refusals []string `json:"refusals,omitempty"`
	// Clusters counts the clusters that were compared.
	Clusters int `json:"-"`
}

// Options adjust a comparison.
type Options struct {
	// Selector keeps the clusters whose labels match on either side. Nil keeps everything.
	Selector labels.Selector
	// ShowText shows files, commands and other free text, in which a credential cannot always be told from the rest.
	ShowText bool
	// Default, if set, returns an object with the defaults of its CRD. It is used against a dump.
	Default func(ref krm.Ref, object *node.Node) *node.Node
}

// comparison holds what the work on each object reads.
type comparison struct {
	before, after *side
	options       Options
	// hasDump is set if any object was read back from an API server.
	hasDump bool
}

// Compare plans the change from the objects before to those after. It takes the objects over.
func Compare(before, after []*Object, options Options) *Plan {
	isStored := func(o *Object) bool { return o.server != nil }
	c := &comparison{newSide(before), newSide(after), options, slices.ContainsFunc(before, isStored) || slices.ContainsFunc(after, isStored)}
	c.expandTopologies()
	parallel.Each([]*side{c.before, c.after}, (*side).link)

	selected := c.selectClusters()
	pairs := slices.DeleteFunc(c.differingPairs(), func(p pair) bool {
		return options.Selector != nil && !selected[p.current().cluster] && !c.sharedWith(p, selected)
	})
	plan := &Plan{Changes: []Change{}, Clusters: len(selected)}
	for _, part := range parallel.Map(pairs, c.plan) {
		plan.Changes = append(plan.Changes, part.Changes...)
		plan.Warnings = append(plan.Warnings, part.Warnings...)
		plan.Superseded = append(plan.Superseded, part.Superseded...)
	}
	plan.summariseProviders(pairs)
	plan.order()
	return plan
}

// pair is one object on both sides. It is nil on a side that lacks it.
type pair struct{ before, after *Object }

func (p pair) current() *Object { return cmp.Or(p.after, p.before) }

func (c *comparison) differingPairs() []pair {
	var pairs []pair
	for _, after := range c.after.objects {
		if before := c.before.byID[after.id]; before == nil || !before.sameText(after) {
			pairs = append(pairs, pair{before, after})
		}
	}
	for _, before := range c.before.objects {
		if c.after.byID[before.id] == nil {
			pairs = append(pairs, pair{before: before})
		}
	}
	return pairs
}

func (c *comparison) selectClusters() map[string]bool {
	selected := map[string]bool{}
	for _, o := range slices.Concat(c.before.objects, c.after.objects) {
		// Part of a cluster may come without its Cluster, and then has no labels to be selected by.
		if selector := c.options.Selector; selector == nil && o.cluster != "" || o.IsCluster() && selector.Matches(o.labels()) {
			selected[o.cluster] = true
		}
	}
	return selected
}

// sharedWith reports whether a selected cluster uses p, although it is listed under another.
func (c *comparison) sharedWith(p pair, selected map[string]bool) bool {
	return slices.ContainsFunc(c.after.users[p.current().id], func(user *Object) bool { return selected[user.cluster] })
}

func (c *comparison) plan(p pair) Plan {
	switch {
	case p.before == nil:
		return c.created(p.after)
	case p.after == nil:
		return c.removed(p.before)
	}
	return c.edit(p).plan()
}

// order sorts the plan, joins the rolls that several objects cause in one pool, and drops the warnings that rolls make moot.
func (p *Plan) order() {
	slices.SortStableFunc(p.Changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Cluster, b.Cluster),
			slices.Index(Actions[:], a.Action)-slices.Index(Actions[:], b.Action), a.compare(b.Subject))
	})
	rolled := map[Subject]bool{}
	joined := p.Changes[:0]
	for _, change := range p.Changes {
		if last := len(joined) - 1; last >= 0 && change.Action == joined[last].Action && change.Subject == joined[last].Subject &&
			len(change.Causes) > 0 {
			joined[last].Causes = append(joined[last].Causes, change.Causes...)
			joined[last].Machines = max(joined[last].Machines, change.Machines)
			continue
		}
		if change.Action == Roll {
			rolled[change.Subject] = true
		}
		if change.Causes == nil {
			change.Causes = []Cause{}
		}
		joined = append(joined, change)
	}
	p.Changes = joined

	p.Warnings = slices.DeleteFunc(p.Warnings, func(w Warning) bool {
		return len(w.unlessRolled) > 0 && !slices.ContainsFunc(w.unlessRolled, func(pool Subject) bool { return !rolled[pool] })
	})
	slices.SortStableFunc(p.Warnings, func(a, b Warning) int { return a.compare(b.Subject) })
	slices.SortFunc(p.Superseded, Subject.compare)
}
