package read

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/source"
)

// preparer gives a parsed tree its true positions, and finds what the parser lets through.
type preparer struct {
	Document
	hasAliases, tooDeep, inSecret bool
	// problems make the tree useless. After slips, such as a repeated key, it can still be checked.
	problems, slips []Problem
	folded          []source.Pos
	// bangs holds the places of the document's lone exclamation marks.
	bangs map[source.Pos]bool
}

func (p *preparer) prepare(n *node.Node, depth int, inFlow bool) {
	// The parser drops the tag "!" without a trace, and with it the negation in "! test -f x".
	lostBang := n.Kind == yaml.ScalarNode && n.Style == 0 && p.bangs[n.Pos()]
	if n.Line == 1 {
		n.Column += p.columnsBefore
	}
	n.Line += p.LinesBefore
	if lostBang {
		p.slips = append(p.slips, Problem{n.Pos(), "YAML takes this ! for a tag, and drops it: put quotes around text that starts with !"})
	}
	if depth > MaxDepth {
		if !p.tooDeep {
			p.tooDeep = true
			p.problems = append(p.problems, Problem{n.Pos(), tooDeep})
		}
		return
	}
	p.hasAliases = p.hasAliases || n.Anchor != "" || n.Kind == yaml.AliasNode || n.Tag == mergeTag
	if n.Kind == yaml.ScalarNode {
		if n.Style&yaml.FoldedStyle != 0 && (strings.Contains(n.Value, "\n ") || strings.Contains(n.Value, "\n\t")) {
			p.folded = append(p.folded, n.Pos())
		}
		n.Stabilize(inFlow)
		return
	}
	if !p.inSecret && n.Text("kind") == "Secret" {
		p.inSecret = true
		defer func() { p.inSecret = false }()
	}
	for _, child := range n.Content {
		p.prepare((*node.Node)(child), depth+1, inFlow || n.Style&yaml.FlowStyle != 0)
	}
	if n.IsMap() {
		p.checkKeys(n)
	}
}

// findBangs returns the places, within text, of each "!" that a space follows.
func findBangs(text string) map[source.Pos]bool {
	if !strings.Contains(text, "! ") {
		return nil
	}
	bangs, at := map[source.Pos]bool{}, source.Pos{Line: 1}
	for i, r := range text {
		if at.Column++; r == '\n' {
			at = source.Pos{Line: at.Line + 1}
		} else if strings.HasPrefix(text[i:], "! ") && i > 0 && strings.IndexByte(" [,", text[i-1]) >= 0 && len(bangs) < MaxObjectValues {
			bangs[at] = true
		}
	}
	return bangs
}

func (p *preparer) checkKeys(mapping *node.Node) {
	seen := make(map[string]bool, 8)
	unique := mapping.Content[:0]
	for key, value := range mapping.Entries() {
		switch {
		case key.Kind != yaml.ScalarNode:
			p.problems = append(p.problems, Problem{key.Pos(), "a key must be text: put quotes around a value that starts with {{ or ["})
		case key.Style == 0 && strings.HasPrefix(key.Value, "\u00a0"):
			p.problems = append(p.problems, Problem{key.Pos(), noBreakSpace})
		case !seen[key.Value] || key.Tag == mergeTag:
			seen[key.Value] = true
			unique = append(unique, key.YAML(), value.YAML())
		case key.Value == "apiVersion":
			p.problems = append(p.problems, Problem{key.Pos(), `duplicate key "apiVersion": is a --- missing above it?`})
		case p.inSecret:
			// A spacing slip can turn a Secret's data into a key.
			p.problems = append(p.problems, Problem{key.Pos(), "duplicate key"})
		default:
			p.slips = append(p.slips, Problem{key.Pos(), fmt.Sprintf("duplicate key %q", key.Value)})
		}
	}
	mapping.Content = unique
}
