package resourcelist

import (
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/read"
)

// withAnchors returns an item as its author wrote it, with the run's labels and
// annotations, if that means the same as the run's result. Otherwise an anchor
// ties a changed value to one that must not change, and the result stands, expanded.
func withAnchors(asWritten, result *node.Node) *node.Node {
	metadata := asWritten.Get("metadata")
	for _, field := range []string{"labels", "annotations"} {
		for key, value := range result.Get("metadata", field).Fields() {
			if written := metadata.Get(field); metadata.IsMap() && (written == nil || written.IsMap()) && !value.Pos().Known() {
				metadata.Ensure(field).Set(key, value)
			}
		}
	}
	if meaning, err := read.Parse(read.Document{Text: string(asWritten.Encode())}); err == nil && node.Equal(meaning, result) {
		return asWritten
	}
	return result
}
