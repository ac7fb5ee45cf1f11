package providers

import (
	"sync"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/node"
)

// source is a ProviderSource. It is found by its spec, since an overlay may change its name.
type source struct {
	*generators.Intent
	spec v1alpha1.ProviderSourceSpec
	// open verifies the files on first use, so that an unused source costs only its reading. It returns nil for a damaged one.
	open func() *files
}

// files is the verified content of a source.
type files struct {
	components, metadata string
	series               clusterctl.Metadata
}

func sourceResolver(*generators.Repository) generators.Resolver {
	return func(in *generators.Intent) generators.Resolved {
		s := &source{Intent: in, open: func() *files { return nil }}
		if generators.DecodeSpec(in, &s.spec) {
			s.open = sync.OnceValue(s.verify)
		}
		return s
	}
}

func (s *source) verify() *files {
	damaged := func(field string, err error) *files {
		s.Errorf(node.At("spec").Key(field), `%v, so the release has been edited or cut: "clusterloom vendor" fetches it again`, err)
		return nil
	}
	var f files
	var err error
	if f.components, err = clusterctl.Load(s.spec.Components); err != nil {
		return damaged("components", err)
	}
	if f.metadata, err = clusterctl.Load(s.spec.Metadata); err != nil {
		return damaged("metadata", err)
	}
	if f.series, err = clusterctl.ParseMetadata(f.metadata); err != nil {
		return damaged("metadata", err)
	}
	return &f
}

// Schemas returns the components if this is the release that the repository installs.
func (s *source) Schemas(repository *generators.Repository) []generators.Manifests {
	if s.spec.Version == "" || !s.isInstalled(repository) || s.open() == nil {
		return nil
	}
	return []generators.Manifests{{Name: clusterctl.Describe(s.spec.ProviderRelease), Text: s.open().components}}
}

// isInstalled reports whether a bundle pins s or, where none names its provider, whether s is the newest.
func (s *source) isInstalled(repository *generators.Repository) bool {
	self := clusterctl.ProviderOf(s.spec.ProviderRelease)
	named := false
	for _, b := range generators.All[*bundle](repository) {
		for _, p := range b.providers {
			if p.ProviderRelease == s.spec.ProviderRelease {
				return p.releases[0].source == s
			}
			named = named || p.id == self
		}
	}
	if named {
		return false
	}
	var newest *source
	for _, other := range generators.All[*source](repository) {
		if other.spec.Version != "" && clusterctl.ProviderOf(other.spec.ProviderRelease) == self &&
			(newest == nil || other.spec.Version.Semver().GreaterThan(newest.spec.Version.Semver())) {
			newest = other
		}
	}
	return newest == s
}

// indexSources finds sources by release. Copies of one are fine, unless they differ.
func indexSources(repository *generators.Repository) map[v1alpha1.ProviderRelease]*source {
	index := map[v1alpha1.ProviderRelease]*source{}
	for _, s := range generators.All[*source](repository) {
		first, found := index[s.spec.ProviderRelease]
		switch {
		case !found:
			index[s.spec.ProviderRelease] = s
		case s.Failed() || first.Failed():
		case s.spec.Components.SHA256 != first.spec.Components.SHA256 || s.spec.Metadata.SHA256 != first.spec.Metadata.SHA256:
			s.Errorf(node.At("spec.version"), "%s has different content in %s%s: delete one of the two",
				clusterctl.Describe(s.spec.ProviderRelease), first.Name, s.Where(first.Object.Node))
		}
	}
	return index
}
