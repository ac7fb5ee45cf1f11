package cli

import (
	"bufio"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
)

// inputFlags are the flags of the commands that run the pipeline.
type inputFlags struct {
	selector selectorFlag
	crds     []string
	// skip lists directories that are not input, although they may lie inside it.
	skip []string
	// allowEmpty is for a caller that has its own guard against deleting everything.
	allowEmpty bool
}

func (f *inputFlags) addSelector(cmd *cobra.Command) {
	cmd.Flags().VarP(&f.selector, "selector", "l", "pick intents and plain objects by label, as in env=prod,tier!=edge")
}

func (f *inputFlags) addCRDs(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.crds, "crds", nil, "also check against the CRDs in this file or directory (repeatable)")
}

// run reads paths and runs the pipeline on them, with the flags added to options.
func (f *inputFlags) run(cmd *cobra.Command, paths []string, options pipeline.Options) (*pipeline.Result, *finding.Report) {
	report := &finding.Report{}
	objects := read.Objects(read.Paths(paths, cmd.InOrStdin(), report, f.skip...), report)
	options.Selector, options.ConsumeClusters = f.selector.Selector, true
	options.CRDs = read.Paths(f.crds, cmd.InOrStdin(), report)
	result := pipeline.Run(cmd.Context(), objects, report, options)
	// Empty output would tell a GitOps engine to delete everything.
	if !f.allowEmpty && !report.Failed() && len(result.Selected()) == 0 {
		message := "nothing to render in " + strings.Join(paths, ", ")
		if len(result.Units) > 0 {
			message += " matches the selector " + f.selector.String()
		}
		report.Add(finding.Finding{Severity: finding.Error, Message: message})
	}
	return result, report
}

// printFindings prints a report's findings, and returns errReported if one is an error.
func printFindings(to io.Writer, report *finding.Report) error {
	out := bufio.NewWriter(to)
	for _, f := range report.Findings() {
		_, _ = out.WriteString(f.String() + "\n")
	}
	if err := out.Flush(); err != nil || !report.Failed() {
		return err
	}
	return errReported
}

// selectorFlag is a label selector. It is nil unless the flag is given.
type selectorFlag struct{ labels.Selector }

func (s *selectorFlag) Type() string { return "selector" }

func (s *selectorFlag) String() string {
	if s.Selector == nil {
		return ""
	}
	return s.Selector.String()
}

func (s *selectorFlag) Set(text string) (err error) {
	s.Selector, err = labels.Parse(text)
	return err
}
