package cli

import "github.com/spf13/cobra"

func newImagesCommand() *cobra.Command { return &cobra.Command{Use: "images"} }
