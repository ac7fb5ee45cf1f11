package cluster_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// cloudBase is the spec of a profile, on which each test of OCI and EKS builds the cluster elm.
type cloudBase string

// cloudSpecLine is where the lines of a cluster's own spec start, in 2.yaml.
const cloudSpecLine = 6

func (base cloudBase) files(lines ...string) []string {
	const header = "apiVersion: clusterloom.dev/v1alpha1\nkind: "
	return []string{
		header + "ClusterProfile\nmetadata: {name: base}\nspec:" + string(base) + "\n",
		header + "WorkloadCluster\nmetadata: {name: elm, namespace: ns}\nspec:\n  profiles: [base]\n  " + strings.Join(lines, "\n  ") + "\n",
	}
}

// cloudOutput is a cluster that rendered.
type cloudOutput struct {
	pipelinetest.Output
	t *testing.T
}

func (base cloudBase) render(t *testing.T, lines ...string) cloudOutput {
	t.Helper()
	return cloudOutput{pipelinetest.Render(t, base.files(lines...)...), t}
}

// at returns the field at a dotted path, in which [N] picks from a list, in the spec of the object "KIND NAME".
func (out cloudOutput) at(object, path string) *node.Node {
	out.t.Helper()
	kind, name, _ := strings.Cut(object, " ")
	return out.Get(kind, name).Node.Get("spec").Lookup(node.At(path))
}

// has takes pairs of a path and its text. An empty text stands for a field that is absent.
func (out cloudOutput) has(object string, pairs ...string) cloudOutput {
	out.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := out.at(object, pair[0]); got.Text() != pair[1] || pair[1] == "" && got != nil {
			out.t.Errorf("%s: %s is %q, want %q", object, pair[0], got.Text(), pair[1])
		}
	}
	return out
}

// cloudRefusal is a cluster's spec, whose last line gives an error about a field.
type cloudRefusal struct{ spec, field, cause string }

func (base cloudBase) refuses(t *testing.T, refusals []cloudRefusal) {
	t.Helper()
	for _, r := range refusals {
		lines := strings.Split(r.spec, "\n")
		out := pipelinetest.Run(t, base.files(lines...)...)
		if !slices.ContainsFunc(out.Report.Findings(), func(f finding.Finding) bool {
			return f.Severity == finding.Error && f.File == "2.yaml" && f.Line == cloudSpecLine+len(lines)-1 &&
				f.Field == "spec."+r.field && strings.Contains(f.Message, r.cause)
		}) {
			t.Errorf("%.200s\nwant an error on the last line, at %s, with %q; got:\n%s", r.spec, r.field, r.cause, out.Findings())
		}
	}
}
