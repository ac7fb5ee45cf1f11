package quickcreate_test

import (
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

const ocne = `apiVersion: clusters.verrazzano.io/v1alpha1
kind: OCNEOCIQuickCreate
metadata:
  name: alder
  namespace: clusters
  annotations: {}
spec:
  identityRef: {name: identity, namespace: identities}
  kubernetes: {}
  ocne: {version: "1.7"}
  proxy: null
  privateRegistry: null
  oci:
    region: us-ashburn-1
    compartment: ocid1.compartment.oc1..c
    imageId: ocid1.image.oc1.iad.i
    sshPublicKey: null
    cloudInitScript: []
    network: {createVCN: true}
    controlPlane: {replicas: 3, shape: VM.Standard.E4.Flex}
    workers: [{name: general, replicas: 2, shape: VM.Standard2.2}]
`

const oke = `apiVersion: clusters.verrazzano.io/v1alpha1
kind: OKEQuickCreate
metadata:
  name: fir
  namespace: clusters
  annotations: {}
spec:
  identityRef: {name: identity, namespace: identities}
  kubernetes: {version: v1.33.1}
  oke:
    region: us-ashburn-1
    compartment: ocid1.compartment.oc1..c
    cloudInitScript: []
    network:
      cniType: OCI_VCN_IP_NATIVE
      config: {createVCN: true}
    nodePools: [{name: general, replicas: 2, shape: VM.Standard.E4.Flex}]
    virtualNodePools: []
`

// existingVCN returns a network with a subnet for each role, on one line.
func existingVCN(roles ...string) string {
	var subnets []string
	for _, role := range roles {
		subnets = append(subnets, "{role: "+role+", id: ocid1.subnet.oc1.iad."+role+"}")
	}
	return "{vcn: ocid1.vcn.oc1.iad.v, subnets: [" + strings.Join(subnets, ", ") + "]}"
}

func existingOCNENetwork() string {
	return "network: " + existingVCN("control-plane-endpoint", "control-plane", "service-lb", "worker")
}

// with puts each "KEY: VALUE" in place of the first line with that key.
func with(t *testing.T, intent string, changes ...string) string {
	t.Helper()
	lines := strings.Split(intent, "\n")
	for _, change := range changes {
		i := lineOf(t, intent, change) - 1
		lines[i] = lines[i][:len(lines[i])-len(strings.TrimLeft(lines[i], " "))] + change
	}
	return strings.Join(lines, "\n")
}

// lineOf returns the number of the line that a change replaces.
func lineOf(t *testing.T, intent, change string) int {
	t.Helper()
	key, _, _ := strings.Cut(change, ":")
	before, _, found := strings.Cut(intent, " "+key+":")
	if !found {
		t.Fatalf("the intent has no key %s", key)
	}
	return strings.Count(before, "\n") + 1
}

func render(t *testing.T, intent string, changes ...string) pipelinetest.Output {
	t.Helper()
	return pipelinetest.Render(t, with(t, intent, changes...))
}

// field returns the node at a dotted path, in which [N] picks from a list.
func field(o *krm.Object, path string) *node.Node { return o.Node.Lookup(node.At(path)) }

// expect compares scalars by path. An empty text stands for a field that is absent.
func expect(t *testing.T, o *krm.Object, want map[string]string) {
	t.Helper()
	for path, text := range want {
		if got := field(o, path); got.Text() != text || text == "" && got != nil {
			t.Errorf("%s: want %q at %s, in:\n%s", o.Ref, text, path, o.YAML)
		}
	}
}

func mustHold(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
