package image

import (
	_ "crypto/sha256" // Digests are valid only if their algorithm is linked in.
	_ "crypto/sha512"
	"iter"
	"strings"

	"github.com/distribution/reference"
)

const dockerHub = "docker.io"

// name is an image reference as it was spelled.
type name struct{ repository, tag, digest string }

// split cuts a valid reference into its parts.
func split(text string) name {
	var n name
	n.repository, n.digest, _ = strings.Cut(text, "@")
	if colon := strings.LastIndexByte(n.repository, ':'); colon > strings.LastIndexByte(n.repository, '/') {
		n.repository, n.tag = n.repository[:colon], n.repository[colon+1:]
	}
	return n
}

func (n name) String() string {
	text := n.repository
	if n.tag != "" {
		text += ":" + n.tag
	}
	if n.digest != "" {
		text += "@" + n.digest
	}
	return text
}

// full spells out what a container runtime assumes.
func (n name) full() string {
	n.repository = qualify(n.repository)
	if n.tag == "" && n.digest == "" {
		n.tag = "latest"
	}
	return n.String()
}

// validate says why a container runtime would refuse text.
func validate(text string) error {
	_, err := reference.ParseNormalizedNamed(text)
	return err
}

// qualify returns a repository with its registry: nginx is docker.io/library/nginx.
func qualify(repository string) string {
	if !hasRegistry(repository) {
		repository = dockerHub + "/" + repository
	}
	repository = unalias(repository)
	if path, onHub := strings.CutPrefix(repository, dockerHub+"/"); onHub && !strings.Contains(path, "/") {
		return dockerHub + "/library/" + path
	}
	return repository
}

// unalias gives a registry, or a path in it, the registry's usual spelling.
func unalias(prefix string) string {
	host := registryOf(prefix)
	usual := strings.ToLower(host)
	if usual == "index.docker.io" || usual == "registry-1.docker.io" {
		usual = dockerHub
	}
	if usual == host || !isRegistry(usual) {
		return prefix
	}
	return usual + prefix[len(host):]
}

func registryOf(prefix string) string {
	host, _, _ := strings.Cut(prefix, "/")
	return host
}

func hasRegistry(repository string) bool {
	host, _, found := strings.Cut(repository, "/")
	return found && isRegistry(host)
}

// isRegistry follows container runtimes, which take any other first element for a Docker Hub account.
func isRegistry(host string) bool {
	return strings.ContainsAny(host, ".:") || host == "localhost"
}

// prefixes yields path and each of its parents, longest first.
func prefixes(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := len(path); end > 0; end = strings.LastIndexByte(path[:end], '/') {
			if !yield(path[:end]) {
				return
			}
		}
	}
}
