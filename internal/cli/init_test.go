package cli_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/cli"
)

func TestInitCoversEveryPair(t *testing.T) {
	for distribution, infrastructures := range map[string]string{
		"rke2": "docker aws vsphere metal3", "kubeadm": "docker aws vsphere metal3 oci", "ocne": "oci", "oke": "oci", "eks": "aws",
	} {
		for infrastructure := range strings.FieldsSeq(infrastructures) {
			directory := t.TempDir()
			for _, args := range [][]string{{"init", directory, "--distribution", distribution, "--infrastructure", infrastructure}, {"render", directory}} {
				var stderr bytes.Buffer
				if status := cli.Run(t.Context(), args, nil, io.Discard, &stderr); status != cli.ExitOK || strings.Contains(stderr.String(), "warning") {
					t.Errorf("%s on %s: %s exits with %d:\n%s", distribution, infrastructure, args[0], status, &stderr)
				}
			}
		}
	}
}
