package cluster

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// ocne is Oracle Cloud Native Environment. Its provider is a fork of kubeadm's, on CRI-O.
type ocne struct{}

// ocneRelease is one Kubernetes version that the provider can bootstrap, with the tags that go with it.
type ocneRelease struct{ name, kubernetes, etcd, coreDNS, pause, calico, tigeraOperator string }

// ocneReleases lists the newest Kubernetes version of each release first.
var ocneReleases = []ocneRelease{
	{"1.7", "v1.26.6", "3.5.6", "v1.9.3", "3.9", "v3.25.0", "v1.29.0"},
	{"1.6", "v1.25.11", "3.5.6", "v1.9.3", "3.8", "v3.25.0", "v1.29.0"},
	{"1.6", "v1.25.7", "3.5.6", "v1.9.3", "3.8", "v3.25.0", "v1.29.0"},
}

// OCNEKubernetes returns the Kubernetes version of an OCNE release such as 1.7, or "" for an unknown one.
func OCNEKubernetes(name string) string {
	return findOCNERelease(func(release ocneRelease) bool { return release.name == name }).kubernetes
}

// ocneReleaseOf returns the zero release for a version that has none.
func ocneReleaseOf(version v1alpha1.Version) ocneRelease {
	kubernetes := version.String()
	return findOCNERelease(func(release ocneRelease) bool { return release.kubernetes == kubernetes })
}

func findOCNERelease(matches func(ocneRelease) bool) ocneRelease {
	if i := slices.IndexFunc(ocneReleases, matches); i >= 0 {
		return ocneReleases[i]
	}
	return ocneRelease{}
}

func (ocne) traits() distributionTraits {
	return distributionTraits{
		only:      "oci",
		contracts: []string{"v1beta1"},
		cnis:      []string{"calico", "none"},
		poolTypes: []string{machinesPool},
		podCIDR:   "10.244.0.0/16", serviceCIDR: "10.96.0.0/16",
		honours: append([]string{"airgap", "mirrors", "ocne", "proxy", "registries"}, nodeFields...),
	}
}

func (d ocne) resolve(c *cluster) {
	c.spec.OCNE = cmp.Or(c.spec.OCNE, &v1alpha1.OCNE{})
	checkVersion := func(path node.Path, version v1alpha1.Version) {
		if ocneReleaseOf(version).name != "" {
			return
		}
		var known []string
		for _, release := range ocneReleases {
			known = append(known, release.kubernetes)
		}
		c.Errorf(path, "the OCNE provider cannot bootstrap %s: use %s", version, strings.Join(known, " or "))
	}
	checkVersion(specPath("version"), c.spec.Version)
	for _, g := range c.pools {
		if g.written("version") != nil {
			checkVersion(g.at("version"), g.Version)
		}
	}
	kubeadm{}.resolve(c)
	d.waitForCalico(c)
	d.validatePullSecret(c)
}

// waitForCalico keeps health checks from replacing a new cluster's first nodes. They are
// not ready until the provider installs the Modules, which it does once the whole control plane is up.
func (ocne) waitForCalico(c *cluster) {
	for _, g := range c.groups {
		if c.checksHealth(g) && g.HealthCheck.UnhealthyAfter == nil {
			g.HealthCheck.UnhealthyAfter = &v1alpha1.Duration{Duration: 30 * time.Minute}
		}
	}
}

func (ocne) validatePullSecret(c *cluster) {
	secret := c.spec.OCNE.PullSecret
	if secret == "" {
		return
	}
	c.checkReference(specPath("ocne.pullSecret"), secret)
	c.Infof(specPath("ocne.pullSecret"), "create the Secret %s/%s, of type kubernetes.io/dockerconfigjson: no machine starts without it", c.Namespace, secret)
	for i, registry := range c.spec.Registries {
		if registry.AuthSecret != "" {
			c.cannotHonour(specPath("registries").Index(i).Key("authSecret"), "CRI-O reads one file of credentials, which is ocne.pullSecret")
		}
	}
}

func (ocne) needs(*cluster) []generators.Need { return ownProviders("ocne") }

func (d ocne) controlPlane(b *builder) (controlPlane, infrastructureCluster *krm.Object) {
	g, release, repository := b.controlPlane, ocneReleaseOf(b.spec.Version), b.ocneRepository(olcneImages)
	infrastructureCluster = b.infrastructure.(oci).addCluster(b, "OCICluster", "ocne-")
	spec := put(b.controlPlaneSpec(), b.contract.controlPlaneStrategy, rollingUpdate(g.Rollout))

	b.implyOCNE(olcneImages, release.kubernetes, "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy")
	tagged := func(image, tag string) *node.Node {
		b.implyOCNE(olcneImages, tag, image)
		return node.Map().Str("imageRepository", repository).Str("imageTag", tag)
	}
	configuration := node.Map().Str("imageRepository", repository)
	put(configuration, "apiServer.certSANs", node.Strs(b.infra.apiServerNames...))
	put(configuration, "dns", tagged("coredns", release.coreDNS))
	put(configuration, "etcd.local", tagged("etcd", release.etcd))

	setup := b.nodeSetup(g)
	config := put(node.Map().Set("clusterConfiguration", configuration), "initConfiguration.nodeRegistration", d.nodeRegistration(b, setup))
	spec.Set("controlPlaneConfig", d.configure(b, config, setup)).Set("moduleOperator", b.moduleOperator())
	put(spec, "verrazzanoPlatformOperator.enabled", node.Bool(false))
	controlPlane = b.addTo(g, controlPlaneGroup+"/v1alpha1", "OCNEControlPlane", g.ObjectName).Set("spec", spec)
	b.addOCNEModules(release)
	return controlPlane, infrastructureCluster
}

func (d ocne) pool(b *builder, g *group) {
	first := len(b.objects)
	machineTemplate := b.infrastructure.machineTemplate(b, g)
	// The provider takes a worker's pause image from this repository.
	config := put(node.Map(), "clusterConfiguration.imageRepository", b.movedRepository(olcneImages))
	d.configure(b, config, b.nodeSetup(g))
	b.addDeployments(g, machineTemplate, b.addBootstrapTemplate(g, bootstrapGroup+"/v1alpha1", "OCNEConfigTemplate", config))
	for _, o := range b.objects[first:] {
		o.SetLabel("verrazzano.io/node-pool", g.key)
	}
}

func (ocne) nodeRegistration(b *builder, setup *nodeSetup) *node.Node {
	return b.nodeRegistration(setup).Str("criSocket", "/var/run/crio/crio.sock")
}

// configure adds the fields that the control plane and workers share to config, and returns it.
func (d ocne) configure(b *builder, config *node.Node, setup *nodeSetup) *node.Node {
	b.configureCRIO(setup)
	put(config, "joinConfiguration.nodeRegistration", d.nodeRegistration(b, setup))
	put(config, "imageConfiguration.dependencies.skipInstall", node.Bool(b.spec.OCNE.SkipInstall))
	if proxy := b.spec.Proxy; proxy != nil {
		// The provider gives dnf only httpProxy, although packages come over HTTPS.
		put(config, "imageConfiguration.proxy",
			node.Map().Str("httpProxy", cmp.Or(proxy.HTTP, proxy.HTTPS)).Str("httpsProxy", proxy.HTTPS).Str("noProxy", b.noProxy()))
	}
	return config.Set("files", setup.fileList()).Set("users", setup.users("sshAuthorizedKeys")).
		Set("preOCNECommands", setup.preCommands()).Set("postOCNECommands", setup.postCommands())
}
