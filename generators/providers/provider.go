package providers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// MissingSourceRule names the finding that a release has not been vendored.
const MissingSourceRule = "missing-provider-source"

// provider is one entry of a bundle, with its defaults filled in.
type provider struct {
	v1alpha1.BundledProvider
	bundle *bundle
	id     clusterctl.Provider
	path   node.Path
	// releases has the installed version first, and then the extra ones.
	releases []*release
	// ownNamespace is the Namespace object in the installed release, if it has one.
	ownNamespace    *node.Node
	sharesNamespace bool
	settings
}

// release is one version of a provider. Only version and path are set if its source is missing or wrong.
type release struct {
	version v1alpha1.ProviderVersion
	path    node.Path
	source  *source
	// metadata covers the version, with this contract.
	components, metadata, contract string
}

// resolve reports whether all of p's releases were found.
func (p *provider) resolve(sources map[v1alpha1.ProviderRelease]*source) bool {
	b := p.bundle
	p.Label = cmp.Or(p.Label, p.id.Label())
	b.CheckName(p.path.Key("label"), p.Label, krm.LabelValue)

	p.releases = []*release{{version: p.Version, path: p.path.Key("version")}}
	listed := map[v1alpha1.ProviderVersion]bool{p.Version: true}
	for i, version := range p.ExtraVersions {
		// A rollback sets version to one of these, and should need no other edit.
		if !listed[version] {
			listed[version] = true
			p.releases = append(p.releases, &release{version: version, path: p.path.Key("extraVersions").Index(i)})
		}
	}
	found := true
	for _, r := range p.releases {
		found = p.load(r, sources) && found
	}
	installed := p.releases[0]
	if installed.contract == "" {
		return false
	}
	if found && p.Contract != "" && !slices.ContainsFunc(p.releases, func(r *release) bool { return r.contract == p.Contract }) {
		b.Warnf(p.path.Key("contract"), "has no effect on %s, whose own metadata says %s: remove it", p.Version, installed.contract)
	}
	p.resolveNamespace()
	p.resolveSettings()
	return found
}

func (p *provider) load(r *release, sources map[v1alpha1.ProviderRelease]*source) bool {
	wanted := v1alpha1.ProviderRelease{Type: p.Type, Name: p.Name, Version: r.version}
	if r.source = sources[wanted]; r.source == nil {
		p.bundle.Add(finding.Entry{Severity: finding.Error, Path: r.path, Rule: MissingSourceRule, Message: fmt.Sprintf(
			`the input has no ProviderSource for %s%s: run "clusterloom vendor", and include the file that it writes`,
			clusterctl.Describe(wanted), p.vendoredVersions(sources))})
		return false
	}
	content := r.source.open()
	if content == nil {
		return false
	}
	r.components, r.metadata, r.contract = content.components, content.metadata, content.series.Contract(r.version)
	if objection := content.series.Objection(); objection != "" {
		p.bundle.Warnf(r.path, "installers built on Cluster API v1.11 or later refuse the metadata of %s, because %s", clusterctl.Describe(wanted), objection)
	}
	switch {
	case r.contract != "":
	case p.Contract != "":
		r.metadata, r.contract = content.series.WithSeries(r.version, p.Contract), p.Contract
	default:
		parsed := r.version.Semver()
		p.bundle.Errorf(r.path, "the metadata of %s has no release series %d.%d, so no installer would take it: "+
			"set contract on this provider, to v1beta1 or v1beta2, to add the series", clusterctl.Describe(wanted), parsed.Major(), parsed.Minor())
	}
	return r.contract != ""
}

// vendoredVersions returns a remark on the versions of p that the input does have, or "".
func (p *provider) vendoredVersions(sources map[v1alpha1.ProviderRelease]*source) string {
	var versions []string
	for held := range sources {
		if clusterctl.ProviderOf(held) == p.id && held.Version != "" {
			versions = append(versions, string(held.Version))
		}
	}
	if len(versions) == 0 {
		return ""
	}
	slices.Sort(versions)
	return ", only for " + strings.Join(versions, ", ")
}

func (p *provider) resolveNamespace() {
	p.ownNamespace = clusterctl.Namespace(p.releases[0].components)
	own := p.ownNamespace.Text("metadata", "name")
	switch {
	case p.Namespace != "":
		p.bundle.CheckName(p.path.Key("namespace"), p.Namespace, krm.DNSLabel)
	case !krm.DNSLabel.Allows(own):
		p.bundle.Errorf(p.path.Key("namespace"), "is required, because %s names no namespace of its own", clusterctl.Describe(p.ProviderRelease))
	default:
		p.Namespace = own
	}
}

// namespaceObject has the labels of the release's own Namespace, which may hold its pod security level.
func (p *provider) namespaceObject() *krm.Object {
	o := krm.New("v1", "Namespace", "", p.Namespace)
	for key, value := range p.ownNamespace.Get("metadata", "labels").Fields() {
		// One that holds a variable is the installer's to fill in.
		if krm.LabelProblem(key, value.Text()) == "" {
			o.SetLabel(key, value.Text())
		}
	}
	// A chart must hold its Namespaces, whatever else is rendered beside it.
	o.Shared = p.bundle.spec.Chart == nil
	return o.Keep()
}
