package resourcelist

import (
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/source"
)

// refuseDamagedText reports folded (>) text with indented lines in what the run has used up. kpt's
// YAML writer adds a blank line above such a line, which breaks a shell command and changes a template's hash.
// So does kustomize, but it sends the result as literal text, in which nothing shows.
func (l *list) refuseDamagedText(result *pipeline.Result, report *finding.Report) {
	if len(l.folded) == 0 {
		return
	}
	wasFolded := make(map[source.Pos]bool, len(l.folded))
	for _, pos := range l.folded {
		wasFolded[pos] = true
	}
	for _, i := range l.entries() {
		for _, o := range i.objects {
			if result.Fates[o].By == nil {
				continue
			}
			o.Node.Walk(func(at node.Path, n *node.Node) bool {
				if (strings.Contains(n.Value, "\n\n ") || strings.Contains(n.Value, "\n\n\t")) && wasFolded[n.Pos()] {
					report.About(o).Errorf(at, "kpt adds a blank line to folded (>) text that has indented lines: write it with |")
				}
				return true
			})
		}
	}
}
