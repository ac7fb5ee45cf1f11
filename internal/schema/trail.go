package schema

import (
	"fmt"

	"github.com/clusterloom/clusterloom/internal/node"
)

// trail knows where a walk is, and makes a path only for a violation.
type trail struct {
	steps      []step
	violations []Violation
}

// step is a key, or an index if that is not negative.
type step struct {
	key   string
	index int
}

func (t *trail) enter(key string) { t.steps = append(t.steps, step{key, -1}) }
func (t *trail) enterItem(i int)  { t.steps = append(t.steps, step{index: i}) }
func (t *trail) leave()           { t.steps = t.steps[:len(t.steps)-1] }

func (t *trail) path() node.Path {
	path := make(node.Path, len(t.steps))
	for i, step := range t.steps {
		if path[i] = step.key; step.index >= 0 {
			path[i] = node.IndexStep(step.index)
		}
	}
	return path
}

func (t *trail) add(rule string, n *node.Node, message string) {
	t.violations = append(t.violations, Violation{Path: t.path(), Node: n, Message: message, Rule: rule})
}

func (t *trail) fail(n *node.Node, format string, args ...any) {
	t.add(RuleSchema, n, fmt.Sprintf(format, args...))
}

func (t *trail) failField(name string, n *node.Node, format string, args ...any) {
	t.enter(name)
	t.fail(n, format, args...)
	t.leave()
}
