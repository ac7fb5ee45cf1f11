package cluster

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// ociAPIVersion does not follow the contract: the OCI provider counts its versions by itself.
const ociAPIVersion = infrastructureGroup + "/v1beta2"

type oci struct{ *v1alpha1.OCI }

func ociPath(fields string) node.Path { return specPath("infrastructure.oci." + fields) }

func (oci) traits() infrastructureTraits {
	return infrastructureTraits{cloud: true, apiServerNames: []string{"localhost", "127.0.0.1"}, honours: []string{
		"cloudController", "zones",
		"machine.type", "machine.image", "machine.images", "machine.cpus", "machine.memoryGiB", "machine.diskGiB",
	}}
}

func (o oci) resolve(c *cluster) {
	if c.dist.joinPort != 0 {
		c.Errorf(specPath("distribution"), "%s does not run on oci, whose load balancer cannot forward port %d: use ocne, kubeadm or oke", c.spec.Distribution, c.dist.joinPort)
		return
	}
	if length := len(c.Name); length == 1 || length > 44 {
		c.Errorf(node.At("metadata.name"), "must have 2 to 44 characters for the OCI provider, not %d", length)
	}
	if identity := o.IdentityRef; identity != nil {
		c.checkReference(ociPath("identityRef.name"), identity.Name)
		c.checkReference(ociPath("identityRef.namespace"), identity.Namespace)
	}
	o.validateNetwork(c)
	o.validateCloudController(c)
	for _, g := range c.groups {
		if g.Type != virtualPool {
			o.validateMachine(c, g)
		}
		for i, zone := range g.Zones {
			if !c.dist.hosted && zone != "1" && zone != "2" && zone != "3" {
				c.Errorf(g.at("zones").Index(i), "must be 1, 2 or 3: an availability domain or, in a region with only one, a fault domain")
			}
		}
	}
}

func (o oci) validateMachine(c *cluster, g *group) {
	c.requireField(g, "machine.type", "a shape such as VM.Standard.E4.Flex")
	if !c.dist.hosted || len(g.Machine.Images) > 0 {
		c.requireImage(g, string(o.Region), "the OCID of an image")
	}
	checkImage := func(path node.Path, image string) {
		if err := new(v1alpha1.OCID).UnmarshalText([]byte(image)); err != nil {
			c.Errorf(path, "%v", err)
		}
	}
	checkImage(g.at("machine.image"), g.Machine.Image)
	for i, candidate := range g.Machine.Images {
		checkImage(g.at("machine.images").Index(i).Key("image"), candidate.Image)
	}

	shape := g.Machine.Type
	for _, field := range []string{"machine.cpus", "machine.memoryGiB"} {
		// The cluster's sizes go with the cluster's shape, and not with one that a group picks for itself.
		passedOver := g.sets("machine.type") && !g.sets(field) && isFlexible(c.spec.Machine.Type)
		if shape != "" && !isFlexible(shape) && g.written(field) != nil && !passedOver {
			c.Errorf(g.at(field), "the shape %s has a fixed size: remove this, or choose a Flex shape", shape)
		}
	}
	// An OCPU is two processors on every other shape.
	if g.isControlPlane() && strings.HasSuffix(shape, ".A1.Flex") && g.Machine.CPUs < 2 {
		c.Errorf(g.at("machine.cpus"), "a control plane on %s needs at least 2 OCPUs, or kubeadm refuses to start", shape)
	}
	if g.isControlPlane() && g.Machine.MemoryGiB == 1 {
		c.Errorf(g.at("machine.memoryGiB"), "must be at least 2 for a control plane, or kubeadm refuses to start")
	}
	if size := g.Machine.DiskGiB; size > 0 && size < 50 {
		c.Errorf(g.at("machine.diskGiB"), "must be at least 50 on oci")
	}
}

func isFlexible(shape string) bool { return strings.Contains(shape, "Flex") }

func (o oci) cluster(b *builder) *krm.Object {
	infrastructureCluster := o.addCluster(b, "OCICluster", "")
	if b.managesCloudController() {
		b.addResourceSet(ociResourceSet, o.cloudConfig(b, cloudControllerConfig), b.addManifests("cloud-controller", b.ociCloudController()...))
	}
	return infrastructureCluster
}

// addCluster adds an OCICluster or an OCIManagedCluster. The names of new subnets start with subnetPrefix.
func (o oci) addCluster(b *builder, kind, subnetPrefix string) *krm.Object {
	spec := node.Map().Str("compartmentId", string(o.Compartment)).Str("region", string(o.Region))
	if identity := o.IdentityRef; identity != nil {
		spec.Set("identityRef", node.Map().Str("apiVersion", ociAPIVersion).Str("kind", "OCIClusterIdentity").
			Str("name", identity.Name).Str("namespace", cmp.Or(identity.Namespace, b.Namespace)))
	}
	return b.add(ociAPIVersion, kind, b.Name).Set("spec", spec.Set("networkSpec", o.network(b.cluster, subnetPrefix)))
}

func (o oci) machineTemplate(b *builder, g *group) *krm.Object {
	machine := node.Map().Str("compartmentId", string(o.Compartment)).Str("imageId", g.image(string(o.Region)).Image).
		Str("shape", g.Machine.Type).Set("shapeConfig", shapeConfig(g.Machine)).Str("bootVolumeSizeInGBs", decimal(g.Machine.DiskGiB))
	if g.Node.SSHUser == "" {
		put(machine, "metadata.ssh_authorized_keys", optionalText(authorizedKeys(g)))
	}
	return b.addMachineTemplate(g, ociAPIVersion, "OCIMachineTemplate", machine)
}

// shapeConfig returns nil for a shape of fixed size.
func shapeConfig(machine v1alpha1.Machine) *node.Node {
	if !isFlexible(machine.Type) {
		return nil
	}
	return node.Map().Str("ocpus", decimal(max(machine.CPUs, 1))).Str("memoryInGBs", decimal(machine.MemoryGiB))
}

// decimal returns a size as the OCI provider takes it, or "" for one that is not set.
func decimal(size int) string {
	if size == 0 {
		return ""
	}
	return strconv.Itoa(size)
}

func authorizedKeys(g *group) string {
	keys := make([]string, len(g.Node.SSHKeys))
	for i, key := range g.Node.SSHKeys {
		keys[i] = strings.TrimSpace(key)
	}
	return strings.Join(keys, "\n")
}

// prepare leaves the SSH keys to OCI, which gives them to the image's own user, unless another is named.
func (oci) prepare(b *builder, g *group, setup *nodeSetup) {
	setup.flags["provider-id"] = `oci://{{ ds["id"] }}`
	if g.Node.SSHUser == "" {
		setup.sshKeys = nil
	}
	// Oracle Linux starts with swap on, and with a root file system of the image's size. OCNE sees to both, and OKE to swap.
	if b.spec.Distribution == "kubeadm" {
		setup.commands = append(setup.commands, "swapoff -a && sed -i '/[[:space:]]swap[[:space:]]/d' /etc/fstab")
	}
	if b.spec.Distribution != "ocne" && g.Machine.DiskGiB > 0 {
		setup.commands = append(setup.commands, "if [ -x /usr/libexec/oci-growfs ]; then /usr/libexec/oci-growfs -y; fi")
	}
}

// cloudController returns nil because Oracle publishes no chart for it.
func (oci) cloudController(*builder) *chart { return nil }

func (o oci) direct(*cluster) []string {
	hosts := []string{"169.254.169.254", ".oraclevcn.com"}
	if o.createsVCN() {
		hosts = append(hosts, vcnRange)
	}
	return hosts
}
