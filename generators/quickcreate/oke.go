package quickcreate

import (
	api "github.com/clusterloom/clusterloom/api/quickcreate"
	"github.com/clusterloom/clusterloom/internal/node"
)

func convertOKE(c conversion, quick *api.OKEQuickCreateSpec) *node.Node {
	section := node.At("spec.oke")
	spec := c.placement("oke", section, quick.OKE.Network.Config, section.Field("network.config"))
	c.carry(spec, "version", node.At("spec.kubernetes.version"))

	cni := "flannel"
	if quick.OKE.Network.CNIType == "OCI_VCN_IP_NATIVE" {
		cni = "vcn-native"
	}
	c.standIn(spec.Get("network"), "cni", node.Str(cni), section.Field("network.cniType"))

	set := c.pools(section, "nodePools", quick.OKE.NodePools)
	for i, virtual := range quick.OKE.VirtualNodePools {
		path := section.Key("virtualNodePools").Index(i)
		pool := c.standIn(node.Map(), "type", node.Str("Virtual"), path)
		set.add(virtual.Name+"-virtual", c.carry(pool, "replicas", path.Key("replicas")), path)
	}
	if len(quick.OKE.NodePools) == 0 {
		for _, field := range []string{"imageId", "sshPublicKey", "cloudInitScript"} {
			if path := section.Key(field); c.written(path) != nil {
				c.Warnf(path, "has no effect without nodePools")
			}
		}
	}
	return c.standIn(spec, "pools", set.pools, section.Key("nodePools"))
}
