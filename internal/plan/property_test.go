package plan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// platforms are the specs of clusters without their pools.
var platforms = []string{
	`distribution: rke2, version: v1.33.4+rke2r1, infrastructure: {aws: {region: eu-west-1}}, machine: {type: m6i.large, image: ami-0a1b2c3d4e5f60000}`,
	`distribution: kubeadm, version: v1.34.1, infrastructure: {aws: {region: eu-west-1}}, machine: {type: m6i.large, image: ami-0a1b2c3d4e5f60000}`,
	`distribution: kubeadm, version: v1.34.1, contract: v1beta1, machine: {image: ubuntu}, controlPlane: {endpoint: {host: 192.0.2.10}},
  infrastructure: {vsphere: {server: vcenter.example.com, identitySecret: a, datacenter: a, network: a}}`,
	`distribution: eks, version: v1.33.4, infrastructure: {aws: {region: eu-west-1}}, machine: {type: m6i.large}`,
	`distribution: ocne, version: v1.26.6, machine: {type: VM.Standard.E4.Flex, image: ocid1.image.oc1.iad.a},
  infrastructure: {oci: {region: us-ashburn-1, compartment: ocid1.compartment.oc1..a, identityRef: {name: a}}}`,
}

// poolSettings are a pool's replicas, disk size, node label and drain timeout.
type poolSettings [4]int

var actionOfSetting = [...]Action{Scale, Roll, Roll, Update}

type randomCluster struct {
	platform string
	pools    []poolSettings
}

func randomFleet(random *rand.Rand) []randomCluster {
	fleet := make([]randomCluster, 1+random.IntN(3))
	for i := range fleet {
		fleet[i].platform = platforms[random.IntN(len(platforms))]
		for range 1 + random.IntN(3) {
			// Few values, so that pools often have equal templates.
			fleet[i].pools = append(fleet[i].pools, poolSettings{3 + random.IntN(5), 100 + random.IntN(2), random.IntN(2), 1 + random.IntN(2)})
		}
	}
	return fleet
}

func render(t *testing.T, fleet []randomCluster) *world {
	t.Helper()
	var text strings.Builder
	for i, cluster := range fleet {
		fmt.Fprintf(&text, "---\napiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: c%d, namespace: ns}\nspec: {%s, pools: {", i, cluster.platform)
		for j, p := range cluster.pools {
			fmt.Fprintf(&text, "p%d: {replicas: %d, machine: {diskGiB: %d}, node: {labels: {a: v%d}}, rollout: {drainTimeout: %dm}}, ", j, p[0], p[1], p[2], p[3])
		}
		text.WriteString("}}\n")
	}
	return &world{t, pipelinetest.Render(t, text.String()).Objects}
}

func TestAnEditToOnePoolReportsThatPoolAlone(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		fleet := randomFleet(random)
		before := render(t, fleet)
		i := random.IntN(len(fleet))
		j, setting := random.IntN(len(fleet[i].pools)), random.IntN(len(actionOfSetting))
		fleet[i].pools[j][setting]++
		name, action := fmt.Sprintf("c%d-p%d", i, j), actionOfSetting[setting]
		machines := map[Action]int{Scale: 1, Roll: fleet[i].pools[j][0]}[action]

		p := between(before, render(t, fleet))
		if len(p.Changes) != 1 || p.Changes[0].Name != name || p.Changes[0].Action != action || p.Changes[0].Machines != machines ||
			slices.ContainsFunc(p.Superseded, func(s Subject) bool { return !strings.HasPrefix(s.Name, name+"-") }) {
			t.Fatalf("seed %d: want to %s %d machines of %s, got:\n%s", seed, action, machines, name, outline(p))
		}
	}
}

func TestAPlanOfEqualSidesIsEmpty(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 1))
		intents := render(t, randomFleet(random))
		var stream strings.Builder
		for _, i := range random.Perm(len(intents.objects)) {
			stream.WriteString("---\n" + string(intents.objects[i].YAML))
		}
		expect(t, intents, intents)
		expect(t, parse(t, stream.String()), intents)
		expect(t, parse(t, stream.String()).stored(), intents)
		expect(t, intents, parse(t, stream.String()).stored())
	}
}

func TestAnotherContractAloneIsNoChange(t *testing.T) {
	for _, spec := range []string{platforms[0], platforms[3], "version: v1.34.1, topology: {class: a}, healthCheck: {unhealthyAfter: 9m}"} {
		under := func(contract string) *world {
			return &world{t, pipelinetest.Render(t, "apiVersion: clusterloom.dev/v1alpha1\nkind: WorkloadCluster\nmetadata: {name: a, namespace: ns}\n"+
				"spec: {"+spec+", contract: "+contract+", pools: {a: {replicas: 3, rollout: {maxSurge: 2, drainTimeout: 5m}}}}").Objects}
		}
		expect(t, under("v1beta1"), under("v1beta2"))
		expect(t, under("v1beta2").stored(), under("v1beta1"))
	}
}
