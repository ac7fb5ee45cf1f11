package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
)

// created plans an object that only the new side has.
func (c *comparison) created(o *Object) Plan {
	switch users := c.before.users[o.id]; {
	case c.after.isUnmanaged(o):
		return Plan{}
	case len(users) > 0 && users[0].server != nil && o.IsClusterAPI():
		message := "the dump lacks it, although " + users[0].String() + " refers to it, so a change to it cannot be seen"
		return Plan{Warnings: []Warning{{Subject: o.subject(), Message: message, mayHideRoll: !o.isTemplate()}}}
	case o.isTemplate() && len(c.after.users[o.id]) > 0:
		return Plan{}
	case o.rule().role == workers && minorsAbove(o.version(), c.after.controlPlaneVersion(o.cluster)) > 0:
		return rejection(o, Cause{Field: o.rule().version.String(), To: o.version(), Reason: poolTooNew})
	}
	return Plan{Changes: []Change{c.after.wholeChange(Create, o)}}
}

// removed plans an object that only the old side has.
func (c *comparison) removed(o *Object) Plan {
	subject := o.subject()
	users := c.after.users[o.id]
	switch {
	case c.before.isUnmanaged(o):
		return Plan{}
	case len(users) > 0:
		return stillNeeded(o, users[0].String()+" still refers to it")
	case c.after.classUser[o.id] != nil:
		return stillNeeded(o, c.after.classUser[o.id].String()+" is made from it")
	case o.Is("", "Namespace") && c.after.inhabited[o.Name]:
		return stillNeeded(o, "deleting it deletes the clusters in it")
	case o.isTemplate() && c.inUse(o, maxTemplateDepth):
		return Plan{}
	case o.isTemplate():
		return Plan{Superseded: []Subject{subject}}
	}

	plan := Plan{Changes: []Change{c.before.wholeChange(Delete, o)}}
	warn := func(format string, args ...any) {
		plan.Warnings = append(plan.Warnings, Warning{Subject: subject, Message: fmt.Sprintf(format, args...)})
	}
	// What goes with its whole cluster needs no word of its own.
	alone := c.after.hasCluster(o.cluster) || !c.before.hasCluster(o.cluster)
	switch {
	case o.IsCluster():
		plan.Changes[0].destructive = true
		if other := c.after.namesakes[o.Name]; other != nil && (other.Namespace == "" || o.Namespace == "") {
			warn("one side has this cluster's name without a namespace; if both mean one cluster, pass --namespace %s", other.Namespace+o.Namespace)
		}
	case alone && (o.rule().role != noRole || o.Is(krm.ClusterGroup, "Machine") || o.Is(krm.ClusterGroup, "MachineSet")):
		plan.Changes[0].destructive = true
		if o.id.Group == krm.ClusterGroup {
			warn("Argo CD does not prune a pool, because its Cluster owns it; there, run: %s", deleteCommand(o))
		}
	case alone && o.kept:
		warn("it is marked to be kept, so it stays until you run: %s", deleteCommand(o))
	case alone && o.Is(addonsGroup, "HelmChartProxy"):
		warn("the provider uninstalls its release from the running clusters")
	}
	return plan
}

// stillNeeded plans the removal of an object that the new side cannot do without.
func stillNeeded(o *Object, reason string) Plan {
	if o.kept {
		return Plan{Warnings: []Warning{{Subject: o.subject(), Message: "it is no longer rendered, and stays only because it is marked to be kept: " + reason}}}
	}
	return rejection(o, Cause{Field: "metadata.name", From: o.Name, Reason: "it is removed, but " + reason})
}

func rejection(o *Object, cause Cause) Plan {
	return Plan{Changes: []Change{{Action: Reject, Subject: o.subject(), Causes: []Cause{cause}}}}
}

// inUse reports whether machines still need a template that the new side has dropped: those of
// an unfinished roll, or those of a removed pool, which runs until someone deletes it.
func (c *comparison) inUse(template *Object, depth int) bool {
	return c.before.draining[template.id] || slices.ContainsFunc(c.before.users[template.id], func(user *Object) bool {
		if user.isTemplate() {
			return depth > 0 && c.inUse(user, depth-1)
		}
		return c.after.byID[user.id] == nil
	})
}

func (s *side) hasCluster(name string) bool {
	id := krm.ID{Group: krm.ClusterGroup, Kind: "Cluster", Name: name}
	if namespace, rest, found := strings.Cut(name, "/"); found {
		id.Namespace, id.Name = namespace, rest
	}
	return s.byID[id] != nil
}

// wholeChange returns the creation or deletion of o.
func (s *side) wholeChange(action Action, o *Object) Change {
	change := Change{Action: action, Subject: o.subject()}
	if o.rule().role.hasMachines() {
		size := s.sizeOf(o, o.decode())
		change.Machines, change.Autoscaled = size.most, size.varies()
	}
	return change
}

func deleteCommand(o *Object) string {
	command := "kubectl delete " + strings.TrimSuffix(strings.ToLower(o.Kind)+"."+o.id.Group, ".") + " " + o.Name
	if o.Namespace != "" {
		command += " -n " + o.Namespace
	}
	return command
}
