package cli

import (
	"bufio"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/pipeline"
)

func newRenderCommand() *cobra.Command {
	var input inputFlags
	var tree treeFlags
	cmd := &cobra.Command{
		Use:   "render PATH...",
		Short: "Expand intents into manifests, on stdout or as a tree to commit",
		Long: `Render expands the intents in files, directories or standard input (-).
Findings go to stderr. A run with an error writes nothing.`,
		Example: `  clusterloom render .
  clusterloom render . -l env=dev | kubectl apply --server-side -f -
  clusterloom render . -o rendered --layout fleet`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if tree.requested(cmd) {
				return tree.render(cmd, paths, input)
			}
			result, report := input.run(cmd, paths, pipeline.Options{Each: pipeline.Encode})
			if err := printFindings(cmd.ErrOrStderr(), report); err != nil {
				return err
			}
			return writeStream(cmd.OutOrStdout(), result.Selected())
		},
	}
	input.addSelector(cmd)
	input.addCRDs(cmd)
	tree.add(cmd)
	return cmd
}

func writeStream(to io.Writer, units []*pipeline.Unit) error {
	out := bufio.NewWriterSize(to, 64<<10)
	for _, unit := range units {
		for _, o := range unit.Objects {
			_, _ = out.WriteString("---\n")
			_, _ = out.Write(o.YAML)
		}
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("writing the manifests: %w", err)
	}
	return nil
}
