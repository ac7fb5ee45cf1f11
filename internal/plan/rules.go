package plan

import (
	"slices"
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	infrastructureGroup = "infrastructure." + krm.ClusterGroup
	controlPlaneGroup   = "controlplane." + krm.ClusterGroup
	bootstrapGroup      = "bootstrap." + krm.ClusterGroup
	addonsGroup         = "addons." + krm.ClusterGroup
)

// rule is what plan knows of one kind. Paths are those of v1beta2, where the kind has that version.
type rule struct {
	group string
	// kinds are separated by spaces. One that starts with * stands for the kinds with that ending that have no rule of their own.
	kinds string
	// source names the upstream code that the rows were read from.
	source string
	role   role
	// version leads to the Kubernetes version, and image to a pinned machine image.
	version node.Path
	image   []node.Path
	// rows say what a change to a field does. The first that matches counts; without one, the field is updated in place.
	rows []row

	// moves and adjust bring equivalent spellings to one.
	moves  []move
	adjust []adjustment
	// defaults are the values that a CRD or webhook gives to absent fields.
	defaults []preset
	// assigned are the fields that controllers fill in.
	assigned []assignment

	// exact is set for the rule of a named kind, whose defaults and assigned fields are known.
	exact bool
}

type role int

const (
	noRole role = iota
	controlPlane
	// hostedControlPlane has a version but no machines.
	hostedControlPlane
	workers
)

func (r role) hasMachines() bool { return r == controlPlane || r == workers }

type adjustment func(o *Object, fields value.Map)

type preset struct {
	path  node.Path
	value any
}

type assignment struct {
	paths []node.Path
	when  func(live value.Map) bool
}

// row is the effect of changing any of some fields, or anything below them.
type row struct {
	paths  []node.Path
	action Action
	// when, if set, must hold for the row to match.
	when condition
	// reason explains a rejection or qualifies a roll. On an update, it is a warning.
	reason string
	// rollsPool, if set, holds for those of the cluster's MachinePools that the change rolls besides.
	rollsPool condition
}

type condition func(e *edit, d value.Difference) bool

func rolls(fields []node.Path) row   { return row{paths: fields, action: Roll} }
func scales(fields []node.Path) row  { return row{paths: fields, action: Scale} }
func inPlace(fields []node.Path) row { return row{paths: fields, action: Update} }

func rejects(fields []node.Path, reason string) row {
	return row{paths: fields, action: Reject, reason: reason}
}

func immutable(fields []node.Path) row {
	return rejects(fields, "the webhook refuses a change to this field")
}

// inert is for a change that is accepted, but reaches no running machine.
func inert(fields []node.Path, warning string) row {
	return row{paths: fields, action: Update, reason: warning}
}

func (r row) onlyIf(when condition) row {
	r.when = when
	return r
}

func (r row) rolling(pools condition) row {
	r.rollsPool = pools
	return r
}

func (r row) because(reason string) row {
	r.reason = reason
	return r
}

func wasSet(_ *edit, d value.Difference) bool { return d.From != nil }
func isSet(_ *edit, d value.Difference) bool  { return d.To != nil }

// lacks holds if the object no longer has the field.
func lacks(field string) condition {
	path := pathOf(field)
	return func(e *edit, _ value.Difference) bool { return value.Get(e.to, path...) == nil }
}

// toggles holds if the object has the field on one side only.
func toggles(field string) condition {
	path := pathOf(field)
	return func(e *edit, _ value.Difference) bool {
		return (value.Get(e.from, path...) == nil) != (value.Get(e.to, path...) == nil)
	}
}

// paths parses dotted paths, separated by white space, below prefix. A * stands for any item of a list.
func paths(prefix, fields string) []node.Path {
	var all []node.Path
	for _, field := range strings.Fields(fields) {
		all = append(all, pathOf(prefix+"."+field))
	}
	return all
}

func spec(fields string) []node.Path { return paths("spec", fields) }

func wholeSpec() []node.Path { return []node.Path{{"spec"}} }

func pathOf(field string) node.Path {
	if key, isAnnotation := strings.CutPrefix(field, "metadata.annotations."); isAnnotation {
		return node.Path{"metadata", "annotations", key}
	}
	return node.At(field)
}

// presets parses pairs of fields below prefix and their default as JSON.
func presets(prefix string, pairs ...string) []preset {
	var all []preset
	for pair := range slices.Chunk(pairs, 2) {
		for _, path := range paths(prefix, pair[0]) {
			all = append(all, preset{path, value.Parse(pair[1])})
		}
	}
	return all
}

func assigned(fields []node.Path) []assignment { return []assignment{{paths: fields}} }

type groupKind struct{ group, kind string }

type ruleBook struct {
	all   []*rule
	kinds map[groupKind]*rule
	// families holds the rules for kinds that end in a suffix, the more specific first.
	families []groupKind
}

// book is set in init, which costs nothing, because the rules' conditions look rules up.
var book func() *ruleBook

func init() { book = sync.OnceValue(newRuleBook) }

func newRuleBook() *ruleBook {
	b := &ruleBook{kinds: map[groupKind]*rule{}}
	b.all = slices.Concat(coreRules(), topologyRules(), distributionRules(), awsRules(), onPremisesRules(), ociRules(), providerRules(), otherRules())
	for _, r := range b.all {
		r.exact = !strings.HasPrefix(r.kinds, "*")
		for _, kind := range strings.Fields(r.kinds) {
			b.kinds[groupKind{r.group, kind}] = r
			if !r.exact {
				b.families = append(b.families, groupKind{r.group, kind})
			}
		}
	}
	return b
}

var noRule rule

func (o *Object) rule() *rule {
	b := book()
	if r := b.kinds[groupKind{o.id.Group, o.Kind}]; r != nil {
		return r
	}
	for _, family := range b.families {
		if family.group == o.id.Group && strings.HasSuffix(o.Kind, family.kind[1:]) {
			return b.kinds[family]
		}
	}
	return &noRule
}

// match returns the row for a difference, and the path of it that matched. Both are nil for an ordinary update.
func (r *rule) match(e *edit, d value.Difference) (*row, node.Path) {
	for i := range r.rows {
		row := &r.rows[i]
		for _, pattern := range row.paths {
			if value.Within(d.Path, pattern) && (row.when == nil || row.when(e, d)) {
				return row, pattern
			}
		}
	}
	return nil, nil
}

// defaultAt returns the default of a field, or nil.
func (r *rule) defaultAt(path node.Path) any {
	for _, preset := range r.defaults {
		if len(path) == len(preset.path) && value.Within(path, preset.path) {
			return preset.value
		}
	}
	return nil
}
