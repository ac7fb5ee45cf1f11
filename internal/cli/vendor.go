package cli

import "github.com/spf13/cobra"

func newVendorCommand() *cobra.Command { return &cobra.Command{Use: "vendor"} }
