package addon

import (
	"cmp"
	"path"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/transformers/image"
)

const (
	manifestsFile = "manifests.yaml"
	// largestManifests is what a ConfigMap holds beside that key. It also keeps a Bundle within etcd's limit.
	largestManifests = 1<<20 - len(manifestsFile)
)

// chart is where an add-on's chart is pulled from, after the Release.
type chart struct {
	// repo is empty for a .tgz. For an OCI chart it is the whole oci:// URL, and name is empty.
	repo, name, version string
}

// ociLocation returns REGISTRY/PATH/CHART.
func (a *addon) ociLocation() (location string, isOCI bool) {
	location, isOCI = strings.CutPrefix(a.spec.Helm.Repo, "oci://")
	if !isOCI {
		return "", false
	}
	return path.Join(location, a.spec.Helm.Chart), true
}

func (a *addon) chart(images *image.Ledger) chart {
	helm := a.spec.Helm
	if location, isOCI := a.ociLocation(); isOCI {
		location, version := images.PinnedChart(field("helm.repo"), location, helm.Version)
		return chart{repo: images.Chart(field("helm.repo"), "oci://"+location, path.Base(location), version), version: version}
	}
	images.Chart(a.First(field("helm.repo"), field("helm.chart")), cmp.Or(helm.Repo, helm.Chart), path.Base(helm.Chart), helm.Version)
	return chart{helm.Repo, helm.Chart, helm.Version}
}

func (a *addon) releaseName() string { return cmp.Or(a.spec.Helm.ReleaseName, a.Name) }

// gitPath returns the directory, relative to the top of the repository.
func (a *addon) gitPath() string { return path.Clean(strings.TrimLeft(a.spec.Git.Path, "/")) }

// manifests returns the inline objects as a YAML stream, after the Release's pins and mirrors.
func (a *addon) manifests(images *image.Ledger) []byte {
	var stream []byte
	for i, manifest := range a.spec.Manifests {
		if i > 0 {
			stream = append(stream, "---\n"...)
		}
		o := krm.FromNode(generators.Sorted(manifest)) // kustomize reorders keys, and every host must give the same text.
		images.Object(o)
		stream = append(stream, o.Node.Encode()...)
	}
	if len(stream) > largestManifests {
		a.Errorf(field("manifests"), "take %d bytes, and the object that carries them holds %d: split the add-on", len(stream), largestManifests)
	}
	return stream
}
