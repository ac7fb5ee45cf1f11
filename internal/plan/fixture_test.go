package plan

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

// world is one side of a test's plan. Its objects go by KIND/NAME.
type world struct {
	t       *testing.T
	objects []*krm.Object
}

func parse(t *testing.T, text string) *world {
	t.Helper()
	var report finding.Report
	objects := read.Objects([]read.File{{Name: "test", Text: text, Named: true}}, &report)
	if report.Failed() {
		t.Fatal(report.Findings())
	}
	return &world{t, objects}
}

func loadFleet(t *testing.T) *world {
	t.Helper()
	text, err := os.ReadFile("testdata/fleet.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(text))
}

func (w *world) clone() *world {
	clone := &world{t: w.t}
	for _, o := range w.objects {
		clone.objects = append(clone.objects, krm.FromNode(o.Node.Clone()))
	}
	return clone
}

func (w *world) get(name string) *krm.Object {
	w.t.Helper()
	i := slices.IndexFunc(w.objects, func(o *krm.Object) bool { return o.Kind+"/"+o.Name == name })
	if i < 0 {
		w.t.Fatalf("there is no %s", name)
	}
	return w.objects[i]
}

// set gives a field a value in YAML. Null removes it.
func (w *world) set(name, field, text string) *world {
	w.t.Helper()
	path := pathOf(field)
	parent, key := w.get(name).Node, path[len(path)-1]
	for _, step := range path[:len(path)-1] {
		if child := parent.Lookup(node.Path{step}); parent.IsList() || child.IsList() {
			parent = child
		} else {
			parent = parent.Ensure(step)
		}
	}
	if v := parse(w.t, "apiVersion: v1\nkind: Value\nvalue: "+text).objects[0].Node.Get("value"); v.IsNull() {
		parent.Delete(key)
	} else {
		parent.Set(key, v)
	}
	return w
}

func (w *world) remove(names ...string) *world {
	for _, name := range names {
		o := w.get(name)
		w.objects = slices.DeleteFunc(w.objects, func(other *krm.Object) bool { return other == o })
	}
	return w
}

func (w *world) add(text string) *world {
	w.objects = append(w.objects, parse(w.t, text).objects...)
	return w
}

// stored marks every object as read back from a server.
func (w *world) stored() *world {
	for _, o := range w.objects {
		o.Node.Ensure("metadata").Str("uid", "1")
	}
	return w
}

// rename gives a template another name, and points a field of its user at that.
func (w *world) rename(template, name, user, field string) *world {
	w.set(user, field+".name", name).get(template).Node.Get("metadata").Str("name", name)
	return w.clone()
}

func (w *world) captured() []*Object {
	objects := make([]*Object, len(w.objects))
	for i, o := range w.objects {
		objects[i] = Capture(krm.FromNode(o.Node), "")
	}
	return objects
}

func between(before, after *world) *Plan {
	return Compare(before.captured(), after.captured(), Options{})
}

// outline returns a plan as a line for each change, warning and superseded template.
func outline(p *Plan) string {
	var lines []string
	for _, c := range p.Changes {
		line := fmt.Sprintf("%s %s/%s %d", c.Action, c.Kind, c.Name, c.Machines)
		for _, cause := range c.Causes {
			line += fmt.Sprintf("; %s %v>%v", strings.TrimSpace(cause.Kind+" "+cause.Field), cause.From, cause.To)
		}
		lines = append(lines, line)
	}
	for _, w := range p.Warnings {
		lines = append(lines, fmt.Sprintf("warning %s/%s", w.Kind, w.Name))
	}
	for _, s := range p.Superseded {
		lines = append(lines, fmt.Sprintf("superseded %s/%s", s.Kind, s.Name))
	}
	return strings.Join(lines, "\n")
}

func expect(t *testing.T, before, after *world, lines ...string) *Plan {
	t.Helper()
	p := between(before, after)
	if got, want := outline(p), strings.Join(lines, "\n"); got != want {
		t.Errorf("got the plan:\n%s\nwant:\n%s", got, want)
	}
	return p
}
