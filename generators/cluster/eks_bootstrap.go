package cluster

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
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
		put(config, "kubelet.config", generators.Sorted(settings.KubeletConfig))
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
	b.addCertificateAuthorities(setup, containerdHosts)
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
