package resourcelist

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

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
	keepAliasComments(asWritten, result)
	return result
}

// keepAliasComments puts the comments of written's aliases and merge keys above what they expanded to in result.
func keepAliasComments(written, result *node.Node) {
	for key, value := range written.Entries() {
		resultKey, resultValue := result.Field(key.Value)
		switch {
		case key.Value == "<<" && result.Len() > 0:
			addAbove((*node.Node)(result.Content[0]), key, value)
		case value.Alias != nil && resultKey != nil:
			addAbove(resultKey, value)
		default:
			keepAliasComments(value, resultValue)
		}
	}
	for i, item := range written.Items() {
		if item.Alias != nil && result.Item(i) != nil {
			addAbove(result.Item(i), item)
		} else {
			keepAliasComments(item, result.Item(i))
		}
	}
}

func addAbove(n *node.Node, commented ...*node.Node) {
	comments := []string{n.HeadComment}
	for _, from := range commented {
		comments = append(comments, from.HeadComment, from.LineComment, from.FootComment)
	}
	n.HeadComment = strings.Join(slices.DeleteFunc(comments, func(comment string) bool { return comment == "" }), "\n")
}

// unfold takes the braces off an object in flow style, which reading would otherwise rewrite without its comments.
func unfold(object *node.Node) {
	if object.Style&yaml.FlowStyle != 0 && object.IsMap() && object.Len() > 0 {
		addAbove((*node.Node)(object.Content[0]), object)
		object.Style, object.HeadComment, object.LineComment, object.FootComment = 0, "", "", ""
	}
}
