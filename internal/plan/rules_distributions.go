package plan

import (
	"slices"

	"github.com/clusterloom/clusterloom/internal/plan/value"
)

const (
	rke2 = "rancher/cluster-api-provider-rke2 v0.25.0: "
	ocne = "verrazzano/cluster-api-provider-ocne v1.7.0: "

	expiringOnly = "only machines whose certificates expire within that time"
)

func distributionRules() []*rule {
	const template = "spec.template.spec"
	templateRows := []row{inert(spec("template.spec"), editedInPlace)}
	return []*rule{kubeadmControlPlane(), rke2ControlPlane(), ocneControlPlane(), {
		group: bootstrapGroup, kinds: "KubeadmConfigTemplate", source: capi + "bootstrap/kubeadm/webhooks", rows: templateRows,
		moves: kubeadmMoves(template), adjust: kubeadmAdjustments(template), defaults: kubeadmDefaults(template),
	}, {
		group: bootstrapGroup, kinds: "KubeadmConfig", source: capi + "bootstrap/kubeadm/webhooks", rows: poolConfigRows(),
		moves: kubeadmMoves("spec"), adjust: kubeadmAdjustments("spec"), defaults: kubeadmDefaults("spec"),
		assigned: assigned(spec("joinConfiguration.discovery")),
	}, {
		group: bootstrapGroup, kinds: "RKE2ConfigTemplate", source: rke2 + "bootstrap/api/v1beta2/rke2config_webhook.go",
		rows: templateRows, defaults: rke2Defaults(template),
	}, {
		group: bootstrapGroup, kinds: "OCNEConfigTemplate", source: ocne + "bootstrap/ocne/api/v1alpha1",
		rows: templateRows, defaults: kubeadmDefaults(template),
	}}
}

func kubeadmControlPlane() *rule {
	const config = "spec.kubeadmConfigSpec"
	version := pathOf("spec.version")
	return &rule{
		group: controlPlaneGroup, kinds: "KubeadmControlPlane", role: controlPlane, version: version,
		source: capi + "controlplane/kubeadm/webhooks/admission/kubeadmcontrolplane.go, controlplane/kubeadm/pkg/filters.go",
		rows: slices.Concat([]row{stackedEtcdRow(config), surgeRow("rollout.strategy")}, controlPlaneRows(version), []row{
			rejects(paths(config, "clusterConfiguration.etcd"), "the webhook refuses a switch between local and external etcd").
				onlyIf(toggles(config + ".clusterConfiguration.etcd.external")),
			inPlace(paths(config, `clusterConfiguration.dns joinConfiguration.discovery
				initConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds joinConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds`)),
			rolls(spec("version machineTemplate.spec.infrastructureRef")),
			rolls(spec("rollout.after")).onlyIf(isSet),
			rolls(spec("rollout.before")).onlyIf(isSet).because(expiringOnly),
			rolls(paths(config+".clusterConfiguration",
				"etcd imageRepository featureGates apiServer controllerManager scheduler certificateValidityPeriodDays encryptionAlgorithm")),
			rolls(paths(config+".initConfiguration", "nodeRegistration patches skipPhases bootstrapTokens localAPIEndpoint timeouts")),
			rolls(paths(config+".joinConfiguration", "nodeRegistration patches skipPhases caCertPath controlPlane timeouts")),
			rolls(paths(config, "bootCommands preKubeadmCommands postKubeadmCommands files verbosity users ntp ignition diskSetup format mounts")),
			inPlace(spec("machineTemplate remediation machineNaming rollout")),
			immutable(wholeSpec()),
		}),
		moves: slices.Concat(kubeadmMoves(config), machineTemplateMoves(), moves("spec",
			"rolloutStrategy", "rollout.strategy", "rolloutAfter", "rollout.after", "rolloutBefore", "rollout.before",
			"remediationStrategy.retryPeriod", "remediationStrategy.retryPeriodSeconds",
			"remediationStrategy.minHealthyPeriod", "remediationStrategy.minHealthyPeriodSeconds",
			"remediationStrategy", "remediation", "machineNamingStrategy", "machineNaming")),
		adjust: append(kubeadmAdjustments(config), prefixVersion),
		defaults: slices.Concat(kubeadmDefaults(config), presets("spec",
			"rollout.strategy.type", `"RollingUpdate"`, "rollout.strategy.rollingUpdate.maxSurge", "1", "remediation.retryPeriodSeconds", "0")),
	}
}

func kubeadmMoves(config string) []move {
	return moves(config,
		"clusterConfiguration.apiServer.timeoutForControlPlane", "initConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds",
		"joinConfiguration.discovery.timeout", "joinConfiguration.timeouts.tlsBootstrapSeconds",
		"initConfiguration.bootstrapTokens.*.ttl", "initConfiguration.bootstrapTokens.*.ttlSeconds",
		"clusterConfiguration.networking", "", "clusterConfiguration.clusterName", "", "clusterConfiguration.kubernetesVersion", "",
		"clusterConfiguration.apiVersion", "", "clusterConfiguration.kind", "", "initConfiguration.apiVersion", "", "initConfiguration.kind", "",
		"joinConfiguration.apiVersion", "", "joinConfiguration.kind", "", "useExperimentalRetryJoin", "")
}

func kubeadmAdjustments(config string) []adjustment {
	const timeout = "Configuration.timeouts.controlPlaneComponentHealthCheckSeconds"
	onInit, onJoin := pathOf(config+".init"+timeout), pathOf(config+".join"+timeout)
	// Converting from v1beta1 copies one timeout to both places.
	oneTimeout := func(_ *Object, fields value.Map) {
		if value.As[int64](fields, onInit...) == value.As[int64](fields, onJoin...) {
			value.Take(fields, onJoin...)
		}
	}
	return []adjustment{argumentsAsLists(config), oneTimeout}
}

func kubeadmDefaults(config string) []preset {
	return presets(config, "format", `"cloud-config"`, "files.*.append", "false",
		"initConfiguration.nodeRegistration.imagePullPolicy joinConfiguration.nodeRegistration.imagePullPolicy", `"IfNotPresent"`)
}

func stackedEtcdRow(config string) row {
	stacked := lacks(config + ".clusterConfiguration.etcd.external")
	return rejects(spec("replicas"), "the webhook refuses an even number of machines that run etcd").
		onlyIf(func(e *edit, d value.Difference) bool {
			replicas := value.As[int64](d.To)
			return replicas > 0 && replicas%2 == 0 && stacked(e, d)
		})
}

func surgeRow(strategy string) row {
	field := strategy + ".rollingUpdate.maxSurge"
	surge := pathOf("spec." + field)
	return rejects(spec("replicas "+field), "the webhook allows a maxSurge of 1, or of 0 with at least three machines").
		onlyIf(func(e *edit, _ value.Difference) bool {
			extra, isSet := value.Get(e.to, surge...).(int64)
			return isSet && (extra > 1 || extra == 0 && e.toSize.least < 3)
		})
}

func rke2ControlPlane() *rule {
	version := pathOf("spec.version")
	return &rule{
		group: controlPlaneGroup, kinds: "RKE2ControlPlane", role: controlPlane, version: version,
		source: rke2 + "controlplane/api/v1beta2/rke2controlplane_webhook.go, pkg/rke2/machine_filters.go",
		rows: slices.Concat(controlPlaneRows(version), []row{
			immutable(spec("registrationMethod")).onlyIf(wasSet),
			rejects(spec("serverConfig.cni"), "RKE2 cannot change the network plugin of a running cluster").onlyIf(replacesCNI),
			rolls(spec(`version machineTemplate.spec.infrastructureRef serverConfig
				agentConfig files preRKE2Commands postRKE2Commands privateRegistriesConfig gzipUserData`)),
			inert(spec("manifestsConfigMapReference registrationAddress"), "only machines that are created later get it"),
		}),
		moves: slices.Concat(moves("spec", "infrastructureRef", "machineTemplate.infrastructureRef", "nodeDrainTimeout", "machineTemplate.nodeDrainTimeout"),
			machineTemplateMoves()),
		defaults: slices.Concat(rke2Defaults("spec"), presets("spec",
			"machineTemplate.spec.deletion.nodeDrainTimeoutSeconds", "120", "machineTemplate.spec.deletion.nodeVolumeDetachTimeoutSeconds", "300",
			"machineTemplate.spec.deletion.nodeDeletionTimeoutSeconds", "10", "serverConfig.cniMultusEnable", "false")),
	}
}

// replacesCNI holds unless the change only spells out RKE2's own default, or leaves the plugin to the user.
func replacesCNI(_ *edit, d value.Difference) bool {
	plugin := func(v any) any {
		if v == nil {
			return "canal"
		}
		return v
	}
	from, to := value.As[string](plugin(d.From)), value.As[string](plugin(d.To))
	return from != to && from != "none"
}

func rke2Defaults(config string) []preset {
	return presets(config+".agentConfig", "format", `"cloud-config"`, "airGapped protectKernelDefaults enableContainerdSElinux additionalUserData.strict", "false")
}

func ocneControlPlane() *rule {
	const config = "spec.controlPlaneConfig"
	version := pathOf("spec.version")
	return &rule{
		group: controlPlaneGroup, kinds: "OCNEControlPlane", role: controlPlane, version: version,
		source: ocne + "controlplane/ocne/api/v1alpha1/ocne_control_plane_webhook.go, controlplane/ocne/internal/filters.go",
		rows: slices.Concat([]row{stackedEtcdRow(config)}, controlPlaneRows(version), []row{
			rolls(spec("version machineTemplate.infrastructureRef")),
			rolls(spec("rolloutAfter machineTemplate.metadata")).onlyIf(isSet),
			rolls(spec("rolloutBefore")).onlyIf(isSet).because(expiringOnly),
			rolls(paths(config+".clusterConfiguration", `etcd.local.imageRepository etcd.local.imageTag etcd.local.extraArgs
				dns imageRepository apiServer controllerManager scheduler`)),
			rolls(paths(config+".initConfiguration", "nodeRegistration patches skipPhases")),
			rolls(paths(config+".joinConfiguration", "nodeRegistration patches skipPhases")),
			rolls(paths(config, "preOCNECommands postOCNECommands files verbosity users ntp ignition diskSetup")),
			inPlace(spec("machineTemplate rolloutAfter rolloutBefore rolloutStrategy moduleOperator verrazzanoPlatformOperator")),
			immutable(wholeSpec()),
		}),
		adjust: []adjustment{prefixVersion},
		defaults: slices.Concat(kubeadmDefaults(config), presets("spec",
			"rolloutStrategy.type", `"RollingUpdate"`, "rolloutStrategy.rollingUpdate.maxSurge", "1",
			"moduleOperator.enabled verrazzanoPlatformOperator.enabled controlPlaneConfig.imageConfiguration.dependencies.skipInstall", "false")),
	}
}
