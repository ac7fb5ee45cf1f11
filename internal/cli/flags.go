package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// choice is a flag value from a fixed list.
type choice struct {
	value   *string
	options []string
}

// addChoiceFlag adds a flag that takes one of options, and completes them. The first is the default.
func addChoiceFlag(cmd *cobra.Command, value *string, name, usage string, options ...string) {
	*value = options[0]
	cmd.Flags().Var(choice{value, options}, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(options, cobra.ShellCompDirectiveNoFileComp))
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.options, "|") }

func (c choice) Set(text string) error {
	i := slices.IndexFunc(c.options, func(option string) bool { return strings.EqualFold(option, text) })
	if i < 0 {
		return fmt.Errorf("must be one of %s", strings.Join(c.options, ", "))
	}
	*c.value = c.options[i]
	return nil
}

// needPaths is the argument rule of a command that takes PATH...
func needPaths(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return usagef("name at least one file or directory, or - for standard input")
	}
	return nil
}

// isTerminal reports whether a command's input or output is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
