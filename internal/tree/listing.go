package tree

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"strings"
	"syscall"
)

// listing is the entries of one directory, by their names in lower case: a
// tree must also check out on a file system that ignores case.
type listing map[string][]fs.DirEntry

// list reads a directory that is known to be no symbolic link. It goes around
// t.root, whose listings cost a system call for each entry.
func (t *tree) list(directory string) listing {
	entries, err := os.ReadDir(t.display(directory))
	if err != nil {
		t.errorf(directory, "%v", cause(err))
	}
	l := make(listing, len(entries))
	for _, entry := range entries {
		folded := strings.ToLower(entry.Name())
		l[folded] = append(l[folded], entry)
	}
	return l
}

// find returns the entry with this name, or else one that differs only by case, or nil.
func (l listing) find(name string) (found fs.DirEntry) {
	for _, found = range l[strings.ToLower(name)] {
		if found.Name() == name {
			break
		}
	}
	return found
}

// where returns the names of the entries for which keep is true, in no order.
func (l listing) where(keep func(fs.DirEntry) bool) (names []string) {
	for _, entries := range l {
		for _, entry := range entries {
			if keep(entry) {
				names = append(names, entry.Name())
			}
		}
	}
	return names
}

func isVisibleDirectory(entry fs.DirEntry) bool {
	return entry.IsDir() && !strings.HasPrefix(entry.Name(), ".")
}

func isTemporary(entry fs.DirEntry) bool {
	return entry.Type().IsRegular() && strings.HasPrefix(entry.Name(), temporaryPrefix)
}

// view finds paths below one directory through listings alone, so that no path
// from a record is opened unless it names a real file in there.
type view struct {
	*tree
	base     string
	listings map[string]listing
}

func (t *tree) view(base string) *view {
	return &view{tree: t, base: base, listings: map[string]listing{}}
}

func (v *view) listing(directory string) listing {
	if _, done := v.listings[directory]; !done {
		v.listings[directory] = v.list(path.Join(v.base, directory))
	}
	return v.listings[directory]
}

// lookup says what stands at name: a thing of the wanted type, or an obstacle, or nothing.
func (v *view) lookup(name string, want fs.FileMode) (exists bool, obstacle string) {
	directory, steps := ".", strings.Split(name, "/")
	for i, step := range steps {
		entry, wantHere := v.listing(directory).find(step), fs.ModeDir
		if i == len(steps)-1 {
			wantHere = want
		}
		if entry == nil {
			return false, ""
		}
		if directory = path.Join(directory, entry.Name()); entry.Name() != step || entry.Type() != wantHere {
			return false, directory
		}
	}
	return true, ""
}

const regularFile fs.FileMode = 0

func (v *view) reportObstacle(name string) {
	v.errorf(path.Join(v.base, name), "stands where clusterloom must write, but is not something that it wrote: move it away")
}

// readFile returns a file's content. One call reads it whole if it has the expected size, as nearly all do.
func readFile(root *os.Root, name string, expectedSize int) ([]byte, error) {
	// The flag changes nothing for a regular file, but saves Go four system calls that set and clear it.
	file, err := root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	start := make([]byte, expectedSize+1)
	size, err := file.Read(start)
	if err == nil && size == expectedSize {
		return start[:size], nil
	}
	content := bytes.NewBuffer(start[:size])
	_, err = content.ReadFrom(file)
	return content.Bytes(), err
}

// sameText reports whether a and b differ at most by the line ends that git may convert.
func sameText(a, b []byte) bool {
	unix := func(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }
	return bytes.Equal(a, b) || bytes.Equal(unix(a), unix(b))
}
