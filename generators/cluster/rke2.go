package cluster

import (
	"cmp"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

const (
	rke2Build     = "rke2r"
	rke2Manifests = "/var/lib/rancher/rke2/server/manifests/"
)

type rke2 struct{}

func (rke2) traits() distributionTraits {
	return distributionTraits{
		contracts: []string{"v1beta2", "v1beta1"},
		cnis:      []string{"calico", "canal", "cilium", "none"},
		poolTypes: []string{machinesPool},
		podCIDR:   "10.42.0.0/16", serviceCIDR: "10.43.0.0/16",
		build: rke2Build, joinPort: 9345, ownImage: true, controlPlaneLabel: "true",
		honours: append([]string{"airgap", "charts.cni", "mirrors", "proxy", "registries"}, nodeFields...),
	}
}

func (rke2) resolve(c *cluster) {
	c.validateRangeSizes()
	c.refuse("RKE2 ships its network plugin, and takes only values", "charts.cni.repo", "charts.cni.chart", "charts.cni.version")
	c.refuseIn(c.controlPlane, "an RKE2ControlPlane has no such setting", "rollout.after")
}

func (rke2) needs(*cluster) []generators.Need { return ownProviders("rke2") }

func (d rke2) controlPlane(b *builder) (controlPlane, infrastructureCluster *krm.Object) {
	g := b.controlPlane
	infrastructureCluster = b.infrastructure.cluster(b)
	spec := b.controlPlaneSpec()
	if field := b.contract.rke2Infrastructure; field != "" {
		spec.Set(field, spec.Get("machineTemplate", field).Clone())
	}
	server := node.Map().Str("cni", b.spec.Network.CNI)
	if b.infra.cloud {
		server.Str("cloudProviderName", "external")
	}
	// RKE2's own cloud controller would give nodes provider ids that no infrastructure knows.
	put(server, "disableComponents.kubernetesComponents", node.Strs("cloudController"))
	spec.Str("registrationMethod", "control-plane-endpoint").
		Set("rolloutStrategy", rollingUpdate(v1alpha1.Rollout{MaxSurge: cmp.Or(g.Rollout.MaxSurge, &v1alpha1.Amount{Value: 1})})).
		Set("serverConfig", server.Set("tlsSan", node.Strs(b.infra.apiServerNames...)))

	setup := b.nodeSetup(g)
	if b.usesKubeVIP() {
		b.addKubeVIP(setup, "/var/lib/rancher/rke2/agent/pod-manifests/kube-vip.yaml", "/etc/rancher/rke2/rke2.yaml")
	}
	d.addCharts(b, setup)
	d.configure(b, spec, setup, "rke2-server")
	return b.addTo(g, b.contract.apiVersion(controlPlaneGroup), "RKE2ControlPlane", g.ObjectName).Set("spec", spec), infrastructureCluster
}

func (d rke2) pool(b *builder, g *group) {
	machineTemplate := b.infrastructure.machineTemplate(b, g)
	config := node.Map()
	d.configure(b, config, b.nodeSetup(g), "rke2-agent")
	b.addDeployments(g, machineTemplate, b.addBootstrapTemplate(g, b.contract.apiVersion(bootstrapGroup), "RKE2ConfigTemplate", config))
}

// addCharts hands charts to RKE2's own Helm controller.
func (rke2) addCharts(b *builder, setup *nodeSetup) {
	add := func(file, kind, name string, spec, values *node.Node) {
		manifest := krm.New("helm.cattle.io/v1", kind, "kube-system", name).Set("spec", spec.Str("valuesContent", string(values.Encode())))
		setup.addFile(rke2Manifests+file, string(manifest.Node.Encode()))
	}
	if c := b.cloudControllerChart(); c != nil {
		spec := node.Map().Str("repo", c.repo).Str("chart", c.name)
		if strings.HasPrefix(c.repo, "oci://") {
			spec = node.Map().Str("chart", c.repo+"/"+c.name)
		}
		// A bootstrap chart's job runs on a node that is not ready yet.
		add("cloud-controller.yaml", "HelmChart", c.release, spec.Str("version", c.version).Str("targetNamespace", c.namespace).Bool("bootstrap", true), c.values)
	}
	if values := b.spec.Charts.CNI.Values; values != nil {
		name := "rke2-" + b.spec.Network.CNI
		add(name+"-config.yaml", "HelmChartConfig", name, node.Map(), generators.Sorted(values))
	}
}

// configure adds the fields that servers and agents share to spec.
func (d rke2) configure(b *builder, spec *node.Node, setup *nodeSetup, service string) {
	g := setup.group
	b.images.CannotSee("the images of RKE2 " + g.Version.String())
	if setup.name != "" {
		// The provider ignores agentConfig.nodeName, and RKE2 takes the host's.
		setup.commands = append(setup.commands, "hostnamectl set-hostname "+setup.name)
	}
	if environment := b.proxyEnvironment(); environment != nil {
		// The commands run in one shell, so that the installer's download takes the proxy too.
		file := "/etc/default/" + service
		setup.addFile(file, strings.Join(assignments(environment), "\n")+"\n")
		setup.commands = append(setup.commands, "set -a; . "+file+"; set +a")
	}
	if b.images.Airgap() {
		setup.addFile("/etc/rancher/rke2/config.yaml.d/50-airgap.yaml", "disable-default-registry-endpoint: true\n")
	}
	agent := node.Map().Flag("airGapped", b.images.Airgap()).
		Set("nodeLabels", node.Strs(assignments(setup.labels)...)).
		Set("nodeTaints", node.ListOf(g.Node.Taints, func(taint v1alpha1.Taint) *node.Node { return node.Str(taintText(taint)) }))
	put(agent, "kubelet.extraArgs", node.Strs(assignments(setup.flags)...))
	if users := setup.users("ssh_authorized_keys"); users != nil {
		put(agent, "additionalUserData.config", node.Str(string(node.Map().Set("users", users).Encode())))
	}
	registries := d.registries(b, setup)
	spec.Set("agentConfig", agent).Set("privateRegistriesConfig", registries).Set("files", setup.fileList()).
		Set("preRKE2Commands", setup.preCommands()).Set("postRKE2Commands", setup.postCommands())
}
