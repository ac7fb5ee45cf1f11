// Package cli is the command line: a file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// The exit statuses.
const (
	ExitOK          = 0
	ExitFailed      = 1
	ExitUsage       = 2
	ExitInterrupted = 130
)

// errReported ends a command whose findings already say why it failed.
var errReported = errors.New("failed")

// usageError is a mistake on the command line that a command itself finds.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run runs one command line and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			_, _ = fmt.Fprintf(stderr, "clusterloom: internal error, please report it: %v\n", cause)
			status = ExitFailed
		}
	}()
	root := newRootCommand(stdout)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetErr(stderr)
	// Cobra's own errors, which come before any command starts, are all about usage.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	switch _, isUsage := errors.AsType[usageError](err); {
	case err == nil:
		return ExitOK
	case ctx.Err() != nil:
		return ExitInterrupted
	case isUsage || !started:
		_, _ = fmt.Fprintf(stderr, "clusterloom: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return ExitUsage
	case !errors.Is(err, errReported):
		_, _ = fmt.Fprintf(stderr, "clusterloom: %v\n", err)
	}
	return ExitFailed
}

func newRootCommand(stdout io.Writer) *cobra.Command {
	root := newFunctionCommand()
	root.SetOut(stdout)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(
		newRenderCommand(), newCheckCommand(), newPlanCommand(), newImagesCommand(), newVendorCommand(),
		newInitCommand(), newGraphCommand(), newExplainCommand(), newSchemaCommand(), newVersionCommand(),
	)
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Example = "  source <(clusterloom completion bash)"
		// Without this, an unknown shell gets the help and status 0, which a script would save as its completion.
		completion.RunE = func(*cobra.Command, []string) error { return usagef("name a shell: bash, zsh, fish or powershell") }
	}
	return root
}
