package finding_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

func TestPlacesInALargeMap(t *testing.T) {
	const keys = 1000
	var text strings.Builder
	text.WriteString("apiVersion: v1\nkind: K\ndata:\n")
	for i := range keys {
		text.WriteString("  k" + strconv.Itoa(i) + ": v\n")
	}
	var report finding.Report
	scope := report.About(read.Objects([]read.File{{Name: "f", Text: text.String()}}, &report)[0])
	scope.Errorf(node.At("data.k999"), "present")
	scope.Errorf(node.At("data.k1000"), "absent")
	got := report.Findings()
	if got[0].String() != "f:3:1: error: K: data.k1000: absent" || got[1].String() != "f:1003:9: error: K: data.k999: present" {
		t.Errorf("got %v", got)
	}
}

func TestAVastValueIsCutFromAFinding(t *testing.T) {
	var report finding.Report
	report.Add(finding.Finding{Message: "x" + strings.Repeat("é", 100_000) + " is wrong"})
	if got := report.Findings()[0].String(); len(got) > 5000 || !strings.HasSuffix(got, "é is wrong") || strings.Contains(got, "\ufffd") {
		t.Errorf("got %d bytes: %.20s", len(got), got)
	}
}
