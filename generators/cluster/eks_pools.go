package cluster

import (
	"cmp"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

const needsLaunchTemplate = "a Managed pool needs machine.eks.launchTemplate for that"

// hasBootstrapConfig is false for a pool whose nodes EKS itself bootstraps.
func hasBootstrapConfig(g *group) bool { return g.Type != managedPool || g.Machine.EKS.LaunchTemplate }

func (d eks) validatePool(c *cluster, g *group) {
	switch g.Type {
	case managedPool:
		d.validateManagedPool(c, g)
	case scalingGroupPool:
		c.refuseIn(g, "an Auto Scaling group refreshes its instances by itself", "rollout.maxSurge", "rollout.maxUnavailable", "rollout.drainTimeout")
		if c.isFirstAWSProvider() {
			c.refuseIn(g, firstAWSProvider, "autoscale", "machine.eks.spot")
		}
	}
}

func (eks) validateManagedPool(c *cluster, g *group) {
	c.refuseIn(g, "EKS takes only maxUnavailable", "rollout.maxSurge", "rollout.drainTimeout")
	c.refuseIn(g, "EKS gives a Managed pool an instance profile of its own", "machine.instanceProfile")
	if limit := g.Rollout.MaxUnavailable; limit != nil && (limit.Value < 1 || limit.Value > 100) {
		c.Errorf(g.at("rollout.maxUnavailable"), "must be from 1 to 100 in a Managed pool")
	}
	if c.isFirstAWSProvider() {
		c.refuseIn(g, firstAWSProvider, "autoscale", "machine.eks.launchTemplate")
	}
	if hasBootstrapConfig(g) {
		c.refuseIn(g, "with a launch template, the image follows machine.image or the bootstrap config", "machine.eks.amiType")
		return
	}
	c.refuseIn(g, needsLaunchTemplate, "machine.image", "machine.images", "templateNames.bootstrap",
		"node.kubeletArgs", "node.preCommands", "node.postCommands", "node.files", "node.sshKeys", "node.sshUser", "node.eks")
	if len(c.spec.Registries) > 0 {
		c.Errorf(g.path, "its nodes would lack the Secrets under registries: %s", needsLaunchTemplate)
	}
	switch amiType := g.Machine.EKS.AMIType; {
	case amiType == "CUSTOM":
		c.Errorf(g.at("machine.eks.amiType"), "for an image of your own, set machine.image and machine.eks.launchTemplate instead")
	case amiType != "" && c.isFirstAWSProvider() && !strings.HasPrefix(amiType, "AL2_"):
		c.cannotHonour(g.at("machine.eks.amiType"), firstAWSProvider)
	case strings.HasPrefix(amiType, "AL2_") && g.Version.Minor() >= firstNodeadmMinor:
		c.Errorf(g.at("machine.eks.amiType"), "Amazon Linux 2 has no image for %s: add a pool of another name without amiType, and remove this one", g.Version)
	}
}

func (d eks) pool(b *builder, g *group) {
	a := b.infrastructure.(aws)
	apiVersion := a.apiVersion(infrastructureGroup)
	if g.Type == machinesPool {
		machine := d.machine(a, g)
		// Amazon Linux 2023 cannot fetch its user data from Secrets Manager.
		if usesNodeadm(g) {
			put(machine, "cloudInit.insecureSkipSecretsManager", node.Bool(true))
		}
		machineTemplate := b.addMachineTemplate(g, apiVersion, "AWSMachineTemplate", machine)
		b.addDeployments(g, machineTemplate, b.addBootstrapTemplate(g, a.apiVersion(bootstrapGroup), bootstrapKind(g)+"Template", d.bootstrapConfig(b, g)))
		return
	}

	var config *krm.Object
	if hasBootstrapConfig(g) {
		config = b.addHashed(g, a.apiVersion(bootstrapGroup), bootstrapKind(g), g.TemplateNames.Bootstrap, d.bootstrapConfig(b, g))
	} else {
		b.reportUnreachedMirrors(g, needsLaunchTemplate)
	}
	kind, spec := "AWSMachinePool", d.scalingGroup
	if g.Type == managedPool {
		kind, spec = "AWSManagedMachinePool", d.managedGroup
	}
	infrastructure := b.addTo(g, apiVersion, kind, g.ObjectName).Set("spec", spec(b, g).Set("availabilityZones", node.Strs(g.Zones...)))
	pool := b.addMachinePool(g, config, infrastructure)
	// The autoscaler resizes the group at AWS, which the provider would otherwise undo.
	if g.Autoscale != nil {
		pool.SetAnnotation("cluster.x-k8s.io/replicas-managed-by", "external-autoscaler")
	}
}

// machine returns the fields that an AWSMachine and a launch template share.
func (eks) machine(a aws, g *group) *node.Node {
	machine := a.machine(g)
	if machine.Get("ami") == nil && usesNodeadm(g) {
		put(machine, "ami.eksLookupType", node.Str("AmazonLinux2023"))
	}
	if g.Machine.EKS.Spot && g.Type != managedPool {
		machine.Set("spotMarketOptions", node.Map())
	}
	return machine
}

// groupSize returns the bounds of a group at AWS, where the upper one is never zero.
func groupSize(g *group) *node.Node {
	largest := max(g.smallest(), 1)
	if g.Autoscale != nil {
		largest = g.Autoscale.Max
	}
	return node.Map().Int("minSize", g.smallest()).Int("maxSize", largest)
}

func (d eks) scalingGroup(b *builder, g *group) *node.Node {
	spec := groupSize(g).Set("awsLaunchTemplate", d.machine(b.infrastructure.(aws), g))
	// The autoscaler finds groups by these tags, which EKS puts on Managed ones by itself.
	if g.Autoscale != nil {
		spec.Set("additionalTags", node.Map().Str("k8s.io/cluster-autoscaler/enabled", "true").Str("k8s.io/cluster-autoscaler/"+b.eksName, "owned"))
	}
	return spec
}

func (d eks) managedGroup(b *builder, g *group) *node.Node {
	a := b.infrastructure.(aws)
	spec := node.Map().Set("scaling", groupSize(g))
	if hasBootstrapConfig(g) {
		template := d.machine(a, g)
		template.Delete("iamInstanceProfile")
		spec.Str("amiType", "CUSTOM").Set("awsLaunchTemplate", template)
	} else {
		spec.Str("amiType", cmp.Or(g.Machine.EKS.AMIType, defaultAMIType(b.cluster, g))).
			Str("instanceType", g.Machine.Type).Set("diskSize", positive(g.Machine.DiskGiB))
		put(spec, "remoteAccess.sshKeyName", optionalText(a.SSHKeyName))
	}
	if g.Machine.EKS.Spot {
		spec.Str("capacityType", "spot")
	}
	if limit := g.Rollout.MaxUnavailable; limit != nil {
		field := "maxUnavailable"
		if limit.Percent && b.isFirstAWSProvider() {
			field += "Precentage" //nolint:misspell // The provider's own spelling.
		} else if limit.Percent {
			field += "Percentage"
		}
		spec.Set("updateConfig", node.Map().Int(field, limit.Value))
	}
	return spec.Set("labels", node.StrMap(g.Node.Labels)).Set("taints", node.ListOf(g.Node.Taints, managedTaint))
}

func managedTaint(taint v1alpha1.Taint) *node.Node {
	effect := "prefer-no-schedule"
	switch taint.Effect {
	case "NoSchedule":
		effect = "no-schedule"
	case "NoExecute":
		effect = "no-execute"
	}
	return node.Map().Str("key", taint.Key).Set("value", node.Str(taint.Value)).Str("effect", effect)
}

// defaultAMIType does not depend on the Kubernetes version, because it can never change.
func defaultAMIType(c *cluster, g *group) string {
	architecture := "x86_64"
	if isGraviton(g.Machine.Type) {
		architecture = "ARM_64"
	}
	if c.isFirstAWSProvider() {
		return "AL2_" + architecture
	}
	return "AL2023_" + architecture + "_STANDARD"
}

// isGraviton reports whether an instance type is a1, or has a g after its generation, as in m7g.large.
func isGraviton(instanceType string) bool {
	family, _, _ := strings.Cut(instanceType, ".")
	options := strings.TrimLeft(strings.TrimLeft(family, "abcdefghijklmnopqrstuvwxyz"), "0123456789")
	return family == "a1" || strings.HasPrefix(options, "g")
}
