package decode

import (
	"reflect"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Removals reports each unknown field under path whose value is null. Merging
// drops those before Strict can see them, and {replicas:2} is one.
func Removals(scope *finding.Scope, path node.Path, t reflect.Type) {
	if n := scope.Root().Lookup(path); n.HoldsNull() {
		d := decoder{scope: scope, path: path}
		d.removals(n, t)
	}
}

func (d *decoder) removals(n *node.Node, t reflect.Type) {
	if t.Kind() == reflect.Pointer && t != freeForm {
		t = t.Elem()
	}
	for key, value := range n.Entries() {
		d.enter(key.Value)
		if t.Kind() == reflect.Map {
			d.removals(value, t.Elem())
		} else if t.Kind() == reflect.Struct && !IsText(t) {
			fields := Fields(t)
			if i := indexOf(fields, key.Value); i >= 0 {
				d.removals(value, fields[i].Type)
			} else if value.IsNull() {
				d.unknown(key, fields)
			}
		}
		d.leave()
	}
}
