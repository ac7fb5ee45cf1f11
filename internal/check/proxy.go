package check

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
)

// proxyLogin finds a setting such as HTTPS_PROXY=http://user:password@host. It captures the user, the password and the host.
var proxyLogin = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)proxy[\w.-]*["']?[ \t]*[=: ][ \t]*\\?["']?(?:\w+://)?([^\s/:@"']+):([^\s/"'][^\s"']*)@([\w\[][\w.:-]*)`)
})

func checkProxies(o *object) {
	// A Secret is where a password belongs. A CRD only describes settings, also among a provider's components.
	isComponents := o.Is("", "ConfigMap") && o.Node.Get("data", "components") != nil && o.Node.Get("data", "metadata") != nil
	if o.Is("", "Secret") || o.Kind == crdKind || isComponents || !holdsAtSign(o.Node) {
		return
	}
	const message = "a proxy URL holds a password, which would be readable in git and in the cluster: " +
		"let the proxy admit the nodes by address, or read the setting from a Secret"
	for _, path := range proxyPasswords(o.Node) {
		if o.origin.intent == nil || o.Node.Lookup(path).Pos().Known() {
			o.refuse(ruleProxy, path, message)
			continue
		}
		// The generator has built this text around a setting of the intent.
		entry := finding.Entry{Severity: finding.Error, Message: message, Rule: ruleProxy}
		if settings := o.origin.written().passwords; len(settings) > 0 {
			entry.Path, entry.Pos = settings[0], o.origin.scope.Root().Lookup(settings[0]).Pos()
		}
		o.add(entry, path)
	}
}

func holdsAtSign(n *node.Node) bool {
	for _, child := range n.Content {
		if strings.IndexByte(child.Value, '@') >= 0 || len(child.Content) > 0 && holdsAtSign((*node.Node)(child)) {
			return true
		}
	}
	return false
}

// proxyPasswords returns the paths of the values that hold a proxy's password.
func proxyPasswords(root *node.Node) (paths []node.Path) {
	// names holds the name field of each node on the way to this one.
	var names []string
	root.Walk(func(path node.Path, n *node.Node) bool {
		names = append(names[:len(path)], n.Text("name"))
		if !strings.Contains(n.Text(), "@") {
			return true
		}
		// The setting is named by the key, by the key above it, by a name beside it, or in the text.
		context := strings.Join(path[max(0, len(path)-2):], " ") + names[len(path)-1]
		prefix := ""
		if strings.Contains(strings.ToLower(context), "proxy") {
			prefix = "proxy="
		}
		for line := range strings.Lines(n.Value) {
			// Charts show the form of the setting in comments.
			if strings.Contains(line, "@") && !strings.HasPrefix(strings.TrimSpace(line), "#") && hasProxyPassword(prefix+line) {
				paths = append(paths, slices.Clone(path))
				break
			}
		}
		return true
	})
	return paths
}

func hasProxyPassword(line string) bool {
	return slices.ContainsFunc(proxyLogin().FindAllStringSubmatch(line, -1), func(match []string) bool {
		user, password, host := match[1], match[2], match[3]
		isVariable := password[0] == '$' || password[0] == '<' || strings.HasPrefix(password, "{{")
		isImage := strings.HasPrefix(host, "sha256:") || strings.HasPrefix(host, "sha512:")
		return !isVariable && !isImage && user != "mailto"
	})
}
