package cluster

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

// hostPunctuation is what a host, with any port, may hold. None of it is special to a shell, systemd or TOML.
const hostPunctuation = "._-:[]"

func (c *cluster) validateProxy() {
	proxy := c.spec.Proxy
	if proxy == nil {
		return
	}
	if proxy.HTTP == "" && proxy.HTTPS == "" {
		c.missing(specPath("proxy"), "needs http, https or both")
	}
	c.checkURL(specPath("proxy.http"), proxy.HTTP, "http", "https", "socks5")
	c.checkURL(specPath("proxy.https"), proxy.HTTPS, "http", "https", "socks5")
	for i, entry := range proxy.NoProxy {
		if entry == "" || !consistsOf(entry, hostPunctuation+"/*,") {
			c.Errorf(specPath("proxy.noProxy").Index(i), "%q is not a host, a domain or a range", entry)
		}
	}
}

// checkURL reports an address, unless it is empty, that is not a plain URL. It never quotes one, which may hold a password.
func (c *cluster) checkURL(path node.Path, address string, schemes ...string) {
	switch parsed, err := url.Parse(address); {
	case address == "":
	case strings.Contains(address, "@"):
		c.Errorf(path, "holds a user name or password, which would end up in git: remove it")
	case err != nil || parsed.Host == "" || !slices.Contains(schemes, parsed.Scheme) || !consistsOf(address, hostPunctuation+"/~+"):
		c.Errorf(path, "must be a URL that starts with %s://, without a query", strings.Join(schemes, ":// or "))
	}
}

// noProxy returns all that nodes reach directly, separated by commas.
func (c *cluster) noProxy() string {
	direct := []string{"localhost", "127.0.0.1", ".svc", ".cluster.local"}
	for _, cidr := range []v1alpha1.CIDR{c.spec.Network.ServiceCIDR, c.spec.Network.PodCIDR} {
		if cidr.IsValid() {
			direct = append(direct, cidr.String())
		}
	}
	if endpoint := c.spec.ControlPlane.Endpoint; endpoint != nil {
		direct = append(direct, endpoint.Host)
	}
	seen := map[string]bool{"": true}
	return strings.Join(slices.DeleteFunc(slices.Concat(direct, c.infrastructure.direct(c), c.spec.Proxy.NoProxy), func(entry string) bool {
		repeated := seen[entry]
		seen[entry] = true
		return repeated
	}), ",")
}

// proxyEnvironment returns the variables that send a program through the proxy, or nil without one.
func (c *cluster) proxyEnvironment() map[string]string {
	proxy := c.spec.Proxy
	if proxy == nil {
		return nil
	}
	environment := map[string]string{"HTTP_PROXY": proxy.HTTP, "HTTPS_PROXY": proxy.HTTPS, "NO_PROXY": c.noProxy()}
	maps.DeleteFunc(environment, func(_, value string) bool { return value == "" })
	return environment
}
