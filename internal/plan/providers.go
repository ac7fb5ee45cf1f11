package plan

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/plan/value"
)

// Upgrade is a provider or an image that goes from one version to another. A version is empty on a side that lacks it.
type Upgrade struct {
	Name string `json:"name"`
	From string `json:"from"`
	To   string `json:"to"`
}

// maxComponents bounds what is unpacked from a compressed release.
const maxComponents = 64 << 20

var imageLine = pattern(`(?m)^[ \t-]*image: *["']?([^\s"']+)`)

// isProviderRelease reports whether o is a ConfigMap from which a provider is installed.
func isProviderRelease(o *krm.Object) bool {
	return o.Is("", "ConfigMap") && o.Node.Get("data", "metadata") != nil &&
		(o.Node.Get("data", "components") != nil || o.Node.Get("binaryData", "components") != nil)
}

func isProviderObject(r krm.Ref) bool {
	return r.Group() == "operator."+krm.ClusterGroup || r.Is("turtles-capi.cattle.io", "CAPIProvider")
}

// providerRules are for the objects that install providers.
func providerRules() []*rule {
	rows := []row{rejects(spec("version"), "the operator refuses to lower a provider's minor version").
		onlyIf(func(_ *edit, d value.Difference) bool { return minorsAbove(d.From, d.To) > 0 })}
	const source = "kubernetes-sigs/cluster-api-operator v0.28.0: internal/controller/preflight_checks.go"
	return []*rule{
		{group: "operator." + krm.ClusterGroup, kinds: "*Provider", source: source, rows: rows},
		{kinds: "ConfigMap", source: source, adjust: []adjustment{unpackComponents}},
		{group: "turtles-capi.cattle.io", kinds: "*Provider", source: source, rows: rows},
	}
}

// release is what one side holds of one provider.
type release struct {
	versions []string
	// images are indexed by the last part of their names, which a mirror keeps.
	images map[string]string
}

func (r *release) add(o *Object) {
	r.versions = append(r.versions, cmp.Or(o.labels()["provider.cluster.x-k8s.io/version"], o.Name))
	if r.images == nil {
		r.images = map[string]string{}
	}
	for _, match := range imageLine().FindAllStringSubmatch(components(o.decode()), -1) {
		name, _, _ := strings.Cut(strings.ReplaceAll(path.Base(match[1]), "@", ":"), ":")
		r.images[name] = match[1]
	}
}

// components returns a release's manifests, or as much of them as can be read.
func components(configMap value.Map) string {
	packed := value.As[string](configMap, "binaryData", "components")
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err != nil {
		return value.As[string](configMap, "data", "components")
	}
	text, _ := io.ReadAll(io.LimitReader(reader, maxComponents))
	return string(text)
}

// unpackComponents keeps another compressor's bytes from counting as a change.
func unpackComponents(o *Object, fields value.Map) {
	if packed := value.As[value.Map](fields, "binaryData"); o.isProviderRelease && packed["components"] != nil {
		packed["components"] = cmp.Or(components(fields), value.As[string](packed, "components"))
	}
}

func providerName(o *Object) string {
	labels := o.labels()
	name := labels["provider-components"]
	if name == "" {
		name = strings.Trim(labels["provider.cluster.x-k8s.io/type"]+"-"+labels["provider.cluster.x-k8s.io/name"], "-")
	}
	return strings.TrimSuffix(o.Namespace+"/"+name, "/")
}

// summariseProviders states the changes to provider releases as versions and images, in place of their text.
func (p *Plan) summariseProviders(pairs []pair) {
	releases, installers := map[Subject]pair{}, map[Subject]bool{}
	for _, pair := range pairs {
		if o := pair.current(); o.isProviderRelease {
			releases[o.subject()] = pair
		} else if isProviderObject(o.Ref) {
			installers[o.subject()] = true
		}
	}
	if len(releases) == 0 {
		return
	}
	providers := map[string]*[2]release{}
	for i := range p.Changes {
		change := &p.Changes[i]
		pair, found := releases[change.Subject]
		if !found || change.Action == Update && !hideComponents(change) {
			continue
		}
		change.Summarised = true
		name := providerName(pair.current())
		if providers[name] == nil {
			providers[name] = &[2]release{}
		}
		for side, o := range [...]*Object{pair.before, pair.after} {
			if o != nil {
				providers[name][side].add(o)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(providers)) {
		p.addUpgrades(name, providers[name][0], providers[name][1])
	}
	for i := range p.Changes {
		if change := &p.Changes[i]; change.Action == Update && installers[change.Subject] {
			change.Summarised = p.statesUpgrade(change)
		}
	}
}

// statesUpgrade reports whether a line of Providers says all that a change to an installer does. It does not
// where a release is kept for a rollback: the releases that come and go are then not the installed ones.
func (p *Plan) statesUpgrade(change *Change) bool {
	causes := slices.DeleteFunc(slices.Clone(change.Causes), Cause.IsMetadata)
	return len(causes) == 1 && causes[0].Field == "spec.version" && slices.ContainsFunc(p.Providers, func(u Upgrade) bool {
		namespace, _, _ := strings.Cut(u.Name, "/")
		return namespace == change.Namespace && causes[0].From == u.From && causes[0].To == u.To
	})
}

// hideComponents takes the text of a release out of an update, and reports whether there was any.
func hideComponents(change *Change) (found bool) {
	for i, cause := range change.Causes {
		if !cause.IsMetadata() {
			change.Causes[i].From, change.Causes[i].To, found = conceal(cause.From, Hidden), conceal(cause.To, Hidden), true
		}
	}
	return found
}

func (p *Plan) addUpgrades(provider string, from, to release) {
	p.Providers = append(p.Providers, Upgrade{provider, strings.Join(from.versions, ", "), strings.Join(to.versions, ", ")})
	if from.images == nil || to.images == nil {
		return
	}
	all := maps.Clone(from.images)
	maps.Copy(all, to.images)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if image := (Upgrade{name, from.images[name], to.images[name]}); image.From != image.To && !slices.Contains(p.Images, image) {
			p.Images = append(p.Images, image)
		}
	}
}
