package read

import "fmt"

// The limits on input. docs/limits.md states them.
const (
	// MaxBytes is the size of all input together.
	MaxBytes = 256 << 20
	// MaxDocuments and MaxValues count the documents, and the keys and values, of all input together.
	MaxDocuments = 500_000
	MaxValues    = 20_000_000
	// MaxObjectValues is the keys and values of one object: more than fit in a request to an API server.
	MaxObjectValues = 1_000_000
	// MaxDepth is how deep maps and lists may nest.
	MaxDepth = 200
	// Aliases may add this many values for each byte of their document, and this many to all input.
	maxValuesPerByte = 8
	maxAddedValues   = 2_000_000
	// bytesPerValue makes a long string count as several values.
	bytesPerValue = 32
	// nodeBytes is what a parsed value takes.
	nodeBytes = 200
	// What a value and a byte of input take on their way through a run.
	memoryPerValue = 400
	memoryPerByte  = 8
)

var (
	tooDeep          = fmt.Sprintf("maps and lists nest deeper than the limit of %d levels", MaxDepth)
	tooManyAliases   = fmt.Sprintf("aliases expand this and the earlier documents past the limit of %d values", maxAddedValues)
	tooManyDocuments = fmt.Sprintf("the input has more than the limit of %d documents", MaxDocuments)
	tooLarge         = fmt.Sprintf("the input is larger than the limit of %d MiB", MaxBytes>>20)
)
