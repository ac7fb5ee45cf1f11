package pipeline

import (
	"slices"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/addon"
	"github.com/clusterloom/clusterloom/generators/blueprint"
	"github.com/clusterloom/clusterloom/generators/cluster"
	"github.com/clusterloom/clusterloom/generators/operator"
	"github.com/clusterloom/clusterloom/generators/providers"
	"github.com/clusterloom/clusterloom/generators/quickcreate"
	"github.com/clusterloom/clusterloom/generators/release"
)

// Kinds returns every built-in intent kind, in the order in which they resolve and are written.
func Kinds() []generators.Kind {
	return slices.Concat(
		[]generators.Kind{blueprint.Kind(), release.Kind()},
		providers.Kinds(), cluster.Kinds(), quickcreate.Kinds(), addon.Kinds(), operator.Kinds())
}
