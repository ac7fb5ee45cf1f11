package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/check/format"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

func newCheckCommand() *cobra.Command {
	var input inputFlags
	var formatName string
	var strict bool
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Report what the API server or a controller would refuse",
		Long: `Check renders files, directories or standard input (-) and prints only the findings.
Every object is checked against the CRDs of the vendored providers, of the input
and of --crds. An object without a CRD is counted as unchecked.`,
		Example: `  clusterloom check .
  clusterloom check . --crds ../crds --strict --format github
  helm template my-chart | clusterloom check - --crds ../crds`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			result, report := input.run(cmd, paths, pipeline.Options{})
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			outcome := format.Outcome{Version: currentVersion()}
			unchecked := finding.Info
			if strict {
				unchecked = finding.Error
			}
			if result.Checker != nil {
				outcome.Counts = result.Checker.Summarize(unchecked)
			}
			outcome.Findings = report.Findings()
			if err := format.Write(cmd.OutOrStdout(), formatName, outcome); err != nil {
				return fmt.Errorf("writing the findings: %w", err)
			}
			warned := slices.ContainsFunc(outcome.Findings, func(f finding.Finding) bool { return f.Severity == finding.Warning })
			if report.Failed() || strict && warned {
				return errReported
			}
			return nil
		},
	}
	input.addSelector(cmd)
	input.addCRDs(cmd)
	addChoiceFlag(cmd, &formatName, "format", "how to print the findings", format.Names...)
	cmd.Flags().BoolVar(&strict, "strict", false, "also fail on warnings and unchecked objects")
	return cmd
}
