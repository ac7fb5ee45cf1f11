package tree

import (
	"cmp"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

const (
	// These two sort first, so that kubectl apply -R creates their objects before those that need them.
	definitionsDirectory = "__crds"
	namespacesDirectory  = "__namespaces"
	// noNamespace has a dot, which no namespace has.
	noNamespace = "no.namespace"
)

// directory is what the render gives for one directory of the tree.
type directory struct {
	path string
	// unit is the intent's, or nil for a directory that gathers objects from several units.
	unit    *pipeline.Unit
	members []member
	// scope takes the findings about the directory as a whole.
	scope    *finding.Scope
	selected bool

	// files and clusters are those of the selected members.
	files    []generators.File
	clusters []string
	// borrowed names the files of shared objects that a run without -l takes from an unselected intent.
	borrowed []string
}

type member struct {
	*krm.Object
	unit *pipeline.Unit
}

// arrange returns every directory of the render by its path. Only the selected ones have files.
func (t *tree) arrange(result *pipeline.Result) map[string]*directory {
	units, forArgoCD := result.Units, isDeliveredWith("argocd", result.Repository)
	directories := make(map[string]*directory, len(units))
	var selected []*directory
	open := func(name string, owner, from *pipeline.Unit) *directory {
		d := directories[name]
		if d == nil {
			d = &directory{path: name, unit: owner, scope: from.Scope}
			directories[name] = d
		} else if d.unit != owner {
			from.Scope.Errorf(nil, "needs the directory %s, which other output has: rename it", name)
		}
		if from.Selected && !d.selected {
			d.selected = true
			selected = append(selected, d)
		}
		return d
	}
	for _, unit := range units {
		var own *directory
		if unit.Generator != nil {
			own = open(unit.Directory(), unit, unit)
		}
		for _, o := range unit.Objects {
			d := own
			if name := gatheringDirectory(unit, o, forArgoCD || t.Layout == Fleet); name != "" {
				d = open(name, nil, unit)
			}
			d.members = append(d.members, member{o, unit})
		}
	}
	var bundles *bundler
	if t.Layout == Fleet {
		bundles = newBundler(directories)
	}
	parallel.Each(selected, func(d *directory) {
		d.fill(bundles)
		d.checkPaths()
		if forArgoCD {
			d.refuseNestedProviders()
		}
	})
	return directories
}

// gatheringDirectory returns where o goes if that is not its intent's directory.
//
// A Namespace or CRD, which takes other objects with it, has a directory to itself: engines delete
// what leaves a directory, but can be told to keep the objects of a directory that goes.
// An intent's own layout stays whole, unless an engine would give what it shares two owners.
func gatheringDirectory(unit *pipeline.Unit, o *krm.Object, ownedByDirectory bool) string {
	parent, name := pipeline.PlainDirectory, o.Namespace
	switch {
	case unit.Layout != nil && (!o.Shared || !ownedByDirectory):
		return ""
	case o.Is("apiextensions.k8s.io", "CustomResourceDefinition") && krm.Subdomain.Allows(o.Name):
		return definitionsDirectory + "/" + o.Name
	case o.Is("", "Namespace"):
		parent, name = namespacesDirectory, o.Name
	case unit.Generator != nil && !o.Shared:
		return ""
	}
	if name == "" {
		return parent + "/" + noNamespace
	}
	if problem := krm.NameProblem(name, krm.DNSLabel); problem != "" {
		unit.Scope.Errorf(nil, "the namespace %s", problem)
	}
	return parent + "/" + name
}

// fill sets d's files and clusters. Bundles is nil in the plain layout.
func (d *directory) fill(bundles *bundler) {
	for _, m := range d.members {
		if m.unit.Selected && m.IsCluster() {
			d.clusters = append(d.clusters, cmp.Or(m.Namespace, "default")+"/"+m.Name)
		}
	}
	switch {
	case bundles != nil:
		d.files = bundles.files(d)
	case d.hasOwnLayout():
		d.files = d.ownFiles()
	default:
		d.files = d.objectFiles(d.members)
	}
}

func (d *directory) hasOwnLayout() bool { return d.unit != nil && d.unit.Layout != nil }

func (d *directory) ownFiles() []generators.File {
	objects := make([]*krm.Object, len(d.members))
	for i, m := range d.members {
		objects[i] = m.Object
	}
	return d.unit.Layout.Files(objects)
}

func (d *directory) objectFiles(members []member) []generators.File {
	// A gathered object's file has the same name whichever unit yields it.
	namer := cmp.Or(d.unit, &pipeline.Unit{})
	files := make([]generators.File, 0, len(members)+1)
	for _, m := range members {
		switch {
		case m.unit.Selected:
			files = append(files, generators.File{Path: namer.FileName(m.Object), Content: m.YAML})
		case m.Shared && !slices.ContainsFunc(files, func(f generators.File) bool { return f.Path == namer.FileName(m.Object) }):
			d.borrowed = append(d.borrowed, namer.FileName(m.Object))
		}
	}
	return files
}

// checkPaths reports files that would leave d, or that some file system would take for one.
func (d *directory) checkPaths() {
	seen := make(map[string]bool, len(d.files))
	for _, file := range d.files {
		name, folded := d.path+"/"+file.Path, strings.ToLower(file.Path)
		if !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.ContainsAny(name, "\\\r\n") {
			d.scope.Errorf(nil, "cannot be written to the path %q", name)
		} else if seen[folded] {
			d.scope.Errorf(nil, "two objects need the file %s: rename one", name)
		}
		seen[folded] = true
	}
}

// refuseNestedProviders reports providers that an Application, which reads one level of files, would silently miss.
func (d *directory) refuseNestedProviders() {
	if d.isProviders() && len(d.files) > 0 && !slices.ContainsFunc(d.files, func(f generators.File) bool { return path.Dir(f.Path) == "." }) {
		d.scope.Errorf(nil, "is written as a directory for each provider, which the Argo CD Addon that delivers the tree does not read: "+
			"use --layout plain, and no chart that is split")
	}
}

func (d *directory) record() record {
	names := make([]string, len(d.files))
	for i, file := range d.files {
		names[i] = file.Path
	}
	return newRecord(names, slices.Clone(d.clusters))
}

// parents returns the directories that lead to a file, outermost first.
func parents(name string) []string {
	if parent := path.Dir(name); parent != "." {
		return append(parents(parent), parent)
	}
	return nil
}
