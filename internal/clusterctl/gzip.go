package clusterctl

import (
	"bytes"
	"compress/gzip"
	"io"
)

// Compress writes no name or time into the header, so the same text gives the same bytes.
// Faster libraries choose blocks by floating-point estimates, which may differ between processors.
func Compress(text string) []byte {
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	_, _ = io.WriteString(writer, text) // Writing to memory cannot fail.
	_ = writer.Close()
	return buffer.Bytes()
}
