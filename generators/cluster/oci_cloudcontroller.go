package cluster

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/clusterloom/clusterloom/api/quickcreate"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// ociResourceSet ends the name of the resource set that delivers the add-ons on OCI.
const ociResourceSet = "resource-set"

// cloudConfigSecret is a Secret in the workload cluster from which one of Oracle's controllers reads its settings.
type cloudConfigSecret struct {
	// suffix ends the name of the object that carries it there.
	suffix, name, key string
}

var (
	cloudControllerConfig = cloudConfigSecret{"ccm", "oci-cloud-controller-manager", "cloud-provider.yaml"}
	volumeDriverConfig    = cloudConfigSecret{"csi", "oci-volume-provisioner", "config.yaml"}
)

func (o oci) validateCloudController(c *cluster) {
	const credentials, subnet = "infrastructure.oci.cloudCredentials", "infrastructure.oci.serviceSubnet"
	switch {
	case c.dist.hosted:
		c.refuse(c.spec.Distribution+" runs its own cloud controller", "cloudController", credentials, subnet)
		return
	case !c.managesCloudController():
		c.refuse("cloudController is external", credentials, subnet)
		return
	case o.CloudCredentials == "Secret":
		c.refuse("the cloud controller's settings come from your Secret", subnet)
		return
	case o.VCN != "":
		c.refuse("the existing VCN's subnets name it already", subnet)
	case o.ServiceSubnet == "" && o.createsVCN():
		c.Infof(ociPath("vcn"), "Services of type LoadBalancer stay pending until the VCN exists and %s holds the OCID of its service-lb subnet",
			c.settingName("serviceSubnet", quickcreate.ServiceSubnetAnnotation))
	}
	if o.CloudCredentials == "" {
		c.Infof(ociPath("compartment"), "the cloud controller signs in as its machine, so this compartment needs a dynamic group and a policy; set %s to InstancePrincipal once it has them",
			c.settingName("cloudCredentials", quickcreate.CredentialsAnnotation))
	}
}

// settingName names a field of a WorkloadCluster, or the annotation that a quick-create has in its place.
func (c *cluster) settingName(field, annotation string) string {
	if c.Kind == "WorkloadCluster" {
		return "infrastructure.oci." + field
	}
	return "the annotation " + annotation
}

// cloudConfig returns the member of a resource set that delivers secret. With instance principals it holds no credential.
func (o oci) cloudConfig(b *builder, secret cloudConfigSecret) krm.Ref {
	if o.CloudCredentials == "Secret" {
		carrier := krm.Ref{Kind: "Secret", Namespace: b.Namespace, Name: b.Name + "-" + secret.suffix}
		b.Infof(ociPath("cloudCredentials"), "create the %s, of type addons.cluster.x-k8s.io/resource-set, with the manifest of a Secret kube-system/%s that has the key %s",
			carrier, secret.name, secret.key)
		return carrier
	}
	balancer := node.Map().Bool("disabled", true)
	if subnet := cmp.Or(o.ServiceSubnet, o.subnet(serviceSubnet).ID); subnet != "" {
		balancer = node.Map().Str("subnet1", string(subnet)).Str("securityListManagementMode", "All")
	}
	config := node.Map().Bool("useInstancePrincipals", true).Str("compartment", string(o.Compartment)).
		Str("vcn", string(o.VCN)).Set("loadBalancer", balancer).
		Set("rateLimiter", node.Map().Int("rateLimitQPSRead", 20).Int("rateLimitBucketRead", 5).
			Int("rateLimitQPSWrite", 20).Int("rateLimitBucketWrite", 5))
	return b.addManifests(secret.suffix,
		krm.New("v1", "Secret", "kube-system", secret.name).Set("stringData", node.Map().Str(secret.key, string(config.Encode()))))
}

// ociCloudController returns the objects that run Oracle's cloud controller on every control plane node.
func (b *builder) ociCloudController() []*krm.Object {
	const name, rbac = "oci-cloud-controller-manager", "rbac.authorization.k8s.io"
	// The controller has a release for each of these minor versions, and runs on later ones too.
	minor := min(max(b.spec.Version.Minor(), 25), 35)
	container := node.Map().Str("name", name).
		Str("image", b.images.Image(specPath("cloudController"), fmt.Sprintf("ghcr.io/oracle/cloud-provider-oci:v1.%d.0", minor))).
		Set("command", node.Strs("/usr/local/bin/"+name, "--cloud-provider=oci", "--cloud-config=/etc/oci/"+cloudControllerConfig.key)).
		Set("env", nameValueList(b.proxyEnvironment())).
		Set("volumeMounts", node.List(node.Map().Str("name", "config").Str("mountPath", "/etc/oci").Bool("readOnly", true)))
	// It must start before any node is initialised or has a network.
	pod := node.Map().Str("serviceAccountName", name).Bool("hostNetwork", true).Str("priorityClassName", "system-cluster-critical").
		Set("nodeSelector", b.controlPlaneSelector()).Set("tolerations", tolerateAll()).
		Set("containers", node.List(container)).
		Set("volumes", node.List(put(node.Map().Str("name", "config"), "secret.secretName", node.Str(cloudControllerConfig.name))))
	labels := node.Map().Str("app.kubernetes.io/name", name)
	daemonSet := put(node.Map(), "selector.matchLabels", labels)
	put(put(daemonSet, "template.metadata.labels", labels), "template.spec", pod)

	allow := func(group, resources, verbs string) *node.Node {
		return node.Map().Set("apiGroups", node.Strs(group)).
			Set("resources", node.Strs(strings.Fields(resources)...)).Set("verbs", node.Strs(strings.Fields(verbs)...))
	}
	rules := node.List(
		allow("", "nodes", "get list watch patch update delete"),
		allow("", "services persistentvolumes", "get list watch patch"),
		allow("", "nodes/status services/status", "get patch update"),
		allow("", "serviceaccounts", "get list watch"),
		allow("", "events", "create patch update"),
		// Services name the Secrets that hold their load balancers' certificates.
		allow("", "secrets", "get"),
		allow("", "configmaps", "get list watch").Set("resourceNames", node.Strs("extension-apiserver-authentication")),
		allow("coordination.k8s.io", "leases", "get create update"),
	)
	return []*krm.Object{
		krm.New("v1", "ServiceAccount", "kube-system", name),
		krm.New(rbac+"/v1", "ClusterRole", "", name).Set("rules", rules),
		krm.New(rbac+"/v1", "ClusterRoleBinding", "", name).
			Set("roleRef", node.Map().Str("apiGroup", rbac).Str("kind", "ClusterRole").Str("name", name)).
			Set("subjects", node.List(node.Map().Str("kind", "ServiceAccount").Str("name", name).Str("namespace", "kube-system"))),
		krm.New("apps/v1", "DaemonSet", "kube-system", name).Set("spec", daemonSet),
	}
}
