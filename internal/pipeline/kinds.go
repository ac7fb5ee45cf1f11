package pipeline

import (
	"slices"

	api "github.com/clusterloom/clusterloom/api/quickcreate"
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/addon"
	"github.com/clusterloom/clusterloom/generators/blueprint"
	"github.com/clusterloom/clusterloom/generators/cluster"
	"github.com/clusterloom/clusterloom/generators/operator"
	"github.com/clusterloom/clusterloom/generators/providers"
	"github.com/clusterloom/clusterloom/generators/quickcreate"
	"github.com/clusterloom/clusterloom/generators/release"
	"github.com/clusterloom/clusterloom/internal/krm"
)

// IsIntent reports whether r is in the API of one of the built-in kinds.
func IsIntent(r krm.Ref) bool { return r.Group() == v1alpha1.Group || r.APIVersion == api.APIVersion }

// Kinds returns every built-in intent kind, in the order in which they resolve and are written.
func Kinds() []generators.Kind {
	return slices.Concat(
		[]generators.Kind{blueprint.Kind(), release.Kind()},
		providers.Kinds(), cluster.Kinds(), quickcreate.Kinds(), addon.Kinds(), operator.Kinds())
}
