package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

// treeFlags are the flags of render -o.
type treeFlags struct {
	directory string
}

func (t *treeFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&t.directory, "output", "o", "", "write a tree to commit into this directory")
}

// requested reports whether any of the flags is given.
func (t *treeFlags) requested(cmd *cobra.Command) bool { return cmd.Flags().Changed("output") }

func (t *treeFlags) render(cmd *cobra.Command, paths []string, input inputFlags) error {
	return errors.ErrUnsupported
}
