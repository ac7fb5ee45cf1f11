package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/transformers/image"
)

func newImagesCommand() *cobra.Command {
	var input inputFlags
	var format string
	cmd := &cobra.Command{
		Use:   "images PATH...",
		Short: "List every image that the output needs",
		Long: `Images lists every image that the rendered output needs, one a line, as a cluster
will pull it. With --format mirror each line is SOURCE DESTINATION: a copy to make.
What cannot be seen into offline, such as a remote chart, is named on stderr.`,
		Example: `  clusterloom images .
  clusterloom images . --format mirror | xargs -n2 crane copy`,
		Args: needPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			result, report := input.run(cmd, paths, pipeline.Options{SkipChecks: true})
			var lines []string
			if !report.Failed() {
				lines = listImages(result.Selected(), format == "mirror", report)
			}
			if err := printFindings(cmd.ErrOrStderr(), report); err != nil || len(lines) == 0 {
				return err
			}
			if _, err := io.WriteString(cmd.OutOrStdout(), strings.Join(lines, "\n")+"\n"); err != nil {
				return fmt.Errorf("writing the list: %w", err)
			}
			return nil
		},
	}
	input.addSelector(cmd)
	addChoiceFlag(cmd, &format, "format", "one image a line, or SOURCE DESTINATION pairs", "text", "mirror")
	return cmd
}

// listImages returns the lines to print, and reports what they leave out.
func listImages(units []*pipeline.Unit, pairs bool, report *finding.Report) []string {
	var inventory image.Inventory
	for _, unit := range units {
		inventory.Add(unit.Images)
	}
	for _, what := range inventory.Unseen() {
		report.Add(finding.Finding{Severity: finding.Warning, Message: "cannot see " + what})
	}
	if !pairs {
		return inventory.Pulled()
	}
	copies, unmirrored := inventory.Copies()
	for _, pulled := range unmirrored {
		report.Add(finding.Finding{Severity: finding.Warning, Message: "no mirror moves " + pulled + ", so no copy is listed for it"})
	}
	for _, problem := range image.Overwrites(copies) {
		report.Add(finding.Finding{Severity: finding.Error, Message: problem})
	}
	lines := make([]string, len(copies))
	for i, use := range copies {
		lines[i] = use.Source + " " + use.Pulled
	}
	return lines
}
