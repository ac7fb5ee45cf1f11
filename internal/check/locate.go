package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/schema"
	"github.com/clusterloom/clusterloom/internal/source"
)

type sameFinding struct {
	pos            source.Pos
	field, message string
}

// isRepeat reports whether it has been asked about f before.
func (from *origin) isRepeat(f sameFinding) bool {
	if from.reported == nil {
		from.reported = map[sameFinding]bool{}
	}
	repeat := from.reported[f]
	from.reported[f] = true
	return repeat
}

// refuse reports an error about the field of o at path.
func (o *object) refuse(rule string, path node.Path, message string) {
	o.report(finding.Error, schema.Violation{Rule: rule, Path: path, Message: message})
}

// ownFault is the severity of what we never write ourselves, but may be in a plain manifest that works as it is deployed.
func (o *object) ownFault() finding.Severity {
	if o.origin.intent == nil {
		return finding.Warning
	}
	return finding.Error
}

// report points a violation in o at the input that caused it.
func (o *object) report(severity finding.Severity, v schema.Violation) {
	entry := finding.Entry{Severity: severity, Path: v.Path, Message: v.Message, Rule: v.Rule}
	if key, _, rest := o.Node.Follow(v.Path); key != nil && key == v.Node && len(rest) == 0 {
		entry.Pos = key.Pos()
	}
	if o.origin.intent != nil {
		entry.Pos, entry.Path = o.cause(v.Path, entry.Pos)
	}
	o.add(entry, v.Path)
}

// add reports entry, whose path leads into the input, about the field of o at path.
func (o *object) add(entry finding.Entry, path node.Path) {
	o.invalid = o.invalid || entry.Severity == finding.Error
	from := o.origin
	same := sameFinding{entry.Pos, entry.Path.String(), entry.Message}
	if !entry.Pos.Known() {
		same.field += path.String()
	}
	if from.isRepeat(same) {
		return
	}
	if from.intent != nil {
		subject := o.Kind + " " + cmp.Or(o.Stem, o.Name)
		if strings.HasSuffix(entry.Path.String(), path.String()) {
			entry.Message += " (in " + subject + ")"
		} else {
			entry.Message = subject + ": " + path.String() + ": " + entry.Message
		}
	}
	from.scope.Add(entry)
}

// cause returns the place in the input that a generated field came from, and its path if it is within the intent.
func (o *object) cause(path node.Path, pos source.Pos) (source.Pos, node.Path) {
	if !pos.Known() {
		pos = o.inputPos(path)
	}
	if !pos.Known() {
		if pool := node.At("spec.pools").Key(o.Pool); o.origin.scope.Root().Lookup(pool) != nil {
			return pos, pool
		}
		return pos, nil
	}
	return pos, o.origin.written().paths[pos]
}

// inputPos returns the position that a field has kept from a patch or a free-form value, or else that of its likely source.
func (o *object) inputPos(path node.Path) source.Pos {
	key, value, rest := o.Node.Follow(path)
	switch {
	case len(rest) > 0:
		return cmp.Or(o.removal(path).Pos(), o.soleSource(path, nil).Pos(), key.Pos(), value.Pos())
	case value.IsScalar() && value.Pos().Known():
		return value.Pos()
	case value.IsScalar():
		return o.soleSource(path, value).Pos()
	}
	// A rule about a whole mapping or list is most likely broken by what was added to it.
	pos := cmp.Or(key.Pos(), value.Pos())
	for _, child := range value.Content {
		pos = cmp.Or(pos, (*node.Node)(child).Pos())
	}
	return pos
}

// removal returns the path of a JSON Patch operation that removes field, or nil.
func (o *object) removal(field node.Path) *node.Node {
	pointer := "/" + strings.NewReplacer("[", "", "]", "").Replace(strings.Join(field, "/"))
	for _, patch := range o.origin.scope.Root().Get("spec", "patches").Fields() {
		if kind := patch.Text("target", "kind"); kind != "" && kind != o.Kind {
			continue
		}
		for _, operation := range patch.Get("patch").Items() {
			if operation.Text("op") == "remove" && operation.Text("path") == pointer {
				return operation.Get("path")
			}
		}
	}
	return nil
}

// soleSource returns the one input scalar that a generated value can be a copy
// of, or the one null that can have removed an absent field. It may return nil.
func (o *object) soleSource(field node.Path, value *node.Node) *node.Node {
	if len(field) == 0 || value != nil && value.Text() == "" {
		return nil
	}
	name, values := field[len(field)-1], o.origin.written().values
	// The settings of one pool never reach another's objects.
	candidates := values[poolValue{"", value.Text()}]
	if o.Pool != "" {
		candidates = slices.Concat(candidates, values[poolValue{o.Pool, value.Text()}])
	}
	if len(candidates) > 1 || value == nil {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(c writtenField) bool { return c.name != name })
	}
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0].value
}
