package node

import (
	"bytes"
	"fmt"
	"sync"

	"go.yaml.in/yaml/v3"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Encode returns n as one YAML document. Each call has an encoder of its own,
// because an encoder keeps every event that it has written.
func (n *Node) Encode() []byte {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	encoder := yaml.NewEncoder(buffer)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if err := encoder.Encode(n.YAML()); err != nil {
		// Parsed and built trees always encode, provided that their text is UTF-8.
		panic(fmt.Errorf("encoding YAML: %w", err))
	}
	return bytes.Clone(buffer.Bytes())
}
