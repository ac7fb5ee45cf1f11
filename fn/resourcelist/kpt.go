package resourcelist

import (
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline"
)

// outputDirectory holds the output in a package. Each run replaces what clusterloom wrote there.
const outputDirectory = "generated"

func pathOf(o *krm.Object, unit *pipeline.Unit) string {
	return path.Join(outputDirectory, unit.Directory(), o.Part, unit.FileName(o))
}

func place(o *krm.Object, unit *pipeline.Unit) {
	o.SetAnnotation(pathAnnotation, pathOf(o, unit)).SetAnnotation(indexAnnotation, "0")
}

// isEarlierOutput reports whether clusterloom wrote the item into the package at root.
func (i *item) isEarlierOutput(root string) bool {
	return strings.HasPrefix(i.path(), path.Join(root, outputDirectory)+"/") && i.Annotation(krm.GeneratedBy) != ""
}

// setAsideNestedPackages marks the items of each nested package that runs clusterloom itself.
func (l *list) setAsideNestedPackages() {
	runsItself := map[string]bool{}
	for _, i := range l.items {
		if directory := path.Dir(i.path()); i.Is("kpt.dev", "Kptfile") && directory != "." {
			runsItself[directory] = runsClusterloom(i.Node)
		}
	}
	if len(runsItself) == 0 {
		return
	}
	enclosing := func(i *item) (packages []string) {
		for directory := path.Dir(i.path()); directory != "." && directory != "/"; directory = path.Dir(directory) {
			if _, isPackage := runsItself[directory]; isPackage {
				packages = append(packages, directory)
			}
		}
		return packages
	}
	// Output of its own shows it too, whatever the binary or the image is called.
	for _, i := range l.items {
		for _, directory := range enclosing(i) {
			runsItself[directory] = runsItself[directory] || i.isEarlierOutput(directory)
		}
	}
	for _, i := range l.items {
		i.foreign = slices.ContainsFunc(enclosing(i), func(directory string) bool { return runsItself[directory] })
	}
}

func runsClusterloom(kptfile *node.Node) bool {
	for _, function := range kptfile.Get("pipeline", "mutators").Items() {
		for _, field := range []string{"image", "exec"} {
			if strings.Contains(path.Base(function.Text(field)), "clusterloom") {
				return true
			}
		}
	}
	return false
}

// protectFiles refuses to drop a cluster, or to write into a file of the user's.
func (l *list) protectFiles(result *pipeline.Result, report *finding.Report) {
	usersFiles := map[string]bool{}
	for _, i := range l.items {
		if !i.isDropped(result) {
			usersFiles[i.path()] = true
		}
	}
	clusters := map[krm.ID]bool{}
	for o, unit := range generated(result) {
		if o.IsCluster() {
			clusters[o.ID()] = true
		}
		if file := pathOf(o, unit); usersFiles[file] {
			unit.Scope.Errorf(nil, "its output belongs in %s, which clusterloom did not write: move that file", file)
		}
	}
	for _, i := range l.items {
		if i.IsCluster() && i.isDropped(result) && !clusters[i.ID()] {
			report.About(i.Object).Errorf(nil, "no intent yields this cluster any more, so this run would delete it: "+
				"restore its intent, or confirm by deleting the directory %s", path.Dir(i.path()))
		}
	}
}

func (i *item) isDropped(result *pipeline.Result) bool {
	return !i.foreign && (i.isEarlierOutput("") || len(i.objects) == 1 && result.Fates[i.objects[0]].Replaced)
}

// keepSource returns the item as it goes back to its file, or nil for earlier output.
func (i *item) keepSource(result *pipeline.Result) *node.Node {
	if i.isDropped(result) {
		return nil
	}
	for _, o := range i.objects {
		markUsedUp(o, result.Fates[o])
	}
	if i.asWritten == i.Node {
		return i.Node
	}
	return withAnchors(i.asWritten, i.Node)
}

// markUsedUp keeps an intent, or an object that one consumes, from being applied.
// It frees an object again when its consumer has gone.
func markUsedUp(o *krm.Object, fate pipeline.Fate) {
	switch {
	case fate.By == nil && o.Annotation(krm.ConsumedBy) != "":
		annotations := o.Node.Get("metadata", "annotations")
		annotations.Delete(krm.ConsumedBy)
		annotations.Delete(krm.LocalConfig)
	case fate.By == nil, o.IsLocalConfig() && o.Annotation(krm.ConsumedBy) == "":
	case fate.By.Object == o:
		o.SetAnnotation(krm.LocalConfig, "true")
	default:
		o.SetAnnotation(krm.LocalConfig, "true").SetAnnotation(krm.ConsumedBy, fate.By.Mark())
	}
}
