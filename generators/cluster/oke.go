package cluster

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// oke is Oracle Kubernetes Engine.
type oke struct{}

const (
	vcnNative        = "vcn-native"
	ociMetadataLimit = 32000
)

func (oke) traits() distributionTraits {
	return distributionTraits{
		only: "oci", hosted: true,
		contracts: []string{"v1beta1", "v1beta2"},
		cnis:      []string{vcnNative, "flannel"},
		poolTypes: []string{managedPool, virtualPool},
		podCIDR:   "10.244.0.0/16", serviceCIDR: "10.96.0.0/16",
		honours: []string{
			"airgap", "mirrors", "oke",
			"node.labels", "node.taints", "node.kubeletArgs", "node.preCommands", "node.postCommands", "node.files", "node.sshKeys",
		},
	}
}

func (oke) isBasic(c *cluster) bool { return c.spec.OKE != nil && c.spec.OKE.Tier == "basic" }

func (d oke) resolve(c *cluster) {
	c.validateHostedPools()
	c.reserveFor(ofType(managedPool), "a virtual node is not a machine", "machine", "rollout", "autoscale", "version",
		"node.kubeletArgs", "node.preCommands", "node.postCommands", "node.files", "node.sshKeys")
	d.checkName(c, c.controlPlane, node.At("metadata.name"))
	for _, g := range c.pools {
		c.refuseIn(g, "OKE spreads a pool over every availability domain", "zones")
		c.refuseIn(g, "OKE bootstraps its own nodes", "templateNames.bootstrap")
		if g.Type == virtualPool {
			d.validateVirtualPool(c, g)
		} else {
			d.validateManagedPool(c, g)
		}
	}
}

func (oke) checkName(c *cluster, g *group, fallback node.Path) {
	const limit = 31
	if length := len(g.ObjectName); length > limit {
		c.Errorf(c.First(g.path.Key("objectName"), fallback),
			"the name %s is too long: it has %d characters, and OKE allows %d; shorten it, or set objectName on a WorkloadCluster", g.ObjectName, length, limit)
	}
}

func (d oke) validateManagedPool(c *cluster, g *group) {
	d.checkName(c, g, g.path)
	if d.isBasic(c) {
		c.refuseIn(g, "a basic cluster does not replace its nodes", "rollout.maxSurge", "rollout.maxUnavailable")
	}
	if timeout := g.Rollout.DrainTimeout; timeout != nil && (timeout.Duration > time.Hour || timeout.Duration%time.Minute != 0 || timeout.Duration == 0) {
		c.Errorf(g.at("rollout.drainTimeout"), "must be whole minutes on oke, from 1m to 1h")
	}
	for i, file := range g.Node.Files {
		if file.SecretRef != nil {
			c.cannotHonour(g.at("node.files").Index(i).Key("secretRef"), "OKE has no bootstrap provider to read the Secret")
		}
	}
}

func (d oke) validateVirtualPool(c *cluster, g *group) {
	switch {
	case c.spec.Network.CNI != vcnNative:
		c.Errorf(g.path.Key("type"), "virtual nodes need VCN-native pod networking, not flannel")
	case d.isBasic(c):
		c.Errorf(g.path.Key("type"), "virtual nodes need oke.tier: enhanced")
	}
}

func (oke) needs(*cluster) []generators.Need { return nil }

func (oke) cniType(c *cluster) string {
	if c.spec.Network.CNI == vcnNative {
		return "OCI_VCN_IP_NATIVE"
	}
	return "FLANNEL_OVERLAY"
}

func (d oke) controlPlane(b *builder) (controlPlane, infrastructureCluster *krm.Object) {
	infrastructureCluster = b.infrastructure.(oci).addCluster(b, "OCIManagedCluster", "")
	tier := "ENHANCED_CLUSTER"
	if d.isBasic(b.cluster) {
		tier = "BASIC_CLUSTER"
	}
	b.images.CannotSee("the images that OKE itself runs, which come from Oracle's registry in the cluster's region")
	spec := node.Map().Str("version", b.spec.Version.String()).Str("clusterType", tier).
		Set("clusterPodNetworkOptions", node.List(node.Map().Str("cniType", d.cniType(b.cluster))))
	return b.addTo(b.controlPlane, ociAPIVersion, "OCIManagedControlPlane", b.controlPlane.ObjectName).Set("spec", spec), infrastructureCluster
}

func (d oke) pool(b *builder, g *group) {
	labels := map[string]string{"name": g.key}
	maps.Copy(labels, g.Node.Labels)
	labelList := node.ListOf(slices.Sorted(maps.Keys(labels)), func(key string) *node.Node {
		return node.Map().Str("key", key).Set("value", node.Str(labels[key]))
	})
	if g.Type == managedPool {
		spec := d.managedPool(b, g).Set("initialNodeLabels", labelList)
		b.addMachinePool(g, nil, b.addTo(g, ociAPIVersion, "OCIManagedMachinePool", g.ObjectName).Set("spec", spec))
		return
	}
	b.reportUnreachedMirrors(g, "virtual nodes cannot be configured")
	spec := node.Map().Set("initialVirtualNodeLabels", labelList).Set("taints", kubeadmTaints(g))
	b.addMachinePool(g, nil, b.addTo(g, ociAPIVersion, "OCIVirtualMachinePool", g.ObjectName).Set("spec", spec))
}

func (d oke) managedPool(b *builder, g *group) *node.Node {
	// The provider needs this field even if it is empty, and then looks the image up.
	source := node.Map().Str("imageId", g.image(string(b.spec.Infrastructure.OCI.Region)).Image).Set("bootVolumeSizeInGBs", positive(g.Machine.DiskGiB))
	spec := node.Map().Str("version", g.Version.String()).Str("nodeShape", g.Machine.Type).Set("nodeShapeConfig", shapeConfig(g.Machine)).
		Set("nodeSourceViaImage", source).Str("sshPublicKey", authorizedKeys(g))

	network := node.Map().Str("cniType", d.cniType(b.cluster))
	if b.spec.Network.CNI == vcnNative {
		put(network, "vcnIpNativePodNetworkOptions.subnetNames", node.Strs(podSubnet))
		if b.spec.Infrastructure.OCI.VCN == "" {
			put(network, "vcnIpNativePodNetworkOptions.nsgNames", node.Strs(podSubnet))
		}
	}
	put(spec, "nodePoolNodeConfig.nodePoolPodNetworkOptionDetails", network)

	if !d.isBasic(b.cluster) {
		spec.Set("nodePoolCyclingDetails", node.Map().Bool("isNodeCyclingEnabled", true).
			Str("maximumSurge", amount(g.Rollout.MaxSurge).Text()).Str("maximumUnavailable", amount(g.Rollout.MaxUnavailable).Text()))
	}
	// OKE answers PT1H for an hour, and the provider updates a pool whose answer differs.
	grace := "PT1H"
	if timeout := g.Rollout.DrainTimeout; timeout != nil && timeout.Duration < time.Hour {
		grace = fmt.Sprintf("PT%dM", timeout.Duration/time.Minute)
	}
	spec.Set("nodeEvictionNodePoolSettings",
		node.Map().Str("evictionGraceDuration", grace).Bool("isForceDeleteAfterGraceDuration", g.Rollout.DrainTimeout != nil))
	userData := base64.StdEncoding.EncodeToString([]byte(d.startScript(b, g)))
	if len(userData) > ociMetadataLimit {
		b.Errorf(g.path, "its commands and files take %d bytes of instance metadata, and OCI allows %d: have a command download the large ones", len(userData), ociMetadataLimit)
	}
	return put(spec, "nodeMetadata.user_data", optionalText(userData))
}
