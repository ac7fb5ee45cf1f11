package template

import (
	"errors"
	"fmt"
	"strconv"
	"text/template/parse"
)

// The functions that instrument adds to a template.
const (
	fieldFunc  = "_field"
	chargeFunc = "_charge"
	tickFunc   = "_tick"
	textFunc   = "_text"
	keepFunc   = "_keep"
)

// instrument rewrites a parsed template so that fields are looked up by
// schema, every call and loop is charged to the budget, and nothing prints as
// "<no value>". It reports whether the template is exactly one action.
func instrument(tree *parse.Tree) (isOneAction bool, err error) {
	var in instrumenter
	in.list(tree.Root)
	if len(tree.Root.Nodes) == 1 {
		if action, ok := tree.Root.Nodes[0].(*parse.ActionNode); ok && len(action.Pipe.Decl) == 0 {
			action.Pipe.Cmds[len(action.Pipe.Cmds)-1] = call(keepFunc)
			isOneAction = true
		}
	}
	return isOneAction, in.err
}

type instrumenter struct{ err error }

func (in *instrumenter) list(list *parse.ListNode) {
	if list == nil {
		return
	}
	for _, n := range list.Nodes {
		switch n := n.(type) {
		case *parse.ActionNode:
			if in.pipe(n.Pipe); len(n.Pipe.Decl) == 0 {
				n.Pipe.Cmds = append(n.Pipe.Cmds, call(textFunc))
			}
		case *parse.IfNode:
			in.branch(&n.BranchNode)
		case *parse.WithNode:
			in.branch(&n.BranchNode)
		case *parse.RangeNode:
			in.branch(&n.BranchNode)
			// A longer body costs more, even if it calls nothing.
			cost := &parse.NumberNode{NodeType: parse.NodeNumber, IsInt: true, Int64: int64(1 + len(n.List.String())/64), Text: "1"}
			tick := &parse.ActionNode{NodeType: parse.NodeAction, Pipe: pipeOf(call(tickFunc, cost))}
			n.List.Nodes = append([]parse.Node{tick}, n.List.Nodes...)
		case *parse.TemplateNode:
			in.err = errors.New("template and block are not available: yield an instance of another Blueprint instead")
		}
	}
}

func (in *instrumenter) branch(branch *parse.BranchNode) {
	in.pipe(branch.Pipe)
	in.list(branch.List)
	in.list(branch.ElseList)
}

func (in *instrumenter) pipe(pipe *parse.PipeNode) {
	var commands []*parse.CommandNode
	for _, command := range pipe.Cmds {
		if len(command.Args) > MaxArguments {
			in.err = fmt.Errorf("a call has more than the limit of %d arguments", MaxArguments)
		}
		_, isCall := command.Args[0].(*parse.IdentifierNode)
		for i, argument := range command.Args {
			command.Args[i] = in.argument(argument)
		}
		if commands = append(commands, command); isCall {
			commands = append(commands, call(chargeFunc))
		}
	}
	pipe.Cmds = commands
}

func (in *instrumenter) argument(argument parse.Node) parse.Node {
	switch n := argument.(type) {
	case *parse.PipeNode:
		in.pipe(n)
	case *parse.FieldNode:
		return lookup(&parse.DotNode{NodeType: parse.NodeDot}, n.Ident)
	case *parse.ChainNode:
		return lookup(in.argument(n.Node), n.Field)
	case *parse.VariableNode:
		if len(n.Ident) > 1 {
			return lookup(&parse.VariableNode{NodeType: parse.NodeVariable, Ident: n.Ident[:1]}, n.Ident[1:])
		}
	}
	return argument
}

func lookup(receiver parse.Node, fields []string) parse.Node {
	arguments := []parse.Node{receiver}
	for _, field := range fields {
		arguments = append(arguments, &parse.StringNode{NodeType: parse.NodeString, Quoted: strconv.Quote(field), Text: field})
	}
	return pipeOf(call(fieldFunc, arguments...))
}

func call(function string, arguments ...parse.Node) *parse.CommandNode {
	return &parse.CommandNode{NodeType: parse.NodeCommand, Args: append([]parse.Node{parse.NewIdentifier(function)}, arguments...)}
}

func pipeOf(command *parse.CommandNode) *parse.PipeNode {
	return &parse.PipeNode{NodeType: parse.NodePipe, Cmds: []*parse.CommandNode{command}}
}
