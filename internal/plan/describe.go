package plan

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	// Hidden stands for a value that must not be shown.
	Hidden = "(hidden)"
	// maxValue is the most characters of one value that a plan holds.
	maxValue = 400
	// secretWords end the names of fields, flags and variables whose values are credentials.
	secretWords = `(?:password|passwd|passphrase|token|secret|secret[_-]?(?:access[_-]?)?key|private[_-]?key|api[_-]?key|dockerconfigjson|key[_-]?data|auth|authorization)`
)

var (
	secretName   = pattern(`(?i)` + secretWords + `\]?$`)
	secretInText = pattern(`(?i)(\b[\w.-]*` + secretWords + `["']?[ \t]*[:=][ \t]*|--[\w-]*` + secretWords + `[ \t]+)\S.*`)
	// A password may hold anything but white space, so the match runs to the last @.
	urlPassword = pattern(`((?:://|^|[\s="'])[^\s:/@="']*:)(?:[^\s/]|/[^\s/])\S*@([^\s@]*)`)
	secretBlock = pattern(`(?i)kind\\?["']?\s*:\s*\\?["']?Secret\b|PRIVATE KEY|` + secretWords + `["']?:[ \t]*[|>]`)
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// describe returns a difference as it may be shown: short, and without credentials.
func describe(d value.Difference, secret bool) Cause {
	cause := Cause{Field: fieldName(d.Path)}
	fromText, fromIsText := d.From.(string)
	toText, toIsText := d.To.(string)
	if secret || hasSecretName(d.Path) && !isFlag(d.From, d.To) || holdsSecret(fromText) || holdsSecret(toText) {
		cause.From, cause.To = conceal(d.From), conceal(d.To)
		return cause
	}
	if fromIsText && toIsText && (strings.Contains(fromText, "\n") || strings.Contains(toText, "\n")) {
		d.From, d.To = changedLines(fromText, toText)
	}
	if from, to := value.As[krm.ID](d.From), value.As[krm.ID](d.To); from.Kind == to.Kind && from.Name != to.Name {
		cause.Field, d.From, d.To = cause.Field+".name", from.Name, to.Name
	}
	cause.From, cause.To = Focus(shown(d.From), shown(d.To), maxValue)
	return cause
}

func fieldName(path node.Path) string { return mask(path.String()) }

func hasSecretName(path node.Path) bool {
	last := path[len(path)-1]
	return path[0] != "metadata" && secretName().MatchString(last) && last != "authSecret"
}

func isFlag(values ...any) bool {
	return !slices.ContainsFunc(values, func(v any) bool { return v != nil && v != true && v != false && v != "true" && v != "false" })
}

// holdsSecret reports whether text carries a Secret's manifest or a key, of which no line may be shown.
func holdsSecret(text string) bool {
	return strings.ContainsAny(text, " :") && secretBlock().MatchString(text)
}

func conceal(v any) any {
	if v == nil {
		return nil
	}
	return Hidden
}

// changedLines returns what is left of two texts without the lines that they start and end with.
func changedLines(from, to string) (string, string) {
	fromLines, toLines, _ := value.TrimEqual(strings.SplitAfter(from, "\n"), strings.SplitAfter(to, "\n"),
		func(a, b string) bool { return a == b })
	return strings.Join(fromLines, ""), strings.Join(toLines, "")
}

func shown(v any) any {
	switch v := v.(type) {
	case string:
		return mask(v)
	case krm.ID:
		return krm.Ref{Kind: v.Kind, Namespace: v.Namespace, Name: v.Name}.String()
	case value.Order:
		return shown("in the order " + strings.Join(v, ", "))
	case value.Map:
		if len(v) > 0 {
			return "(a map)"
		}
	case []any:
		if slices.ContainsFunc(v, func(item any) bool { return item != nil && value.As[string](item) == "" }) {
			return "(a list)"
		}
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = shown(item)
		}
		return items
	}
	return v
}

// mask hides the passwords of URLs, and what follows a word such as password.
func mask(text string) string {
	if strings.Contains(text, "@") {
		text = urlPassword().ReplaceAllStringFunc(text, func(match string) string {
			parts := urlPassword().FindStringSubmatch(match)
			if strings.HasPrefix(parts[2], "sha256:") { // An image with a tag and a digest.
				return match
			}
			return parts[1] + Hidden + "@" + parts[2]
		})
	}
	if strings.ContainsAny(text, ":= ") {
		text = secretInText().ReplaceAllString(text, "${1}"+Hidden)
	}
	return text
}

// Clip cuts text to at most limit characters and a mark.
func Clip(text string, limit int) string {
	count := 0
	for offset := range text {
		if count++; count > limit {
			return text[:offset] + "…"
		}
	}
	return text
}

// Focus cuts two values, if they are long texts, to about limit characters around their first difference.
func Focus(from, to any, limit int) (any, any) {
	fromText, toText := value.As[string](from), value.As[string](to)
	if len(fromText) <= limit && len(toText) <= limit {
		return from, to
	}
	start := 0
	for start < min(len(fromText), len(toText)) && fromText[start] == toText[start] {
		start++
	}
	for start = max(0, start-limit/4); start > 0 && !utf8.RuneStart(fromText[start]); {
		start--
	}
	cut := func(v any) any {
		text, isText := v.(string)
		switch {
		case !isText:
			return v
		case start > 0:
			return "…" + Clip(text[start:], limit)
		}
		return Clip(text, limit)
	}
	return cut(from), cut(to)
}
