package plan

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

// maxValue is the most characters of one value that a plan holds.
const maxValue = 400

// describe returns a difference in short, with the credentials that mask finds hidden.
func describe(d value.Difference) Cause {
	cause := Cause{Field: fieldName(d.Path)}
	fromText, fromIsText := d.From.(string)
	toText, toIsText := d.To.(string)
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
