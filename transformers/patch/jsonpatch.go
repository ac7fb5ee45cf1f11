package patch

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// maxCopyBytes stops a short list of copy operations, each doubling the last, from filling the memory.
const maxCopyBytes = 64 << 10

// operate applies one operation of RFC 6902 to root, in place. It works on nodes so that values keep their positions.
func operate(root, operation *node.Node) error {
	for key := range operation.Fields() {
		if known := []string{"op", "path", "from", "value"}; !slices.Contains(known, key) {
			return fmt.Errorf("unknown field %s%s", key, suggest.DidYouMean(key, known))
		}
	}
	op, value := operation.Text("op"), operation.Get("value").Clone()
	switch op {
	case "add", "replace", "test":
		if value == nil {
			return fmt.Errorf("%s needs a value", op)
		}
	case "move", "copy":
		from, err := locate(root, operation.Text("from"), true)
		if err != nil {
			return fmt.Errorf("from: %w", err)
		}
		if value = from.get().Clone(); op == "move" {
			from.remove()
		} else if len(value.AppendJSON(nil)) > maxCopyBytes {
			return fmt.Errorf("the value to copy is larger than the limit of %d KiB", maxCopyBytes>>10)
		}
	case "remove":
	default:
		return errors.New("op must be add, remove, replace, move, copy or test")
	}
	at, err := locate(root, operation.Text("path"), op == "remove" || op == "replace" || op == "test")
	if err != nil {
		return fmt.Errorf("path: %w", err)
	}
	switch op {
	case "test":
		if !node.Equal(at.get(), value) {
			return fmt.Errorf("the test of %s failed", operation.Text("path"))
		}
	case "remove":
		at.remove()
	case "replace":
		*at.get() = *value
	default:
		at.add(value, operation.Get("path"))
	}
	return nil
}

// slot is a key of a map, or an index of a list, whether or not it holds a value.
type slot struct {
	parent *node.Node
	key    string
	index  int
}

var unescape = strings.NewReplacer("~1", "/", "~0", "~")

func locate(root *node.Node, pointer string, mustExist bool) (slot, error) {
	if !strings.HasPrefix(pointer, "/") {
		return slot{}, fmt.Errorf("%q must start with /, as in /spec/replicas", pointer)
	}
	steps := strings.Split(pointer, "/")
	var at slot
	parent := root
	for i := 1; i < len(steps); i++ {
		at = slot{parent: parent, key: unescape.Replace(steps[i]), index: parent.Len()}
		isPlace := parent.IsMap()
		if parent.IsList() {
			index, err := strconv.Atoi(at.key)
			if isPlace = at.key == "-"; err == nil && index >= 0 && index <= parent.Len() {
				at.index, isPlace = index, true
			}
		}
		parent = at.get()
		if !isPlace || parent == nil && (mustExist || i < len(steps)-1) {
			return slot{}, fmt.Errorf("%s does not exist", strings.Join(steps[:i+1], "/"))
		}
	}
	return at, nil
}

func (s slot) get() *node.Node {
	if s.parent.IsList() {
		return s.parent.Item(s.index)
	}
	return s.parent.Get(s.key)
}

func (s slot) remove() {
	if s.parent.IsList() {
		s.parent.Content = slices.Delete(s.parent.Content, s.index, s.index+1)
		return
	}
	s.parent.Delete(s.key)
}

// add gives a new key the position of origin, so that a misspelt one is reported there.
func (s slot) add(value, origin *node.Node) {
	switch {
	case s.parent.IsList():
		s.parent.Content = slices.Insert(s.parent.Content, s.index, value.YAML())
	case s.get() != nil:
		s.parent.Set(s.key, value)
	default:
		s.parent.Add(node.Str(s.key).From(origin), value)
	}
}
