package plan

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	capi = "kubernetes-sigs/cluster-api v1.14.0: "

	editedInPlace  = "edited in place, which reaches no running machine; give the template a new name to replace them"
	templateFrozen = "a template cannot be edited in place; give it a new name"
)

func coreRules() []*rule {
	poolVersion := pathOf("spec.template.spec.version")
	return []*rule{{
		group: krm.ClusterGroup, kinds: "Cluster", source: capi + "core/webhooks/admission/cluster.go",
		rows: []row{
			rejects(spec("clusterNetwork"), "a running cluster's network cannot change: nodes, pods and services keep their addresses"),
			endpointRow(),
			rejects(spec("infrastructureRef controlPlaneRef"),
				"the cluster would lose what runs it; to adopt a control plane, set its objectName").onlyIf(wasSet),
			rejects(spec("topology"), "a running cluster cannot gain or lose its ClusterClass").onlyIf(toggles("spec.topology")),
		},
		moves:    slices.Concat(moves("spec.topology", "class", "classRef.name", "classNamespace", "classRef.namespace")),
		adjust:   []adjustment{dropTopologyPools},
		defaults: slices.Concat(presets("spec", "paused", "false", "clusterNetwork.serviceDomain", `"cluster.local"`, "clusterNetwork.apiServerPort", "6443"), noEndpoint()),
		assigned: []assignment{
			{paths: spec("controlPlaneEndpoint")},
			{spec("infrastructureRef controlPlaneRef"), func(live value.Map) bool { return value.Get(live, "spec", "topology") != nil }},
		},
	}, {
		group: krm.ClusterGroup, kinds: "MachineDeployment", role: workers, version: poolVersion,
		source: capi + "core/webhooks/admission/machinedeployment.go, core/reconcilers/machinedeployment/mdutil/util.go",
		rows: slices.Concat(workerRows(poolVersion), []row{
			immutable(spec("clusterName")),
			rejects(spec("selector"), "the pool would no longer select its machines, and would start a second set beside them").onlyIf(orphansMachines),
			rejects(spec("rollout.strategy.rollingUpdate"), "the webhook refuses 0 for both maxSurge and maxUnavailable").onlyIf(cannotProgress),
			inert(paths("spec.template.spec", "version infrastructureRef bootstrap failureDomain"),
				"the strategy is OnDelete, so a machine is replaced only when you delete it").onlyIf(replacesOnDelete),
			rolls(paths("spec.template.spec", "version infrastructureRef bootstrap failureDomain")),
			rolls(spec("rollout.after")).onlyIf(isSet),
		}),
		moves: slices.Concat(deletionMoves("spec.template.spec", ""), strategyMoves(), moves("spec",
			"rolloutAfter", "rollout.after", "minReadySeconds", "template.spec.minReadySeconds", "machineNamingStrategy", "machineNaming",
			"progressDeadlineSeconds", "", "revisionHistoryLimit", "")),
		adjust: []adjustment{prefixVersion, dropOwnLabels},
		defaults: presets("spec", "rollout.strategy.type", `"RollingUpdate"`, "paused", "false", "progressDeadlineSeconds", "600",
			"rollout.strategy.rollingUpdate.maxSurge revisionHistoryLimit", "1",
			"rollout.strategy.rollingUpdate.maxUnavailable template.spec.minReadySeconds", "0"),
	}, {
		group: krm.ClusterGroup, kinds: "MachinePool", role: workers, version: poolVersion,
		source: capi + "core/webhooks/admission/machinepool.go; what rolls is up to the provider",
		rows: slices.Concat([]row{
			inert(spec("replicas"), "the provider ignores it, because of the annotation "+managedByAnnotation).onlyIf(scaledElsewhere),
		}, workerRows(poolVersion), []row{
			immutable(spec("clusterName")),
			rejects(spec("template.spec.infrastructureRef"), "the old group would keep running beside the new one; add a pool of another name instead"),
		}, awsPoolRows(), ociPoolRows(), []row{
			rolls(paths("spec.template.spec", "version bootstrap")),
		}),
		moves:    slices.Concat(deletionMoves("spec.template.spec", ""), moves("spec", "minReadySeconds", "template.spec.minReadySeconds")),
		adjust:   []adjustment{prefixVersion, dropOwnLabels},
		defaults: presets("spec.template.spec", "minReadySeconds", "0", "deletion.nodeDeletionTimeoutSeconds", "10"),
		assigned: []assignment{
			{paths: spec("providerIDList")},
			{spec("template.spec.bootstrap.dataSecretName"), func(live value.Map) bool {
				return value.Get(live, "spec", "template", "spec", "bootstrap", "configRef") != nil
			}},
		},
	}, {
		group: krm.ClusterGroup, kinds: "MachineHealthCheck", source: capi + "core/webhooks/admission/machinehealthcheck.go",
		rows:     []row{immutable(spec("clusterName"))},
		moves:    healthCheckMoves("spec"),
		defaults: presets("spec", "checks.nodeStartupTimeoutSeconds", "600", "remediation.triggerIf.unhealthyLessThanOrEqualTo", `"100%"`),
	}, {
		group: addonsGroup, kinds: "ClusterResourceSet", source: capi + "core/webhooks/admission/clusterresourceset.go",
		rows:     []row{immutable(spec("strategy clusterSelector"))},
		defaults: presets("spec", "strategy", `"ApplyOnce"`),
	}}
}

// otherRules covers the kinds of providers that have no rule of their own by what the contract asks of all, and a few plain kinds.
func otherRules() []*rule {
	version := pathOf("spec.version")
	contract := capi + "docs/book/src/developer/providers/contracts"
	return []*rule{{
		group: infrastructureGroup, kinds: "*Template", source: contract,
		rows: []row{rejects(spec("template.spec"), templateFrozen)},
	}, {
		group: infrastructureGroup, kinds: "*Cluster", source: contract,
		rows:     []row{endpointRow()},
		defaults: noEndpoint(), assigned: assigned(spec("controlPlaneEndpoint")),
	}, {
		group: infrastructureGroup, kinds: "*MachinePool", source: contract,
		rows:     []row{rolls(wholeSpec()).because(unknownKind)},
		assigned: assigned(spec("providerID providerIDList")),
	}, {
		group: controlPlaneGroup, kinds: "*ControlPlane", source: contract, role: controlPlane, version: version,
		rows: slices.Concat(controlPlaneRows(version), []row{
			rolls(spec("version machineTemplate.spec.infrastructureRef")),
			inPlace(spec("machineTemplate")),
			rolls(wholeSpec()).because(unknownKind),
		}),
		moves:    machineTemplateMoves(),
		defaults: noEndpoint(), assigned: assigned(spec("controlPlaneEndpoint")),
	}, {
		group: bootstrapGroup, kinds: "*Template", source: contract,
		rows: []row{inert(spec("template.spec"), editedInPlace)},
	}, {
		group: bootstrapGroup, kinds: "*Config", source: contract, rows: poolConfigRows(),
	}, {
		group: addonsGroup, kinds: "HelmChartProxy", source: "kubernetes-sigs/cluster-api-addon-provider-helm v0.6.4: its CRD, controllers/helmchartproxy",
		rows: []row{
			rejects(spec("chartName"), "the network plugin would be uninstalled, and running pods would lose their network").onlyIf(swapsCNI),
			inPlace(spec("chartName repoURL releaseName namespace")).because("the provider uninstalls the release, and installs it anew"),
		},
		defaults: presets("spec", "namespace", `"default"`, "options.enableClientCache", "false", "options.timeout", `"10m0s"`,
			"options.install.createNamespace", "true", "options.upgrade.maxHistory", "10"),
	}, {
		kinds: "Namespace", source: "Kubernetes", assigned: assigned(spec("finalizers")),
	}, {
		kinds: "Secret", source: "Kubernetes", adjust: []adjustment{foldStringData},
		rows:     []row{rejects([]node.Path{{"type"}}, "the API server refuses a change to this field")},
		defaults: []preset{{node.Path{"type"}, "Opaque"}},
	}}
}

const unknownKind = "assumed, because plan has no rules for this kind"

func endpointRow() row {
	return rejects(spec("controlPlaneEndpoint"), "certificates, kubeconfigs and nodes still name the old endpoint").onlyIf(wasSet)
}

func noEndpoint() []preset { return presets("spec.controlPlaneEndpoint", "host", `""`, "port", "0") }

// deletionMoves returns the moves of a machine's timeouts, which stand below prefix and go to into+"deletion".
func deletionMoves(prefix, into string) []move {
	var all []move
	for _, timeout := range [...]string{"nodeDrainTimeout", "nodeVolumeDetachTimeout", "nodeDeletionTimeout"} {
		all = append(all, moves(prefix, timeout, into+"deletion."+timeout+"Seconds")...)
	}
	return all
}

func healthCheckMoves(prefix string) []move {
	return moves(prefix,
		"unhealthyConditions.*.timeout", "unhealthyConditions.*.timeoutSeconds", "unhealthyConditions", "checks.unhealthyNodeConditions",
		"unhealthyMachineConditions.*.timeout", "unhealthyMachineConditions.*.timeoutSeconds",
		"unhealthyMachineConditions", "checks.unhealthyMachineConditions", "nodeStartupTimeout", "checks.nodeStartupTimeoutSeconds",
		"maxUnhealthy", "remediation.triggerIf.unhealthyLessThanOrEqualTo", "unhealthyRange", "remediation.triggerIf.unhealthyInRange",
		"remediationTemplate", "remediation.templateRef")
}

func strategyMoves() []move {
	return moves("spec", "strategy.rollingUpdate.deletePolicy", "deletion.order", "strategy.remediation", "remediation", "strategy", "rollout.strategy")
}

func machineTemplateMoves() []move {
	return slices.Concat(deletionMoves("spec.machineTemplate", "spec."), moves("spec.machineTemplate",
		"infrastructureRef", "spec.infrastructureRef", "readinessGates", "spec.readinessGates", "taints", "spec.taints"))
}

// prefixVersion adds the v that webhooks add.
func prefixVersion(o *Object, fields value.Map) {
	path := o.rule().version
	if version := value.As[string](fields, path...); version != "" && !strings.HasPrefix(version, "v") {
		value.Set(fields, path, "v"+version)
	}
}

// dropOwnLabels removes the labels with which Cluster API ties a pool's machines to it, whether or not they are given.
func dropOwnLabels(o *Object, fields value.Map) {
	own := value.Map{
		krm.ClusterNameLabel:               value.Get(fields, "spec", "clusterName"),
		"cluster.x-k8s.io/deployment-name": o.Name,
		"cluster.x-k8s.io/pool-name":       o.Name,
	}
	for _, labels := range [...]value.Map{
		value.As[value.Map](fields, "spec", "selector", "matchLabels"),
		value.As[value.Map](fields, "spec", "template", "metadata", "labels"),
	} {
		for key, text := range own {
			if label, isText := labels[key].(string); isText && label == text {
				delete(labels, key)
			}
		}
	}
}

func orphansMachines(e *edit, d value.Difference) bool {
	wanted, isLabel := d.To.(string)
	return isLabel && slices.Contains(d.Path, "matchLabels") &&
		value.Get(e.from, "spec", "template", "metadata", "labels", d.Path[len(d.Path)-1]) != wanted
}

func cannotProgress(e *edit, _ value.Difference) bool {
	limits := value.As[value.Map](e.to, "spec", "rollout", "strategy", "rollingUpdate")
	isZero := func(v any) bool { return v == int64(0) || v == "0%" }
	return isZero(limits["maxSurge"]) && (limits["maxUnavailable"] == nil || isZero(limits["maxUnavailable"]))
}

// swapsCNI holds for the chart that a WorkloadCluster's network plugin comes from.
func swapsCNI(e *edit, _ value.Difference) bool {
	return e.after.QualifiedName() == e.after.cluster+"-cni"
}

func replacesOnDelete(e *edit, _ value.Difference) bool {
	return value.Get(e.to, "spec", "rollout", "strategy", "type") == "OnDelete"
}

// foldStringData stores a Secret's stringData as the server does.
func foldStringData(_ *Object, fields value.Map) {
	for key, text := range textMap(value.Take(fields, "stringData")) {
		value.Set(fields, node.Path{"data", key}, base64.StdEncoding.EncodeToString([]byte(text)))
	}
}
