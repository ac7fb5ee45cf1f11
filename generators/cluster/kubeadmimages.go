package cluster

import (
	"fmt"
	"path"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

const kubernetesRegistry = "registry.k8s.io"

// kubeadmRelease holds the tags that kubeadm pulls, from one patch release until the next row's.
type kubeadmRelease struct {
	minor, patch         int
	etcd, coreDNS, pause string
}

// kubeadmReleases comes from cmd/kubeadm/app/constants in Kubernetes, oldest first.
var kubeadmReleases = []kubeadmRelease{
	{31, 1, "3.5.15-0", "v1.11.3", "3.10"},
	{31, 14, "3.5.24-0", "v1.11.3", "3.10"},
	{32, 0, "3.5.16-0", "v1.11.3", "3.10"},
	{32, 10, "3.5.24-0", "v1.11.3", "3.10"},
	{33, 0, "3.5.21-0", "v1.12.0", "3.10"},
	{33, 6, "3.5.24-0", "v1.12.0", "3.10"},
	{34, 0, "3.6.4-0", "v1.12.1", "3.10.1"},
	{34, 2, "3.6.5-0", "v1.12.1", "3.10.1"},
	{35, 0, "3.6.6-0", "v1.13.1", "3.10.1"},
	{36, 0, "3.6.8-0", "v1.14.2", "3.10.2"},
	{37, 0, "3.7.0-0", "v1.14.6", "3.10.2"},
}

func kubeadmReleaseOf(version v1alpha1.Version) (release kubeadmRelease, known bool) {
	for _, row := range kubeadmReleases {
		if row.minor == version.Minor() && row.patch <= version.Patch() {
			release, known = row, true
		}
	}
	return release, known
}

// kubeadmRepositories returns a clusterConfiguration that sends kubeadm to the mirrors, and records what it pulls.
func (b *builder) kubeadmRepositories() *node.Node {
	const dnsRepository = kubernetesRegistry + "/coredns"
	base, dns := b.images.Repository(kubernetesRegistry), b.images.Repository(dnsRepository)
	implied := func(source, pulled, name string) {
		b.images.Implied(specPath("version"), image.Use{Source: path.Join(source, name), Pulled: path.Join(pulled, name)})
	}
	// An image's tag cannot hold a plus sign, so kubeadm writes an underscore.
	tag := strings.ReplaceAll(b.spec.Version.String(), "+", "_")
	for _, component := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy"} {
		implied(kubernetesRegistry, base, component+":"+tag)
	}
	if release, known := kubeadmReleaseOf(b.spec.Version); known {
		implied(kubernetesRegistry, base, "etcd:"+release.etcd)
		implied(dnsRepository, dns, "coredns:"+release.coreDNS)
	} else {
		b.images.CannotSee(fmt.Sprintf("the etcd, CoreDNS and pause images of kubeadm %s", b.spec.Version))
	}
	for _, g := range b.groups {
		if release, known := kubeadmReleaseOf(g.Version); known {
			implied(kubernetesRegistry, base, "pause:"+release.pause)
		}
	}

	configuration := node.Map()
	if base != kubernetesRegistry {
		configuration.Str("imageRepository", base)
	}
	// Given a repository, kubeadm would look for coredns there, and not for coredns/coredns.
	if base != kubernetesRegistry || dns != dnsRepository {
		put(configuration, "dns.imageRepository", node.Str(dns))
	}
	return configuration
}
