package plan

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

// The control plane and pools of a Cluster with a topology exist only on the server. Stand-ins
// of this group take their place, each holding everything that its machines are made from.
const (
	topologyGroup   = "topology." + krm.ClusterGroup
	chainedUpgrades = "chainedUpgrades"
)

func topologyRules() []*rule {
	version := pathOf("spec.version")
	rows := []row{
		rolls(spec("version failureDomain failureDomains infrastructureRef bootstrapRef controlPlaneRef")),
		rolls(spec("rollout.after")).onlyIf(isSet),
		rolls(spec("class clusterClass variables clusterVariables classPatches")).because("if it changes what the ClusterClass makes for these machines"),
	}
	source := capi + "core/webhooks/admission/cluster.go, docs/book/src/tasks/experimental-features/cluster-class"
	moved := slices.Concat(deletionMoves("spec", ""), strategyMoves(), healthCheckMoves("spec.machineHealthCheck"), moves("spec",
		"machineHealthCheck.enable", "machineHealthCheck.enabled", "remediation.maxInFlight", "machineHealthCheck.remediation.maxInFlight",
		"machineHealthCheck", "healthCheck"))
	return []*rule{
		{group: topologyGroup, kinds: "ControlPlane", source: source, role: controlPlane, version: version,
			rows: slices.Concat(controlPlaneRows(version), rows), moves: moved, adjust: []adjustment{prefixVersion}},
		{group: topologyGroup, kinds: "MachineDeployment MachinePool", source: source, role: workers, version: version,
			rows: slices.Concat(workerRows(version), rows), moves: moved, adjust: []adjustment{prefixVersion}},
	}
}

// dropTopologyPools leaves to the stand-ins what they hold.
func dropTopologyPools(o *Object, fields value.Map) {
	topology := value.As[value.Map](fields, "spec", "topology")
	for _, field := range [...]string{"version", "controlPlane", "workers", "variables"} {
		delete(topology, field)
	}
	if value.Get(topology, "classRef", "namespace") == o.Namespace {
		value.Take(topology, "classRef", "namespace")
	}
}

// topology is a Cluster's spec.topology, with its ClusterClass's spec if that is known.
type topology struct {
	cluster       *Object
	fields, class value.Map
	className     string
}

func (c *comparison) expandTopologies() {
	classes := map[*Object]value.Map{}
	read := func(s *side, cluster *Object) topology {
		if cluster == nil || !cluster.hasTopology {
			return topology{}
		}
		t := topology{cluster: cluster, fields: value.As[value.Map](cluster.decode(), "spec", "topology")}
		t.className = cmp.Or(value.As[string](t.fields, "classRef", "name"), value.As[string](t.fields, "class"))
		namespace := cmp.Or(value.As[string](t.fields, "classRef", "namespace"), value.As[string](t.fields, "classNamespace"), cluster.Namespace)
		id := krm.ID{Group: krm.ClusterGroup, Kind: "ClusterClass", Namespace: namespace, Name: t.className}
		s.classUser[id] = cluster
		if class := s.byID[id]; class != nil {
			if classes[class] == nil {
				classes[class] = value.As[value.Map](c.shaped(class, false), "spec")
			}
			t.class = classes[class]
		}
		return t
	}
	expand := func(own, other *side) {
		for _, cluster := range own.clusters {
			t := read(own, cluster)
			if t.cluster == nil {
				continue
			}
			counterpart := read(other, other.byID[cluster.id])
			t.defaultVariables(counterpart.class)
			if counterpart.cluster != nil && counterpart.class == nil {
				t.class = nil // What only one side knows is no change.
			}
			for _, o := range t.standIns() {
				own.add(o)
			}
		}
	}
	expand(c.before, c.after)
	expand(c.after, c.before)
}

// defaultVariables turns the variables into a map, with the defaults of t's class, or else of fallback.
func (t topology) defaultVariables(fallback value.Map) {
	if t.class != nil {
		fallback = t.class
	}
	variables := value.Map{}
	for _, definition := range value.As[[]any](fallback, "variables") {
		variables[value.As[string](definition, "name")] = value.Get(definition, "schema", "openAPIV3Schema", "default")
	}
	for _, variable := range value.As[[]any](t.fields, "variables") {
		variables[value.As[string](variable, "name")] = value.Get(variable, "value")
	}
	t.fields["variables"] = variables
}

func (t topology) standIns() []*Object {
	plane := value.Get(t.class, "controlPlane")
	all := []*Object{t.standIn("ControlPlane", "control-plane", value.As[value.Map](t.fields, "controlPlane"), map[string]any{
		"controlPlaneRef": plane, "infrastructureRef": value.Get(plane, "machineInfrastructure"),
	})}
	for kind, field := range map[string]string{"MachineDeployment": "machineDeployments", "MachinePool": "machinePools"} {
		classes := value.ByName(value.As[[]any](t.class, "workers", field), "class")
		for _, pool := range value.As[[]any](t.fields, "workers", field) {
			class := classes[value.As[string](pool, "class")]
			if nested := value.Get(class, "template"); nested != nil { // As in v1beta1.
				class = nested
			}
			all = append(all, t.standIn(kind, value.As[string](pool, "name"), value.As[value.Map](pool), map[string]any{
				"bootstrapRef": value.Get(class, "bootstrap"), "infrastructureRef": value.Get(class, "infrastructure"),
			}))
		}
	}
	return all
}

// standIn builds one control plane or pool from its own settings, and the parts of the class that name its templates.
func (t topology) standIn(kind, name string, settings value.Map, templates map[string]any) *Object {
	fields := value.Map{"version": t.fields["version"], "clusterClass": t.className, "clusterVariables": t.fields["variables"]}
	maps.Copy(fields, settings)
	if after := t.fields["rolloutAfter"]; after != nil {
		value.Set(fields, node.Path{"rollout", "after"}, after)
	}
	if patches := t.class["patches"]; patches != nil {
		fields["classPatches"] = fmt.Sprintf("digest %.4x", sha256.Sum256([]byte(encode(patches))))
	}
	if kind == "ControlPlane" && (t.class["kubernetesVersions"] != nil || t.class["upgrade"] != nil) {
		fields[chainedUpgrades] = true
	}
	metadata := value.As[value.Map](value.Take(fields, "metadata"))
	ref := krm.Ref{APIVersion: topologyGroup + "/" + t.cluster.Version(), Kind: kind, Namespace: t.cluster.Namespace, Name: t.cluster.Name + "-" + name}
	o := &Object{Ref: ref, id: ref.ID(), cluster: t.cluster.cluster, metadata: encode(metadata)}
	for _, field := range slices.Sorted(maps.Keys(templates)) {
		if target := cmp.Or(value.As[krm.ID](templates[field], "templateRef"), value.As[krm.ID](templates[field], "ref")); target.Name != "" {
			o.references = append(o.references, reference{node.Path{"spec", field}, target})
			fields[field] = target // Objects with equal text are not compared.
		}
	}
	o.body = encode(value.Map{"spec": fields})
	return o
}

// encode returns decoded JSON as text again, which cannot fail.
func encode(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}
