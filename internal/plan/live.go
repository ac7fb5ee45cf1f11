package plan

import (
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

// serverRecord is what an API server adds to an object, as far as it tells who made the object and its fields.
type serverRecord struct {
	cluster string
	// machinery marks what a controller makes for each machine or rollout.
	machinery bool
	// owned marks an object whose owner is not a Cluster, and topologyOwned one that comes from a ClusterClass.
	owned, topologyOwned bool
	// hasMachines marks a MachineSet that is not scaled to zero.
	hasMachines bool
	// lastApplied and managedFields hold JSON that says which fields users wrote.
	lastApplied   string
	managedFields []string
}

// recordOf returns nil for an object that no server has stored.
func recordOf(o *krm.Object) *serverRecord {
	metadata := o.Node.Get("metadata")
	if metadata.Text("uid") == "" && metadata.Text("resourceVersion") == "" && metadata.Text("creationTimestamp") == "" {
		return nil
	}
	record := &serverRecord{
		machinery:     isMachinery(o),
		topologyOwned: !o.IsCluster() && metadata.Get("labels", "topology.cluster.x-k8s.io/owned") != nil,
		lastApplied:   o.Annotation("kubectl.kubernetes.io/last-applied-configuration"),
	}
	for _, owner := range metadata.Get("ownerReferences").Items() {
		ref := krm.Ref{APIVersion: owner.Text("apiVersion"), Kind: owner.Text("kind"), Namespace: o.Namespace, Name: owner.Text("name")}
		if ref.IsCluster() {
			record.cluster = ref.QualifiedName()
		} else {
			record.owned = true
		}
	}
	if o.Kind == "MachineSet" {
		wanted, _ := o.Spec().Get("replicas").Integer()
		running, _ := o.Node.Get("status", "replicas").Integer()
		record.hasMachines = wanted+running > 0
	}
	for _, entry := range metadata.Get("managedFields").Items() {
		if entry.Text("subresource") == "" && !isController(entry.Text("manager")) {
			record.managedFields = append(record.managedFields, string(entry.Get("fieldsV1").AppendJSON(nil)))
		}
	}
	return record
}

func isMachinery(o *krm.Object) bool {
	switch {
	case !o.IsClusterAPI():
		return false
	case o.Kind == "ClusterResourceSetBinding", o.Kind == "HelmReleaseProxy",
		o.Annotation("cluster.x-k8s.io/cloned-from-name") != "" && !strings.HasSuffix(o.Kind, "Template"):
		return true
	case o.Kind != "MachineSet" && !strings.HasSuffix(o.Kind, "Machine") && !strings.HasSuffix(o.Kind, "Config"):
		return false
	}
	for _, label := range [...]string{"deployment-name", "set-name", "control-plane", "pool-name"} {
		if o.Node.Get("metadata", "labels", "cluster.x-k8s.io/"+label) != nil {
			return true
		}
	}
	for _, owner := range o.Node.Get("metadata", "ownerReferences").Items() {
		if kind := owner.Text("kind"); kind != "Cluster" && kind != "MachinePool" {
			return true
		}
	}
	return false
}

// isController reports whether a field manager belongs to Kubernetes or a provider, and not to a deployer or a person.
func isController(manager string) bool {
	return manager == "manager" || strings.HasSuffix(manager, "controller-manager") ||
		strings.HasPrefix(manager, "capi-") || strings.HasPrefix(manager, "cluster-api-")
}

func (r *serverRecord) isMachinery() bool     { return r != nil && r.machinery }
func (r *serverRecord) isTopologyOwned() bool { return r != nil && r.topologyOwned }

func (r *serverRecord) ownerCluster() string {
	if r == nil {
		return ""
	}
	return r.cluster
}

// written returns a tree that has the fields that users wrote, or nil if the server did not say.
func (r *serverRecord) written() value.Map {
	fields := value.As[value.Map](value.Parse(r.lastApplied))
	for _, managed := range r.managedFields {
		fields = addManaged(fields, value.As[value.Map](value.Parse(managed)))
	}
	return fields
}

func addManaged(fields, managed value.Map) value.Map {
	if fields == nil {
		fields = value.Map{}
	}
	for key, below := range managed {
		if name, isField := strings.CutPrefix(key, "f:"); isField {
			if known, isMap := fields[name].(value.Map); isMap || fields[name] == nil {
				fields[name] = addManaged(known, value.As[value.Map](below))
			}
		}
	}
	return fields
}

// isUnmanaged reports whether o is in a dump without ever having been the repository's to delete.
func (s *side) isUnmanaged(o *Object) bool {
	switch record := o.server; {
	case record == nil:
		return false
	case record.machinery, record.topologyOwned:
		return true
	case o.generatedBy != "", len(s.users[o.id]) > 0, o.isTemplate(), o.IsCluster(), o.rule().role.hasMachines():
		return false
	default:
		return record.owned || !o.IsClusterAPI() || strings.HasSuffix(o.Kind, "Identity") || s.classUser[o.id] != nil
	}
}

// dropAssigned removes from live, which is o's content, the fields that other lacks because the server or a controller sets them.
func (o *Object) dropAssigned(live, other value.Map) {
	if o.server == nil {
		return
	}
	written := o.server.written()
	for _, field := range [...]string{"labels", "annotations"} {
		for key := range value.As[value.Map](live, "metadata", field) {
			if isBookkeeping(key) && value.Get(other, "metadata", field, key) == nil {
				value.Take(live, "metadata", field, key)
			}
		}
	}
	rule := o.rule()
	if !rule.exact && written != nil && !o.isTemplate() {
		dropMissing(live, other, written, nil)
	}
	var patterns []node.Path
	for _, assigned := range rule.assigned {
		if assigned.when == nil || assigned.when(live) {
			patterns = append(patterns, assigned.paths...)
		}
	}
	for _, pattern := range patterns {
		dropMissing(live, other, written, pattern)
	}
}

// dropMissing removes the fields of live, at or below pattern, that neither other nor written has.
func dropMissing(live, other, written any, pattern node.Path) {
	rest := pattern[min(1, len(pattern)):]
	switch live := live.(type) {
	case value.Map:
		for key, field := range live {
			if len(pattern) > 0 && pattern[0] != key {
				continue
			}
			otherField, writtenField := value.Get(other, key), value.Get(written, key)
			switch {
			case len(rest) == 0 && otherField == nil && writtenField == nil:
				delete(live, key)
			case len(pattern) == 0 && value.IsEmpty(writtenField):
				// The server lists no members for what it treats as a whole.
			default:
				dropMissing(field, otherField, writtenField, rest)
			}
		}
	case []any:
		others, writtens := value.As[[]any](other), value.As[[]any](written)
		otherItem, writtenItem := counterparts(live, others), counterparts(live, writtens)
		for i, item := range live {
			if otherItem(i) != nil {
				dropMissing(item, otherItem(i), writtenItem(i), rest)
			}
		}
	}
}

// counterparts returns a function that finds the item of others that stands for item i of list.
func counterparts(list, others []any) func(i int) any {
	key := value.ItemKey(list, others)
	if key == "" {
		return func(i int) any { return value.Get(others, node.IndexStep(i)) }
	}
	named := value.ByName(others, key)
	return func(i int) any { return named[value.As[string](list[i], key)] }
}

// isBookkeeping reports whether a label or annotation is one that controllers and deployers add.
func isBookkeeping(key string) bool {
	for _, prefix := range [...]string{
		krm.ClusterNameLabel, "cluster.x-k8s.io/conversion-data", "cluster.x-k8s.io/deployment-name", "cluster.x-k8s.io/pool-name",
		"machinedeployment.clusters.x-k8s.io/", "topology.cluster.x-k8s.io/", "clusterctl.cluster.x-k8s.io",
		"controlplane.cluster.x-k8s.io/remediation-in-progress", "runtime.cluster.x-k8s.io/", "sigs.k8s.io/cluster-api-provider-",
		"kubernetes.io/metadata.name", "deployment.kubernetes.io/revision", "app.kubernetes.io/managed-by", "app.kubernetes.io/instance",
		"meta.helm.sh/", "argocd.argoproj.io/tracking-id", "argocd.argoproj.io/instance", "objectset.rio.cattle.io/",
		"kustomize.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/name",
	} {
		if strings.HasPrefix(key, prefix) {
			return true
		}
	}
	return false
}
