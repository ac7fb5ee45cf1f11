package resourcelist

import (
	"slices"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
)

// showsKustomize looks for positive signs only, because under kpt a dropped item is a deleted file.
func (l *list) showsKustomize() bool {
	if l.config == nil || l.config.file != "" || l.config.Annotation(krm.Function) == "" {
		return false
	}
	// A generator's only item is its config, from no file.
	if len(l.items) == 1 && l.items[0].isConfig && l.items[0].file == "" && l.config.IsLocalConfig() {
		return true
	}
	return slices.ContainsFunc(l.items, func(i *item) bool { return i.fromKustomize })
}

// originFile returns o's file, which kustomize tells only under buildMetadata: [originAnnotations].
func originFile(o *krm.Object) string {
	text := o.Annotation("config.kubernetes.io/origin")
	if text == "" {
		return ""
	}
	origin, _ := read.Parse(read.Document{Text: text})
	return origin.Text("path")
}

// consume returns nil for an item that the run has used up, and otherwise the item. kustomize unwraps Lists itself.
func (i *item) consume(result *pipeline.Result) *node.Node {
	hasFate := func(o *krm.Object) bool {
		_, found := result.Fates[o]
		return found
	}
	if slices.ContainsFunc(i.objects, hasFate) || i.isConfig && i.IsLocalConfig() {
		return nil
	}
	i.undoRepairs()
	return i.Node
}
