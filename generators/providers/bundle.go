package providers

import (
	"cmp"
	"slices"
	"sync"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// The values of spec.installer.
const (
	operator    = "operator"
	turtles     = "turtles"
	noInstaller = "none"
)

// bundle is a ProviderBundle.
type bundle struct {
	*generators.Intent
	spec v1alpha1.ProviderBundleSpec
	// providers has the core provider first, and the rest as listed.
	providers []*provider
	// usable is false if the bundle, or a source that it names, has an error.
	usable bool
	// all returns the run's bundles, once they are resolved and checked against each other and the clusters.
	all func() []*bundle
}

func bundleResolver(repository *generators.Repository) generators.Resolver {
	sources := indexSources(repository)
	all := sync.OnceValue(func() []*bundle {
		bundles := generators.All[*bundle](repository)
		checkTogether(bundles, generators.All[generators.Cluster](repository))
		return bundles
	})
	return func(in *generators.Intent) generators.Resolved {
		b := &bundle{Intent: in, all: all}
		if DecodeBundle(in, &b.spec) {
			b.resolve(sources)
		}
		return b
	}
}

// DecodeBundle fills spec from a ProviderBundle, and reports whether the releases that it names are clear.
func DecodeBundle(in *generators.Intent, spec *v1alpha1.ProviderBundleSpec) bool {
	if !generators.DecodeSpec(in, spec) {
		return false
	}
	ok := len(spec.Providers) > 0
	if !ok {
		in.Errorf(node.At("spec.providers"), "must list at least one provider")
	}
	listed := map[clusterctl.Provider]int{}
	for i, p := range spec.Providers {
		path, id := node.At("spec.providers").Index(i), clusterctl.ProviderOf(p.ProviderRelease)
		first, repeated := listed[id]
		listed[id] = i
		switch {
		case !in.CheckName(path.Key("name"), p.Name, krm.DNSLabel):
		case !in.CheckName(path.Key("name"), id.Label(), krm.DNSLabel):
		case p.Type == clusterctl.Core && p.Name != clusterctl.CoreName:
			in.Errorf(path.Key("name"), "the core provider must be named %s", clusterctl.CoreName)
		case repeated:
			in.Errorf(path.Key("name"), "%s is already spec.providers[%d], and only one version can be installed: list others under extraVersions", id.Label(), first)
		default:
			continue
		}
		ok = false
	}
	return ok
}

func (b *bundle) resolve(sources map[v1alpha1.ProviderRelease]*source) {
	b.spec.Installer = cmp.Or(b.spec.Installer, operator)
	if at := node.At("spec.turtlesNamespace"); b.spec.TurtlesNamespace != "" && b.spec.Installer != turtles {
		b.Errorf(at, "applies only to installer: turtles")
	} else if b.spec.TurtlesNamespace != "" {
		b.CheckName(at, b.spec.TurtlesNamespace, krm.DNSLabel)
	}
	b.checkChart()
	b.checkFleetAddon()
	for i, spec := range b.spec.Providers {
		p := &provider{BundledProvider: spec, bundle: b, id: clusterctl.ProviderOf(spec.ProviderRelease), path: node.At("spec.providers").Index(i)}
		if spec.Type == clusterctl.Core {
			b.providers = slices.Insert(b.providers, 0, p)
		} else {
			b.providers = append(b.providers, p)
		}
	}
	found := parallel.Map(b.providers, func(p *provider) bool { return p.resolve(sources) })
	b.settleNamespaces()
	b.checkContracts(b.find(core))
	b.usable = !b.Failed() && !slices.Contains(found, false)
}

// settleNamespaces keeps apart the objects of providers that share a namespace.
func (b *bundle) settleNamespaces() {
	count := map[string]int{}
	selectors := map[[2]string]*provider{}
	for _, p := range b.providers {
		count[p.Namespace]++
		selector := [2]string{p.Namespace, p.Label}
		if other := selectors[selector]; other != nil && p.Namespace != "" {
			b.Errorf(p.path.Key("label"), "%s has the same label and namespace, so each would load the other's release: change one", other.id.Label())
		}
		selectors[selector] = p
	}
	for _, p := range b.providers {
		p.sharesNamespace = count[p.Namespace] > 1
	}
}

var core = clusterctl.Provider{Type: clusterctl.Core, Name: clusterctl.CoreName}

// find returns one of the bundle's providers, or nil.
func (b *bundle) find(id clusterctl.Provider) *provider {
	for _, p := range b.providers {
		if p.id == id {
			return p
		}
	}
	return nil
}

// Review implements generators.Reviewer.
func (b *bundle) Review() { b.all() }

// Generate returns the objects of each provider as a part of its own.
func (b *bundle) Generate(repository *generators.Repository, images *image.Ledger) generators.Output {
	bundles := b.all()
	if !b.usable {
		return generators.Output{}
	}
	configMaps := b.configMaps(repository.Release, images)
	clusterctlConfig := b.clusterctlConfig(bundles, repository.Inputs)
	out := generators.Output{Patches: b.spec.Patches}
	add := func(part generators.Part, objects []*krm.Object) {
		for _, o := range objects {
			o.Part = part.Name
		}
		out.Parts, out.Objects = append(out.Parts, part), append(out.Objects, objects...)
	}

	first := b.providers[0]
	namespaceOwners := map[string]string{}
	for _, p := range b.providers {
		part := generators.Part{Name: p.id.Label()}
		var objects []*krm.Object
		if p != first && (first.id == core || clusterctlConfig != nil) {
			part.DependsOn = []string{first.id.Label()}
		}
		switch owner, created := namespaceOwners[p.Namespace]; {
		case created && !slices.Contains(part.DependsOn, owner):
			part.DependsOn = append(part.DependsOn, owner)
		case !created && trueUnlessSet(p.CreateNamespace):
			namespaceOwners[p.Namespace] = part.Name
			objects = append(objects, p.namespaceObject())
		}
		if p == first && clusterctlConfig != nil {
			objects = append(objects, clusterctlConfig)
		}
		add(part, slices.Concat(objects, configMaps[p], p.installerObjects()))
	}
	if b.spec.FleetAddon != nil {
		part := generators.Part{Name: fleetAddonConfigName}
		if b.find(fleetAddon) != nil {
			part.DependsOn = []string{fleetAddon.Label()}
		}
		add(part, []*krm.Object{b.fleetAddonConfig()})
	}
	if b.spec.Chart != nil {
		out.Layout = &chart{bundle: b, parts: out.Parts, appVersion: repository.Release.Version}
	}
	return out
}
