package tree

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
	"github.com/clusterloom/clusterloom/internal/read"
)

// dropLines takes the lines that start with prefix out of the record of team/shop.
func dropLines(t *testing.T, options Options, prefix string) {
	var kept string
	for line := range strings.Lines(snapshot(t, options.Directory)[shopRecord]) {
		if !strings.HasPrefix(line, prefix) {
			kept += line
		}
	}
	files{shopRecord: kept}.writeTo(t, options.Directory)
}

func TestALostRecordComesBackUnlessSomethingWouldBeLeftBehind(t *testing.T) {
	options := newTree(t, Fleet)
	mustWrite(t, options, cluster("team/shop", "web"))
	must(t, os.Remove(filepath.Join(options.Directory, shopRecord)))
	mustRefuse(t, "team/shop: error: has lost its", options, cluster("team/store", "web"))
	mustRefuse(t, "such as devmachinetemplate_shop-web.yaml", options, cluster("team/shop"))

	scaled := strings.Replace(cluster("team/shop", "web"), "web: {replicas: 1", "web: {replicas: 2", 1)
	want := newTree(t, Fleet)
	mustWrite(t, want, scaled)
	mustWrite(t, options, scaled)
	mustMatch(t, snapshot(t, options.Directory), snapshot(t, want.Directory))
}

func TestARecordThatLostItsClusterStillGuardsIt(t *testing.T) {
	options := newTree(t, Plain)
	mustWrite(t, options, cluster("team/shop"))
	dropLines(t, options, "cluster ")
	mustRefuse(t, "--allow-delete team/shop to drop", options, cluster("team/store"))
}

func TestOutputThatAMergeLeftOffTheRecordStaysAndFailsVerify(t *testing.T) {
	const orphan = "team/shop/machinedeployment_shop-web.yaml"
	options := newTree(t, Plain)
	mustWrite(t, options, cluster("team/shop", "web"))
	dropLines(t, options, "file machinedeployment")
	mustWrite(t, options, cluster("team/shop"))
	if snapshot(t, options.Directory)[orphan] == "" {
		t.Error("a file that is not on record was removed")
	}
	out := pipelinetest.Render(t, cluster("team/shop"))
	must(t, Verify(t.Context(), out.Result, out.Report, options))
	if got := filepath.ToSlash(out.Findings()); !strings.Contains(got, orphan+": error: is marked as output") {
		t.Errorf("got %q", got)
	}
}

func TestALostMarkerDoesNotMergeTheBundles(t *testing.T) {
	options := newTree(t, Fleet)
	mustWrite(t, options, cluster("team/shop"))
	want := snapshot(t, options.Directory)
	must(t, os.Remove(filepath.Join(options.Directory, read.TreeMarker)))
	mustRefuse(t, "pass --layout fleet", Options{Directory: options.Directory}, cluster("team/shop"))
	mustWrite(t, options, cluster("team/shop"))
	mustMatch(t, snapshot(t, options.Directory), want)
}

func TestACopyOfADirectoryIsReported(t *testing.T) {
	options := newTree(t, Fleet)
	mustWrite(t, options, cluster("team/shop"))
	must(t, os.CopyFS(filepath.Join(options.Directory, "team/backup"), os.DirFS(filepath.Join(options.Directory, "team/shop"))))
	out := pipelinetest.Render(t, cluster("team/shop"))
	must(t, Verify(t.Context(), out.Result, out.Report, options))
	if got := filepath.ToSlash(out.Findings()); !strings.Contains(got, "team/backup: warning: was moved or copied from team/shop") {
		t.Errorf("got %q", got)
	}
}
