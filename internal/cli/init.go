package cli

import (
	"fmt"
	"path"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/apidoc"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/starter"
)

// onlyInfrastructure holds the distributions that do not run on the default one.
var onlyInfrastructure = map[string]string{"eks": "aws", "ocne": "oci", "oke": "oci"}

func newInitCommand() *cobra.Command {
	var choices starter.Choices
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Write a starter repository",
		Long:  "Init writes a profile, a cluster, a Release and what the host needs. It never overwrites a file.",
		Example: `  clusterloom init fleet
  clusterloom init aws-fleet --distribution kubeadm --infrastructure aws --host kustomize`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if only := onlyInfrastructure[choices.Distribution]; only != "" && !cmd.Flags().Changed("infrastructure") {
				choices.Infrastructure = only
			}
			files, err := starter.Files(choices)
			if err != nil {
				return err
			}
			if err := requireRenderable(cmd, files); err != nil {
				return err
			}
			files = append(files, generators.File{Path: starter.SchemaFile, Content: apidoc.JSONSchema(apidoc.Describe(pipeline.Kinds(), nil))})
			if err := starter.Write(args[0], files); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %d files. %s says what to do next.\n", len(files), filepath.Join(args[0], "README.md"))
			return err
		},
	}
	addChoiceFlag(cmd, &choices.Distribution, "distribution", "the Kubernetes distribution", "rke2", "kubeadm", "ocne", "eks", "oke")
	addChoiceFlag(cmd, &choices.Infrastructure, "infrastructure", "where machines run, if the distribution leaves a choice", "docker", "aws", "oci", "vsphere", "metal3")
	addChoiceFlag(cmd, &choices.Host, "host", "what runs clusterloom, or applies its output", "cli", "kustomize", "kpt", "fleet", "argocd")
	return cmd
}

// requireRenderable leaves it to the generators to say which distribution runs where.
func requireRenderable(cmd *cobra.Command, files []generators.File) error {
	var inputs []read.File
	for _, file := range files {
		if path.Ext(file.Path) == ".yaml" {
			inputs = append(inputs, read.File{Name: file.Path, Text: string(file.Content)})
		}
	}
	report := &finding.Report{}
	pipeline.Run(cmd.Context(), read.Objects(inputs, report), report, pipeline.Options{})
	for _, f := range report.Findings() {
		if f.Severity == finding.Error {
			return usagef("%s", f.Message)
		}
	}
	return nil
}
