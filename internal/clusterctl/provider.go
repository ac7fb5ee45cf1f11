// Package clusterctl knows the conventions of Cluster API provider releases:
// their names, their two files, and the variables in them.
package clusterctl

import (
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

// Names that installers give meaning to.
const (
	// Core is the type of Cluster API itself, and CoreName the only name that it may have.
	Core     = "core"
	CoreName = "cluster-api"
	// MetadataFile lists a release's series.
	MetadataFile = "metadata.yaml"

	// ComponentsLabel is what a provider object's selector finds its ConfigMaps by.
	ComponentsLabel = "provider-components"
	// VersionLabel holds the version of the release in a ConfigMap.
	VersionLabel = "provider.cluster.x-k8s.io/version"
	// CompressedAnnotation is "true" on a ConfigMap whose components are gzipped.
	CompressedAnnotation = "provider.cluster.x-k8s.io/compressed"
)

// Provider is a provider, whatever its version. Type is spelled as in a ProviderBundle.
type Provider struct{ Type, Name string }

// ProviderOf returns the provider that release belongs to.
func ProviderOf(release v1alpha1.ProviderRelease) Provider {
	return Provider{release.Type, release.Name}
}

// Describe returns a release as messages name it, such as "infrastructure-aws v2.11.1".
func Describe(release v1alpha1.ProviderRelease) string {
	return ProviderOf(release).Label() + " " + string(release.Version)
}

// Label returns clusterctl's provider label, such as control-plane-rke2.
func (p Provider) Label() string {
	if p.Type == Core {
		return p.Name
	}
	return p.dashedType() + "-" + p.Name
}

// Kind returns the kind of the operator's object for p, such as ControlPlaneProvider.
func (p Provider) Kind() string {
	if p.Type == "ipam" {
		return "IPAMProvider"
	}
	return strings.ToUpper(p.Type[:1]) + p.Type[1:] + "Provider"
}

// ComponentsFile returns the name under which p publishes its components.
func (p Provider) ComponentsFile() string {
	switch p.Label() {
	case "infrastructure-docker":
		return "infrastructure-components-development.yaml"
	case "runtime-extension-nutanix":
		return "runtime-extensions-components.yaml"
	}
	return p.dashedType() + "-components.yaml"
}

func (p Provider) dashedType() string {
	switch p.Type {
	case "controlPlane":
		return "control-plane"
	case "runtimeExtension":
		return "runtime-extension"
	}
	return p.Type
}

// CallsItself reports whether label is the one that p's releases put on their own objects.
func (p Provider) CallsItself(label string) bool {
	return label == p.Label() || label == "fleet" && p.Label() == "addon-rancher-fleet"
}

// IsOtherType reports whether label is that of a provider with p's name but another type, as kubeadm and RKE2 have.
func (p Provider) IsOtherType(label string) bool {
	return label != p.Label() && strings.HasSuffix(label, "-"+p.Name)
}
