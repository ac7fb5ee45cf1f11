package tree

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

const shopRecord = "team/shop/" + recordName

func TestAnEditRewritesOnlyItsFiles(t *testing.T) {
	options := newTree(t, Fleet)
	shop := cluster("team/shop", "web", "db")
	mustWrite(t, options, shop, cluster("team/blog"))
	before := snapshot(t, options.Directory)
	untouched := filepath.Join(options.Directory, "team/shop/cluster_shop.yaml")
	first, err := os.Stat(untouched)
	must(t, err)

	// This renames a template, but not its file.
	edited := strings.Replace(shop, "web: {", "web: {node: {preCommands: [date]}, ", 1)
	summary := mustWrite(t, options, edited, cluster("team/blog"))
	want := []string{"team/shop/machinedeployment_shop-web.yaml", "team/shop/rke2configtemplate_shop-web.yaml"}
	if got := snapshot(t, options.Directory).differences(before); !slices.Equal(got, want) || summary.Written != len(want) {
		t.Errorf("wrote %d files and changed %v, want %v", summary.Written, got, want)
	}
	if second, err := os.Stat(untouched); err != nil || !os.SameFile(first, second) {
		t.Errorf("an unchanged file was replaced: %v", err)
	}
}

func TestANewClusterChangesNoOtherFile(t *testing.T) {
	options := newTree(t, Fleet)
	mustWrite(t, options, cluster("team/shop"))
	before := snapshot(t, options.Directory)
	mustWrite(t, options, cluster("team/shop"), cluster("team/blog"))
	for _, name := range snapshot(t, options.Directory).differences(before) {
		if !strings.HasPrefix(name, "team/blog/") {
			t.Errorf("%s changed, and would conflict between pull requests", name)
		}
	}
}

func TestUsersFilesAreNeverTouched(t *testing.T) {
	options := newTree(t, Plain)
	mustWrite(t, options, cluster("team/shop", "web"), cluster("team/blog"))
	own := files{"README.md": "a", "team/shop/extra.yaml": "b", "team/blog/notes/todo.txt": "c", "docs/x/y.yaml": "d"}
	// A copy of a directory is the user's, record and all.
	for name, content := range snapshot(t, filepath.Join(options.Directory, "team/blog")) {
		own["team/backup/"+name] = content
	}
	own.writeTo(t, options.Directory)

	options.AllowDelete = []string{"team/blog"}
	if summary := mustWrite(t, options, cluster("team/shop")); !slices.Equal(summary.Dropped, options.AllowDelete) {
		t.Errorf("dropped %v", summary.Dropped)
	}
	want := newTree(t, Plain)
	mustWrite(t, want, cluster("team/shop"))
	own.writeTo(t, want.Directory)
	mustMatch(t, snapshot(t, options.Directory), snapshot(t, want.Directory))
}

func TestAUsersFileInTheWayIsAnError(t *testing.T) {
	for _, name := range []string{
		"team", "team/shop", "Team/other/x", "team/shop/cluster_shop.yaml", "team/shop/Cluster_Shop.yaml",
		"team/shop/cluster_shop.yaml/x", shopRecord + "/x", "team/.clusterloom-tree",
	} {
		t.Run(name, func(t *testing.T) {
			options := newTree(t, Plain)
			files{name: "mine"}.writeTo(t, options.Directory)
			mustRefuse(t, "stands where clusterloom must write", options, cluster("team/shop"), cluster("other/blog"))
		})
	}
}

func TestSymbolicLinksAreNotFollowed(t *testing.T) {
	for link, target := range map[string]string{"team": ".", "team/shop": ".", "team/shop/cluster_shop.yaml": "file"} {
		options := newTree(t, Plain)
		outside := filepath.Join(filepath.Dir(options.Directory), "outside")
		files{"file": "mine"}.writeTo(t, outside)
		mustWrite(t, options, cluster("team/shop"))
		link = filepath.Join(options.Directory, link)
		must(t, os.RemoveAll(link))
		must(t, os.Symlink(filepath.Join(outside, target), link))
		mustRefuse(t, "stands where clusterloom must write", options, cluster("team/shop"))
	}
}

func TestARecordCannotNameFilesElsewhere(t *testing.T) {
	options := newTree(t, Plain)
	around := filepath.Dir(options.Directory)
	mustWrite(t, options, cluster("team/shop"), cluster("team/blog"))
	files{"outside/file": "mine"}.writeTo(t, around)
	must(t, os.Symlink(filepath.Join(around, "outside"), filepath.Join(options.Directory, "team/shop/link")))
	want := snapshot(t, around)

	record := want["rendered/"+shopRecord]
	for _, name := range []string{"../../../outside/file", "../blog/cluster_blog.yaml", "link/file", "link", filepath.Join(around, "outside/file"), ".", ".."} {
		record += "file " + name + "\n"
	}
	files{shopRecord: record}.writeTo(t, options.Directory)
	mustWrite(t, options, cluster("team/shop"), cluster("team/blog"))
	mustMatch(t, snapshot(t, around), want)
}

func TestACheckoutWithCRLFIsUpToDate(t *testing.T) {
	options := newTree(t, Fleet)
	mustWrite(t, options, cluster("team/shop"), cluster("team/blog"))
	converted := snapshot(t, options.Directory)
	for name, content := range converted {
		converted[name] = strings.ReplaceAll(content, "\n", "\r\n")
	}
	converted.writeTo(t, options.Directory)
	options.Layout = ""
	mustWrite(t, options, cluster("team/shop"), cluster("team/blog"))
	mustMatch(t, snapshot(t, options.Directory), converted)
	mustRefuse(t, "--allow-delete team/blog to drop", options, cluster("team/shop"))
}

func TestARenderSettlesAConflictedRecord(t *testing.T) {
	options := newTree(t, Plain)
	mustWrite(t, options, cluster("team/shop"))
	want := snapshot(t, options.Directory)
	files{
		shopRecord:              want[shopRecord] + "<<<<<<< HEAD\nfile ours.yaml\n=======\nfile theirs.yaml\n>>>>>>> main\n",
		"team/shop/ours.yaml":   "a",
		"team/shop/theirs.yaml": "b",
	}.writeTo(t, options.Directory)
	mustWrite(t, options, cluster("team/shop"))
	mustMatch(t, snapshot(t, options.Directory), want)
}

// These files are as the first release wrote them. Every later one must go on reading them.
func TestFormat1(t *testing.T) {
	options := newTree(t, "")
	files{
		".clusterloom-tree":           "# comment\nformat 1\nlayout fleet\n",
		"team/old/.clusterloom-files": "# comment\nformat 1\ndirectory team/old\ncluster team/old\nfile cluster_old.yaml\n",
		"team/old/cluster_old.yaml":   "kind: Cluster\n",
	}.writeTo(t, options.Directory)
	mustRefuse(t, "holds the cluster team/old", options, cluster("dev/dev-shop"))
	options.AllowDelete = []string{"team/old"}
	mustWrite(t, options, cluster("dev/dev-shop"))
	got := snapshot(t, options.Directory)
	if _, stays := got["team/"]; stays || got["dev/dev-shop/fleet.yaml"] != "name: dev-dev-shop-3f7b341248\nkeepResources: true\n" {
		t.Errorf("got %q", got)
	}
}

func TestUnreadableRecordsStopTheRun(t *testing.T) {
	for want, content := range map[string]files{
		"is damaged":          {shopRecord: ""},
		"use a later release": {shopRecord: "format 2\ndirectory team/shop\n"},
		"has format 3":        {".clusterloom-tree": "format 3\n"},
		"was moved or copied": {shopRecord: "format 1\ndirectory team/blog\ncluster team/blog\n"},
	} {
		options := newTree(t, Plain)
		content.writeTo(t, options.Directory)
		mustRefuse(t, want, options, cluster("team/shop"))
	}
}

func TestAPlainClusterIsGuardedToo(t *testing.T) {
	options := newTree(t, Plain)
	mustWrite(t, options, "{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: shop, namespace: team}}")
	mustRefuse(t, "no longer gives", options, cluster("team/blog"))
	mustRefuse(t, "would move to team/shop", options, cluster("team/shop"))
	options.AllowDelete = []string{"team/shop"}
	if summary := mustWrite(t, options, cluster("team/shop")); len(summary.Dropped) > 0 {
		t.Errorf("a cluster that only moved is to be deleted: %v", summary.Dropped)
	}
}

func TestANamespaceStaysWhileItHasAClusterUnlessTheEngineKeepsIt(t *testing.T) {
	const namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: team}}"
	plain, fleet := newTree(t, Plain), newTree(t, Fleet)
	mustWrite(t, plain, namespace, cluster("team/shop"))
	mustRefuse(t, "holds the Namespace of the cluster team/shop", plain, cluster("team/shop"))
	plain.AllowDelete = []string{"team/shop"}
	mustWrite(t, plain, cluster("other/blog"))

	mustWrite(t, fleet, namespace, cluster("team/shop"))
	mustWrite(t, fleet, cluster("team/shop"))
}

func TestRunsAtOnceTakeTurns(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot lock a directory")
	}
	options := newTree(t, Plain)
	var candidates []files
	var renders []pipelinetest.Output
	for i := range 4 {
		intent, alone := cluster("team/shop", fmt.Sprint("pool", i)), newTree(t, Plain)
		mustWrite(t, alone, intent)
		candidates, renders = append(candidates, snapshot(t, alone.Directory)), append(renders, pipelinetest.Render(t, intent))
	}
	var runs sync.WaitGroup
	for _, out := range renders {
		runs.Go(func() {
			if _, err := Write(t.Context(), out.Result, out.Report, options); err != nil || out.Report.Failed() {
				t.Error(err, out.Findings())
			}
		})
	}
	runs.Wait()
	got := snapshot(t, options.Directory)
	if !slices.ContainsFunc(candidates, func(want files) bool { return len(got.differences(want)) == 0 }) {
		t.Errorf("the tree is a mixture: %v", got.differences(candidates[0]))
	}
}

func BenchmarkUnchangedTree(b *testing.B) {
	var intents []string
	for i := range 1000 {
		intents = append(intents, cluster(fmt.Sprint("team/cluster-", i), "web"))
	}
	out, options := pipelinetest.Render(b, intents...), Options{Directory: b.TempDir()}
	run := func() {
		if _, err := Write(b.Context(), out.Result, out.Report, options); err != nil || out.Report.Failed() {
			b.Fatal(err, out.Findings())
		}
	}
	for run(); b.Loop(); {
		run()
	}
}
