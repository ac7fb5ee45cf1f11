package report

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/plan"
)

func roll(cluster string, to any) plan.Change {
	return plan.Change{
		Action: plan.Roll, Machines: 3, Subject: plan.Subject{Cluster: "ns/" + cluster, Kind: "MachineDeployment", Namespace: "ns", Name: cluster + "-web"},
		Causes: []plan.Cause{{Kind: "AWSMachineTemplate", Field: "spec.size", From: "small", To: to}},
	}
}

func rolls(count int, to func(i int) any) *plan.Plan {
	p := &plan.Plan{Clusters: count}
	for i := range count {
		p.Changes = append(p.Changes, roll(fmt.Sprint("c", i), to(i)))
	}
	return p
}

func written(t *testing.T, write func(io.Writer, *plan.Plan) error, p *plan.Plan) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, p); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func text(colour bool) func(io.Writer, *plan.Plan) error {
	return func(w io.Writer, p *plan.Plan) error { return Text(w, p, colour) }
}

func mustHold(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in:\n%.3000s", part, got)
		}
	}
}

func TestText(t *testing.T) {
	rejected := roll("z", "1")
	rejected.Action, rejected.Machines, rejected.Causes[0].Reason = plan.Reject, 0, "no"
	p := &plan.Plan{Clusters: 5, Changes: []plan.Change{roll("a", "large"), roll("b", "large"), roll("c", nil), rejected}, Refusals: []string{"so"}}
	const want = `ns/z
  reject  MachineDeployment z-web
            AWSMachineTemplate spec.size: small → "1"
            (no)

2 clusters: ns/a, ns/b
  roll    MachineDeployment <cluster>-web: 6 machines in all
            AWSMachineTemplate spec.size: small → large

ns/c
  roll    MachineDeployment c-web: 3 machines
            AWSMachineTemplate spec.size: small → (unset)

Plan: 1 to reject, 3 to roll. Replaces 9 machines in 3 of 5 clusters.
Refused: so.
`
	if got := written(t, text(false), p); got != want {
		t.Errorf("got:\n%s", got)
	}
	coloured := written(t, text(true), p)
	mustHold(t, coloured, "\x1b[1;31mreject \x1b[0m", "\x1b[33mroll   \x1b[0m")
	if got := regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, ""); got != want {
		t.Errorf("colour changes the text:\n%s", got)
	}
}

func TestALabelOnEveryObjectTakesOneLine(t *testing.T) {
	p := rolls(50, func(int) any { return "b" })
	for i := range p.Changes {
		p.Changes[i].Action, p.Changes[i].Causes = plan.Update, []plan.Cause{{Field: "metadata.labels.series", From: "a", To: "b"}}
	}
	const want = "Labels and annotations\n  update  label series: a → b on 50 objects of 50 clusters\n\nPlan: 50 to update. No machine is replaced.\n"
	if got := written(t, text(false), p); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestJSON(t *testing.T) {
	var got, want any
	for into, text := range map[*any]string{
		&got: written(t, JSON, rolls(1, func(int) any { return nil })),
		&want: `{"changes": [{"action": "roll", "cluster": "ns/c0", "kind": "MachineDeployment", "namespace": "ns", "name": "c0-web", "machines": 3,
			"causes": [{"kind": "AWSMachineTemplate", "field": "spec.size", "from": "small", "to": null}]}]}`,
	} {
		if err := json.Unmarshal([]byte(text), into); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestMarkdownGroupsAndFolds(t *testing.T) {
	got := written(t, Markdown, rolls(200, func(int) any { return "large" }))
	mustHold(t, got, "| roll | 200 | 200 | 600 |", "<details><summary><b>roll</b> <code>200 clusters: ns/c0, ", "<cluster>-web: 600 machines")
	if strings.Count(got, "<details>") != 1 {
		t.Errorf("want one section in:\n%s", got)
	}
}

func TestMarkdownFitsInAComment(t *testing.T) {
	many := rolls(3000, func(i int) any { return strings.Repeat("é", 500) + fmt.Sprint(i) })
	many.Changes[2999].Action = plan.Reject
	for i := range many.Changes {
		many.Changes[i].Causes[0].Field += fmt.Sprint(i)
	}
	wide := rolls(3000, func(i int) any { return i })
	for i := range wide.Changes {
		wide.Changes[i].Cluster = "ns/one"
	}
	for want, p := range map[string]*plan.Plan{"<details open><summary><b>reject</b>": many, "Left out for length": many, "more lines": wide} {
		got := written(t, Markdown, p)
		mustHold(t, got, want)
		if len(got) >= 65_000 || strings.Count(got, "<details") != strings.Count(got, "</details>") {
			t.Errorf("got %d bytes that end in %s", len(got), got[len(got)-200:])
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const typed = "```\n</details>|@all *a* \x1b[2J"
	p := &plan.Plan{Clusters: 1, Changes: []plan.Change{roll(typed, typed)}, Refusals: []string{typed}}
	const shown = "```\\n</details>|@all *a* \\x1b[2J"
	got := written(t, Markdown, p)
	mustHold(t, got, "**Refused:** ```` "+shown+" ````\n", "<code>ns/```\\n&lt;/details&gt;|", "\n````text\n", `"`+shown+"\"\n````\n")
	if got += written(t, text(false), p); strings.Contains(got, "\x1b") || strings.Contains(got, "\n</details>|") {
		t.Errorf("a control character takes effect in:\n%s", got)
	}
}
