package plan

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/plan/value"
)

type rowField struct {
	row   *row
	field string
}

// TestEveryRow runs the cases of testdata/rules.txt, and fails if a field of any row of any rule has none.
func TestEveryRow(t *testing.T) {
	cases, err := os.ReadFile("testdata/rules.txt")
	if err != nil {
		t.Fatal(err)
	}
	fleet := withStandIns(loadFleet(t))
	tested := map[rowField]bool{}
	var base *world
	var object, prefix string
	for line := range strings.Lines(string(cases)) {
		parts := strings.Split(strings.TrimSpace(line), " | ")
		words := strings.Fields(parts[0])
		switch {
		case len(words) == 0 || words[0] == "#":
		case len(parts) == 1:
			base, object, prefix = fleet.clone(), words[0], strings.Join(append(words[1:], ""), ".")
		case words[0] == "given" && len(words) == 3:
			base.set(words[1], words[2], parts[1])
		case words[0] == "given":
			base.set(object, prefix+words[1], parts[1])
		default:
			for _, field := range words[1:] {
				before, after := base.edited(object).set(object, prefix+field, parts[1]), base.edited(object).set(object, prefix+field, parts[2])
				if got := outcome(between(before, after)); got != words[0] {
					t.Errorf("%s %s from %s to %s: got %q, want %q", object, prefix+field, parts[1], parts[2], got, words[0])
				}
				markRows(tested, before, after, object)
			}
		}
	}
	for _, rule := range book().all {
		if rule.source == "" {
			t.Errorf("%s names no source", rule.kinds)
		}
		for i := range rule.rows {
			for _, field := range rule.rows[i].paths {
				if !tested[rowField{&rule.rows[i], field.String()}] {
					t.Errorf("no case for %s of %s in row %d (%s)", field, rule.kinds, i, rule.rows[i].action)
				}
			}
		}
	}
}

// edited returns a world that shares all but one object with w.
func (w *world) edited(name string) *world {
	one := (&world{w.t, append(w.objects[:0:0], w.get(name))}).clone()
	rest := (&world{w.t, slices.Clone(w.objects)}).remove(name)
	rest.objects = append(rest.objects, one.objects...)
	return rest
}

// withStandIns replaces the cluster that has a topology by objects like its stand-ins.
func withStandIns(w *world) *world {
	const standIn = "apiVersion: " + topologyGroup + "/v1\nspec: {version: v1.33.4}\nmetadata:\n  namespace: ns\n  labels: {cluster.x-k8s.io/cluster-name: classy}\n"
	return w.remove("Cluster/classy").
		add(standIn + "  name: classy-control-plane\nkind: ControlPlane").add(standIn + "  name: classy-a\nkind: MachineDeployment")
}

// outcome returns a plan's actions, with "warn" for an update that has a warning.
func outcome(p *Plan) string {
	var actions []string
	for _, change := range p.Changes {
		switch {
		case change.Action == Update && len(p.Warnings) > 0:
			actions = append(actions, "warn")
		case change.Action != Create: // A new topology also brings its control plane.
			actions = append(actions, string(change.Action))
		}
	}
	return strings.Join(actions, "+")
}

func markRows(tested map[rowField]bool, before, after *world, object string) {
	c := &comparison{before: newSide(before.captured()), after: newSide(after.captured())}
	c.before.link()
	c.after.link()
	id := after.get(object).ID()
	e := c.edit(pair{c.before.byID[id], c.after.byID[id]})
	for _, d := range value.Diff(e.from, e.to) {
		row, field := e.after.rule().match(e, d)
		tested[rowField{row, field.String()}] = true
	}
}
