package cluster

import (
	"cmp"
	"net/netip"
	"strconv"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// kubeVIPImage reaches control planes, so changing it replaces machines.
const kubeVIPImage = "ghcr.io/kube-vip/kube-vip:v0.9.2"

// requireEndpoint validates controlPlane.endpoint for an infrastructure that has no load balancers.
func (c *cluster) requireEndpoint() {
	endpoint, at := c.spec.ControlPlane.Endpoint, specPath("controlPlane.endpoint")
	if endpoint == nil {
		c.missing(at, "is required on %s, which has no load balancer: give an unused address as its host", c.infrastructureName)
		return
	}
	address, err := netip.ParseAddr(endpoint.Host)
	switch {
	case endpoint.Host == "":
	case err == nil && address.Zone() == "":
		c.checkOutsideCluster(at.Key("host"), "the address", netip.PrefixFrom(address, address.BitLen()))
	case c.usesKubeVIP():
		c.Errorf(at.Key("host"), "%q is not an IP address, which kube-vip needs: for a load balancer's name, set vip: external", endpoint.Host)
	default:
		c.CheckName(at.Key("host"), endpoint.Host, krm.Subdomain)
	}
	if endpoint.Port > 65535 || c.usesKubeVIP() && endpoint.Port != apiServerPort {
		c.Errorf(at.Key("port"), "must be %d with kube-vip, which forwards no ports, and at most 65535 with vip: external", apiServerPort)
	}
	if !c.usesKubeVIP() {
		c.refuse("it is for kube-vip, and vip is external", "controlPlane.endpoint.interface", "controlPlane.endpoint.image")
	}
}

func (c *cluster) usesKubeVIP() bool {
	return c.spec.ControlPlane.Endpoint != nil && c.spec.ControlPlane.Endpoint.VIP == "kube-vip"
}

func (c *cluster) endpointNode() *node.Node {
	return node.Map().Str("host", c.spec.ControlPlane.Endpoint.Host).Int("port", c.spec.ControlPlane.Endpoint.Port)
}

// addKubeVIP runs kube-vip as a static pod, since nothing else can start before the endpoint answers.
func (b *builder) addKubeVIP(setup *nodeSetup, manifest, kubeconfig string) {
	// kube-vip reaches the local API server as "kubernetes". hostAliases would
	// wait for the node's address, which a cloud controller only gives it later.
	const hosts = "/etc/kube-vip.hosts"
	endpoint := b.spec.ControlPlane.Endpoint
	environment := map[string]string{
		// kube-vip has no default for the subnet, except in the commands that write its manifests.
		"address": endpoint.Host, "vip_subnet": strconv.Itoa(netip.MustParseAddr(endpoint.Host).BitLen()), "port": strconv.Itoa(endpoint.Port),
		"cp_enable": "true", "cp_namespace": "kube-system",
		"vip_arp": "true", "vip_leaderelection": "true", "vip_leaseduration": "15", "vip_renewdeadline": "10", "vip_retryperiod": "2",
	}
	if endpoint.Interface != "" {
		environment["vip_interface"] = endpoint.Interface
	}
	mount := func(name, path string) *node.Node {
		return node.Map().Str("name", name).Str("mountPath", path).Bool("readOnly", true)
	}
	volume := func(name, path string) *node.Node {
		return node.Map().Str("name", name).Set("hostPath", node.Map().Str("path", path).Str("type", "File"))
	}
	container := node.Map().Str("name", "kube-vip").
		Str("image", b.images.Image(specPath("controlPlane.endpoint.image"), cmp.Or(endpoint.Image, kubeVIPImage))).
		Set("args", node.Strs("manager")).Set("env", nameValueList(environment)).
		Set("securityContext", put(node.Map(), "capabilities.add", node.Strs("NET_ADMIN", "NET_RAW"))).
		Set("volumeMounts", node.List(mount("kubeconfig", "/etc/kubernetes/admin.conf"), mount("hosts", "/etc/hosts")))
	pod := krm.New("v1", "Pod", "kube-system", "kube-vip").Set("spec", node.Map().
		Bool("hostNetwork", true).Str("priorityClassName", "system-node-critical").Set("containers", node.List(container)).
		Set("volumes", node.List(volume("kubeconfig", kubeconfig), volume("hosts", hosts))))
	setup.addFile(manifest, string(pod.Node.Encode()))
	setup.addFile(hosts, "127.0.0.1 localhost kubernetes\n")
}
