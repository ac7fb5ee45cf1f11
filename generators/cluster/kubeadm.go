package cluster

import (
	"slices"
	"unicode/utf8"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

type kubeadm struct{}

func (kubeadm) traits() distributionTraits {
	return distributionTraits{
		contracts: []string{"v1beta2", "v1beta1"},
		cnis:      []string{"calico", "cilium", "none"},
		poolTypes: []string{machinesPool},
		podCIDR:   "10.244.0.0/16", serviceCIDR: "10.96.0.0/16",
		honours: append([]string{"airgap", "charts.cni", "mirrors", "proxy", "registries"}, nodeFields...),
	}
}

func (d kubeadm) resolve(c *cluster) {
	c.validateRangeSizes()
	for _, g := range c.groups {
		d.validateTextSizes(c, g)
	}
	for _, g := range c.pools {
		if g.Version.Minor() < c.spec.Version.Minor() {
			c.Warnf(g.at("version"), "kubeadm joins nodes only at the control plane's minor version, so this pool can neither grow nor heal until it is at v1.%d", c.spec.Version.Minor())
		}
	}
}

func (kubeadm) validateTextSizes(c *cluster, g *group) {
	check := func(field string, i int, text string) {
		if limit, size := c.contract.kubeadmTextLimit, utf8.RuneCountInString(text); limit > 0 && size > limit {
			c.Errorf(g.at(field).Index(i), "takes %d characters, and the kubeadm provider allows %d: move the text to a Secret, and name that in a file's secretRef", size, limit)
		}
	}
	for i, file := range g.Node.Files {
		check("node.files", i, fileNode(file).Text("content"))
	}
	for field, commands := range map[string][]string{"node.preCommands": g.Node.PreCommands, "node.postCommands": g.Node.PostCommands} {
		for i, command := range commands {
			check(field, i, escapeJinja(command))
		}
	}
}

func (kubeadm) needs(c *cluster) []generators.Need {
	needs := ownProviders("kubeadm")
	if c.spec.Network.CNI != "none" || c.honours("charts.cloudController") && c.managesCloudController() {
		needs = append(needs, generators.Need{Type: "addon", Name: "helm"})
	}
	return needs
}

func (d kubeadm) controlPlane(b *builder) (controlPlane, infrastructureCluster *krm.Object) {
	g := b.controlPlane
	infrastructureCluster = b.infrastructure.cluster(b)
	spec := put(b.controlPlaneSpec(), b.contract.controlPlaneStrategy, rollingUpdate(g.Rollout))

	configuration := b.kubeadmRepositories()
	put(configuration, "apiServer.certSANs", node.Strs(b.infra.apiServerNames...))
	if b.infra.cloud {
		put(configuration, "controllerManager.extraArgs", b.contract.arguments(map[string]string{"cloud-provider": "external"}))
	}
	setup := b.nodeSetup(g)
	if b.usesKubeVIP() {
		d.addKubeVIP(b, setup)
	}
	config := node.Map().Set("clusterConfiguration", configuration.OrNil())
	put(config, "initConfiguration.nodeRegistration", b.nodeRegistration(setup).OrNil())
	spec.Set("kubeadmConfigSpec", d.configure(b, config, setup))
	controlPlane = b.addTo(g, b.contract.apiVersion(controlPlaneGroup), "KubeadmControlPlane", g.ObjectName).Set("spec", spec)

	b.addChartProxy("cni", b.overridden(b.cniChart(), "charts.cni", b.spec.Charts.CNI))
	b.addChartProxy("cloud-controller", b.cloudControllerChart())
	return controlPlane, infrastructureCluster
}

func (d kubeadm) pool(b *builder, g *group) {
	machineTemplate := b.infrastructure.machineTemplate(b, g)
	config := d.configure(b, node.Map(), b.nodeSetup(g))
	b.addDeployments(g, machineTemplate, b.addBootstrapTemplate(g, b.contract.apiVersion(bootstrapGroup), "KubeadmConfigTemplate", config))
}

// configure adds the fields that the control plane and workers share to config, and returns it.
func (kubeadm) configure(b *builder, config *node.Node, setup *nodeSetup) *node.Node {
	b.warnOfStaleImage(setup.group)
	b.configureContainerd(setup)
	put(config, "joinConfiguration.nodeRegistration", b.nodeRegistration(setup).OrNil())
	return config.Set("files", setup.fileList()).Set("users", setup.users("sshAuthorizedKeys")).
		Set("preKubeadmCommands", setup.preCommands()).Set("postKubeadmCommands", setup.postCommands())
}

func (kubeadm) addKubeVIP(b *builder, setup *nodeSetup) {
	const manifest = "/etc/kubernetes/manifests/kube-vip.yaml"
	b.addKubeVIP(setup, manifest, "/etc/kubernetes/admin.conf")
	if b.spec.Version.Minor() >= 29 {
		// On the first node, admin.conf has no rights until kubeadm has reached the endpoint to grant them.
		setup.commands = append(setup.commands, "if [ -f /run/kubeadm/kubeadm.yaml ]; then "+
			"sed -i 's| path: /etc/kubernetes/admin.conf| path: /etc/kubernetes/super-admin.conf|' "+manifest+"; fi")
	}
}

// nodeRegistration returns kubeadm's settings for one node, which may be empty.
func (b *builder) nodeRegistration(setup *nodeSetup) *node.Node {
	return node.Map().Str("name", setup.name).
		Set("kubeletExtraArgs", b.contract.arguments(setup.kubeletFlags())).Set("taints", kubeadmTaints(setup.group))
}

// dropsOwnTaint reports whether a control plane's list of taints is explicitly empty.
func (g *group) dropsOwnTaint() bool { return g.sets("node.taints") && len(g.Node.Taints) == 0 }

// kubeadmTaints keeps the control plane's own taint, which kubeadm drops when it is given others.
func kubeadmTaints(g *group) *node.Node {
	taints := g.Node.Taints
	if g.isControlPlane() {
		if g.dropsOwnTaint() {
			return node.List()
		}
		if len(taints) > 0 && !slices.ContainsFunc(taints, func(taint v1alpha1.Taint) bool { return taint.Key == controlPlaneRole }) {
			taints = append([]v1alpha1.Taint{{Key: controlPlaneRole, Effect: "NoSchedule"}}, taints...)
		}
	}
	return node.ListOf(taints, func(taint v1alpha1.Taint) *node.Node {
		return node.Map().Str("key", taint.Key).Str("value", taint.Value).Str("effect", taint.Effect)
	})
}

// cniChart returns nil for none. Both plugins tunnel over VXLAN, which asks nothing of the network below.
func (c *cluster) cniChart() *chart {
	pods := c.spec.Network.PodCIDR.String()
	switch c.spec.Network.CNI {
	case "calico":
		network := node.Map().Str("bgp", "Disabled").Set("ipPools", node.List(node.Map().Str("cidr", pods).Str("encapsulation", "VXLAN")))
		return &chart{
			repo: "https://docs.tigera.io/calico/charts", name: "tigera-operator", version: "v3.31.0", namespace: "tigera-operator",
			values: node.Map().Set("installation", put(node.Map(), "cni.type", node.Str("Calico")).Set("calicoNetwork", network)),
		}
	case "cilium":
		return &chart{
			repo: "https://helm.cilium.io", name: "cilium", version: "1.18.2", namespace: "kube-system",
			values: put(node.Map(), "ipam.mode", node.Str("kubernetes")),
		}
	}
	return nil
}
