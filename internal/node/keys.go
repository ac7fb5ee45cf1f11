package node

import (
	"hash/maphash"
	"sync/atomic"
)

// recentKeys holds the last key node for each hash. The same few hundred keys
// are half the nodes of all generated objects, so those share them.
var (
	recentKeys [4096]atomic.Pointer[Node]
	keySeed    = maphash.MakeSeed()
)

// newKey returns a key for n. One of a built mapping is shared, and must never
// change. A mapping of the input gets its own, which may take a comment.
func (n *Node) newKey(name string) *Node {
	if n.Pos().Known() {
		return Str(name)
	}
	slot := &recentKeys[maphash.String(keySeed, name)%uint64(len(recentKeys))]
	key := slot.Load()
	if key == nil || key.Value != name {
		key = Str(name)
		slot.Store(key)
	}
	return key
}
