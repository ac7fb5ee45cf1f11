// Package image finds container images, and applies pins and mirrors to them.
package image

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
)

// Policy is a Release's pins and mirrors. It is safe for concurrent use.
type Policy struct {
	scope   *finding.Scope
	mirrors *mirrorTable
	airgap  bool
	// pins are keyed by where their image is pulled from, so that they match it before and after the mirrors.
	pins map[string]*pin
	// renames holds the pins that have a new name, under that name's key.
	renames map[string][]*pin
	// checked remembers validate's answers, because every cluster asks about the same few images.
	checked sync.Map
	// decompressed counts the bytes of the whole run.
	decompressed atomic.Int64
}

type pin struct {
	v1alpha1.ImagePin
	path node.Path
	used atomic.Bool
}

// NewPolicy validates release's images and mirrors. Scope is the Release's, or nil if the run has none.
func NewPolicy(release v1alpha1.ReleaseSpec, scope *finding.Scope) *Policy {
	p := &Policy{
		scope: scope, mirrors: newMirrorTable(release.Mirrors, scope), airgap: release.Airgap,
		pins: map[string]*pin{}, renames: map[string][]*pin{},
	}
	for i, written := range release.Images {
		p.add(&pin{ImagePin: written, path: node.Path{"spec", "images"}.Index(i)})
	}
	for key, renames := range p.renames {
		for _, rename := range renames {
			if next := p.pins[key]; next != nil && next != rename && !rename.settles(next) {
				scope.Errorf(rename.path.Key("newName"), "%s changes %s again: give this pin the final name, tag and digest", next.path, rename.NewName)
			}
		}
	}
	return p
}

func (p *Policy) add(added *pin) {
	if !added.check(p.scope) {
		return
	}
	key := p.key(added.Name)
	if earlier := p.pins[key]; earlier != nil {
		p.scope.Errorf(added.path.Key("name"), "%s already pins the image that is pulled as %s: keep one of the two", earlier.path, key)
		return
	}
	p.pins[key] = added
	if added.NewName != "" {
		renamed := p.key(added.NewName)
		p.renames[renamed] = append(p.renames[renamed], added)
	}
}

func (p *Policy) key(repository string) string {
	moved, _ := p.mirrors.move(qualify(repository))
	return qualify(moved)
}

func (p *Policy) isValid(text string) bool {
	valid, found := p.checked.Load(text)
	if !found {
		valid = validate(text) == nil
		p.checked.Store(text, valid)
	}
	return valid.(bool)
}

// pinned returns n after its pin, which is nil if it has none.
func (p *Policy) pinned(n name) (name, *pin) {
	if len(p.pins) == 0 {
		return n, nil
	}
	key := p.key(n.repository)
	// An earlier run may have renamed the image already.
	if renames := p.renames[key]; len(renames) > 0 && !renames[len(renames)-1].used.Load() {
		for _, rename := range renames {
			rename.used.Store(true)
		}
	}
	found := p.pins[key]
	if found == nil {
		return n, nil
	}
	found.used.Store(true)
	n.repository = cmp.Or(found.NewName, n.repository)
	switch {
	case found.NewTag != "" || found.Digest != "":
		n.tag, n.digest = found.NewTag, found.Digest
	case found.DropDigest && n.tag != "":
		n.digest = ""
	}
	return n, found
}

// WarnOfUnusedPins reports the pins that no image has matched.
func (p *Policy) WarnOfUnusedPins() {
	for _, pin := range p.pins {
		if !pin.used.Load() {
			p.scope.Warnf(pin.path.Key("name"), "%s matches no image that a pin can change: `clusterloom images` lists the names", pin.Name)
		}
	}
}

// settles reports whether next leaves what p yields as it is.
func (p *pin) settles(next *pin) bool {
	return (next.NewName == "" || next.NewName == p.NewName) &&
		next.NewTag == p.NewTag && next.Digest == p.Digest && next.DropDigest == p.DropDigest
}

func (p *pin) check(scope *finding.Scope) bool {
	valid := true
	refuse := func(field, format string, args ...any) {
		scope.Errorf(p.path.Key(field), format, args...)
		valid = false
	}
	for field, text := range map[string]string{"name": p.Name, "newName": p.NewName} {
		switch err := validate(text); {
		case text == "" && field == "newName":
		case err != nil:
			refuse(field, "%q is not an image name such as ghcr.io/team/app: %v", text, err)
		case split(text).repository != text:
			refuse(field, "%q has a tag or digest: write %s, and choose the version with newTag or digest", text, split(text).repository)
		}
	}
	if p.NewTag != "" && (validate("image:"+p.NewTag) != nil || strings.ContainsAny(p.NewTag, "@/")) {
		refuse("newTag", "%q is not a tag: use at most 128 letters, digits, dots, dashes and underscores", p.NewTag)
	}
	switch {
	case p.Digest != "" && validate("image@"+p.Digest) != nil:
		refuse("digest", "%q is not a digest: write sha256: and 64 hexadecimal digits", p.Digest)
	case p.Digest != "" && p.DropDigest:
		refuse("dropDigest", "a pin cannot both set and drop the digest: remove one of the two")
	case p.ImagePin == v1alpha1.ImagePin{Name: p.Name}:
		refuse("name", "this pin changes nothing: add newName, newTag, digest or dropDigest")
	}
	return valid
}
