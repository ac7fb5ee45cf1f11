package vendoring

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/providers"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/decode"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// repository is what a directory's bundles name, and the sources that it holds.
type repository struct {
	dir    string
	wanted []*want
	held   []held
}

// want is a release that a bundle names.
type want struct {
	release v1alpha1.ProviderRelease
	// label and url are those of the bundle's provider, and may be empty.
	label, url string
	bundle     *generators.Intent
	path       node.Path
	// files is where to write the release. It is empty if the repository has it already.
	files []string
}

// held is a ProviderSource in the repository.
type held struct {
	release v1alpha1.ProviderRelease
	intact  bool
	file    string
	// alone is set if the file holds nothing else, so that it may be replaced or removed.
	alone bool
}

// survey reads only bundles and sources, since the directory may hold several overlays that never render together.
func survey(ctx context.Context, options Options, report *finding.Report) *repository {
	r := &repository{dir: options.Dir}
	objects := read.Objects(read.Paths([]string{options.Dir + string(filepath.Separator)}, nil, report), report)
	fileOf := func(o *krm.Object) string { return report.Files.Locate(o.Node.Pos()).File }
	objectsIn := map[string]int{}
	for _, o := range objects {
		objectsIn[fileOf(o)]++
	}
	warnIfReleasesAreInput(options, objectsIn, report)
	yielded, doubts := expandBlueprints(ctx, objects, report)
	for _, o := range slices.Concat(objects, yielded) {
		switch {
		case o.Kind != providers.BundleKind && o.Kind != providers.SourceKind:
			// Passing over a misspelt bundle would prune its sources.
			if hint := suggest.DidYouMean(o.Kind, []string{providers.BundleKind}); hint != "" && o.Group() == v1alpha1.Group {
				report.About(o).Errorf(node.At("kind"), "unknown kind%s", hint)
			}
		case o.APIVersion != v1alpha1.APIVersion:
			report.About(o).Errorf(node.At("apiVersion"), "%s is in %s, not %s", o.Kind, v1alpha1.APIVersion, o.APIVersion)
		case o.Kind == providers.BundleKind:
			r.addBundle(generators.NewIntent(o, false, decode.Options{}, report))
		default:
			release, intact := inspectSource(o)
			r.held = append(r.held, held{release, intact, fileOf(o), objectsIn[fileOf(o)] == 1})
		}
	}
	if options.Prune || len(r.wanted) == 0 {
		for _, doubt := range doubts {
			report.Add(doubt)
		}
	}
	if len(r.wanted) == 0 && !report.Failed() {
		report.Add(finding.Finding{Severity: finding.Error, Message: "nothing to vendor: no ProviderBundle in " + options.Dir + " names a provider"})
	}
	for _, w := range r.wanted {
		r.place(w)
	}
	return r
}

// warnIfReleasesAreInput looks among the files that were read for those of --from, which would be rendered as plain objects.
func warnIfReleasesAreInput(options Options, objectsIn map[string]int, report *finding.Report) {
	if options.From == "" {
		return
	}
	from, _ := filepath.Abs(options.From) // Without a working directory, no relative path could have been read.
	dir, _ := filepath.Abs(options.Dir)
	if !isBelow(from, dir) {
		return
	}
	for file := range objectsIn {
		if file, _ = filepath.Abs(file); file == from || isBelow(file, from) {
			report.Add(finding.Finding{Severity: finding.Warning, Message: fmt.Sprintf(
				"%s lies inside %s, so render would read it as input: move it out, or start its name with a dot", options.From, options.Dir)})
			return
		}
	}
}

func isBelow(path, dir string) bool { return strings.HasPrefix(path, dir+string(filepath.Separator)) }

// expandBlueprints returns the bundles that Blueprints yield, and the errors that may have hidden others.
func expandBlueprints(ctx context.Context, objects []*krm.Object, report *finding.Report) (bundles []*krm.Object, doubts []finding.Finding) {
	if !slices.ContainsFunc(objects, func(o *krm.Object) bool { return o.Is(v1alpha1.Group, "Blueprint") }) {
		return nil, nil
	}
	trial := &finding.Report{Files: report.Files}
	for _, resolved := range pipeline.Run(ctx, objects, trial, pipeline.Options{SkipChecks: true}).Repository.Resolved {
		if in := resolved.Source(); in.Kind == providers.BundleKind && in.Parent != nil {
			bundles = append(bundles, in.Object)
		}
	}
	report.Files = trial.Files
	return bundles, slices.DeleteFunc(trial.Findings(), func(f finding.Finding) bool {
		return f.Severity != finding.Error || f.Rule == providers.MissingSourceRule || f.Subject.Kind == providers.SourceKind
	})
}

func (r *repository) addBundle(in *generators.Intent) {
	var spec v1alpha1.ProviderBundleSpec
	if in.Object.Spec().Len() > 0 && in.Object.Spec().Get("providers") == nil {
		// An overlay's patch, unless the field is misspelt.
		in.Decoding.Partial = true
		generators.DecodeSpec(in, &spec)
		return
	}
	if !providers.DecodeBundle(in, &spec) {
		return
	}
	for i, p := range spec.Providers {
		path := node.At("spec.providers").Index(i)
		add := func(version v1alpha1.ProviderVersion, at node.Path) {
			release := v1alpha1.ProviderRelease{Type: p.Type, Name: p.Name, Version: version}
			if !r.wants(release) {
				r.wanted = append(r.wanted, &want{release: release, label: p.Label, url: p.URL, bundle: in, path: at})
			}
		}
		add(p.Version, path.Key("version"))
		for j, version := range p.ExtraVersions {
			add(version, path.Key("extraVersions").Index(j))
		}
	}
}

func (r *repository) wants(release v1alpha1.ProviderRelease) bool {
	return slices.ContainsFunc(r.wanted, func(w *want) bool { return w.release == release })
}

// inspectSource reports nothing, because a damaged source is fetched again.
func inspectSource(o *krm.Object) (release v1alpha1.ProviderRelease, intact bool) {
	var spec v1alpha1.ProviderSourceSpec
	decoded := generators.DecodeSpec(generators.NewIntent(o, false, decode.Options{}, &finding.Report{}), &spec)
	_, componentsErr := clusterctl.Load(spec.Components)
	_, metadataErr := clusterctl.Load(spec.Metadata)
	return spec.ProviderRelease, decoded && componentsErr == nil && metadataErr == nil
}

// place decides where w is to be written: over its damaged copies, or else in a new file.
func (r *repository) place(w *want) {
	found := false
	for _, h := range r.held {
		switch {
		case h.release != w.release:
			continue
		case h.intact:
		case h.alone:
			w.files = append(w.files, h.file)
		default:
			w.bundle.Errorf(w.path, "the ProviderSource of %s is damaged, and %s holds other objects too: remove it from there",
				clusterctl.Describe(w.release), h.file)
		}
		found = true
	}
	if found {
		return
	}
	path := sourcePath(r.dir, w.release)
	if _, err := os.Lstat(path); err == nil {
		w.bundle.Errorf(w.path, "%s is in the way, and is not the ProviderSource of %s: move or delete it", path, clusterctl.Describe(w.release))
	}
	w.files = []string{path}
}

func (r *repository) missing() []*want {
	return slices.DeleteFunc(slices.Clone(r.wanted), func(w *want) bool { return len(w.files) == 0 })
}

// unused returns the files of the sources directory that hold one source and nothing else, which no bundle names.
func (r *repository) unused() []string {
	var files []string
	for _, h := range r.held {
		if h.alone && filepath.Dir(h.file) == filepath.Join(r.dir, sourcesDirectory) && !r.wants(h.release) {
			files = append(files, h.file)
		}
	}
	return files
}
