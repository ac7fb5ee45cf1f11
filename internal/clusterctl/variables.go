package clusterctl

import "strings"

// Variable is a ${NAME} that an installer fills in.
type Variable struct {
	Name string
	// Default is empty if the variable is required, as it is even in ${NAME:=}.
	Default string
}

// Variables returns the variables of text in order. As in clusterctl, the first use of each decides its default.
func Variables(text string) []Variable {
	var variables []Variable
	seen := map[string]bool{}
	for {
		_, rest, found := strings.Cut(text, "$")
		if !found {
			return variables
		}
		if text, found = strings.CutPrefix(rest, "{"); !found {
			// $$ stands for a dollar sign.
			text = strings.TrimPrefix(rest, "$")
			continue
		}
		expression, after, closed := strings.Cut(text, "}")
		if !closed {
			return variables
		}
		text = after
		if variable := parseVariable(strings.TrimSpace(expression)); variable.Name != "" && !seen[variable.Name] {
			seen[variable.Name] = true
			variables = append(variables, variable)
		}
	}
}

func parseVariable(expression string) Variable {
	end := strings.IndexFunc(expression, func(r rune) bool {
		return r != '_' && (r < '0' || r > '9') && (r < 'A' || r > 'Z') && (r < 'a' || r > 'z')
	})
	if end < 0 {
		return Variable{Name: expression}
	}
	// What follows the name is an operator, such as := or /#, and its argument.
	argument := strings.TrimPrefix(expression[end:], ":")
	if argument != "" {
		argument = argument[1:]
	}
	return Variable{Name: expression[:end], Default: argument}
}
