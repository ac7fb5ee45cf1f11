package image

import (
	"cmp"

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
