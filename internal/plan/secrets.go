package plan

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	// Hidden stands for a value that must not be shown.
	Hidden = "(hidden)"
	// HiddenText stands for free text, which Options.ShowText shows.
	HiddenText = "(hidden text)"
	// secretWords end the names of fields, flags and variables whose values are credentials.
	secretWords = `(?:password|passwd|passphrase|pwd|[_-]pass|token|secret|(?:secret|access|private|api|certificate|license|activation)[_-]?key|` +
		`dockerconfigjson|key[_-]?data|auth|authorization)`
)

var (
	secretName   = matcher(`(?i)` + secretWords + `s?\]?$`)
	secretInText = pattern(`(?i)(\b[\w.-]*` + secretWords + `["']?[ \t]*[:=][ \t]*|--[\w-]*` + secretWords + `[ \t]+)\S.*`)
	secretBlock  = matcher(`(?i)kind\\?["']?\s*:\s*\\?["']?Secret\b|PRIVATE KEY|` + secretWords + `["']?:[ \t]*[|>]`)
	// A login is a token, or has a password that may hold anything but white space, so the match runs to the last @.
	urlLogin = pattern(`(?:(://)|(^|[\s="'])[^\s:/@="']+:(?:[^\s/]|/[^\s/]))\S*@([^\s@]*)`)
	// A signed URL has its credential in the query.
	urlQuery = pattern(`(://[^\s?]*\?)[^\s"']+`)
	// freeTextField matches the fields that hold files, commands and other programs' settings.
	freeTextField = matcher(`(?i)^(?:content|args|env|(?:binary)?data|values(?:Template|Object)|templateValues|.*(?:commands?|commandOverride|scripts?|user_?data))$`)
	// labelsField matches the maps whose keys the user chooses, so that a key such as env says nothing of its value.
	labelsField = matcher(`(?i)(?:labels|tags|nodeSelector)$`)
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// matcher remembers its verdicts, because an edit to a profile asks about the same text for every cluster.
func matcher(expression string) func(text string) bool {
	compiled, verdicts := pattern(expression), new(sync.Map)
	return func(text string) bool {
		verdict, known := verdicts.Load(text)
		if !known {
			verdict = compiled().MatchString(text)
			verdicts.Store(text, verdict)
		}
		return verdict.(bool)
	}
}

// isSecret reports whether a difference is marked as a credential, by its name or by what it holds.
func isSecret(d value.Difference) bool {
	holdsSecret := func(v any) bool {
		text := value.As[string](v)
		return strings.ContainsAny(text, " :") && secretBlock(text)
	}
	return hasSecretName(d.Path) && (!isFlag(d.From) || !isFlag(d.To)) || holdsSecret(d.From) || holdsSecret(d.To)
}

func hasSecretName(path node.Path) bool {
	name := path[len(path)-1]
	if len(path) > 1 && (name == "value" || strings.Trim(name, "[0123456789]") == "") {
		name = path[len(path)-2]
	}
	// These two only name a Secret, and choose how a machine's metadata is read.
	return name != "authSecret" && name != "httpTokens" && secretName(name)
}

func isFlag(v any) bool { return v == nil || v == true || v == false || v == "true" || v == "false" }

// isFreeText reports whether a difference is in text where a credential may stand without any mark.
func isFreeText(d value.Difference) bool {
	for i, step := range d.Path {
		if freeTextField(step) || (step == "values" || step == "parameters") && i > 0 && d.Path[i-1] == "helm" {
			return true
		}
		if i == len(d.Path)-2 && labelsField(step) {
			break
		}
	}
	return strings.Contains(value.As[string](d.From), "\n") || strings.Contains(value.As[string](d.To), "\n")
}

// inSecret reports whether path leads into a Secret that another object carries. Within a list, any item that is one counts.
func inSecret(v any, path node.Path) bool {
	if len(path) == 0 {
		return false
	}
	switch v := v.(type) {
	case value.Map:
		return v["kind"] == "Secret" && (path[0] == "data" || path[0] == "stringData") || inSecret(v[path[0]], path[1:])
	case []any:
		return slices.ContainsFunc(path, func(step string) bool { return step == "data" || step == "stringData" }) &&
			slices.ContainsFunc(v, func(item any) bool { return inSecret(item, path[1:]) })
	}
	return false
}

// conceal returns mark in place of a value that is there.
func conceal(v any, mark string) any {
	if v == nil {
		return nil
	}
	return mark
}

// concealText leaves only numbers and flags.
func concealText(v any) any {
	switch v.(type) {
	case bool, int64, float64:
		return v
	}
	return conceal(v, HiddenText)
}

// mask hides the logins and queries of URLs, and what follows a word such as password.
func mask(text string) string {
	if strings.Contains(text, "@") {
		text = urlLogin().ReplaceAllStringFunc(text, func(match string) string {
			parts := urlLogin().FindStringSubmatch(match)
			if strings.HasPrefix(parts[3], "sha256:") && strings.Count(match, "@") == 1 { // An image with a digest.
				return match
			}
			return parts[1] + parts[2] + Hidden + "@" + parts[3]
		})
	}
	if strings.Contains(text, "?") {
		text = urlQuery().ReplaceAllString(text, "${1}"+Hidden)
	}
	if strings.ContainsAny(text, ":= ") {
		text = secretInText().ReplaceAllString(text, "${1}"+Hidden)
	}
	return text
}
