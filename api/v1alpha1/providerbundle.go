package v1alpha1

import (
	"fmt"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// ProviderBundleSpec lists the Cluster API providers of a management cluster. Each
// becomes a ConfigMap that holds its release, so that it installs with no network.
type ProviderBundleSpec struct {
	// What installs the providers: the Cluster API Operator, Rancher Turtles, or none for the ConfigMaps alone. Defaults to operator.
	Installer string `json:"installer" enum:"operator,turtles,none"`
	// The namespace in which Turtles runs, and reads its ClusterctlConfig. Defaults to cattle-turtles-system.
	TurtlesNamespace string `json:"turtlesNamespace"`
	// The providers. "clusterloom vendor" fetches their releases.
	Providers []BundledProvider `json:"providers" required:"true"`
	// Makes "render -o" write the bundle as a Helm chart.
	Chart *ProviderChart `json:"chart"`
	// Configures the Fleet add-on provider, which imports clusters into Fleet. {} takes the defaults.
	FleetAddon *FleetAddon `json:"fleetAddon"`
	// Changes to the generated objects, by a name of your choice.
	Patches map[string]Patch `json:"patches"`
}

// ProviderRelease names one release of one provider.
type ProviderRelease struct {
	// The provider's type.
	Type string `json:"type" required:"true" enum:"core,bootstrap,controlPlane,infrastructure,addon,ipam,runtimeExtension"`
	// The provider's name as clusterctl knows it, such as aws or kubeadm. The core provider is cluster-api.
	Name string `json:"name" required:"true"`
	// The release, such as v1.14.0.
	Version ProviderVersion `json:"version" required:"true"`
}

// BundledProvider is one provider of a bundle.
type BundledProvider struct {
	ProviderRelease
	// More releases to keep as ConfigMaps, for a rollback. They are not installed.
	ExtraVersions []ProviderVersion `json:"extraVersions"`
	// Where "clusterloom vendor" finds the releases: a GitHub repository, or the address of any version's components file. Well-known providers need none.
	URL string `json:"url"`
	// The Cluster API contract of a version that the release's own metadata does not cover.
	Contract string `json:"contract" enum:"v1beta1,v1beta2"`
	// The value of the ConfigMaps' provider-components label. Defaults to clusterctl's provider label, such as infrastructure-aws.
	Label string `json:"label"`
	// The namespace to install in. Defaults to the release's own.
	Namespace string `json:"namespace"`
	// False leaves out the Namespace object. Defaults to true.
	CreateNamespace *bool `json:"createNamespace"`
	// The name of Turtles' CAPIProvider, to adopt one that exists. Defaults to clusterctl's provider label.
	ObjectName string `json:"objectName"`
	// The name of a Secret, in the provider's namespace, that holds values for the release's ${VARIABLES}. Credentials go there.
	ConfigSecret string `json:"configSecret"`
	// Values for the release's ${VARIABLES} that are not secret.
	Variables map[string]string `json:"variables"`
	// Feature gates to turn on or off, such as machinePool: true. Any gate of the release can be named, in any case.
	Features map[string]bool `json:"features"`
}

// ProviderChart describes the Helm chart of a bundle. Its appVersion is the Release's version.
type ProviderChart struct {
	// The chart's version, such as 0.8.0.
	Version string `json:"version" required:"true"`
	// The chart's name. Defaults to the bundle's.
	Name string `json:"name"`
	// The chart's description.
	Description string `json:"description"`
	// Writes a chart for each provider even if one chart would do, so that the layout never changes as releases grow.
	Split bool `json:"split"`
}

// ProviderVersion is a semantic version such as v1.14.0 or v1.15.0-rc.1. The v may be left out.
type ProviderVersion string

// UnmarshalText reads a version, and gives it its leading v.
func (v *ProviderVersion) UnmarshalText(text []byte) error {
	bare := strings.TrimPrefix(string(text), "v")
	parsed, err := semver.StrictNewVersion(bare)
	switch {
	case err != nil:
		return fmt.Errorf("%q is not an exact version such as v1.14.0", text)
	case parsed.Metadata() != "" || len(bare) > 62 || strings.HasSuffix(bare, "-"):
		return fmt.Errorf("%q cannot be a label's value, which is where installers look for it: use at most 63 characters, and no +", text)
	}
	*v = ProviderVersion("v" + bare)
	return nil
}

// Semver returns the parts of a version that UnmarshalText has read.
func (v ProviderVersion) Semver() *semver.Version { return semver.MustParse(string(v)) }
