// Package api holds the source of the intent types, whose doc comments are clusterloom's field help.
package api

import "embed"

// Sources holds the Go files of every API package, so that the help is never older than the types.
//
//go:embed */*.go
var Sources embed.FS
