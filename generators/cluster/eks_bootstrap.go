package cluster

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

const nodeadmConfig = "NodeadmConfig"

func bootstrapKind(g *group) string {
	switch {
	case g.Node.EKS.Bootstrap != "":
		return g.Node.EKS.Bootstrap
	case g.Version.Minor() >= firstNodeadmMinor:
		return nodeadmConfig
	}
	return "EKSConfig"
}

func usesNodeadm(g *group) bool { return bootstrapKind(g) == nodeadmConfig }

func (d eks) validateBootstrap(c *cluster, g *group) {
	settings := g.Node.EKS
	if c.isFirstAWSProvider() {
		c.refuseIn(g, firstAWSProvider, "node.preCommands", "node.postCommands", "node.files", "node.sshKeys", "node.sshUser",
			"node.eks.bootstrapCommandOverride", "node.eks.serviceIPV6Cidr", "node.eks.ntp", "node.eks.users", "node.eks.diskSetup", "node.eks.mounts")
		if settings.Bootstrap == nodeadmConfig {
			c.cannotHonour(g.at("node.eks.bootstrap"), firstAWSProvider)
		}
	}
	for _, field := range []string{"node.eks.ntp", "node.eks.users", "node.eks.diskSetup", "node.eks.mounts"} {
		at := g.at(field)
		g.written(field).Walk(func(path node.Path, value *node.Node) bool {
			if value.IsScalar() {
				c.checkPasted(slices.Concat(at, path), strings.TrimSpace(value.Value))
			}
			return true
		})
	}
	if !usesNodeadm(g) {
		d.validateEKSConfig(c, g)
		return
	}
	c.refuseIn(g, "it is for EKSConfig, and pool "+g.key+" bootstraps with NodeadmConfig", "node.postCommands",
		"node.eks.apiRetryAttempts", "node.eks.containerRuntime", "node.eks.dnsClusterIP", "node.eks.dockerConfigJson",
		"node.eks.pauseContainer", "node.eks.useMaxPods", "node.eks.bootstrapCommandOverride", "node.eks.serviceIPV6Cidr")
	if config := settings.KubeletConfig; config != nil && !config.IsMap() {
		c.Errorf(g.at("node.eks.kubeletConfig"), "must be a map, not %s", config.Type())
	}
	for gate := range settings.FeatureGates {
		if gate == "" || !consistsOf(gate, "") {
			c.Errorf(g.atKey("node.eks.featureGates", gate), "%q is not the name of a feature gate, such as InstanceIdNodeName", gate)
		}
	}
}

// checkPasted reports text that YAML reads as something else once the provider has pasted it there without quotes.
// It never quotes the text, which may be a private key.
func (c *cluster) checkPasted(path node.Path, text string) {
	var read struct{ Value yaml.Node }
	err := yaml.Unmarshal([]byte("value: "+text), &read)
	if err != nil || read.Value.Value != text {
		c.Errorf(path, `the provider pastes this into YAML without quotes, so it cannot hold ": ", " #" or a line break, or start with a sign such as * or [`)
	}
}

// validateEKSConfig is strict because the provider pastes these values into a command, inside YAML, without quotes.
func (eks) validateEKSConfig(c *cluster, g *group) {
	settings := g.Node.EKS
	c.refuseIn(g, "it is for NodeadmConfig, and pool "+g.key+" bootstraps with EKSConfig", "node.eks.kubeletConfig", "node.eks.featureGates")
	if g.Version.Minor() >= firstNodeadmMinor && g.image(c.spec.Infrastructure.AWS.Region).Image == "" {
		c.Errorf(g.at("node.eks.bootstrap"), "Amazon Linux 2 has no image for %s: use NodeadmConfig, or a machine.image of your own", g.Version)
	}
	if settings.ContainerRuntime == "dockerd" && g.Version.Minor() > 23 {
		c.Errorf(g.at("node.eks.containerRuntime"), "%s cannot run on dockerd, which ended with v1.23", g.Version)
	}
	if dns := settings.DNSClusterIP; dns.Is4() && !c.spec.Network.ServiceCIDR.Contains(dns.Addr) && !dns.IsLinkLocalUnicast() {
		c.Errorf(g.at("node.eks.dnsClusterIP"), "%s is outside network.serviceCIDR, which is %s", dns, c.spec.Network.ServiceCIDR)
	}
	if services := settings.ServiceIPV6CIDR; services.Addr().Is4() {
		c.Errorf(g.at("node.eks.serviceIPV6Cidr"), "must be an IPv6 range")
	}
	if pause := settings.PauseContainer; pause != nil {
		if account := pause.AccountNumber; account != "" && (len(account) != 12 || strings.Trim(account, "0123456789") != "") {
			c.Errorf(g.at("node.eks.pauseContainer.accountNumber"), "%q is not an AWS account of 12 digits, in quotes", account)
		}
		if !consistsOf(pause.Version, "._-") {
			c.Errorf(g.at("node.eks.pauseContainer.version"), "%q is not an image tag", pause.Version)
		}
	}
	config, err := compactJSON(settings.DockerConfigJSON)
	if err != nil {
		c.Errorf(g.at("node.eks.dockerConfigJson"), "must be JSON: %v", err)
	}
	c.checkPasted(g.at("node.eks.dockerConfigJson"), "--docker-config-json '"+config+"'")
	c.checkPasted(g.at("node.eks.bootstrapCommandOverride"), strings.TrimSpace(settings.BootstrapCommandOverride))
	for name, value := range g.Node.KubeletArgs {
		if strings.HasSuffix(value, ":") {
			c.Errorf(g.atKey("node.kubeletArgs", name), "cannot end in a colon, since the provider pastes it into YAML without quotes")
		}
	}
}

// compactJSON returns "" for "".
func compactJSON(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	var compact bytes.Buffer
	err := json.Compact(&compact, []byte(text))
	return compact.String(), err
}

// bootstrapConfig returns the spec of a pool's EKSConfig or NodeadmConfig.
func (d eks) bootstrapConfig(b *builder, g *group) *node.Node {
	setup, settings := b.hostedNodeSetup(g), g.Node.EKS
	d.configureRuntime(b, setup)
	config := node.Map()
	if usesNodeadm(g) {
		put(config, "kubelet.flags", node.Strs(commandLine(setup.kubeletFlags())...))
		put(config, "kubelet.config", settings.KubeletConfig.Clone())
		for _, gate := range slices.Sorted(maps.Keys(settings.FeatureGates)) {
			config.Ensure("featureGates").Add(node.Str(gate), node.Bool(settings.FeatureGates[gate]))
		}
		config.Set("preNodeadmCommands", setup.preCommands())
	} else {
		config = scriptArguments(settings).Set("kubeletExtraArgs", node.StrMap(setup.kubeletFlags())).
			Set("preBootstrapCommands", setup.preCommands()).Set("postBootstrapCommands", setup.postCommands())
	}

	users := cmp.Or(setup.users("sshAuthorizedKeys"), node.List())
	for _, user := range settings.Users {
		users.Append(eksUser(user))
	}
	if ntp := settings.NTP; ntp != nil {
		config.Set("ntp", node.Map().Bool("enabled", true).Set("servers", node.Strs(ntp.Servers...)))
	}
	return config.Set("files", setup.fileList()).Set("users", users.OrNil()).Set("diskSetup", diskSetup(settings.DiskSetup)).
		Set("mounts", node.ListOf(settings.Mounts, func(fields []string) *node.Node { return node.Strs(fields...) }))
}

// configureRuntime leaves containerd's own file alone, since the node's bootstrap writes it anew.
func (eks) configureRuntime(b *builder, setup *nodeSetup) {
	g := setup.group
	b.addDockerConfig(setup, "/var/lib/kubelet/config.json")
	switch {
	case b.isFirstAWSProvider():
		b.reportUnreachedMirrors(g, "the AWS provider cannot write files in apiVersion v1beta1")
	case !usesNodeadm(g) && g.Version.Minor() <= 23 && g.Node.EKS.ContainerRuntime != "containerd":
		b.reportUnreachedMirrors(g, "they run dockerd, unless node.eks.containerRuntime is containerd")
	default:
		b.addContainerdMirrors(setup)
	}
	for _, registry := range b.spec.Registries {
		addRegistrySecrets(setup, v1alpha1.Registry{Host: registry.Host, TLSSecret: registry.TLSSecret})
	}
}

// scriptArguments returns the fields of an EKSConfig that become arguments of bootstrap.sh.
func scriptArguments(settings *v1alpha1.EKSNode) *node.Node {
	// The configuration is known to be JSON by now.
	docker, _ := compactJSON(settings.DockerConfigJSON)
	config := node.Map().OptInt("apiRetryAttempts", settings.APIRetryAttempts).Str("containerRuntime", settings.ContainerRuntime).
		Str("dockerConfigJson", docker).OptBool("useMaxPods", settings.UseMaxPods).
		Str("boostrapCommandOverride", settings.BootstrapCommandOverride) // The provider's own spelling.
	if settings.DNSClusterIP.IsValid() {
		config.Str("dnsClusterIP", settings.DNSClusterIP.String())
	}
	if settings.ServiceIPV6CIDR.IsValid() {
		config.Str("serviceIPV6Cidr", settings.ServiceIPV6CIDR.String())
	}
	if pause := settings.PauseContainer; pause != nil {
		config.Set("pauseContainer", node.Map().Str("accountNumber", pause.AccountNumber).Str("version", pause.Version))
	}
	return config
}

// eksUser leaves out inactive when it is false, because the provider takes any value for true.
func eksUser(user v1alpha1.EKSUser) *node.Node {
	return node.Map().Str("name", user.Name).Str("gecos", user.Gecos).Str("primaryGroup", user.PrimaryGroup).Str("groups", user.Groups).
		Str("homeDir", user.HomeDir).Str("shell", user.Shell).Str("sudo", user.Sudo).Flag("inactive", user.Inactive).
		OptBool("lockPassword", user.LockPassword).Set("sshAuthorizedKeys", node.Strs(user.SSHAuthorizedKeys...))
}

func diskSetup(disks *v1alpha1.EKSDiskSetup) *node.Node {
	if disks == nil {
		return nil
	}
	partitions := node.ListOf(disks.Partitions, func(p v1alpha1.EKSPartition) *node.Node {
		return node.Map().Str("device", p.Device).Bool("layout", p.Layout).OptBool("overwrite", p.Overwrite).Str("tableType", p.TableType)
	})
	filesystems := node.ListOf(disks.Filesystems, func(f v1alpha1.EKSFilesystem) *node.Node {
		return node.Map().Str("device", f.Device).Str("filesystem", f.Filesystem).Str("label", f.Label).Str("partition", f.Partition).
			OptBool("overwrite", f.Overwrite).Set("extraOpts", node.Strs(f.ExtraOpts...))
	})
	return node.Map().Set("partitions", partitions).Set("filesystems", filesystems).OrNil()
}
