package image

import (
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// The comment that a file rewritten in place keeps. Later releases must read it.
//
//	# clusterloom: image registry.example.com/hub/library/nginx:1.27 was nginx:1.25
const (
	historyPrefix = "# clusterloom: image "
	historyWas    = " was "
	// kpt restores a comment that a function removes, so an empty history has to say so.
	historyEmpty = historyPrefix + "references are as they were written"
)

// history remembers what an object's images were before a Release changed
// them. It lives in a comment, so the object itself is the same under every
// host. A nil history remembers nothing.
type history struct {
	existed bool
	// originals lists, in the order of the search, what each reference was.
	originals map[string][]string
	// repositories is originals without versions, for a tag that the user has edited since.
	repositories map[string]string
	notes        []historyNote
}

type historyNote struct{ original, result string }

// readHistory takes the history out of root's comments. It returns nil if there is none and none is wanted.
func readHistory(root *node.Node, wanted bool) *history {
	var h *history
	take := func(comment *string) {
		if strings.Contains(*comment, historyPrefix) {
			if h == nil {
				h = &history{existed: true, originals: map[string][]string{}, repositories: map[string]string{}}
			}
			*comment = h.read(*comment)
		}
	}
	take(&root.HeadComment)
	for key := range root.Entries() {
		take(&key.HeadComment)
		take(&key.FootComment)
	}
	if h == nil && wanted {
		return &history{}
	}
	return h
}

// read returns the lines of comment that are the user's own.
func (h *history) read(comment string) string {
	var others []string
	for line := range strings.SplitSeq(comment, "\n") {
		entry, ours := strings.CutPrefix(strings.TrimSpace(line), historyPrefix)
		if !ours {
			others = append(others, line)
		} else if result, original, found := strings.Cut(entry, historyWas); found {
			h.originals[result] = append(h.originals[result], original)
			h.repositories[split(result).repository] = split(original).repository
		}
	}
	return strings.Join(others, "\n")
}

// original returns what the next occurrence of text was before any Release.
func (h *history) original(text string) string {
	if h == nil {
		return text
	}
	if originals := h.originals[text]; len(originals) > 0 {
		if len(originals) > 1 {
			h.originals[text] = originals[1:]
		}
		return originals[0]
	}
	edited := split(text)
	if repository := h.repositories[edited.repository]; repository != "" && repository != edited.repository {
		return repository + text[len(edited.repository):]
	}
	return text
}

func (h *history) note(original, result string) {
	// Text that would break the comment is no image, and is not worth remembering.
	if h != nil && !strings.ContainsFunc(original+result, func(r rune) bool { return r <= ' ' || r > '~' }) {
		h.notes = append(h.notes, historyNote{original, result})
	}
}

// write puts the history above metadata, but never above the first field, whose comment hosts move about.
func (h *history) write(root *node.Node) {
	if h == nil || root.Len() < 2 {
		return
	}
	lines := h.lines()
	if len(lines) == 0 {
		if !h.existed {
			return
		}
		lines = []string{historyEmpty}
	}
	key := root.Content[2]
	if metadata, _ := root.Field("metadata"); metadata != nil && metadata.YAML() != root.Content[0] {
		key = metadata.YAML()
	}
	key.HeadComment = strings.TrimLeft(key.HeadComment+"\n"+strings.Join(lines, "\n"), "\n")
}

// lines has a line for each changed image, and one for each occurrence of an image that had several originals.
func (h *history) lines() []string {
	first, mixed, changed := map[string]string{}, map[string]bool{}, map[string]bool{}
	for _, note := range h.notes {
		if _, found := first[note.result]; !found {
			first[note.result] = note.original
		}
		mixed[note.result] = mixed[note.result] || first[note.result] != note.original
		repository := split(note.result).repository
		changed[repository] = changed[repository] || note.original != note.result
	}
	var lines []string
	for _, note := range h.notes {
		if _, pending := first[note.result]; changed[split(note.result).repository] && (pending || mixed[note.result]) {
			lines = append(lines, historyPrefix+note.result+historyWas+note.original)
			delete(first, note.result)
		}
	}
	return lines
}
