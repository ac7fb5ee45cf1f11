package tree

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/fleet"
	"github.com/clusterloom/clusterloom/internal/node"
)

const (
	fleetFile = "fleet.yaml"
	chartFile = "Chart.yaml"
	// bundleLabel identifies a Bundle to those that depend on it.
	bundleLabel = "clusterloom.dev/bundle"
	// providersLabel marks every provider's Bundle, so that a new provider changes no cluster's files.
	providersLabel = "clusterloom.dev/providers"
	// groupLabel marks the Bundles of an API group's CRDs.
	groupLabel = "clusterloom.dev/api-group"
	// installPart is the directory of an OperatorBundle's layout that is for applying.
	installPart = "install"
	// otherPart holds the objects that belong to none of their intent's parts. A
	// Bundle in the intent's own directory would carry the files of all parts too.
	otherPart = "_other"
)

// bundler lays directories out as Fleet Bundles.
type bundler struct {
	directories  map[string]*directory
	hasProviders bool
	// groups holds the API groups whose CRDs the tree has.
	groups map[string]bool
}

func newBundler(directories map[string]*directory) *bundler {
	b := &bundler{directories: directories, groups: map[string]bool{}}
	for _, d := range directories {
		b.hasProviders = b.hasProviders || d.isProviders() && len(d.members) > 0
		if group := d.definedGroup(); group != "" {
			b.groups[group] = true
		}
	}
	return b
}

// definedGroup returns the API group of the CRD that d holds, or "".
func (d *directory) definedGroup() string {
	name, isDefinition := strings.CutPrefix(d.path, definitionsDirectory+"/")
	if !isDefinition {
		return ""
	}
	_, group, _ := strings.Cut(name, ".")
	return group
}

func (d *directory) isProviders() bool {
	return d.unit != nil && d.unit.Generator.Source().Kind == "ProviderBundle"
}

func isClusterDirectory(name string) bool { return !strings.HasPrefix(name, "_") }

// files returns d's files as one Bundle, or as one for each part.
func (b *bundler) files(d *directory) []generators.File {
	if !d.hasOwnLayout() {
		if d.unit == nil || len(d.unit.Parts) == 0 {
			return b.bundle(d, generators.Part{}, d.members, d.objectFiles(d.members))
		}
		return b.parts(d, func(_ string, members []member) []generators.File { return d.objectFiles(members) })
	}
	files := d.ownFiles()
	switch {
	case !d.isProviders():
		return b.operator(d, files)
	case slices.ContainsFunc(files, func(f generators.File) bool { return f.Path == chartFile }):
		return b.bundle(d, generators.Part{}, d.members, files)
	}
	return b.parts(d, func(part string, _ []member) []generators.File {
		chart, _ := splitOff(part, files)
		return chart
	})
}

// operator makes a Bundle of the objects that install an operator, and hides the OLM bundle, which
// is for building an image. Without a fleet.yaml, Fleet would apply that with the tree's root.
func (b *bundler) operator(d *directory, files []generators.File) []generators.File {
	install, others := splitOff(installPart, files)
	return append(slices.Concat(others, b.bundle(d, generators.Part{Name: installPart}, d.members, install)),
		generators.File{Path: fleetFile, Content: []byte("keepResources: true\n")},
		generators.File{Path: ".fleetignore", Content: []byte("*\n")})
}

// splitOff returns the files below a directory, with paths that start there, and the others.
func splitOff(directory string, files []generators.File) (below, others []generators.File) {
	for _, file := range files {
		if name, found := strings.CutPrefix(file.Path, directory+"/"); found {
			below = append(below, generators.File{Path: name, Content: file.Content})
		} else {
			others = append(others, file)
		}
	}
	return below, others
}

// parts returns a subdirectory for each of d's parts, with a Bundle of what filesOf gives.
func (b *bundler) parts(d *directory, filesOf func(part string, members []member) []generators.File) []generators.File {
	members := map[string][]member{}
	for _, m := range d.members {
		name := cmp.Or(m.Part, otherPart)
		members[name] = append(members[name], m)
	}
	var files []generators.File
	for _, part := range append(slices.Clip(d.unit.Parts), generators.Part{Name: otherPart}) {
		// A part without objects has no Bundle to wait for.
		part.DependsOn = slices.DeleteFunc(slices.Clone(part.DependsOn), func(name string) bool { return members[name] == nil })
		files = append(files, b.bundle(d, part, members[part.Name], filesOf(part.Name, members[part.Name]))...)
	}
	return files
}

// bundle checks the size of one Bundle's files, and returns them after its fleet.yaml, in the part's directory.
func (b *bundler) bundle(d *directory, part generators.Part, members []member, files []generators.File) []generators.File {
	if len(files) == 0 {
		return nil
	}
	directory := path.Join(d.path, part.Name)
	contents := make([][]byte, len(files))
	for i, file := range files {
		contents[i] = file.Content
	}
	if problem := fleet.SizeProblem(contents); problem != "" {
		d.scope.Errorf(nil, "%s is too large for one Fleet Bundle: %s; split it, or make its objects smaller", directory, problem)
	}

	options := node.Map()
	if isClusterDirectory(d.path) {
		// Fleet's own names give a-b/c and a/b-c one Bundle, and change when the tree moves.
		options.Str("name", bundleID(directory))
	} else {
		labels := map[string]string{bundleLabel: bundleID(directory)}
		if d.isProviders() {
			labels[providersLabel] = "true"
		}
		if group := d.definedGroup(); group != "" {
			labels[groupLabel] = bundleID(group)
		}
		// Two trees can both have this directory, so Fleet names the Bundle, and anew if the tree moves.
		options.Set("labels", node.StrMap(labels)).Set("helm", node.Map().Bool("takeOwnership", true))
	}
	options.Bool("keepResources", true).Set("dependsOn", b.dependencies(d, part, members).OrNil())
	files = append([]generators.File{{Path: fleetFile, Content: options.Encode()}}, files...)
	if part.Name != "" {
		for i := range files {
			files[i].Path = part.Name + "/" + files[i].Path
		}
	}
	return files
}

func (b *bundler) dependencies(d *directory, part generators.Part, members []member) *node.Node {
	var directories, groups []string
	for _, m := range members {
		if b.groups[m.Group()] {
			groups = append(groups, m.Group())
		}
		if namespace := namespacesDirectory + "/" + m.Namespace; b.directories[namespace] != nil && namespace != d.path {
			directories = append(directories, namespace)
		}
	}
	for _, name := range part.DependsOn {
		directories = append(directories, d.path+"/"+name)
	}
	slices.Sort(directories)
	list := node.List()
	for _, directory := range slices.Compact(directories) {
		list.Append(after(bundleLabel, bundleID(directory)))
	}
	slices.Sort(groups)
	for _, group := range slices.Compact(groups) {
		list.Append(after(groupLabel, bundleID(group)))
	}
	if isClusterDirectory(d.path) && b.hasProviders {
		list.Append(after(providersLabel, "true"))
	}
	return list
}

// after waits for the Bundles with a label. One that a controller has since edited is installed all the same.
func after(label, value string) *node.Node {
	return fleet.After(map[string]string{label: value}).Set("acceptedStates", node.Strs("Ready", "Modified"))
}

// bundleID returns a label value and Helm release name that no other directory has.
// A cluster's Helm release has this name, so it must never change.
func bundleID(directory string) string {
	words := strings.FieldsFunc(directory, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	readable := strings.Join(words, "-")
	sum := sha256.Sum256([]byte(directory))
	return fmt.Sprintf("%s-%x", strings.TrimRight(readable[:min(len(readable), 42)], "-"), sum[:5])
}
