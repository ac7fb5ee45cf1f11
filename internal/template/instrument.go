package template

import (
	"errors"
	"fmt"
	"strconv"
	"text/template/parse"
)

// The functions that instrument adds to a template.
const (
	fieldFunc   = "_field"
	chargeFunc  = "_charge"
	weighFunc   = "_weigh"
	presentFunc = "_present"
	enterFunc   = "_enter"
	tickFunc    = "_tick"
	textFunc    = "_text"
	keepFunc    = "_keep"
)

// instrument rewrites a parsed template so that fields are looked up by
// schema, every call and loop is charged to the budget, and nothing prints as
// "<no value>". It reports whether the template is exactly one action, and the steps that its length costs.
func instrument(tree *parse.Tree) (isOneAction bool, cost int, err error) {
	var in instrumenter
	in.list(tree.Root)
	if len(tree.Root.Nodes) == 1 {
		if action, ok := tree.Root.Nodes[0].(*parse.ActionNode); ok && len(action.Pipe.Decl) == 0 {
			action.Pipe.Cmds[len(action.Pipe.Cmds)-1] = call(keepFunc)
			isOneAction = true
		}
	}
	return isOneAction, in.size / sourcePerStep, in.err
}

type instrumenter struct {
	// size is about the bytes of the actions seen so far.
	size int
	err  error
}

func (in *instrumenter) list(list *parse.ListNode) {
	if list == nil {
		return
	}
	for _, n := range list.Nodes {
		switch n := n.(type) {
		case *parse.TextNode:
			in.size++
		case *parse.ActionNode:
			if in.pipe(n.Pipe); len(n.Pipe.Decl) == 0 {
				n.Pipe.Cmds = append(n.Pipe.Cmds, call(textFunc))
			}
		case *parse.IfNode:
			in.branch(&n.BranchNode)
		case *parse.WithNode:
			in.branch(&n.BranchNode)
		case *parse.RangeNode:
			before := in.size
			in.branch(&n.BranchNode)
			n.Pipe.Cmds = append(n.Pipe.Cmds, call(enterFunc))
			cost := &parse.NumberNode{NodeType: parse.NodeNumber, IsInt: true, Int64: int64(1 + (in.size-before)/sourcePerStep), Text: "1"}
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
		for i, argument := range command.Args {
			command.Args[i] = in.argument(argument)
		}
		function, isCall := command.Args[0].(*parse.IdentifierNode)
		if !isCall {
			commands = append(commands, command)
			continue
		}
		if scale := scaleFor(function.Ident); scale != "" {
			if len(commands) > 0 {
				commands = append(commands, call(scale))
			}
			for i, argument := range command.Args[1:] {
				if !isConstant(argument) {
					command.Args[1+i] = pipeOf(call(scale, argument))
				}
			}
		}
		commands = append(commands, command, call(chargeFunc))
	}
	pipe.Cmds = commands
}

// scaleFor returns what a function's arguments pass through, or "" for one that takes no longer with larger ones.
func scaleFor(function string) string {
	switch function {
	case "and", "or", "not", "len", "index", "all", "any", "coalesce", "default", "empty", "ternary", "required",
		"first", "last", "list", "dig", "get", "hasKey", "kindIs", "kindOf":
		return ""
	case "println", "html", "js", "urlquery", "cat", "quote", "squote",
		"add", "add1", "addf", "sub", "subf", "mul", "mulf", "div", "divf", "mod", "max", "maxf", "min", "minf",
		"ceil", "floor", "round", "int", "int64", "float64":
		return presentFunc
	}
	return weighFunc
}

// isConstant reports whether argument is a literal, which must stay one to take the type that its function wants.
func isConstant(argument parse.Node) bool {
	switch argument.Type() {
	case parse.NodeBool, parse.NodeNumber, parse.NodeString, parse.NodeNil:
		return true
	default:
		return false
	}
}

func (in *instrumenter) argument(argument parse.Node) parse.Node {
	in.size += 8
	switch n := argument.(type) {
	case *parse.StringNode:
		in.size += len(n.Text)
	case *parse.PipeNode:
		in.pipe(n)
	case *parse.FieldNode:
		return in.lookup(&parse.DotNode{NodeType: parse.NodeDot}, n.Ident)
	case *parse.ChainNode:
		return in.lookup(in.argument(n.Node), n.Field)
	case *parse.VariableNode:
		if len(n.Ident) > 1 {
			return in.lookup(&parse.VariableNode{NodeType: parse.NodeVariable, Ident: n.Ident[:1]}, n.Ident[1:])
		}
	}
	return argument
}

func (in *instrumenter) lookup(receiver parse.Node, fields []string) parse.Node {
	arguments := []parse.Node{receiver}
	for _, field := range fields {
		in.size += len(field)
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
