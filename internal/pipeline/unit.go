package pipeline

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// PlainDirectory is where a tree keeps the objects that pass through.
const PlainDirectory = "_manifests"

// Unit is the output of one intent, or one plain object.
type Unit struct {
	// Generator is nil for a plain object.
	Generator generators.Generator
	generators.Output
	// Scope is that of the intent or the plain object.
	Scope *finding.Scope
	// Images holds the images that the objects need.
	Images   *image.Ledger
	Selected bool
}

// Encode sets the YAML of each object. It suits Options.Each.
func Encode(unit *Unit) {
	for _, o := range unit.Objects {
		o.YAML = o.Node.Encode()
	}
}

// Directory returns where the unit goes in a tree. All plain objects share one.
func (u *Unit) Directory() string {
	if u.Generator == nil {
		return PlainDirectory
	}
	return generators.Directory(u.Generator)
}

// FileName returns a name for o's file that is unique in the unit's directory,
// safe on any file system, and the same whatever a template's hash.
func (u *Unit) FileName(o *krm.Object) string {
	kind := strings.ToLower(o.Kind)
	if group := o.Group(); strings.Contains(group, ".") && !o.IsClusterAPI() {
		kind += "." + group
	}
	parts := []string{kind}
	if o.Namespace != "" && (u.Generator == nil || o.Namespace != u.Generator.Source().Namespace) {
		parts = append(parts, o.Namespace)
	}
	if o.Hashed {
		parts = append(parts, o.Stem)
	} else {
		parts = append(parts, o.Name)
	}
	name := strings.Join(parts, "_")
	safe := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '-' || r == '.' || r == '_' {
			return r
		}
		return '-'
	}, strings.TrimLeft(strings.ToLower(name), "."))
	const longest = 180
	if safe != name || len(safe) > longest || strings.Contains(o.Name, "_") {
		sum := sha256.Sum256([]byte(name))
		safe = fmt.Sprintf("%s_%x", safe[:min(len(safe), longest)], sum[:4])
	}
	return safe + ".yaml"
}
