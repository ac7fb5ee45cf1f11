package node

import (
	"bytes"
	"fmt"
	"reflect"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Encode returns n as one YAML document.
func (n *Node) Encode() []byte {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.reset()
	if err := e.Encode(n.YAML()); err != nil {
		// Parsed and built trees always encode, provided that their text is UTF-8.
		panic(fmt.Errorf("encoding YAML: %w", err))
	}
	return bytes.Clone(e.output.Bytes())
}

var encoders = sync.Pool{New: func() any { return newEncoder() }}

// encoder is the library's encoder with the Reset that it lacks.
//
// The library queues an event of some 300 bytes for each value, and never
// reuses the queue: that would be two thirds of all that a render allocates.
// So an encoder gets one roomy queue, and before each document its private
// state is overwritten with a copy taken before the first.
type encoder struct {
	*yaml.Encoder
	output       bytes.Buffer
	state, fresh reflect.Value
}

// queuedEvents is enough for any generated object. A larger one grows a queue of its own.
const queuedEvents = 512

func newEncoder() *encoder {
	e := &encoder{}
	e.Encoder = yaml.NewEncoder(&e.output)
	e.SetIndent(2)
	e.CompactSeqIndent()
	e.state = writable(reflect.ValueOf(e.Encoder).Elem().FieldByName("encoder").Elem())
	writable(e.state.FieldByName("emitter").FieldByName("events")).Grow(queuedEvents)
	e.fresh = reflect.New(e.state.Type()).Elem()
	e.fresh.Set(e.state)
	return e
}

func (e *encoder) reset() {
	e.state.Set(e.fresh)
	e.output.Reset()
}

func writable(private reflect.Value) reflect.Value {
	return reflect.NewAt(private.Type(), private.Addr().UnsafePointer()).Elem()
}
