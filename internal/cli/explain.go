package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/apidoc"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
)

func newExplainCommand() *cobra.Command {
	var recursive bool
	cmd := &cobra.Command{
		Use:   "explain [KIND[.FIELD]...] [PATH...]",
		Short: "Describe a kind or one of its fields",
		Long: `Explain prints the help of a kind or a field, and without arguments lists the kinds.
It also knows the kinds that the Blueprints in PATH define.`,
		Example: `  clusterloom explain WorkloadCluster.spec.pools
  clusterloom explain Release --recursive
  clusterloom explain Region.spec blueprints/`,
		ValidArgsFunction: func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return apidoc.Complete(apidoc.Describe(pipeline.Kinds(), nil), typed), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			kinds, err := describeKinds(cmd, args[min(1, len(args)):])
			if err != nil {
				return err
			}
			text := apidoc.Overview(kinds)
			if len(args) > 0 {
				if text, err = apidoc.Explain(kinds, args[0], recursive); err != nil {
					return err
				}
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	cmd.Flags().BoolVar(&recursive, "recursive", false, "list every field below, without descriptions")
	return cmd
}

// describeKinds returns the built-in kinds, and those of the Blueprints in paths.
func describeKinds(cmd *cobra.Command, paths []string) ([]apidoc.Kind, error) {
	report := &finding.Report{}
	blueprints := pipeline.Blueprints(read.Objects(read.Paths(paths, cmd.InOrStdin(), report), report), report)
	if err := printFindings(cmd.ErrOrStderr(), report); err != nil {
		return nil, err
	}
	return apidoc.Describe(pipeline.Kinds(), blueprints), nil
}
