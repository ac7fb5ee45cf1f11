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
	// damaged is set if a slip was reported, and the tree only serves to find more mistakes.
	damaged bool
	// folded holds the places of folded text with indented lines.
	folded []source.Pos
}

// parse returns the documents that are not empty. There are several where Split cannot see the markers, as when lines end in CR.
func parse(document Document) ([]tree, []Problem) {
	var trees []tree
	var problems []Problem
	bangs := findBangs(document.Text)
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
		p := preparer{Document: document, bangs: bangs}
		p.prepare(n, 0, false)
		t := tree{node: n, asWritten: n, hasAliases: p.hasAliases, folded: p.folded, damaged: p.slips != nil}
		if p.hasAliases && len(p.problems) == 0 {
			t.added, p.problems = measureAliases(n, len(document.Text))
		}
		if problems = append(append(problems, p.problems...), p.slips...); len(p.problems) == 0 {
			trees = append(trees, t)
		}
	}
}
