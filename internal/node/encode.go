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
	output                    bytes.Buffer
	state, fresh, queue, head reflect.Value
}

// queuedEvents is enough for a generated object.
const queuedEvents = 512

func newEncoder() *encoder {
	e := &encoder{}
	e.Encoder = yaml.NewEncoder(e)
	e.SetIndent(2)
	e.CompactSeqIndent()
	e.state = writable(reflect.ValueOf(e.Encoder).Elem().FieldByName("encoder").Elem())
	emitter := e.state.FieldByName("emitter")
	e.queue, e.head = writable(emitter.FieldByName("events")), writable(emitter.FieldByName("events_head"))
	e.queue.Grow(queuedEvents)
	e.fresh = reflect.New(e.state.Type()).Elem()
	e.fresh.Set(e.state)
	return e
}

func (e *encoder) reset() {
	e.state.Set(e.fresh)
	e.output.Reset()
}

// Write takes the library's output, and lets go of the events that a large document has used.
func (e *encoder) Write(text []byte) (int, error) {
	if used := int(e.head.Int()); used > queuedEvents {
		e.queue.Set(e.queue.Slice(used, e.queue.Len()))
		e.head.SetInt(0)
	}
	return e.output.Write(text)
}

func writable(private reflect.Value) reflect.Value {
	return reflect.NewAt(private.Type(), private.Addr().UnsafePointer()).Elem()
}
