package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/e2e/harness"
)

const (
	ociPlacement = `
    region: us-ashburn-1
    compartment: ocid1.compartment.oc1..c
    imageId: ocid1.image.oc1.iad.i`
	ociNodeSettings = `
    sshPublicKey: ssh-ed25519 AAAA ops@example.com
    cloudInitScript: ['echo a: b', 'true', '[ -f x ] || touch x # once']`
	ociRanges  = "clusterNetwork: {podCIDR: 172.16.0.0/16, serviceCIDR: 172.17.0.0/16}"
	fixedShape = "replicas: 1, shape: VM.Standard2.2"
	flexShape  = "replicas: 3, shape: VM.Standard.E4.Flex, ocpus: 2, memoryGbs: 16, bootVolumeGbs: 100"
)

// existingVCN returns the fields of a network with the subnets that every cluster needs, and one more.
func existingVCN(role string) string {
	subnets := ""
	for _, role := range []string{"control-plane-endpoint", "service-lb", "worker", role} {
		subnets += fmt.Sprintf("{role: %s, id: ocid1.subnet.oc1.iad.%[1]s}, ", role)
	}
	return "vcn: ocid1.vcn.oc1.iad.v, subnets: [" + subnets + "]"
}

// quickCreates share a namespace and their pools' names. Between them, they set every field.
func quickCreates() string {
	intent := func(kind, name, spec string) string {
		return fmt.Sprintf("---\napiVersion: clusters.verrazzano.io/v1alpha1\nkind: %s\nmetadata: {name: %s, namespace: clusters}\n"+
			"spec:\n  identityRef: {name: identity, namespace: identities}%s\n", kind, name, spec)
	}
	return intent("OCNEOCIQuickCreate", "existing", `
  kubernetes: {`+ociRanges+`}
  ocne: {version: "1.7", dependencies: {skipInstall: true}}
  proxy: {httpProxy: "http://proxy.example.com", httpsProxy: "http://proxy.example.com", noProxy: .example.com}
  privateRegistry: {url: registry.example.com/oracle, credentialSecret: {name: pull, namespace: clusters}}
  oci:`+ociPlacement+ociNodeSettings+`
    network: {`+existingVCN("control-plane")+`}
    controlPlane: {`+flexShape+`}
    workers: [{name: general, `+flexShape+`}, {name: fixed, `+fixedShape+`}]`) +
		intent("OCNEOCIQuickCreate", "created", `
  ocne: {version: "1.6"}
  oci:`+ociPlacement+`
    network: {createVCN: true}
    controlPlane: {replicas: 5, shape: VM.Standard2.2}
    workers: [{name: general, replicas: 1, shape: VM.Standard.E4.Flex}]`) +
		intent("OCNEOCIQuickCreate", "no-workers", `
  ocne: {version: "1.7"}
  oci:`+ociPlacement+`
    network: {createVCN: true}
    controlPlane: {`+fixedShape+`}`) +
		intent("OKEQuickCreate", "flannel", `
  kubernetes: {version: v1.26.2}
  oke:
    compartment: ocid1.compartment.oc1..c
    network: {cniType: FLANNEL_OVERLAY, config: {createVCN: true}}
    nodePools: [{name: general, `+flexShape+`}, {name: fixed, `+fixedShape+`}]`) +
		intent("OKEQuickCreate", "native", `
  kubernetes: {version: v1.26.2, `+ociRanges+`}
  oke:`+ociPlacement+ociNodeSettings+`
    network: {cniType: OCI_VCN_IP_NATIVE, config: {`+existingVCN("pod")+`}}
    nodePools: [{name: general, `+flexShape+`}]
    virtualNodePools: [{name: general, replicas: 1}]`)
}

func cloudCluster(name, spec string) string {
	return "---\napiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: " + name + ", namespace: clusters}\nspec:" + spec + "\n"
}

// cloudNode holds what nodes take on any cloud.
const cloudNode = `labels: {example.com/tier: "1"}, taints: [{key: example.com/tier, effect: NoSchedule}], kubeletArgs: {max-pods: "50"},
      preCommands: ["echo a: b"], files: [{path: /etc/motd, content: hello}], sshKeys: [ssh-ed25519 AAAA]`

func ociClusters(distribution, version, contract string) string {
	common := fmt.Sprintf("\n  distribution: %s\n  version: %s\n  contract: %s", distribution, version, contract)
	return cloudCluster("plain", common+`
  infrastructure: {oci: {compartment: ocid1.compartment.oc1..c}}
  machine: {type: VM.Standard2.2, image: ocid1.image.oc1.iad.i}
  pools: {general: {}}`) + cloudCluster("full", common+`
  infrastructure:
    oci: {region: us-ashburn-1, compartment: ocid1.compartment.oc1..c, identityRef: {name: identity}, cloudCredentials: Secret, `+existingVCN("control-plane")+`}
  proxy: {https: "http://proxy.example.com:3128"}
  registries: [{host: registry.example.com, authSecret: auth, tlsSecret: ca}]
  mirrors: [{from: container-registry.oracle.com, to: registry.example.com/oracle}, {from: registry.k8s.io, to: registry.example.com/k8s}]
  machine: {type: VM.Standard.E4.Flex, image: ocid1.image.oc1.iad.i, cpus: 2, memoryGiB: 16, diskGiB: 80}
  node: {sshUser: ops, postCommands: [date], `+cloudNode+`}
  controlPlane:
    rollout: {maxSurge: 0, drainTimeout: 5m, after: "2027-01-31T22:00:00Z"}
    node: {labels: {node-role.kubernetes.io/any: ""}}
  pools:
    general: {autoscale: {min: 2, max: 6}, zones: ["1", "2"], rollout: {maxSurge: 25%, after: "2027-01-31T22:00:00Z"}}`)
}

func okeClusters(contract string) string {
	common := `
  distribution: oke
  version: v1.33.1
  contract: ` + contract + `
  infrastructure: {oci: {compartment: ocid1.compartment.oc1..c}}
  machine: {type: VM.Standard.E4.Flex}`
	return cloudCluster("basic", common+`
  oke: {tier: basic}
  network: {cni: flannel}
  pools: {general: {}}`) + cloudCluster("full", common+`
  node: {postCommands: [date], `+cloudNode+`}
  pools:
    general: {autoscale: {min: 1, max: 3}, machine: {diskGiB: 80}, rollout: {maxSurge: 50%, maxUnavailable: 1, drainTimeout: 10m}}
    burst: {type: Virtual}`)
}

// TestEveryQuickCreateFieldHasAnEffect alters each field of Verrazzano's CRDs in turn.
func TestEveryQuickCreateFieldHasAnEffect(t *testing.T) {
	render := func(intent harness.Object) harness.Result {
		return harness.Command{Stdin: harness.Objects{intent}.YAML(t)}.Run(t, harness.Binary(t), "render", "-")
	}
	for _, kind := range []string{"OCNEOCIQuickCreate", "OKEQuickCreate"} {
		for _, path := range leafFields(specSchema(t, quickCreateCRDs, kind, "v1alpha1"), "spec") {
			field, name := strings.Join(path, "."), path[len(path)-1]
			intents := harness.Parse(t, quickCreates()).OfKind(kind).Where(func(o harness.Object) bool { return o.Get(path...) != nil })
			if len(intents) == 0 {
				t.Errorf("no %s here sets %s", kind, field)
				continue
			}
			before := render(intents[0]).MustExit(t, 0)
			intents[0].Map(path[:len(path)-1]...)[name] = otherValue(intents[0].Get(path...))
			switch after := render(intents[0]); {
			case name == "role" || name == "createVCN":
				// No other value of these makes a whole network.
				if !strings.Contains(after.MustExit(t, 1).Stderr, ".network") {
					t.Errorf("%s: altering %s gave %s", kind, field, after)
				}
			case field == "spec.privateRegistry.credentialSecret.namespace":
				if !strings.Contains(after.MustExit(t, 0).Stderr, "copy clustersx/pull to clusters") {
					t.Errorf("%s: altering %s gave %s", kind, field, after)
				}
			case after.MustExit(t, 0).Stdout == before.Stdout:
				t.Errorf("%s: %s has no effect", kind, field)
			}
		}
	}
}

func otherValue(value any) any {
	switch value := value.(type) {
	case bool:
		return !value
	case float64:
		return value + 2
	case []any:
		return slices.Concat(value, value)
	}
	text := fmt.Sprint(value)
	other := strings.NewReplacer("1.7", "1.6", "v1.26.2", "v1.27.2", "/16", "/17", "FLANNEL_OVERLAY", "OCI_VCN_IP_NATIVE").Replace(text)
	if other == text {
		return text + "x"
	}
	return other
}
