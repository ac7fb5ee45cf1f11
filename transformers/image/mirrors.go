package image

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
)

// mirrorTable answers in a time that depends on the length of a name only.
type mirrorTable struct {
	sorted []v1alpha1.Mirror
	// moves maps each from to its to, and each to to itself, so that nothing moves twice.
	moves      map[string]string
	registries map[string]bool
	// allowed holds each from that is its own to.
	allowed map[string]bool
}

// newMirrorTable reports the mistakes in the spec.mirrors of scope, and leaves those mirrors out.
func newMirrorTable(mirrors []v1alpha1.Mirror, scope *finding.Scope) *mirrorTable {
	path := node.Path{"spec", "mirrors"}
	clean := make([]v1alpha1.Mirror, len(mirrors))
	destinations := map[string]bool{}
	for i, mirror := range mirrors {
		from := cleanPrefix(mirror.From, path.Index(i).Key("from"), scope)
		to := cleanPrefix(mirror.To, path.Index(i).Key("to"), scope)
		if from != "" && to != "" {
			clean[i] = v1alpha1.Mirror{From: from, To: to}
			destinations[to] = destinations[to] || from != to
		}
	}

	t := &mirrorTable{moves: map[string]string{}, registries: map[string]bool{}, allowed: map[string]bool{}}
	for i, mirror := range clean {
		if mirror.From == "" {
			continue
		}
		if problem := t.conflict(mirror, destinations); problem != "" {
			scope.Errorf(path.Index(i).Key("from"), "%s", problem)
		} else if t.moves[mirror.From] == "" {
			t.moves[mirror.From], t.allowed[mirror.From] = mirror.To, mirror.From == mirror.To
			t.sorted = append(t.sorted, mirror)
		}
	}
	for _, mirror := range t.sorted {
		t.moves[mirror.To] = cmp.Or(t.moves[mirror.To], mirror.To)
		t.registries[registryOf(mirror.To)] = true
	}
	slices.SortFunc(t.sorted, func(a, b v1alpha1.Mirror) int { return cmp.Compare(a.From, b.From) })
	return t
}

func (t *mirrorTable) conflict(mirror v1alpha1.Mirror, destinations map[string]bool) string {
	if earlier := t.moves[mirror.From]; earlier != "" && earlier != mirror.To {
		return fmt.Sprintf("%s is already mirrored to %s: keep one of the two", mirror.From, earlier)
	}
	for prefix := range prefixes(mirror.From) {
		if destinations[prefix] && mirror.From != mirror.To {
			return fmt.Sprintf("images are mirrored to %s, so this would move them again: mirror each registry straight to its last place", prefix)
		}
	}
	return ""
}

// cleanPrefix returns the usual spelling of a from or to, or "" after reporting why it has none.
func cleanPrefix(written string, path node.Path, scope *finding.Scope) string {
	prefix := unalias(strings.TrimRight(strings.TrimSpace(written), "/"))
	_, bare, hasScheme := strings.Cut(prefix, "://")
	switch {
	case strings.Contains(prefix, "@"):
		// The text is not repeated, since it may hold a password.
		scope.Errorf(path, "a mirror is a registry or a path in it: leave out the user, password or digest")
	case hasScheme:
		scope.Errorf(path, "%q is a URL: write %s", written, bare)
	case strings.Contains(prefix, "*"):
		scope.Errorf(path, "%q has a wildcard: name each registry, which covers everything in it", written)
	case !isRegistry(registryOf(prefix)):
		scope.Errorf(path, "%q does not start with a registry, such as docker.io or registry.example.com:5000", written)
	case validate(prefix+"/image") != nil:
		scope.Errorf(path, "%q is not a registry or a path in it: use lower case, and no tag", written)
	default:
		return prefix
	}
	return ""
}

// move returns a registry, or a path in it, after the mirrors, and whether one covers it.
func (t *mirrorTable) move(path string) (moved string, covered bool) {
	for prefix := range prefixes(path) {
		switch to := t.moves[prefix]; to {
		case "":
		case prefix:
			return path, true
		default:
			return to + path[len(prefix):], true
		}
	}
	return path, false
}

// moveImage is move for an image's name, which may be short. One that stays keeps its spelling.
func (t *mirrorTable) moveImage(repository string) (moved string, covered bool) {
	qualified := qualify(repository)
	if moved, covered = t.move(qualified); moved == qualified {
		return repository, covered
	}
	return moved, covered
}

// allows reports whether path is covered by a mirror to itself.
func (t *mirrorTable) allows(path string) bool {
	for prefix := range prefixes(path) {
		if t.moves[prefix] != "" {
			return t.allowed[prefix]
		}
	}
	return false
}

// holds reports whether path lies in a mirror.
func (t *mirrorTable) holds(path string) bool {
	moved, covered := t.move(path)
	return covered && moved == path
}
