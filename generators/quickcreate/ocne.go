package quickcreate

import (
	"cmp"

	api "github.com/clusterloom/clusterloom/api/quickcreate"
	"github.com/clusterloom/clusterloom/generators/cluster"
	"github.com/clusterloom/clusterloom/internal/node"
)

// admitLoadBalancers removes the label with which kubeadm keeps Services' traffic off the control plane.
const admitLoadBalancers = "kubectl --kubeconfig /etc/kubernetes/admin.conf label nodes -l node-role.kubernetes.io/control-plane " +
	"node.kubernetes.io/exclude-from-external-load-balancers-"

func convertOCNE(c conversion, quick *api.OCNEOCIQuickCreateSpec) *node.Node {
	section := node.At("spec.oci")
	spec := c.placement("ocne", section, quick.OCI.Network, section.Key("network"))
	// An unknown release is reported already, and any other serves to check the rest.
	version := cmp.Or(cluster.OCNEKubernetes(quick.OCNE.Version), cluster.OCNEKubernetes("1.7"))
	c.standIn(spec, "version", node.Str(version), node.At("spec.ocne.version"))

	controlPlane := c.machines(section, section.Key("controlPlane"))
	if len(quick.OCI.Workers) == 0 {
		controlPlane.Get("node").Set("taints", node.List()).Set("postCommands", node.Strs(admitLoadBalancers))
	}
	c.standIn(spec, "controlPlane", controlPlane, section.Key("controlPlane"))
	c.standIn(spec, "pools", c.pools(section, "workers", quick.OCI.Workers).pools, section.Key("workers"))

	ocne := c.carry(node.Map(), "skipInstall", node.At("spec.ocne.dependencies.skipInstall"))
	c.carry(ocne, "registry", node.At("spec.privateRegistry.url"))
	c.carry(ocne, "pullSecret", node.At("spec.privateRegistry.credentialSecret.name"))
	c.standIn(spec, "ocne", ocne, node.At("spec.ocne"))
	if registry := quick.PrivateRegistry; registry != nil && registry.CredentialSecret != nil && registry.CredentialSecret.Namespace != c.Namespace {
		c.Warnf(node.At("spec.privateRegistry.credentialSecret.namespace"),
			"nodes can only read a Secret in the cluster's namespace: copy %s/%s to %s, and name that namespace here",
			registry.CredentialSecret.Namespace, registry.CredentialSecret.Name, c.Namespace)
	}

	if quick.Proxy != nil {
		path := node.At("spec.proxy")
		proxy := c.carry(c.carry(node.Map(), "http", path.Key("httpProxy")), "https", path.Key("httpsProxy"))
		c.standIn(proxy, "noProxy", c.split(path.Key("noProxy"), ","), path.Key("noProxy"))
		c.standIn(spec, "proxy", proxy, path)
	}
	return spec
}
