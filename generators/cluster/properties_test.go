package cluster_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
)

// sample is a random cluster, whose maps are written in a random order each time.
type sample struct {
	*rand.Rand
	distribution, infrastructure, contract, label string
	// groups holds the fields of machine and node, and the patch, by pool. "" is the cluster's defaults.
	groups   map[string]map[string]string
	replicas int
}

var samplePools = []string{"a", "b", "c"}

// sampleEdits are fields with a value that takes a number.
var sampleEdits = [][2]string{
	{"machine.image", `"https://example.com/%d.raw"`},
	{"node.labels", "{k%d: v}"},
	{"node.taints", "[{key: k%d, effect: NoSchedule}]"},
	{"node.kubeletArgs", "{max-pods: %d}"},
	{"node.preCommands", "[echo %d]"},
	{"node.postCommands", "[echo %d]"},
	{"node.files", "[{path: /a, content: '%d'}]"},
	{"patch", "{spec: {template: {metadata: {annotations: {k: '%d'}}}}}"},
}

func forEachSample(t *testing.T, check func(t *testing.T, s *sample)) {
	for seed := range 48 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := &sample{
				Rand:           rand.New(rand.NewPCG(uint64(seed), 0)),
				distribution:   []string{"kubeadm", "rke2"}[seed%2],
				contract:       []string{"v1beta1", "v1beta2"}[seed/2%2],
				infrastructure: []string{"aws", "vsphere", "metal3", "docker"}[seed/4%4],
				groups:         map[string]map[string]string{}, label: "a", replicas: 1,
			}
			for _, group := range append([]string{""}, samplePools...) {
				s.groups[group] = map[string]string{}
				for range s.IntN(6) {
					s.edit(group)
				}
			}
			check(t, s)
		})
	}
}

func (s *sample) edit(group string) {
	edit := sampleEdits[s.IntN(len(sampleEdits))]
	if s.infrastructure == "docker" && edit[0] == "machine.image" {
		edit[1] = "example.com/node:%d"
	}
	s.groups[group][edit[0]] = fmt.Sprintf(edit[1], s.Int32())
}

func (s *sample) shuffled(entries ...string) []string {
	s.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return entries
}

func (s *sample) flowMap(entries ...string) string {
	return "{" + strings.Join(s.shuffled(entries...), ", ") + "}"
}

// sections returns a group's machine and node.
func (s *sample) sections(group string) []string {
	entries := map[string][]string{}
	for _, field := range slices.Sorted(maps.Keys(s.groups[group])) {
		section, key, _ := strings.Cut(field, ".")
		entries[section] = append(entries[section], key+": "+s.groups[group][field])
	}
	return []string{"machine: " + s.flowMap(entries["machine"]...), "node: " + s.flowMap(entries["node"]...)}
}

func (s *sample) render(t *testing.T, releaseVersion string) pipelinetest.Output {
	t.Helper()
	var pools, patches []string
	for _, pool := range samplePools {
		pools = append(pools, pool+": "+s.flowMap(append(s.sections(pool), fmt.Sprint("replicas: ", s.replicas))...))
		if patch := s.groups[pool]["patch"]; patch != "" {
			kind := map[string]string{"kubeadm": "KubeadmConfigTemplate", "rke2": "RKE2ConfigTemplate"}[s.distribution]
			patches = append(patches, fmt.Sprintf("%s: {target: {kind: %s, pool: %[1]s}, patch: %[3]s}", pool, kind, patch))
		}
	}
	profiles := s.distribution + ", " + s.infrastructure + ", defaults"
	cluster := clusterOn("c", profiles, s.shuffled("contract: "+s.contract, "pools: "+s.flowMap(pools...), "patches: "+s.flowMap(patches...),
		fmt.Sprintf("controlPlane: {replicas: %d}", s.replicas), "charts: {cni: {values: "+s.flowMap("a: 1", "b: 2", "c: 3")+"}}",
		"mirrors: ["+strings.Join(s.shuffled("{from: quay.io, to: m.example.com/q}", "{from: ghcr.io, to: m.example.com/g}"), ", ")+"]")...)
	return pipelinetest.Render(t, s.shuffled(
		strings.Replace(cluster, "namespace: ns", fmt.Sprintf("namespace: ns, labels: {env: %s}, annotations: {note: %[1]s}", s.label), 1),
		clusterOn("other", profiles, "pools: {a: {}}"), shapeProfiles, profileNamed("defaults", s.flowMap(s.sections("")...)),
		"apiVersion: clusterloom.dev/v1alpha1\nkind: Release\nmetadata: {name: r}\nspec: {version: "+releaseVersion+", labels: {team: "+s.label+"}}\n",
	)...)
}

// forEachPair calls visit with the two forms of each object, after an edit that adds and removes none.
func forEachPair(t *testing.T, before, after pipelinetest.Output, visit func(before, after *krm.Object)) {
	t.Helper()
	if len(before.Objects) != len(after.Objects) {
		t.Fatalf("%d objects became %d", len(before.Objects), len(after.Objects))
	}
	for i, o := range before.Objects {
		visit(o, after.Objects[i])
	}
}

func TestAnEditToAPoolTouchesNothingElse(t *testing.T) {
	forEachSample(t, func(t *testing.T, s *sample) {
		before, pool, rolled := s.render(t, "1.0.0"), samplePools[s.IntN(len(samplePools))], false
		s.edit(pool)
		forEachPair(t, before, s.render(t, "1.0.0"), func(before, after *krm.Object) {
			changed := string(before.YAML) != string(after.YAML)
			if changed && !strings.HasPrefix(before.Name, "c-"+pool+"-") && before.Name != "c-"+pool {
				t.Errorf("an edit to %s changed %s", pool, before.Ref)
			}
			rolled = rolled || changed && before.Kind == "MachineDeployment"
		})
		if !rolled {
			t.Errorf("an edit to %s left its MachineDeployment as it was", pool)
		}
	})
}

func TestATemplateIsRenamedExactlyWhenItsSpecChanges(t *testing.T) {
	renamed := 0
	forEachSample(t, func(t *testing.T, s *sample) {
		before := s.render(t, "1.0.0")
		s.edit("")
		s.edit("a")
		forEachPair(t, before, s.render(t, "1.0.0"), func(before, after *krm.Object) {
			changed := string(before.Spec().AppendJSON(nil)) != string(after.Spec().AppendJSON(nil))
			if strings.HasSuffix(before.Kind, "Template") && changed != (before.Name != after.Name) {
				t.Errorf("%s became %s, and whether its spec changed is %t", before.Ref, after.Name, changed)
			}
			if before.Name != after.Name {
				renamed++
			}
		})
	})
	if renamed == 0 {
		t.Error("no edit renamed a template")
	}
}

func TestLabelsReplicasAndTheReleaseRenameNothing(t *testing.T) {
	forEachSample(t, func(t *testing.T, s *sample) {
		before := s.render(t, "1.0.0")
		s.label, s.replicas = "b", 3+2*s.IntN(3)
		forEachPair(t, before, s.render(t, "2.1.0"), func(before, after *krm.Object) {
			if before.Name != after.Name {
				t.Errorf("%s became %s", before.Ref, after.Name)
			}
			if before.Spec() == nil || before.Kind == "MachineHealthCheck" {
				return
			}
			before.Spec().Delete("replicas")
			after.Spec().Delete("replicas")
			if x, y := before.Spec().AppendJSON(nil), after.Spec().AppendJSON(nil); string(x) != string(y) {
				t.Errorf("the spec of %s went from %s to %s", before.Ref, x, y)
			}
		})
	})
}

func TestTheOrderOfInputDoesNotMatter(t *testing.T) {
	forEachSample(t, func(t *testing.T, s *sample) {
		if first, second := s.render(t, "1.0.0").Stream(), s.render(t, "1.0.0").Stream(); first != second {
			t.Errorf("one order gives:\n%s\nand another:\n%s", first, second)
		}
	})
}
