package cluster

import (
	"cmp"
	"fmt"
	"net/netip"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

type aws struct{ *v1alpha1.AWS }

func (aws) traits() infrastructureTraits {
	return infrastructureTraits{cloud: true, honours: []string{
		"charts.cloudController", "cloudController", "zones",
		"machine.type", "machine.image", "machine.images", "machine.diskGiB", "machine.instanceProfile",
	}}
}

// apiVersion does not follow the contract: the AWS provider counts its versions by itself.
func (a aws) apiVersion(group string) string { return group + "/" + cmp.Or(a.APIVersion, "v1beta2") }

// vpcRange is not valid for an existing VPC whose range is not given.
func (a aws) vpcRange() netip.Prefix {
	if a.VPCCIDR.IsValid() || a.VPC != "" {
		return a.VPCCIDR.Prefix
	}
	return netip.MustParsePrefix("10.0.0.0/16")
}

func (a aws) resolve(c *cluster) {
	at := specPath("infrastructure.aws")
	if !consistsOf(a.Region, "-") {
		c.Errorf(at.Key("region"), "%q is not a region such as eu-west-1", a.Region)
	}
	if a.APIVersion == "v1beta1" && !c.dist.hosted {
		c.Errorf(at.Key("apiVersion"), "v1beta1 is for eks only: it has no network load balancer, which %s needs", c.spec.Distribution)
	}
	switch {
	case a.VPC != "" && len(a.Subnets) == 0:
		c.missing(at.Key("subnets"), "is required with vpc, since the provider creates no subnets in an existing one")
	case a.VPC == "" && len(a.Subnets) > 0:
		c.missing(at.Key("vpc"), "is required with subnets")
	}
	if !c.dist.hosted {
		c.checkOutsideCluster(at.Key("vpcCIDR"), "the VPC's range", a.vpcRange())
	}
	for _, g := range c.groups {
		c.requireField(g, "machine.type", "an instance type such as m6i.large")
		if c.dist.ownImage || len(g.Machine.Images) > 0 {
			c.requireImage(g, a.Region, "the id of an AMI")
		}
		if size := g.Machine.DiskGiB; size > 0 && size < 8 {
			c.Errorf(g.at("machine.diskGiB"), "must be at least 8 on aws")
		}
		for i, zone := range g.Zones {
			if !strings.HasPrefix(zone, a.Region) {
				c.Errorf(g.at("zones").Index(i), "%s is not a zone of the region %s", zone, a.Region)
			}
		}
	}
}

// placement returns the fields that an AWSCluster and an EKS control plane share.
func (a aws) placement() *node.Node {
	// Without even an empty sshKeyName, the provider asks for a key pair named "default".
	spec := node.Map().Str("region", a.Region).Set("sshKeyName", node.Str(a.SSHKeyName))
	if identity := a.IdentityRef; identity != nil {
		spec.Set("identityRef", node.Map().Str("kind", identity.Kind).Str("name", identity.Name))
	}
	vpc := node.Map().Str("id", a.VPC)
	if a.VPC == "" && a.VPCCIDR.IsValid() {
		vpc.Str("cidrBlock", a.VPCCIDR.String())
	}
	subnets := node.ListOf(a.Subnets, func(id string) *node.Node { return node.Map().Str("id", id) })
	return spec.Set("additionalTags", node.StrMap(a.Tags)).
		Set("network", node.Map().Set("vpc", vpc.OrNil()).Set("subnets", subnets).OrNil())
}

func (a aws) cluster(b *builder) *krm.Object {
	spec := a.placement()
	put(spec, "network.cni.cniIngressRules", cniRules(b.spec.Network.CNI))
	balancer := node.Map().Str("loadBalancerType", "nlb").Str("scheme", a.LoadBalancer.Scheme)
	rules := node.List()
	port := b.dist.joinPort
	// Any rule replaces the provider's default, which admits everyone to the API server.
	if allowed := a.LoadBalancer.AllowedCIDRs; len(allowed) > 0 || port != 0 {
		rules.Append(withSources(ingressRule("Kubernetes API", "tcp", apiServerPort), allowed))
	}
	if port != 0 {
		join := func() *node.Node { return ingressRule("Node registration", "tcp", port) }
		fromNodes := func() *node.Node { return join().Set("sourceSecurityGroupRoles", node.Strs("controlplane", "node")) }
		if a.LoadBalancer.Scheme == "internal" {
			rules.Append(fromNodes())
		} else {
			rules.Append(join().Bool("natGatewaysIPsSource", true))
		}
		balancer.Set("additionalListeners", node.List(node.Map().Int("port", port).Str("protocol", "TCP")))
		put(spec, "network.additionalControlPlaneIngressRules", node.List(fromNodes()))
	}
	spec.Set("controlPlaneLoadBalancer", balancer.Set("ingressRules", rules.OrNil()))
	return b.add(a.apiVersion(infrastructureGroup), "AWSCluster", b.Name).Set("spec", spec)
}

func ingressRule(description, protocol string, port int) *node.Node {
	return node.Map().Str("description", description).Str("protocol", protocol).Int("fromPort", port).Int("toPort", port)
}

// withSources admits everyone if no range is allowed in particular.
func withSources(rule *node.Node, allowed []v1alpha1.CIDR) *node.Node {
	var ipv4, ipv6 []string
	for _, cidr := range allowed {
		if cidr.Addr().Is4() {
			ipv4 = append(ipv4, cidr.String())
		} else {
			ipv6 = append(ipv6, cidr.String())
		}
	}
	if len(allowed) == 0 {
		ipv4 = []string{"0.0.0.0/0"}
	}
	return rule.Set("cidrBlocks", node.Strs(ipv4...)).Set("ipv6CidrBlocks", node.Strs(ipv6...))
}

// cniRules lets a network plugin's traffic pass between nodes. The provider's default covers only Calico with BGP.
func cniRules(cni string) *node.Node {
	switch cni {
	case "calico":
		return node.List(ingressRule("Calico VXLAN", "udp", 4789), ingressRule("Calico Typha", "tcp", 5473))
	case "canal":
		return node.List(ingressRule("Canal VXLAN", "udp", 8472))
	case "cilium":
		return node.List(ingressRule("Cilium VXLAN", "udp", 8472), ingressRule("Cilium health", "tcp", 4240), ingressRule("Cilium ping", "icmp", -1))
	}
	return nil
}

func (a aws) machineTemplate(b *builder, g *group) *krm.Object {
	return b.addMachineTemplate(g, a.apiVersion(infrastructureGroup), "AWSMachineTemplate", a.machine(g))
}

// machine returns the spec of a group's AWSMachines.
func (a aws) machine(g *group) *node.Node {
	profile := "nodes.cluster-api-provider-aws.sigs.k8s.io"
	if g.isControlPlane() {
		profile = "control-plane.cluster-api-provider-aws.sigs.k8s.io"
	}
	spec := node.Map().Str("instanceType", g.Machine.Type).
		Str("iamInstanceProfile", cmp.Or(g.Machine.InstanceProfile, profile)).Str("sshKeyName", a.SSHKeyName)
	put(spec, "ami.id", optionalText(g.image(a.Region).Image))
	return put(spec, "rootVolume.size", positive(g.Machine.DiskGiB))
}

// prepare names a node after its private DNS name, by which the cloud controller finds the instance.
func (aws) prepare(_ *builder, _ *group, setup *nodeSetup) {
	setup.name = "{{ ds.meta_data.local_hostname }}"
}

func (aws) cloudController(b *builder) *chart {
	values := node.Map().Bool("hostNetworking", true).
		Set("args", node.Strs("--cloud-provider=aws", "--configure-cloud-routes=false")).
		Set("nodeSelector", b.controlPlaneSelector()).Set("tolerations", tolerateAll()).
		Set("env", nameValueList(b.proxyEnvironment()))
	tag := fmt.Sprintf("v1.%d.0", b.spec.Version.Minor())
	put(values, "image.tag", node.Str(tag))
	if override := b.spec.Charts.CloudController; override.Chart == "" && override.Values.Get("image") == nil {
		const repository = kubernetesRegistry + "/provider-aws/cloud-controller-manager"
		b.images.Implied(specPath("cloudController"), image.Use{Source: repository + ":" + tag, Pulled: b.images.Repository(repository) + ":" + tag})
	}
	return &chart{
		repo: "https://kubernetes.github.io/cloud-provider-aws", name: "aws-cloud-controller-manager", version: "0.0.9",
		namespace: "kube-system", values: values,
	}
}

func (a aws) direct(*cluster) []string {
	hosts := []string{"169.254.169.254", ".internal", ".elb." + a.Region + ".amazonaws.com"}
	if vpc := a.vpcRange(); vpc.IsValid() {
		hosts = append(hosts, vpc.String())
	}
	return hosts
}
