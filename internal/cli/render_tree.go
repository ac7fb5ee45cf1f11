package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/tree"
)

// treeFlags are the flags of render -o.
type treeFlags struct {
	tree.Options
	verify bool
}

func (t *treeFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&t.Directory, "output", "o", "", "write a tree to commit into this directory")
	addChoiceFlag(cmd, &t.Layout, "layout", "with -o: fleet adds what Fleet needs; a tree keeps its layout until this is given", tree.Plain, tree.Fleet)
	flags.BoolVar(&t.verify, "verify", false, "with -o: write nothing, and fail if the tree is not what the input gives")
	flags.StringSliceVar(&t.AllowDelete, "allow-delete", nil, "with -o: let the cluster `NAMESPACE/NAME` leave the tree (repeatable)")
	cmd.MarkFlagsMutuallyExclusive("verify", "allow-delete")
	_ = cmd.MarkFlagDirname("output")
}

// requested reports whether any of the flags is given.
func (t *treeFlags) requested(cmd *cobra.Command) bool {
	return slices.ContainsFunc([]string{"output", "layout", "verify", "allow-delete"}, cmd.Flags().Changed)
}

func (t *treeFlags) render(cmd *cobra.Command, paths []string, input inputFlags) error {
	if err := t.validate(paths); err != nil {
		return err
	}
	if !cmd.Flags().Changed("layout") {
		t.Layout = ""
	}
	t.Partial = input.selector.Selector != nil && !input.selector.Empty()
	input.skip, input.allowEmpty = []string{t.Directory}, len(t.AllowDelete) > 0
	result, report := input.run(cmd, paths, pipeline.Options{Each: pipeline.Encode})

	var summary tree.Summary
	var err error
	switch {
	case report.Failed():
	case t.verify:
		err = tree.Verify(cmd.Context(), result, report, t.Options)
	default:
		summary, err = tree.Write(cmd.Context(), result, report, t.Options)
	}
	if failed := printFindings(cmd.ErrOrStderr(), report); err == nil {
		err = failed
	}
	if err != nil {
		return err
	}
	return t.printSummary(cmd, summary)
}

func (t *treeFlags) validate(paths []string) error {
	if t.Directory == "" || t.Directory == "-" {
		return usagef("name the tree's directory with -o DIR; without these flags, manifests go to standard output")
	}
	// Some of the tree's paths are cleaned on their way, and after a link, .. would lead the others elsewhere.
	t.Directory = filepath.Clean(t.Directory)
	for _, cluster := range t.AllowDelete {
		namespace, name, _ := strings.Cut(cluster, "/")
		if !krm.DNSLabel.Allows(namespace) || !krm.Subdomain.Allows(name) {
			return usagef("--allow-delete takes a cluster's NAMESPACE/NAME, not %q", cluster)
		}
	}
	for _, path := range paths {
		if path != "-" && isWithin(path, t.Directory) {
			return usagef("the input %s is in the tree %s, whose files would be read back: give -o a directory of its own", path, t.Directory)
		}
	}
	if outer := t.enclosingTree(); outer != "" {
		return usagef("%s is inside the tree %s, whose engine would apply both: pass that to -o, and pick intents with -l", t.Directory, outer)
	}
	if intent := t.findIntent(); intent != "" {
		return usagef("%s holds the intent %s, and a tree is never read as input: give -o a directory of its own", t.Directory, intent)
	}
	return nil
}

func isTree(directory string) bool {
	_, err := os.Lstat(filepath.Join(directory, read.TreeMarker))
	return err == nil
}

// enclosingTree returns the tree that the directory lies in, or "".
func (t *treeFlags) enclosingTree() string {
	for directory, _ := filepath.Abs(t.Directory); directory != filepath.Dir(directory); {
		if directory = filepath.Dir(directory); isTree(directory) {
			return directory
		}
	}
	return ""
}

// findIntent names an intent that would be hidden if the directory became a tree.
func (t *treeFlags) findIntent() string {
	if isTree(t.Directory) {
		return ""
	}
	var ignored finding.Report
	for _, o := range read.Objects(read.Paths([]string{t.Directory}, nil, &ignored), &ignored) {
		if pipeline.IsIntent(o.Ref) {
			return o.String()
		}
	}
	return ""
}

// isWithin reports whether path is directory or lies below it, however either is spelled.
func isWithin(path, directory string) bool {
	outer, err := os.Stat(directory)
	if err != nil {
		return false
	}
	path, _ = filepath.Abs(path)
	for path, _ = filepath.EvalSymlinks(path); path != ""; path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, outer) {
			return true
		}
		if path == filepath.Dir(path) {
			break
		}
	}
	return false
}

func (t *treeFlags) printSummary(cmd *cobra.Command, summary tree.Summary) error {
	if summary.Written+summary.Removed > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: %d written, %d removed\n", t.Directory, summary.Written, summary.Removed)
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), summary.DeleteScript())
	return err
}
