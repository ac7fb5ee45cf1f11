package cluster

import (
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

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
		c.Warnf(g.at("node.eks.dnsClusterIP"), "%s is outside network.serviceCIDR, which is %s, so pods will not ask the cluster's DNS Service", dns, c.spec.Network.ServiceCIDR)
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
