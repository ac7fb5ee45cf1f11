package image

import "fmt"

// resolve returns a reference after pins and mirrors, and records it.
func (l *Ledger) resolve(at place, text string) string {
	result, found := l.results[text]
	if found {
		return result
	}
	if l.policy.isValid(text) {
		result = l.rewrite(at, text)
	} else {
		result = l.rewriteUnknown(at, text)
	}
	if l.results == nil {
		l.results = map[string]string{}
	}
	l.results[text] = result
	if _, found := l.results[result]; !found {
		l.results[result] = result
	}
	return result
}

func (l *Ledger) rewrite(at place, text string) string {
	source, pin := l.policy.pinned(split(text))
	if pin != nil && pin.DropDigest && source.digest != "" {
		l.errorf(at, "%s has no tag, so the Release cannot drop its digest: give %s a newTag", at.show(text), pin.path)
	}
	pulled := source
	pulled.repository, _ = l.mirrors.moveImage(source.repository)
	result := pulled.String()
	if result != text && (!l.policy.isValid(result) || pulled != source && !hasRegistry(pulled.repository)) {
		l.errorf(at, "%s would become %s, which names no image: check the pin, or the mirror's to", at.show(text), at.show(result))
		return text
	}
	l.record(at, source, pulled)
	return result
}

// rewriteUnknown handles text that is not a reference, or not yet: it may hold a variable.
func (l *Ledger) rewriteUnknown(at place, text string) string {
	if expanded, _ := expand(text, nil); l.policy.isValid(expanded) {
		return keepVariables(text, l.resolve(at, expanded))
	}
	result, covered := l.mirrors.move(text)
	if n := split(text); l.policy.isValid(n.repository) {
		// Only the version is unknown, and a pin may settle it.
		if n, _ = l.policy.pinned(n); l.policy.isValid(n.String()) {
			return l.resolve(at, n.String())
		}
		n.repository, covered = l.mirrors.moveImage(n.repository)
		result = n.String()
	}
	l.CannotSee(fmt.Sprintf("which image is meant by %s%s", at.show(text), at.within()))
	if l.airgap && !covered {
		l.errorf(at, "airgap is on, but %s is not a complete image name, so no mirror applies: write it out", at.show(text))
	}
	return result
}

func (l *Ledger) record(at place, source, pulled name) {
	l.Uses = append(l.Uses, Use{Source: source.full(), Pulled: pulled.full()})
	if !l.airgap {
		return
	}
	repository := qualify(pulled.repository)
	switch moved, covered := l.mirrors.move(repository); {
	case at.secret && !covered:
		l.errorf(at, "airgap is on, but an image in this Secret is outside the mirrors: add a mirror for its registry")
	case !covered && l.mirrors.registries[registryOf(repository)]:
		l.errorf(at, "airgap is on, but %s is outside the mirrors, although in their registry: allow all of it with the mirror {from: %q, to: %[2]q}",
			pulled, registryOf(repository))
	case !covered && at.implied && l.unmirrored[registryOf(repository)]:
	case !covered:
		if l.unmirrored == nil {
			l.unmirrored = map[string]bool{}
		}
		l.unmirrored[registryOf(repository)] = true
		l.errorf(at, "airgap is on, but %s is outside the mirrors: add a mirror from %s", pulled, registryOf(repository))
	case moved != repository:
		pulled.repository = moved
		l.errorf(at, "airgap is on, but mirrors cannot change the image here: write %s", at.show(pulled.String()))
	}
}

// list records an image that must stay as it is.
func (l *Ledger) list(at place, text string) {
	if l.results[text] != text && l.policy.isValid(text) {
		l.record(at, split(text), split(text))
	}
}
