package read

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/source"
)

// Problem is a mistake in the YAML itself.
type Problem struct {
	Pos     source.Pos
	Message string
}

func (p Problem) Error() string { return fmt.Sprintf("line %d: %s", p.Pos.Line, p.Message) }

// Parse returns one of Split's documents with its aliases expanded, or nil if it is empty. An error is a Problem.
func Parse(document Document) (*node.Node, error) {
	trees, problems := parse(document)
	switch {
	case len(problems) > 0:
		return nil, problems[0]
	case len(trees) > 1:
		return nil, Problem{trees[1].node.Pos(), "a second document must start with --- on a line of its own"}
	case len(trees) == 0:
		return nil, nil
	}
	if problems := trees[0].expandAliases(); problems != nil {
		return nil, problems[0]
	}
	return trees[0].node, nil
}

// tree is a parsed document.
type tree struct {
	// node differs from asWritten once its aliases are expanded.
	node, asWritten *node.Node
	hasAliases      bool
	// added is the number of values that expanding adds.
	added int
}

// parse returns the documents that are not empty. There are several where Split cannot see the markers, as in UTF-16.
func parse(document Document) ([]tree, []Problem) {
	var trees []tree
	var problems []Problem
	decoder := yaml.NewDecoder(strings.NewReader(document.Text))
	for {
		var root yaml.Node
		if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
			return trees, problems
		} else if err != nil {
			return trees, append(problems, explain(err, document))
		}
		n := (*node.Node)(root.Content[0])
		if n.IsNull() {
			continue
		}
		p := preparer{linesBefore: document.LinesBefore}
		p.prepare(n, 0, false)
		t := tree{node: n, asWritten: n, hasAliases: p.hasAliases}
		if p.hasAliases && len(p.problems) == 0 {
			t.added, p.problems = measureAliases(n, len(document.Text))
		}
		if problems = append(problems, p.problems...); len(p.problems) == 0 {
			trees = append(trees, t)
		}
	}
}

// preparer gives a parsed tree its true positions, and finds what the parser lets through.
type preparer struct {
	linesBefore int
	hasAliases  bool
	tooDeep     bool
	inSecret    bool
	problems    []Problem
}

func (p *preparer) prepare(n *node.Node, depth int, inFlow bool) {
	n.Line += p.linesBefore
	if depth > MaxDepth {
		if !p.tooDeep {
			p.tooDeep = true
			p.problems = append(p.problems, Problem{n.Pos(), tooDeep})
		}
		return
	}
	p.hasAliases = p.hasAliases || n.Anchor != "" || n.Kind == yaml.AliasNode || n.Tag == mergeTag
	if n.Kind == yaml.ScalarNode {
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

func (p *preparer) checkKeys(mapping *node.Node) {
	seen := make(map[string]bool, 8)
	for key := range mapping.Entries() {
		switch {
		case key.Kind != yaml.ScalarNode:
			p.problems = append(p.problems, Problem{key.Pos(), "a key must be text: put quotes around a value that starts with {{ or ["})
		case seen[key.Value] && key.Tag != mergeTag:
			message := fmt.Sprintf("duplicate key %q", key.Value)
			if p.inSecret && key.Value != "apiVersion" {
				// A spacing slip can turn a Secret's data into a key.
				message = "duplicate key"
			} else if key.Value == "apiVersion" {
				message += ": is a --- missing above it?"
			}
			p.problems = append(p.problems, Problem{key.Pos(), message})
		}
		seen[key.Value] = true
	}
}
