package plan

import (
	"slices"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

// maxTemplateDepth is enough for a machine template that names a data template, and ends a circle of references.
const maxTemplateDepth = 2

// edit is an object that both sides have, with its comparable content on each.
type edit struct {
	pair
	comparison       *comparison
	from, to         value.Map
	fromSize, toSize size
}

func (c *comparison) edit(p pair) *edit {
	e := &edit{pair: p, comparison: c}
	e.from, e.to = c.comparable(p)
	if p.after.rule().role.hasMachines() {
		e.fromSize, e.toSize = e.settleReplicas()
	}
	return e
}

// machinePool returns the MachinePool that the object is, or is part of, or nil.
func (e *edit) machinePool() *Object {
	for _, o := range append(e.comparison.after.poolsOf(e.after), e.after) {
		if o.Is(krm.ClusterGroup, "MachinePool") {
			return o
		}
	}
	return nil
}

// machineGroup returns the kind and spec of the provider's half of the object's MachinePool.
func (e *edit) machineGroup() (kind string, spec value.Map) {
	group := e.comparison.after.referent(e.machinePool(), infrastructureGroup)
	if group == nil {
		group = e.after
	}
	return group.Kind, value.As[value.Map](group.decode(), "spec")
}

func (e *edit) plan() Plan {
	var plan Plan
	if e.before.server.isMachinery() && e.after.server.isMachinery() {
		return plan
	}
	causes := map[Action][]Cause{}
	var warned []*row
	for _, d := range value.Diff(e.from, e.to) {
		row, _ := e.after.rule().match(e, d)
		switch {
		case row == nil:
			causes[Update] = append(causes[Update], e.causes(d, "", maxTemplateDepth)...)
		case row.action == Reject:
			causes[Reject] = append(causes[Reject], e.cause(d, row.reason))
		case row.action == Update:
			causes[Update] = append(causes[Update], e.causes(d, "", maxTemplateDepth)...)
			plan.Changes = append(plan.Changes, e.inheritedRolls(d, row)...)
			if row.reason != "" && !slices.Contains(warned, row) {
				warned = append(warned, row)
				plan.Warnings = append(plan.Warnings, e.inertWarning(d, row.reason))
			}
		default:
			causes[row.action] = append(causes[row.action], e.causes(d, row.reason, maxTemplateDepth)...)
		}
	}
	if len(causes[Reject]) > 0 {
		// The server takes an edit whole or not at all.
		return Plan{Changes: []Change{e.change(Reject, causes[Reject])}}
	}
	for _, action := range Actions {
		if len(causes[action]) > 0 {
			plan.Changes = append(plan.Changes, e.change(action, causes[action]))
		}
	}
	if len(causes[Roll]) > 0 || e.toSize.least > e.fromSize.least {
		for _, message := range e.newMachineWarnings() {
			plan.Warnings = append(plan.Warnings, Warning{Subject: e.after.subject(), Message: message})
		}
	}
	return plan
}

// change lists the roll or scale of a MachinePool's group or config under the pool, which has the machines.
func (e *edit) change(action Action, causes []Cause) Change {
	change := Change{Action: action, Subject: e.after.subject(), Causes: causes}
	if pool := e.machinePool(); pool != nil && pool != e.after && (action == Roll || action == Scale) {
		change.Subject = pool.subject()
		for i := range causes {
			causes[i].Kind = e.after.Kind
		}
		if before := e.comparison.before.byID[pool.id]; before != nil {
			e = e.comparison.edit(pair{before, pool})
		}
	}
	change.count(e.fromSize, e.toSize)
	return change
}

// inheritedRolls returns the rolls of the pools that take a field over from their cluster.
func (e *edit) inheritedRolls(d value.Difference, r *row) []Change {
	if r.rollsPool == nil {
		return nil
	}
	var changes []Change
	for _, after := range e.comparison.after.pools[e.after.cluster] {
		before := e.comparison.before.byID[after.id]
		if before == nil || !after.Is(krm.ClusterGroup, "MachinePool") {
			continue
		}
		if pool := e.comparison.edit(pair{before, after}); r.rollsPool(pool, d) {
			cause := e.cause(d, "")
			cause.Kind = e.after.Kind
			changes = append(changes, pool.change(Roll, []Cause{cause}))
		}
	}
	return changes
}

func (e *edit) inertWarning(d value.Difference, reason string) Warning {
	warning := Warning{Subject: e.after.subject(), Message: fieldName(e.after.asWritten(d).Path) + ": " + reason}
	pools := e.comparison.after.poolsOf(e.after)
	switch {
	case e.after.isTemplate():
		warning.Message = reason
	case e.after.rule().role.hasMachines() && !slices.Equal(d.Path, replicasPath):
		pools = []*Object{e.after}
	default:
		return warning
	}
	for _, pool := range pools {
		warning.unlessRolled = append(warning.unlessRolled, pool.subject())
	}
	return warning
}

func (e *edit) cause(d value.Difference, reason string) Cause {
	for _, side := range [...]*any{&d.From, &d.To} {
		if *side == nil {
			*side = e.after.rule().defaultAt(d.Path)
		}
	}
	inOwnData := e.after.Is("", "Secret") && d.Path[0] != "metadata" && d.Path[0] != "type"
	secret := inOwnData || inSecret(e.from, d.Path) || inSecret(e.to, d.Path) || isSecret(d)
	d = e.after.asWritten(d)
	switch {
	case secret:
		d.From, d.To = conceal(d.From, Hidden), conceal(d.To, Hidden)
	case !e.comparison.options.ShowText && isFreeText(d):
		d.From, d.To = concealText(d.From), concealText(d.To)
	}
	cause := describe(d)
	cause.Reason = reason
	return cause
}

// causes explains a difference. Where it is a reference to another template, the templates' own differences do.
func (e *edit) causes(d value.Difference, reason string, depth int) []Cause {
	templates := pair{e.comparison.before.byID[value.As[krm.ID](d.From)], e.comparison.after.byID[value.As[krm.ID](d.To)]}
	if depth == 0 || templates.before == nil || templates.after == nil || !templates.after.isTemplate() ||
		templates.before.Kind != templates.after.Kind {
		return []Cause{e.cause(d, reason)}
	}
	inner := e.comparison.edit(templates)
	var causes []Cause
	for _, difference := range value.Diff(value.Map{"spec": inner.from["spec"]}, value.Map{"spec": inner.to["spec"]}) {
		for _, cause := range inner.causes(difference, reason, depth-1) {
			if cause.Kind == "" {
				cause.Kind = templates.after.Kind
			}
			causes = append(causes, cause)
		}
	}
	if len(causes) == 0 {
		return []Cause{e.cause(d, "only the template's name differs; to keep the machines, keep the name (templateNames in an intent)")}
	}
	return causes
}
