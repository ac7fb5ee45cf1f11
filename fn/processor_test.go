package fn_test

import (
	"strings"
	"testing"

	sdk "github.com/kptdev/krm-functions-sdk/go/fn"

	"github.com/clusterloom/clusterloom/fn"
)

const list = `apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- apiVersion: clusterloom.dev/v1alpha1
  kind: WorkloadCluster
  metadata: {name: shop}
  spec: {distribution: rke2, version: v1.33.4+rke2r1, infrastructure: {docker: {}}}
`

func TestProcessorRunsUnderTheSDK(t *testing.T) {
	output, err := sdk.Run(fn.Processor{}, []byte(list))
	if err != nil || !strings.Contains(string(output), "kind: RKE2ControlPlane") {
		t.Errorf("got %v and:\n%s", err, output)
	}
	output, err = sdk.Run(fn.Processor{}, []byte(strings.Replace(list, "version: v1.33", "vrsion: v1.33", 1)))
	if text := string(output); err == nil || !strings.Contains(text, "path: spec.vrsion") || !strings.Contains(text, "kind: WorkloadCluster\n  metadata") {
		t.Errorf("got %v and:\n%s", err, output)
	}
}
