package cluster

import (
	"encoding/base64"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/internal/node"
)

// Bootstrap providers paste commands and files into one cloud-config, which
// cloud-init expands as a Jinja template. If that fails, it runs none of it.

// usesJinja is false for hosted distributions, whose user data is no template, and where cloud-init is only imitated.
func (c *cluster) usesJinja() bool { return !c.dist.hosted && !c.infra.imitatesCloudInit }

// cutVariable splits text around the first of cloud-init's own variables, such as {{ ds.meta_data.hostname }}.
func cutVariable(text string) (before, variable, after string) {
	for start := 0; start < len(text); start++ {
		expression, opens := strings.CutPrefix(text[start:], "{{")
		if !opens {
			continue
		}
		end := strings.IndexAny(expression, "{}\\\n")
		if end >= 0 && strings.HasPrefix(expression[end:], "}}") && isVariable(expression[:end]) {
			end += start + len("{{}}")
			return text[:start], text[start:end], text[end:]
		}
	}
	return text, "", ""
}

func isVariable(expression string) bool {
	name := strings.TrimLeft(expression, " ")
	if end := strings.IndexAny(name, " .[|"); end >= 0 {
		name = name[:end]
	}
	return slices.Contains([]string{"ds", "v1", "local_hostname", "instance_id"}, name)
}

// mapText applies literal to the text between cloud-init's variables, and variable to those.
func mapText(text string, literal, variable func(string) string) string {
	var mapped strings.Builder
	for text != "" {
		before, found, after := cutVariable(text)
		mapped.WriteString(literal(before) + variable(found))
		text = after
	}
	return mapped.String()
}

// withoutVariables returns text with a letter in place of each of cloud-init's variables.
func withoutVariables(text string) string {
	return mapText(text, func(literal string) string { return literal }, func(variable string) string { return strings.Repeat("x", min(1, len(variable))) })
}

// opensJinja reports whether Jinja would take the byte at i for its own. At the end of text, a variable may follow.
func opensJinja(text string, i int) bool {
	return text[i] == '{' && (i+1 == len(text) || strings.IndexByte("{%#", text[i+1]) >= 0)
}

// escapeJinja returns text that cloud-init expands to the original, but for its own variables.
// It has no double quotes of its own, because providers would put a backslash before them.
func escapeJinja(text string) string {
	return mapText(text, func(literal string) string {
		var escaped strings.Builder
		for i := range len(literal) {
			if opensJinja(literal, i) {
				escaped.WriteString("{{ '{' }}")
			} else {
				escaped.WriteByte(literal[i])
			}
		}
		return escaped.String()
	}, func(variable string) string { return strings.ReplaceAll(variable, `"`, "'") })
}

// hasForeignTemplate reports whether cloud-init would take anything in text for Jinja, other than one of its own variables.
func hasForeignTemplate(text string) bool {
	literal := withoutVariables(text)
	return strings.Contains(text, "{{{") || strings.Contains(literal, "{{") || strings.Contains(literal, "{%") || strings.Contains(literal, "{#")
}

// withContent adds a file's text to n, encoded if it would not survive as a YAML block in a Jinja template.
func withContent(n *node.Node, content string) *node.Node {
	// Leading white space would end the block early.
	if text := strings.TrimLeft(content, "\n"); hasForeignTemplate(text) || strings.IndexAny(text, " \t") == 0 || strings.ContainsFunc(text, breaksBlock) {
		return n.Str("encoding", "base64").Str("content", base64.StdEncoding.EncodeToString([]byte(content)))
	}
	return n.Str("content", content)
}

func breaksBlock(r rune) bool {
	return r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point))
}

// checkPasted reports text that YAML reads as something else once the provider has pasted it there without quotes.
// It never quotes the text, which may be a private key.
func (c *cluster) checkPasted(path node.Path, text string) {
	var read struct{ Value yaml.Node }
	err := yaml.Unmarshal([]byte("value: "+text), &read)
	if err != nil || read.Value.Value != text {
		c.Errorf(path, `the provider pastes this into YAML without quotes, so it cannot hold ": ", " #" or a line break, or start with a sign such as * or [`)
	}
}
