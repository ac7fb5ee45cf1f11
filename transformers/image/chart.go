package image

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// PinnedChart returns an OCI chart's REGISTRY/PATH/CHART and version after any pin. Pass the result to Chart.
func (l *Ledger) PinnedChart(path node.Path, location, version string) (pinnedLocation, pinnedVersion string) {
	chart, pin := l.policy.pinned(name{repository: location, tag: version})
	if chart.digest != "" {
		l.errorf(place{path: path}, "a chart is chosen by version, and not by digest: give %s only a newTag", pin.path)
	}
	return chart.repository, cmp.Or(chart.tag, version)
}

// Chart returns a chart's repository URL, mirrored if it is oci://, and records the chart as unseen.
func (l *Ledger) Chart(path node.Path, repository, chart, version string) string {
	scheme, location, _ := strings.Cut(repository, "://")
	origin := withoutCredentials(repository)
	if scheme == "oci" {
		moved := l.Repository(location)
		if l.airgap && !l.mirrors.holds(unalias(moved)) {
			l.errorf(place{path: path}, "airgap is on, but the chart repository %s is outside the mirrors: add a mirror for it", origin)
		}
		if moved != location {
			repository = "oci://" + moved
			origin += ", mirrored to " + repository
		}
	} else if host := registryOf(location); l.airgap && !l.mirrors.registries[host] {
		l.warnf(place{path: path}, "airgap is on, and mirrors reach only oci:// charts: make sure that clusters can reach %s", origin)
	}
	l.CannotSee(strings.Join(strings.Fields(fmt.Sprintf("the images of the chart %s %s from %s", chart, version, origin)), " "))
	return repository
}

// withoutCredentials returns a URL without its user, password and query.
func withoutCredentials(url string) string {
	url, _, _ = strings.Cut(url, "?")
	scheme, rest, _ := strings.Cut(url, "://")
	if at := strings.LastIndexByte(registryOf(rest), '@'); at >= 0 {
		return scheme + "://" + rest[at+1:]
	}
	return url
}
