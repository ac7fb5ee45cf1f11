package cluster

import (
	"cmp"
	"fmt"
	"path"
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

// basicAuth sends a registry's user name and password to the node, and returns the shell word that
// encodes them there, so that they are only ever referenced here.
func (s *nodeSetup) basicAuth(registry v1alpha1.Registry) string {
	directory := "/etc/registry-auth/" + registry.Host
	s.addSecretFile(directory+"/username", registry.AuthSecret, "username")
	s.addSecretFile(directory+"/password", registry.AuthSecret, "password")
	return fmt.Sprintf(`"$(printf '%%s:%%s' "$(cat '%[1]s/username')" "$(cat '%[1]s/password')" | base64 -w0)"`, directory)
}

// addPrivateFile has the node write a file that only root may read, with the shell words in place of format's %s.
func (s *nodeSetup) addPrivateFile(file, format string, words []string) {
	printf := strings.Join(append([]string{"printf '" + format + "'"}, words...), " ")
	s.commands = append(s.commands, fmt.Sprintf("install -D -m 600 /dev/null %[1]s && %s > %[1]s", file, printf))
}

// addDockerConfig has the node write the registries' credentials to file, in Docker's format. It reports whether there are any.
func (c *cluster) addDockerConfig(setup *nodeSetup, file string) bool {
	var entries, words []string
	for _, registry := range c.spec.Registries {
		if registry.AuthSecret != "" {
			entries, words = append(entries, fmt.Sprintf(`%q:{"auth":"%%s"}`, registry.Host)), append(words, setup.basicAuth(registry))
		}
	}
	if len(entries) > 0 {
		setup.addPrivateFile(file, `{"auths":{`+strings.Join(entries, ",")+"}}", words)
	}
	return len(entries) > 0
}

// addCertificateAuthorities puts each registry's in DIRECTORY/HOST/ca.crt.
func (c *cluster) addCertificateAuthorities(setup *nodeSetup, directory string) {
	for _, registry := range c.spec.Registries {
		if registry.TLSSecret != "" {
			setup.addSecretFile(certificateAuthority(directory, registry.Host), registry.TLSSecret, "ca.crt")
		}
	}
}

func certificateAuthority(directory, host string) string { return path.Join(directory, host, "ca.crt") }
