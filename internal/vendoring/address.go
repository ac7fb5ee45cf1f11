package vendoring

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

func parseAddress(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		// The text is not repeated, since it may hold a password.
		return nil, errors.New("must be an address that starts with https:// or http://")
	}
	return address, nil
}

// componentsAddress returns where a provider publishes the components of w. Its metadata is beside them.
func componentsAddress(w *want) (*url.URL, error) {
	provider, version := clusterctl.ProviderOf(w.release), string(w.release.Version)
	text := cmp.Or(w.url, provider.Repository())
	if text == "" {
		return nil, fmt.Errorf("give the provider a url, or use --from, because it is not a well-known one%s",
			suggest.DidYouMean(provider.Name, clusterctl.KnownNames(provider.Type)))
	}
	address, err := parseAddress(text)
	if err != nil {
		return nil, fmt.Errorf("its url %w", err)
	}
	if address.User != nil {
		return nil, errors.New("its url holds a credential, which must not be in git: pass the address to --from")
	}
	// GitLab names a project by one segment, such as team%2Fprovider.
	segments := strings.FieldsFunc(address.EscapedPath(), func(r rune) bool { return r == '/' })
	name, namesFile := provider.ComponentsFile(), strings.HasSuffix(address.Path, ".yaml")
	if namesFile {
		segments, name = segments[:len(segments)-1], segments[len(segments)-1]
	}
	switch last := len(segments) - 1; {
	case last == 1 && address.Host == "github.com", last >= 2 && segments[2] == "releases" && isGitHubTail(segments[3:]):
		segments = []string{segments[0], strings.TrimSuffix(segments[1], ".git"), "releases", "download", version}
	case slices.ContainsFunc(segments, isVersion):
		for !isVersion(segments[last]) {
			last--
		}
		segments[last] = version
	case namesFile:
		return nil, errors.New("its url has no directory named after a version, so it would give the same file for every version")
	default:
		segments = append(segments, version)
	}
	address.Path, address.RawPath = "/", ""
	return address.JoinPath(append(segments, name)...), nil
}

// isGitHubTail reports whether segments could follow OWNER/REPOSITORY/releases, on GitHub or a proxy of it.
func isGitHubTail(segments []string) bool {
	return !slices.ContainsFunc(segments, func(s string) bool { return s != "download" && s != "tag" && !isVersion(s) })
}

func isVersion(segment string) bool {
	var version v1alpha1.ProviderVersion
	return segment == "latest" || strings.HasPrefix(segment, "v") && version.UnmarshalText([]byte(segment)) == nil
}
