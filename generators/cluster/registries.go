package cluster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

func (c *cluster) validateRegistries() {
	seen := make(map[string]bool, len(c.spec.Registries))
	for i, registry := range c.spec.Registries {
		at := specPath("registries").Index(i)
		switch {
		case !consistsOf(registry.Host, hostPunctuation) || strings.HasPrefix(registry.Host, "."):
			c.Errorf(at.Key("host"), "must be a host with any port, such as registry.example.com:5000")
		case seen[registry.Host]:
			c.Errorf(at.Key("host"), "%s is listed twice", registry.Host)
		case registry.AuthSecret == "" && registry.TLSSecret == "":
			c.missing(at, "needs authSecret, tlsSecret or both")
		}
		seen[registry.Host] = true
		c.checkReference(at.Key("authSecret"), registry.AuthSecret)
		c.checkReference(at.Key("tlsSecret"), registry.TLSSecret)
	}
}

// mirroredHost is a registry with its mirrors, the longest from first.
type mirroredHost struct {
	name    string
	mirrors []v1alpha1.Mirror
}

// mirroredHosts groups the mirrors in force by registry, which is how a container runtime takes them.
func (b *builder) mirroredHosts() []mirroredHost {
	mirrors := slices.DeleteFunc(slices.Clone(b.images.Mirrors()), func(m v1alpha1.Mirror) bool { return m.From == m.To })
	slices.SortFunc(mirrors, func(x, y v1alpha1.Mirror) int {
		return cmp.Or(cmp.Compare(hostOf(x.From), hostOf(y.From)), cmp.Compare(y.From, x.From))
	})
	var hosts []mirroredHost
	for _, mirror := range mirrors {
		if name := hostOf(mirror.From); len(hosts) == 0 || hosts[len(hosts)-1].name != name {
			hosts = append(hosts, mirroredHost{name: name})
		}
		last := &hosts[len(hosts)-1]
		last.mirrors = append(last.mirrors, mirror)
	}
	return hosts
}

func hostOf(repository string) string {
	host, _, _ := strings.Cut(repository, "/")
	return host
}

func pathOf(repository string) string { return repository[len(hostOf(repository)):] }

// endpoints returns the URLs to try in turn for a host's images. A runtime puts
// an image's whole path after the URL, so it cannot follow a mirror that renames part of that path.
func (b *builder) endpoints(host mirroredHost) []string {
	var urls []string
	for _, mirror := range host.mirrors {
		base, keepsPath := strings.CutSuffix(pathOf(mirror.To), pathOf(mirror.From))
		if !keepsPath {
			b.Warnf(specPath("mirrors"), "the nodes' container runtime cannot follow the mirror from %s to %s, so it only applies to images in the output: make to end in %s",
				mirror.From, mirror.To, pathOf(mirror.From))
		} else if url := "https://" + hostOf(mirror.To) + "/v2" + base; !slices.Contains(urls, url) {
			urls = append(urls, url)
		}
	}
	return urls
}
