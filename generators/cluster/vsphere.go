package cluster

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// vsphereCredentials is the Secret in the workload cluster's kube-system that the cloud controller reads.
const vsphereCredentials = "vsphere-cloud-secret"

type vsphere struct{ *v1alpha1.VSphere }

func (vsphere) traits() infrastructureTraits {
	return infrastructureTraits{cloud: true, regionless: true, honours: []string{
		"charts.cloudController", "cloudController", "controlPlane.endpoint", "zones",
		"machine.image", "machine.images", "machine.cpus", "machine.memoryGiB", "machine.diskGiB",
	}}
}

func (v vsphere) resolve(c *cluster) {
	at := specPath("infrastructure.vsphere")
	c.requireEndpoint()
	if !consistsOf(v.Server, hostPunctuation) {
		c.Errorf(at.Key("server"), "must be a host name or address, such as vcenter.example.com")
	}
	switch {
	case v.Thumbprint == "" && !v.Insecure && c.decoded:
		c.Warnf(at.Key("thumbprint"), "is not set, so the provider does not check the vCenter's certificate, and the cloud controller "+
			"accepts only one from a public authority: `govc about.cert -k -thumbprint` prints it, after the host")
	case v.Thumbprint != "" && v.Insecure:
		c.Errorf(at.Key("insecure"), "cannot be set together with thumbprint")
	case strings.Trim(v.Thumbprint, "0123456789abcdefABCDEF:") != "":
		c.Errorf(at.Key("thumbprint"), "must be pairs of hexadecimal digits with colons between them, and nothing else")
	}
	if v.Identity != "" && v.IdentitySecret != "" {
		c.Errorf(at.Key("identity"), "cannot be set together with identitySecret")
	}
	c.checkReference(at.Key("identity"), v.Identity)
	c.checkReference(at.Key("identitySecret"), v.IdentitySecret)
	for _, g := range c.groups {
		c.requireImage(g, "", "the name of a VM template")
		if g.Machine.CPUs == 1 {
			c.Errorf(g.at("machine.cpus"), "must be at least 2 on vsphere")
		}
	}
}

func (v vsphere) cluster(b *builder) *krm.Object {
	spec := node.Map().Str("server", v.Server).Str("thumbprint", v.Thumbprint).Set("controlPlaneEndpoint", b.endpointNode())
	switch {
	case v.Identity != "":
		spec.Set("identityRef", node.Map().Str("kind", "VSphereClusterIdentity").Str("name", v.Identity))
	case v.IdentitySecret != "":
		spec.Set("identityRef", node.Map().Str("kind", "Secret").Str("name", v.IdentitySecret))
	}
	return b.add(b.contract.apiVersion(infrastructureGroup), "VSphereCluster", b.Name).Set("spec", spec)
}

func (v vsphere) machineTemplate(b *builder, g *group) *krm.Object {
	spec := node.Map().Str("template", g.image("").Image).Str("server", v.Server).Str("datacenter", v.Datacenter).
		Str("datastore", v.Datastore).Str("resourcePool", v.ResourcePool).Str("folder", v.Folder).Str("storagePolicyName", v.StoragePolicy).
		Int("numCPUs", cmp.Or(g.Machine.CPUs, 2)).Int("memoryMiB", 1024*cmp.Or(g.Machine.MemoryGiB, 8))
	if size := g.Machine.DiskGiB; size > 0 {
		// A linked clone, which is the default, keeps the template's disk size.
		spec.Int("diskGiB", size).Str("cloneMode", "fullClone")
	}
	put(spec, "network.devices", node.List(node.Map().Str("networkName", v.Network).Bool("dhcp4", true)))
	return b.addMachineTemplate(g, b.contract.apiVersion(infrastructureGroup), "VSphereMachineTemplate", spec)
}

// prepare names a node after its VM, by which the cloud controller finds it, and lets the node resolve that name.
func (vsphere) prepare(_ *builder, _ *group, setup *nodeSetup) {
	setup.name = "{{ local_hostname }}"
	setup.commands = append(setup.commands, `echo "127.0.0.1 {{ local_hostname }}" >> /etc/hosts`)
}

// cloudController also has Cluster API copy the controller's credentials to the cluster, from a Secret of the user's.
func (v vsphere) cloudController(b *builder) *chart {
	secret := b.Name + "-" + vsphereCredentials
	b.addResourceSet(vsphereCredentials, krm.Ref{Kind: "Secret", Name: secret}).Keep()
	b.Infof(specPath("infrastructure.vsphere"), "create the Secret %s/%s, of type %s/resource-set, to carry the cloud controller's Secret kube-system/%s with the keys %s.username and %[5]s.password",
		b.Namespace, secret, addonsGroup, vsphereCredentials, v.Server)

	// The chart pastes the datacenter into YAML without quotes.
	datacenter := strings.TrimSpace(string(node.Str(v.Datacenter).Encode()))
	config := node.Map().Bool("enabled", true).Str("vcenter", v.Server).Str("datacenter", datacenter).
		Set("region", node.Str("")).Set("zone", node.Str("")).
		Set("secret", node.Map().Bool("create", false).Str("name", vsphereCredentials))
	if !v.Insecure {
		// Without a thumbprint the chart turns checks off. One that matches nothing leaves the public authorities.
		config.Str("thumbprint", cmp.Or(v.Thumbprint, "unset"))
	}
	return &chart{
		repo: "https://kubernetes.github.io/cloud-provider-vsphere", name: "vsphere-cpi",
		version: fmt.Sprintf("1.%d.0", b.spec.Version.Minor()), namespace: "kube-system",
		values: put(node.Map().Set("config", config), "daemonset.tolerations", tolerateAll()),
	}
}

func (v vsphere) direct(*cluster) []string { return []string{v.Server} }
