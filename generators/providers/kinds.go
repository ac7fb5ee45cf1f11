package providers

import "github.com/clusterloom/clusterloom/generators"

// Kinds returns the kinds of this package, in the order in which they resolve.
func Kinds() []generators.Kind { return nil }
