package krm

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// Syntax is one of Kubernetes' rules for a name. They are spelled out here
// because apimachinery's regular expressions, run on every label of every
// object, would take longer than rendering does. A test holds the two together.
type Syntax struct {
	allows func(string) bool
	limit  int
	wants  string
}

// The syntaxes of names, labels and keys.
var (
	DNSLabel = Syntax{isDNSLabel, 63, "lower-case letters, digits and '-', with a letter or digit at each end"}
	// Identifier is RFC 1035's label, for API versions and kinds.
	Identifier = Syntax{isIdentifier, 63, "lower-case letters, digits and '-', with a letter first and a letter or digit last"}
	Subdomain  = Syntax{isSubdomain, 253, "lower-case letters, digits, '-' and '.', with a letter or digit at each end and beside each '.'"}
	LabelValue = Syntax{isLabelValue, 63, "letters, digits, '-', '_' and '.', with a letter or digit at each end"}
	// LabelName is a label value that is not empty.
	LabelName = Syntax{isLabelName, 63, LabelValue.wants}
	LabelKey  = Syntax{isLabelKey, 253 + 1 + 63, "up to 63 letters, digits, '-', '_' and '.', with a letter or digit at each end, after an optional prefix such as example.com/"}
	// DataKey is for the keys of a ConfigMap or Secret.
	DataKey = Syntax{isDataKey, 253, "letters, digits, '-', '_' and '.', and no '..' at the start"}
	// PathSegment is the least that the API server asks of any object's name.
	PathSegment = Syntax{isPathSegment, math.MaxInt, "no '/' or '%'"}
)

// Unfilled is the problem with a name that a tool such as envsubst should have replaced.
const Unfilled = "holds a variable that nothing has filled in"

// UpTo returns s for names of at most limit characters.
func (s Syntax) UpTo(limit int) Syntax { return Syntax{s.allows, limit, s.wants} }

// Allows reports whether the API server accepts text.
func (s Syntax) Allows(text string) bool { return len(text) <= s.limit && s.allows(text) }

// Problem says why the API server refuses text, without quoting it, or returns "".
func (s Syntax) Problem(text string) string {
	switch {
	case s.Allows(text):
		return ""
	case HasVariable(text):
		return Unfilled
	case len(text) > s.limit:
		return fmt.Sprintf("must have at most %d characters, not %d", s.limit, len(text))
	}
	return "must have " + s.wants
}

// HasVariable reports whether name holds a ${VARIABLE}.
func HasVariable(name string) bool { return strings.Contains(name, "${") }

// NameProblem quotes name and says why syntax refuses it. It returns "" if it does not.
func NameProblem(name string, syntax Syntax) string {
	switch problem := syntax.Problem(name); problem {
	case "":
		return ""
	case Unfilled:
		return fmt.Sprintf("%q %s", name, problem)
	default:
		return fmt.Sprintf("%q is not valid: it %s", name, problem)
	}
}

// LabelProblem says why Kubernetes refuses a label. It returns "" if it does not.
func LabelProblem(key, value string) string {
	return cmp.Or(NameProblem(key, LabelKey), NameProblem(value, LabelValue))
}

func isLowerOrDigit(c byte) bool  { return 'a' <= c && c <= 'z' || '0' <= c && c <= '9' }
func isLetterOrDigit(c byte) bool { return isLowerOrDigit(c) || 'A' <= c && c <= 'Z' }
func isPunctuation(c byte) bool   { return c == '-' || c == '_' || c == '.' }

func isDNSLabel(text string) bool {
	for i := range len(text) {
		if !isLowerOrDigit(text[i]) && (text[i] != '-' || i == 0 || i == len(text)-1) {
			return false
		}
	}
	return text != ""
}

func isIdentifier(text string) bool { return isDNSLabel(text) && text[0] >= 'a' }

func isSubdomain(text string) bool {
	for part := range strings.SplitSeq(text, ".") {
		if !isDNSLabel(part) {
			return false
		}
	}
	return true
}

func isLabelValue(text string) bool {
	for i := range len(text) {
		if !isLetterOrDigit(text[i]) && (!isPunctuation(text[i]) || i == 0 || i == len(text)-1) {
			return false
		}
	}
	return true
}

func isLabelName(text string) bool { return text != "" && isLabelValue(text) }

func isLabelKey(text string) bool {
	if prefix, name, found := strings.Cut(text, "/"); found {
		if len(prefix) > 253 || !isSubdomain(prefix) {
			return false
		}
		text = name
	}
	return len(text) <= 63 && isLabelName(text)
}

func isDataKey(text string) bool {
	for i := range len(text) {
		if !isLetterOrDigit(text[i]) && !isPunctuation(text[i]) {
			return false
		}
	}
	return text != "" && text != "." && !strings.HasPrefix(text, "..")
}

func isPathSegment(text string) bool {
	return text != "." && text != ".." && !strings.ContainsAny(text, "/%")
}
