package image

import (
	"fmt"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// remote records what o installs from somewhere that cannot be read offline.
// A generator knows better what its own objects stand for, and says so itself.
func (s *search) remote(o *krm.Object, at place) {
	what := ""
	switch {
	case o.Is(olmGroup, "CatalogSource"):
		what = "the bundles in"
	case !o.Node.Pos().Known():
	case o.IsClusterAPI() && strings.HasSuffix(o.Kind, "ControlPlane"), o.IsCluster() && o.Spec().Get("topology") != nil:
		what = "the Kubernetes distribution of"
	case o.Is("addons."+krm.ClusterGroup, "HelmChartProxy"), o.Is("helm.toolkit.fluxcd.io", "HelmRelease"),
		o.Is("helm.cattle.io", "HelmChart"), o.Is(fleetGroup, "HelmOp"),
		o.Is(fleetGroup, "Bundle") && o.Spec().Text("helm", "chart") != "":
		what = "the chart of"
	case o.Is(fleetGroup, "GitRepo"), o.Is("kustomize.toolkit.fluxcd.io", "Kustomization"),
		o.Is("argoproj.io", "Application"), o.Is("argoproj.io", "ApplicationSet"):
		what = "the sources of"
	case (o.Group() == operatorGroup || o.Kind == "CAPIProvider") && o.Spec().Get("fetchConfig", "selector") == nil:
		what = "the components downloaded for"
	}
	switch {
	case what == "":
	case at.secret:
		s.ledger.CannotSee("the images that an object installs" + at.within())
	default:
		s.ledger.CannotSee(fmt.Sprintf("the images of %s %s", what, o.Ref))
	}
}

// fileLists are the places where control planes and bootstrap configs keep their nodes' files.
var fileLists = [...]node.Path{
	{"spec", "files"},
	{"spec", "kubeadmConfigSpec", "files"},
	{"spec", "controlPlaneConfig", "files"},
	{"spec", "template", "spec", "files"},
	{"spec", "template", "spec", "kubeadmConfigSpec", "files"},
}

// nodeFiles returns the path of o's list of files, or nil.
func nodeFiles(o *krm.Object) node.Path {
	if strings.HasPrefix(o.APIVersion, "controlplane.") || strings.HasPrefix(o.APIVersion, "bootstrap.") {
		for _, path := range fileLists {
			if o.Node.Get(path...) != nil {
				return path
			}
		}
	}
	return nil
}

// machineFiles lists the images of static pods, such as kube-vip. Changing one would replace machines.
func (s *search) machineFiles(o *krm.Object, at place) {
	path := nodeFiles(o)
	if path == nil {
		return
	}
	at.frozen = true
	files, at := at.into(o.Node, path...)
	each(files, at, func(file *node.Node, at place) {
		if content, at := at.into(file, "content"); s.ledger.hasNewImage(content.Text()) {
			s.manifests(content, at)
		}
	})
}

// hasNewImage reports whether text has an image that its generator has not
// resolved, which saves parsing the same static pod for every cluster.
func (l *Ledger) hasNewImage(text string) bool {
	for line := range strings.Lines(text) {
		if strings.Contains(line, `"image"`) {
			return true
		}
		if _, value, found := strings.Cut(line, "image:"); found {
			if value = strings.TrimSpace(value); l.results[value] != value {
				return true
			}
		}
	}
	return false
}
