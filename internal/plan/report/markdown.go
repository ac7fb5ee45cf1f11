package report

import (
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/clusterloom/clusterloom/internal/plan"
	"github.com/clusterloom/clusterloom/internal/prose"
)

const (
	// maxMarkdown keeps a plan, with room for a closing note, within what a pull request comment holds.
	maxMarkdown = 64_000
	// maxSection keeps one long section from crowding out the others.
	maxSection = 16_000
	maxLine    = 1_000
)

// Markdown writes the plan as a pull request comment. Users' text stands only in code, where it has no effect.
func Markdown(w io.Writer, p *plan.Plan) error {
	var out strings.Builder
	out.WriteString("### clusterloom plan\n\n" + headline(p) + "\n\n")
	for _, refusal := range p.Refusals {
		out.WriteString("> **Refused:** " + codeSpan(plan.Clip(oneLine(refusal), maxLine)) + "\n\n")
	}
	if len(p.Changes) > 0 {
		out.WriteString("| Action | Clusters | Objects | Machines |\n|---|--:|--:|--:|\n")
		for _, action := range plan.Actions {
			if t := totalOf(p, action); t.objects > 0 {
				count, _, _ := strings.Cut(machines(t.machines, t.autoscaled), " machine")
				fmt.Fprintf(&out, "| %s | %d | %d | %s |\n", action, len(t.clusters), t.objects, count)
			}
		}
		out.WriteString("\n")
	}
	all := sections(p)
	for i, s := range all {
		folded := s.markdown()
		if out.Len()+len(folded) > maxMarkdown {
			fmt.Fprintf(&out, "Left out for length: %s. `clusterloom plan` prints them all.\n", prose.Count(len(all)-i, "more section"))
			break
		}
		out.WriteString(folded)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (s *section) markdown() string {
	var body strings.Builder
	lines := s.lines(false)
	for i, line := range lines {
		if body.Len() > maxSection {
			body.WriteString("and " + prose.Count(len(lines)-i, "more line") + "\n")
			break
		}
		body.WriteString(plan.Clip(line, maxLine) + "\n")
	}
	tag, summary := "<details>", s.title
	if s.clusters != nil {
		summary = fmt.Sprintf("<b>%s</b> <code>%s</code>", s.items[0].action, html.EscapeString(plan.Clip(s.title, maxLine)))
	}
	if s.items[0].action == plan.Reject {
		tag = "<details open>"
	}
	fence := fenceFor(body.String(), "```")
	return tag + "<summary>" + summary + "</summary>\n\n" + fence + "text\n" + body.String() + fence + "\n\n</details>\n\n"
}

func codeSpan(text string) string {
	fence := fenceFor(text, "`")
	return fence + " " + text + " " + fence
}

// fenceFor lengthens a run of backticks until text cannot end it.
func fenceFor(text, fence string) string {
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}
