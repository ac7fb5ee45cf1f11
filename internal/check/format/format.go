// Package format writes the outcome of the check command for people, programs and code hosts.
package format

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/clusterloom/clusterloom/internal/check"
	"github.com/clusterloom/clusterloom/internal/finding"
)

// Outcome is all that one check has to say.
type Outcome struct {
	Findings []finding.Finding
	Counts   check.Counts
	// Version is that of clusterloom.
	Version string
}

// Names lists the formats, the default first.
var Names = []string{"text", "json", "sarif", "github"}

// Write writes outcome in the named format.
func Write(to io.Writer, name string, outcome Outcome) error {
	switch name {
	case "json":
		return writeJSON(to, jsonOf(outcome))
	case "sarif":
		return writeJSON(to, sarifOf(outcome))
	case "github":
		return writeLines(to, outcome, annotation)
	}
	return writeLines(to, outcome, finding.Finding.String)
}

func writeLines(to io.Writer, outcome Outcome, line func(finding.Finding) string) error {
	out := bufio.NewWriter(to)
	for _, f := range outcome.Findings {
		fmt.Fprintln(out, line(f))
	}
	fmt.Fprintln(out, outcome.Counts)
	return out.Flush()
}

func writeJSON[T any](to io.Writer, document T) error {
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

// annotation returns f as a workflow command of GitHub Actions.
func annotation(f finding.Finding) string {
	var properties []string
	if f.File != "" {
		escaper := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
		properties = append(properties, "file="+escaper.Replace(filepath.ToSlash(filepath.Clean(f.File))))
	}
	if f.Line > 0 {
		properties = append(properties, fmt.Sprint("line=", f.Line))
	}
	if f.Column > 0 {
		properties = append(properties, fmt.Sprint("col=", f.Column))
	}
	properties = append(properties, "title=clusterloom "+ruleOf(f))
	level := string(f.Severity)
	if f.Severity == finding.Info {
		level = "notice"
	}
	// Text holds no line break.
	return "::" + level + " " + strings.Join(properties, ",") + "::" + strings.ReplaceAll(f.Text(), "%", "%25")
}

// ruleOf gives one name to all the findings from reading and expanding the input.
func ruleOf(f finding.Finding) string {
	if f.Rule == "" {
		return "input"
	}
	return f.Rule
}

type jsonOutcome struct {
	Findings []jsonFinding `json:"findings"`
	Summary  check.Counts  `json:"summary"`
}

type jsonFinding struct {
	Severity   finding.Severity `json:"severity"`
	Rule       string           `json:"rule"`
	File       string           `json:"file,omitempty"`
	Line       int              `json:"line,omitempty"`
	Column     int              `json:"column,omitempty"`
	APIVersion string           `json:"apiVersion,omitempty"`
	Kind       string           `json:"kind,omitempty"`
	Namespace  string           `json:"namespace,omitempty"`
	Name       string           `json:"name,omitempty"`
	Field      string           `json:"field,omitempty"`
	Message    string           `json:"message"`
}

func jsonOf(outcome Outcome) jsonOutcome {
	findings := make([]jsonFinding, len(outcome.Findings))
	for i, f := range outcome.Findings {
		findings[i] = jsonFinding{
			Severity: f.Severity, Rule: ruleOf(f), File: f.File, Line: f.Line, Column: f.Column,
			APIVersion: f.Subject.APIVersion, Kind: f.Subject.Kind, Namespace: f.Subject.Namespace, Name: f.Subject.Name,
			Field: f.Field, Message: f.Message,
		}
	}
	return jsonOutcome{findings, outcome.Counts}
}
