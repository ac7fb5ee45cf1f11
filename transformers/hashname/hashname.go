// Package hashname names templates after their content, so that an edit rolls exactly the machines that it touches.
package hashname

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Length is the number of characters in a hash.
const Length = 8

// Of returns the start of the SHA-256 of n's canonical form. Changing this replaces every machine.
func Of(n *node.Node) string {
	var room [1024]byte
	sum := sha256.Sum256(n.AppendJSON(room[:0]))
	return hex.EncodeToString(sum[:Length/2])
}

// Apply adds the hash of its spec to the name of each Hashed object, and updates the references among objects.
func Apply(objects []*krm.Object) {
	renamed := map[krm.ID]string{}
	follow := func(o *krm.Object) {
		for reference := range o.References() {
			if name, found := renamed[reference.Target]; found {
				reference.Node.Get("name").SetText(name)
			}
		}
	}
	for _, o := range objects {
		if o.Hashed {
			// A machine template's hash covers the final name of its data template.
			follow(o)
			id := o.ID()
			o.Stem = o.Name
			o.Rename(o.Name + "-" + Of(o.Spec()))
			renamed[id] = o.Name
		}
	}
	for _, o := range objects {
		if !o.Hashed && len(renamed) > 0 {
			follow(o)
		}
	}
}
