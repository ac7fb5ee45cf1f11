package providers_test

import (
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

func chartFiles(out pipelinetest.Output) (paths []string, contents map[string]string) {
	contents = map[string]string{}
	for _, file := range out.Units[0].Layout.Files(out.Objects) {
		paths, contents[file.Path] = append(paths, file.Path), string(file.Content)
	}
	return paths, contents
}

func TestChartKeepsTextAsText(t *testing.T) {
	out := pipelinetest.Render(t, awsRelease.source(), bundle("installer: turtles, chart: {version: v1.0.0},", awsEntry("variables: {LOG_LEVEL: '{{{ fail }}} {{{{- x'}")))
	_, contents := chartFiles(out)
	parsed, err := template.New("").Parse(contents["templates/infrastructure-aws.yaml"])
	if err != nil {
		t.Fatal(err)
	}
	var rendered strings.Builder
	if err := parsed.Execute(&rendered, nil); err != nil || rendered.String() != out.Stream() {
		t.Errorf("the template does not give the stream (%v):\n%s", err, &rendered)
	}

	out = pipelinetest.Render(t, awsRelease.source(), bundle("installer: turtles, chart: {version: 1.0.0},", awsEntry("variables: {LOG_LEVEL: <no value>}")))
	chartFiles(out)
	wantFinding(t, out, "which Helm erases")
}

func TestChartIsSplitToFitHelm(t *testing.T) {
	whole := []string{"Chart.yaml", "templates/cluster-api.yaml", "templates/infrastructure-aws.yaml"}
	split := []string{"cluster-api/Chart.yaml", "cluster-api/templates/cluster-api.yaml",
		"infrastructure-aws/Chart.yaml", "infrastructure-aws/templates/infrastructure-aws.yaml"}
	for _, c := range []struct {
		size             int
		setting, finding string
		paths            []string
	}{
		{size: 150 << 10, paths: whole},
		{setting: "split: true", paths: split},
		{size: 180 << 10, paths: split, finding: "info: ProviderBundle main: spec.chart: one chart would not fit"},
		{size: 400 << 10, paths: split, finding: "error: ProviderBundle main: spec.chart: cluster-api alone takes"},
	} {
		core, aws := coreRelease, awsRelease
		core.more, aws.more = noise(c.size)+"# {{\n", noise(c.size)+"# {{\n"
		out := pipelinetest.Render(t, core.source(), aws.source(), bundle("chart: {version: 1.0.0, "+c.setting+"},", coreEntry, awsEntry("")))
		if paths, _ := chartFiles(out); !slices.Equal(paths, c.paths) || !strings.Contains(out.Findings(), c.finding) {
			t.Errorf("%d bytes: got %q and:\n%s", c.size, paths, out.Findings())
		}
	}
}
