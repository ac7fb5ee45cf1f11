package krm

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// NameProblem says why rule, one of apimachinery's, refuses name. It returns "" if it does not.
func NameProblem(name string, rule func(string) []string) string {
	problems := rule(name)
	switch {
	case len(problems) == 0:
		return ""
	case strings.Contains(name, "${"):
		return fmt.Sprintf("%q holds a variable that nothing has filled in", name)
	}
	reason, _, _ := strings.Cut(problems[0], " (e.g.")
	return fmt.Sprintf("%q is not valid: %s", name, reason)
}

// LabelProblem says why Kubernetes refuses a label. It returns "" if it does not.
func LabelProblem(key, value string) string {
	return cmp.Or(NameProblem(key, validation.IsQualifiedName), NameProblem(value, validation.IsValidLabelValue))
}
