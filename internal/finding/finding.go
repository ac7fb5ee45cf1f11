// Package finding collects what is wrong with the input, as data, so that one run reports all of it.
package finding

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/source"
)

// Severity says whether a finding fails the run.
type Severity string

// The severities, named as in KRM function results.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Info    Severity = "info"
)

// Finding is one thing to tell the user. It never holds a Secret's data.
type Finding struct {
	Severity Severity
	source.Location
	// Subject is the input object that the finding is about, if any.
	Subject krm.Ref
	Field   string
	Message string
	// Rule names the check behind the finding, where it has a name.
	Rule string
}

// String returns "FILE:LINE:COLUMN: SEVERITY: KIND NAME: FIELD: MESSAGE", less the parts that are unknown.
func (f Finding) String() string {
	return join(f.Location.String(), string(f.Severity), f.Text())
}

// Text returns the finding without its location and severity.
func (f Finding) Text() string { return join(f.Subject.String(), f.Field, f.Message) }

// join keeps a finding on one line, and a user's escape codes off the terminal.
func join(parts ...string) string {
	line := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
	var text strings.Builder
	for _, r := range line {
		if unicode.IsControl(r) {
			text.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// Report holds one run's findings. It is safe for concurrent use, and its zero value is ready.
type Report struct {
	Files source.Files

	mutex    sync.Mutex
	findings []Finding
	failed   bool
	indexes  sync.Map
}

// Add records f.
func (r *Report) Add(f Finding) {
	f.Subject.Name, f.Field, f.Message = shorten(f.Subject.Name), shorten(f.Field), shorten(f.Message)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.findings = append(r.findings, f)
	r.failed = r.failed || f.Severity == Error
}

// shorten cuts the middle out of text that quotes a vast value.
func shorten(text string) string {
	const kept = 2000
	if len(text) <= 2*kept {
		return text
	}
	return strings.ToValidUTF8(text[:kept]+" ... "+text[len(text)-kept:], "")
}

// Failed reports whether any finding is an error.
func (r *Report) Failed() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.failed
}

// Findings returns the findings in the order of their places, each once.
func (r *Report) Findings() []Finding {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	findings := slices.Clone(r.findings)
	slices.SortFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			a.Subject.ID().Compare(b.Subject.ID()), cmp.Compare(a.Field, b.Field),
			cmp.Compare(a.Message, b.Message), cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Rule, b.Rule))
	})
	return slices.Compact(findings)
}
