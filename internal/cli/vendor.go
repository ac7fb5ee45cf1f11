package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/vendoring"
)

func newVendorCommand() *cobra.Command {
	var options vendoring.Options
	cmd := &cobra.Command{
		Use:   "vendor PATH",
		Short: "Keep the provider releases that bundles name in the repository",
		Long: `Vendor writes a ProviderSource under PATH/providers/ for each release that a
ProviderBundle in the directory PATH names, unless it is already there. If any
release cannot be fetched whole, nothing is written.

Releases come from each provider's url or its well-known GitHub repository, or
else from --from. This is the only command that uses the network. It follows
HTTPS_PROXY, HTTP_PROXY and NO_PROXY.`,
		Example: `  clusterloom vendor management/
  clusterloom vendor management/ --from https://mirror.example.com/clusterctl --prune
  clusterloom vendor management/ --from charts/airgap-resources`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("vendor takes one PATH: the directory that holds the bundles")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			switch info, err := os.Stat(args[0]); {
			case options.Timeout <= 0 || options.Retries < 0:
				return usagef("--timeout must be above zero, and --retries not below it")
			case options.From == "" && cmd.Flags().Changed("from"):
				// An unset shell variable must not send an air-gapped run to the internet.
				return usagef("--from is empty")
			case err != nil:
				return fmt.Errorf("reading the repository: %w", err)
			case !info.IsDir():
				return usagef("%s is a file: name the directory that holds it, %s", args[0], filepath.Dir(args[0]))
			}
			options.Dir, options.Progress, options.Out = args[0], cmd.ErrOrStderr(), cmd.OutOrStdout()
			report := &finding.Report{}
			err := vendoring.Run(cmd.Context(), options, report)
			if reported := printFindings(cmd.ErrOrStderr(), report); err == nil {
				return reported
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.From, "from", "", "take releases from this clusterctl repository (a directory or URL), or from the provider ConfigMaps in this file or directory")
	flags.BoolVar(&options.Prune, "prune", false, "remove the sources under PATH/providers/ that no bundle names")
	flags.DurationVar(&options.Timeout, "timeout", 2*time.Minute, "time limit of each attempt at a download")
	flags.IntVar(&options.Retries, "retries", 3, "how many times to try a failed download again")
	return cmd
}
