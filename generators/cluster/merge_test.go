package cluster

import (
	"math/rand/v2"
	"testing"

	"github.com/clusterloom/clusterloom/internal/node"
)

func randomLayer(r *rand.Rand, depth int) *node.Node {
	layer := node.Map()
	for _, key := range []string{"a", "b", "c"} {
		switch choice := r.IntN(7); {
		case choice == 0:
			layer.Add(node.Str(key), node.Null())
		case choice == 1:
			layer.Int(key, r.IntN(9))
		case choice == 2:
			layer.Set(key, node.List(node.Int(r.IntN(9))))
		case choice < 6 && depth > 0:
			layer.Set(key, randomLayer(r, depth-1))
		}
	}
	return layer
}

func TestLayersMergeAsOnePatchAfterAnother(t *testing.T) {
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 0))
		var layers []*node.Node
		want := node.Map()
		for range 1 + r.IntN(6) {
			layers = append(layers, randomLayer(r, 3))
			want = node.Merge(want, layers[len(layers)-1].Clone())
		}
		all := node.List(layers...)
		before := string(all.Encode())
		if got := withoutNulls("spec", overlay(layers, inSpec)); !node.Equal(got, want) {
			t.Fatalf("the layers\n%s\ngive %s, want %s", before, got.AppendJSON(nil), want.AppendJSON(nil))
		}
		if after := string(all.Encode()); after != before {
			t.Fatalf("merging changed the layers\n%s\nto\n%s", before, after)
		}
	}
}
