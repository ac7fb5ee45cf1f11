package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/clusterloom/clusterloom/internal/plan"
	"github.com/clusterloom/clusterloom/internal/prose"
)

// JSON writes the whole plan for programs.
func JSON(w io.Writer, p *plan.Plan) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(p)
}

// Text writes the plan for a person, with the colours of a terminal if asked.
func Text(w io.Writer, p *plan.Plan, colour bool) error {
	paint := painter(colour)
	var out strings.Builder
	for _, s := range sections(p) {
		out.WriteString(paint.with(bold, s.title) + "\n")
		for _, line := range s.lines(paint) {
			out.WriteString("  " + line + "\n")
		}
		out.WriteString("\n")
	}
	if strings.Contains(out.String(), plan.HiddenText) {
		out.WriteString("Hidden text may hold credentials; pass --show-text to print it.\n")
	}
	out.WriteString(paint.with(bold, headline(p)) + "\n")
	for _, refusal := range p.Refusals {
		out.WriteString(paint.with(red, "Refused:") + " " + oneLine(refusal) + ".\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// The ANSI codes in use.
const (
	bold   = "1"
	red    = "1;31"
	green  = "32"
	yellow = "33"
	cyan   = "36"
)

type painter bool

func (p painter) with(code, text string) string {
	if !p {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func colourOf(action plan.Action) string {
	switch action {
	case plan.Reject, plan.Delete:
		return red
	case plan.Roll, warning:
		return yellow
	case plan.Create:
		return green
	}
	return cyan
}

func (s *section) lines(paint painter) []string {
	var lines []string
	for _, it := range s.items {
		line := it.subject
		if it.action != "" {
			line = paint.with(colourOf(it.action), fmt.Sprintf("%-7s", it.action)) + " " + line
		}
		if it.machines > 0 {
			line += ": " + machines(it.machines, it.autoscaled)
			if len(s.clusters) > 1 {
				line += " in all"
			}
		}
		lines = append(lines, line)
		for _, detail := range it.details {
			lines = append(lines, "          "+detail)
		}
	}
	return lines
}

func machines(count int, autoscaled bool) string {
	if autoscaled {
		return "up to " + prose.Count(count, "machine")
	}
	return prose.Count(count, "machine")
}

// total sums the changes of one action.
type total struct {
	objects, machines int
	autoscaled        bool
	clusters          map[string]bool
}

func totalOf(p *plan.Plan, action plan.Action) total {
	t := total{clusters: map[string]bool{}}
	for _, change := range p.Changes {
		if change.Action == action {
			t.objects++
			t.machines += change.Machines
			t.autoscaled = t.autoscaled || change.Autoscaled
			t.clusters[change.Cluster] = true
		}
	}
	delete(t.clusters, "")
	return t
}

// headline is the plan in a sentence or two.
func headline(p *plan.Plan) string {
	if len(p.Changes) == 0 && len(p.Refusals) > 0 {
		return "No changes in what could be compared."
	}
	if len(p.Changes) == 0 {
		return "No changes in " + prose.Count(p.Clusters, "cluster") + "."
	}
	var counts []string
	for _, action := range plan.Actions {
		if objects := totalOf(p, action).objects; objects > 0 {
			counts = append(counts, fmt.Sprintf("%d to %s", objects, action))
		}
	}
	rolled := "No machine is replaced"
	if t := totalOf(p, plan.Roll); t.objects > 0 {
		rolled = "Replaces " + machines(t.machines, t.autoscaled)
		if len(t.clusters) > 0 {
			rolled += fmt.Sprintf(" in %d of %s", len(t.clusters), prose.Count(p.Clusters, "cluster"))
		}
	}
	return "Plan: " + strings.Join(counts, ", ") + ". " + rolled + "."
}
