package image

import (
	"cmp"
	"os"
	"strings"
)

// expand fills each ${NAME} and ${NAME:=DEFAULT} as clusterctl does, and reports whether values had a say.
// If a variable has neither a value nor a default, the result is no valid reference.
func expand(text string, values map[string]string) (expanded string, given bool) {
	expanded = os.Expand(text, func(expression string) string {
		name, fallback, found := strings.Cut(expression, ":-")
		if !found {
			name, fallback, _ = strings.Cut(expression, "=")
		}
		value := values[strings.Trim(name, ": ")]
		given = given || value != ""
		// Quotes in a default are YAML's, since variables are filled before parsing.
		return cmp.Or(value, strings.Trim(fallback, `"'`), "$")
	})
	return expanded, given
}

// keepVariables returns text, changed so that its defaults give result. Variables go only where a pin overrules them.
func keepVariables(text, result string) string {
	// before returns what result has in place of all that stands before tail.
	before := func(tail string) (string, bool) {
		expanded, _ := expand(tail, nil)
		return strings.CutSuffix(result, expanded)
	}
	if expanded, _ := expand(text, nil); expanded == result {
		return text
	}
	literal, _, _ := strings.Cut(text, "${")
	if variable, tail, _ := strings.Cut(text, "}"); literal == "" {
		fallback, _ := expand(variable+"}", nil)
		at := strings.LastIndex(variable, fallback)
		if head, found := before(tail); found && head != "" && at >= 0 {
			return text[:at] + head + text[at+len(fallback):]
		}
	} else if at := strings.LastIndexAny(literal, "/:@"); at >= 0 {
		if head, found := before(text[at:]); found {
			return head + text[at:]
		}
	}
	return result
}
