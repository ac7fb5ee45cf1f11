package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/graph"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

func newGraphCommand() *cobra.Command {
	var input inputFlags
	cmd := &cobra.Command{
		Use:     "graph PATH...",
		Short:   "Draw the output's objects and references as Mermaid",
		Long:    "Graph prints a Mermaid flowchart with a box for each intent. GitHub and GitLab draw it in a mermaid code block.",
		Example: "  clusterloom graph . -l env=dev",
		Args:    needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			result, report := input.run(cmd, paths, pipeline.Options{KeepNodes: true, SkipChecks: true})
			if err := printFindings(cmd.ErrOrStderr(), report); err != nil {
				return err
			}
			var groups []graph.Group
			plain := graph.Group{Title: "Plain objects"}
			for _, unit := range result.Selected() {
				if unit.Generator == nil {
					plain.Objects = append(plain.Objects, unit.Objects...)
				} else {
					groups = append(groups, graph.Group{Title: unit.Generator.Source().String(), Objects: unit.Objects})
				}
			}
			if plain.Objects != nil {
				groups = append(groups, plain)
			}
			_, err := io.WriteString(cmd.OutOrStdout(), graph.Mermaid(groups))
			return err
		},
	}
	input.addSelector(cmd)
	return cmd
}
