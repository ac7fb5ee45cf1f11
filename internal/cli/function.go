package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/fn/resourcelist"
)

// newFunctionCommand returns the root command, which hosts run without arguments.
func newFunctionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "clusterloom",
		Short: "Expand a few lines of intent into whole Cluster API resource sets",
		Long: `clusterloom expands a few lines of intent into everything that a Cluster API
management cluster needs, offline, and says what a change will do to running clusters.

Without a command it is a KRM function for kustomize and kpt: it reads a
ResourceList on standard input, and writes one on standard output.`,
		Example: `  clusterloom init fleet
  clusterloom render fleet
  clusterloom init package --host kpt
  kpt fn render --allow-exec package`,
		Version: currentVersion(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if isTerminal(cmd.InOrStdin()) {
				return cmd.Help()
			}
			report, err := resourcelist.Run(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
			// kustomize shows no results, only stderr.
			return cmp.Or(err, printFindings(cmd.ErrOrStderr(), report))
		},
	}
}
