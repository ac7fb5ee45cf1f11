package format

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/check"
	"github.com/clusterloom/clusterloom/internal/finding"
)

// The part of SARIF 2.1.0 that code scanning needs.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
		Properties check.Counts  `json:"properties"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID string `json:"id"`
	}
	sarifResult struct {
		RuleID  string `json:"ruleId"`
		Level   string `json:"level"`
		Message struct {
			Text string `json:"text"`
		} `json:"message"`
		Locations []sarifLocation `json:"locations,omitempty"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region,omitzero"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		Line   int `json:"startLine"`
		Column int `json:"startColumn,omitempty"`
	}
)

func sarifOf(outcome Outcome) sarifLog {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}, Properties: outcome.Counts}
	rules := []sarifRule{}
	// A single brace starts a placeholder, and ]( makes a link.
	escaper := strings.NewReplacer("{", "{{", "}", "}}", "](", "] (")
	for _, f := range outcome.Findings {
		result := sarifResult{RuleID: ruleOf(f), Level: string(f.Severity)}
		result.Message.Text = escaper.Replace(f.Text())
		if f.Severity == finding.Info {
			result.Level = "note"
		}
		if f.File != "" {
			var location sarifLocation
			location.Physical.Artifact.URI = uriOf(f.File)
			location.Physical.Region = sarifRegion{f.Line, f.Column}
			result.Locations = []sarifLocation{location}
		}
		run.Results = append(run.Results, result)
		if rule := (sarifRule{result.RuleID}); !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	run.Tool.Driver = sarifDriver{"clusterloom", outcome.Version, rules}
	return sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}
}

func uriOf(file string) string {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(file))}
	if filepath.IsAbs(file) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}
