package resourcelist

import (
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

// refuseDamagedText reports folded (>) text with indented lines in what the run has used up. kpt's
// YAML writer adds a blank line above such a line, which breaks a shell command and changes a template's hash.
// So does kustomize, but it sends the result as literal text, in which nothing shows.
func (l *list) refuseDamagedText(result *pipeline.Result, report *finding.Report) {
	lines := sync.OnceValue(func() []string { return strings.Split(l.file.Text, "\n") })
	// Reading has given such text another style, so only the input shows that it was folded.
	wasFolded := func(n *node.Node) bool {
		if n.Line < 1 || n.Line > len(lines()) {
			return false
		}
		line := []rune(lines()[n.Line-1])
		return n.Column >= 1 && n.Column <= len(line) && line[n.Column-1] == '>'
	}
	for _, i := range l.entries() {
		for _, o := range i.objects {
			if result.Fates[o].By == nil {
				continue
			}
			o.Node.Walk(func(at node.Path, n *node.Node) bool {
				if (strings.Contains(n.Value, "\n\n ") || strings.Contains(n.Value, "\n\n\t")) && wasFolded(n) {
					report.About(o).Errorf(at, "kpt adds a blank line to folded (>) text that has indented lines: write it with |")
				}
				return true
			})
		}
	}
}
