package read

import "fmt"

// The limits on input. docs/limits.md states them.
const (
	// MaxBytes is the size of all input together.
	MaxBytes = 256 << 20
	// MaxDepth is how deep maps and lists may nest.
	MaxDepth = 200
	// Aliases may expand a document to this many values for each of its bytes, and this many in all.
	maxValuesPerByte  = 8
	maxExpandedValues = 2_000_000
	// bytesPerValue makes a long string count as several values.
	bytesPerValue = 32
)

var (
	tooDeep  = fmt.Sprintf("maps and lists nest deeper than the limit of %d levels", MaxDepth)
	tooLarge = fmt.Sprintf("the input is larger than the limit of %d MiB", MaxBytes>>20)
)
