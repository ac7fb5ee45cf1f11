package resourcelist

import (
	"path"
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

// isOutputOf reports whether clusterloom wrote the item into the package at root.
func (i *item) isOutputOf(root string) bool {
	return i.generated && strings.HasPrefix(i.file, path.Join(root, outputDirectory)+"/")
}

// isEarlierOutput reports whether the item is this package's output. A run does not read
// that, since its intent may have gone, or have changed its kind, as a quick-create may.
func (i *item) isEarlierOutput() bool { return !i.foreign && i.isOutputOf("") }

// isReplaced reports whether the item is output that has come back beside its intent from anywhere else.
func (i *item) isReplaced(result *pipeline.Result) bool {
	return len(i.objects) == 1 && result.Fates[i.objects[0]].Replaced
}

// protectFiles refuses to delete a file of the user's, or to write into one that is not being replaced.
func (l *list) protectFiles(result *pipeline.Result, report *finding.Report) {
	usersFiles := map[string]bool{}
	for _, i := range l.items {
		usersFiles[i.file] = usersFiles[i.file] || !i.isEarlierOutput()
		if i.file != "" && i.isReplaced(result) {
			report.About(i.Object).Errorf(node.At("metadata.annotations").Key(krm.GeneratedBy), "marks this as output to replace, "+
				"but it is outside %s/: delete it, or remove the annotation to keep it", outputDirectory)
		}
	}
	partial := l.isPartOfAPackage()
	for o, unit := range generated(result) {
		if partial {
			unit.Scope.Errorf(nil, "the Kptfile's selectors hide this intent's earlier output, so each run would add another copy: remove them")
			return
		}
		if file := pathOf(o, unit); usersFiles[file] {
			unit.Scope.Errorf(nil, "its output belongs in %s, which clusterloom did not write: move that file", file)
		}
	}
}

// protectClusters refuses to drop a cluster, or to define one that a nested package has too: kpt accepts duplicates.
func (l *list) protectClusters(result *pipeline.Result, report *finding.Report) {
	files := map[krm.ID]string{}
	for _, i := range l.items {
		if i.foreign && i.IsCluster() && !i.IsLocalConfig() {
			files[i.ID()] = i.file
		}
	}
	for o, unit := range generated(result) {
		if !o.IsCluster() {
			continue
		}
		if file, taken := files[o.ID()]; taken {
			unit.Scope.Errorf(node.At("metadata.name"), "yields %s, which is already defined at %s", o, file)
		}
		files[o.ID()] = pathOf(o, unit)
	}
	for _, i := range l.items {
		if _, stays := files[i.ID()]; i.IsCluster() && i.isEarlierOutput() && !stays {
			report.About(i.Object).Errorf(nil, "no intent yields this cluster any more, so this run would delete it: "+
				"restore its intent, or confirm by deleting the directory %s", path.Dir(i.file))
		}
	}
}

// keepSource returns the item as it goes back to its file, or nil for earlier output.
func (i *item) keepSource(result *pipeline.Result) *node.Node {
	if i.isEarlierOutput() || i.isReplaced(result) {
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
