package cli

import (
	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/internal/apidoc"
)

func newSchemaCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "schema [PATH...]",
		Short: "Print a JSON Schema, or CRDs, for editors",
		Long: `Schema prints one JSON Schema that covers every kind, for yaml-language-server,
or a CRD for each kind. Both include the kinds that the Blueprints in PATH define.`,
		Example: `  clusterloom schema > .clusterloom.schema.json
  clusterloom schema blueprints/ --format crd > /tmp/intent-crds.yaml`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			kinds, err := describeKinds(cmd, paths)
			if err != nil {
				return err
			}
			encode := apidoc.JSONSchema
			if format == "crd" {
				encode = apidoc.CRDs
			}
			_, err = cmd.OutOrStdout().Write(encode(kinds))
			return err
		},
	}
	addChoiceFlag(cmd, &format, "format", "what to print", "json", "crd")
	return cmd
}
