package node

import "go.yaml.in/yaml/v3"

// Merge applies patch to base as a JSON merge patch (RFC 7386) does: maps
// merge, null removes, and anything else replaces. A nil patch changes nothing.
//
// Neither argument is changed, and the result shares subtrees with both.
func Merge(base, patch *Node) *Node {
	if patch == nil {
		return base
	}
	if !patch.IsMap() {
		return patch
	}
	merged := &Node{Kind: yaml.MappingNode, Content: make([]*yaml.Node, 0, 2*(base.Len()+patch.Len()))}
	inBase, inPatch := base.Finder(), patch.Finder()
	for key, value := range base.Entries() {
		patchKey, patchValue := inPatch(key.Value)
		switch {
		case patchKey == nil:
			merged.Add(key, value)
		case !patchValue.IsNull():
			merged.Add(patchKey, Merge(value, patchValue))
		}
	}
	for key, value := range patch.Entries() {
		if baseKey, _ := inBase(key.Value); baseKey == nil && !value.IsNull() {
			merged.Add(key, Merge(nil, value))
		}
	}
	return merged.From(patch)
}

// Finder returns Field for repeated use: on a large mapping it takes constant time.
func (n *Node) Finder() func(name string) (key, value *Node) {
	if !n.IsMap() || n.Len() <= 32 {
		return n.Field
	}
	index := make(map[string][2]*Node, n.Len())
	for key, value := range n.Entries() {
		index[key.Value] = [2]*Node{key, value}
	}
	return func(name string) (key, value *Node) {
		entry := index[name]
		return entry[0], entry[1]
	}
}
