package plan

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

// oldContract is the API version whose fields a rule's moves start from.
const oldContract = "v1beta1"

// move is a field that v1beta2 has somewhere else. Without a destination, v1beta2 has dropped it.
type move struct {
	// within leads to the list items in which the field moves, or is empty.
	within, from, to node.Path
}

// moves parses pairs of a v1beta1 path and its v1beta2 path, both below prefix.
func moves(prefix string, pairs ...string) []move {
	var all []move
	for pair := range slices.Chunk(pairs, 2) {
		m := move{from: pathOf(prefix + "." + pair[0])}
		if pair[1] != "" {
			m.to = pathOf(prefix + "." + pair[1])
		}
		if list := slices.Index(m.from, value.Any); list >= 0 {
			m.within, m.from, m.to = m.from[:list], m.from[list+1:], m.to[list+1:]
		}
		all = append(all, m)
	}
	return all
}

// toSeconds reports whether m turns a duration into a number.
func (m move) toSeconds() bool {
	inSeconds := func(path node.Path) bool { return len(path) > 0 && strings.HasSuffix(path[len(path)-1], "Seconds") }
	return inSeconds(m.to) && !inSeconds(m.from)
}

func (m move) apply(fields value.Map) {
	if m.within != nil {
		for _, item := range value.As[[]any](fields, m.within...) {
			move{from: m.from, to: m.to}.apply(value.As[value.Map](item))
		}
		return
	}
	moved := value.Take(fields, m.from...)
	if duration, err := time.ParseDuration(value.As[string](moved)); err == nil && m.toSeconds() {
		moved = int64(duration / time.Second)
	}
	if moved != nil && m.to != nil && value.Get(fields, m.to...) == nil {
		value.Set(fields, m.to, moved)
	}
}

// undo rewrites a difference in the terms of v1beta1, if m concerns it.
func (m move) undo(d *value.Difference) {
	start := 0
	if m.within != nil {
		start = len(m.within) + 1
	}
	if m.to == nil || len(d.Path) < start || !value.Within(d.Path, m.within) || !value.Within(d.Path[start:], m.to) {
		return
	}
	d.Path = slices.Concat(d.Path[:start], m.from, d.Path[start+len(m.to):])
	for _, side := range [...]*any{&d.From, &d.To} {
		if seconds, isNumber := (*side).(int64); isNumber && m.toSeconds() {
			*side = (time.Duration(seconds) * time.Second).String()
		}
	}
}

// asWritten returns d as the fields are spelled in o's API version.
func (o *Object) asWritten(d value.Difference) value.Difference {
	if o.Version() == oldContract {
		for _, m := range slices.Backward(o.rule().moves) {
			m.undo(&d)
		}
	}
	return d
}

// shaped returns o's content in the shape of v1beta2, with references as IDs and without the
// values that are defaults. It drops the fields that v1beta2 lacks only if converted is set.
func (c *comparison) shaped(o *Object, converted bool) value.Map {
	fields := o.decode()
	if o == nil {
		return fields
	}
	if c.hasDump && c.options.Default != nil {
		fields = withDefaults(o.Ref, fields, c.options.Default)
	}
	for _, r := range o.references {
		value.Set(fields, r.path, r.target)
	}
	rule := o.rule()
	if o.Version() == oldContract {
		for _, m := range rule.moves {
			if m.to != nil || converted {
				m.apply(fields)
			}
		}
	}
	for _, adjust := range rule.adjust {
		adjust(o, fields)
	}
	for _, preset := range rule.defaults {
		value.Each(fields, preset.path, func(parent value.Map, key string) {
			if reflect.DeepEqual(parent[key], preset.value) {
				delete(parent, key)
			}
		})
	}
	return fields
}

func withDefaults(ref krm.Ref, fields value.Map, fill func(krm.Ref, *node.Node) *node.Node) value.Map {
	object, err := node.FromInterface(fields)
	if err != nil {
		return fields
	}
	filled := value.As[value.Map](fill(ref, object).Interface())
	delete(filled, "status")
	return filled
}

// comparable returns the content of two objects such that only what a user would call a change sets them apart.
func (c *comparison) comparable(p pair) (before, after value.Map) {
	converted := p.before.APIVersion != p.after.APIVersion
	if !converted && p.before.body == p.after.body && p.after.rule().role == noRole {
		before, after = value.Map{"metadata": value.Parse(p.before.metadata)}, value.Map{"metadata": value.Parse(p.after.metadata)}
	} else {
		before, after = c.shaped(p.before, converted), c.shaped(p.after, converted)
	}
	p.before.dropAssigned(before, after)
	p.after.dropAssigned(after, before)
	stored := p.before.server != nil || p.after.server != nil || converted
	if stored || p.after.rule().exact {
		dropEmpty(before, "", stored)
		dropEmpty(after, "", stored)
	}
	return before, after
}

// dropEmpty removes the empty maps and lists, and perhaps strings, that servers and conversions add or leave out at will.
func dropEmpty(v any, name string, emptyText bool) {
	switch v := v.(type) {
	case value.Map:
		for key, field := range v {
			dropEmpty(field, key, emptyText)
			if field == nil || (value.IsEmpty(field) || emptyText && field == "" && !isFreeForm(name)) && !countsWhenEmpty(name, key) {
				delete(v, key)
			}
		}
	case []any:
		for _, item := range v {
			dropEmpty(item, name, emptyText)
		}
	}
}

// isFreeForm reports whether users choose the keys of the map of this name, so that a key counts without a value.
func isFreeForm(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc([]string{"labels", "annotations", "args", "tags", "data", "selector", "values"},
		func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// countsWhenEmpty reports whether a field switches something on by being there.
func countsWhenEmpty(parent, key string) bool {
	switch key {
	case "taints":
		return parent == "nodeRegistration" // An empty list removes the control plane's taint.
	case "spotMarketOptions", "spotVMOptions", "ipv6", "ignition", "awsLaunchTemplate", "remoteAccess", "s3Bucket",
		"encryptionConfig", "accessConfig", "sshKeyName", "dataSecretName", "emptyDir", "namespaceSelector":
		return true
	}
	return false
}

// argumentsAsLists converts kubeadm's maps of flags the way that the server does: to lists in the order of their names.
func argumentsAsLists(config string) adjustment {
	patterns := paths(config+".clusterConfiguration", "apiServer.extraArgs controllerManager.extraArgs scheduler.extraArgs etcd.local.extraArgs")
	patterns = append(patterns, paths(config, "initConfiguration.nodeRegistration.kubeletExtraArgs joinConfiguration.nodeRegistration.kubeletExtraArgs")...)
	return func(_ *Object, fields value.Map) {
		for _, pattern := range patterns {
			value.Each(fields, pattern, func(parent value.Map, key string) {
				if flags, isMap := parent[key].(value.Map); isMap {
					list := make([]any, 0, len(flags))
					for _, name := range slices.Sorted(maps.Keys(flags)) {
						list = append(list, value.Map{"name": name, "value": flags[name]})
					}
					parent[key] = list
				}
			})
		}
	}
}
