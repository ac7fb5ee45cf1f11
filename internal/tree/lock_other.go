//go:build !unix

package tree

import (
	"context"
	"os"
)

// lock does nothing where a directory cannot be locked.
func lock(context.Context, *os.Root) (unlock func(), err error) { return func() {}, nil }
