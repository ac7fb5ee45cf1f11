// Package revision copies paths as they were at a git revision to a directory, leaving the work tree and index alone.
package revision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/read"
)

// The modes of git's tree entries that are not plain files.
const (
	symlinkMode   = "120000"
	submoduleMode = "160000"
)

// Export is a copy of part of a repository.
type Export struct {
	// Root stands for the top of the repository.
	Root string
	// Paths holds the copy of each path that was asked for, or "" if the revision lacks it.
	Paths []string
}

// Copy writes paths, as of rev, below the empty directory scratch.
func Copy(ctx context.Context, rev string, paths []string, scratch string) (*Export, error) {
	top, relative, err := locate(paths)
	if err != nil {
		return nil, err
	}
	export := &Export{Root: filepath.Join(scratch, "tree")}
	r := repository{ctx, top, filepath.Join(scratch, "index"), export.Root}
	commit, err := r.git("", "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{tree}")
	if exit, failed := errors.AsType[*exec.ExitError](err); failed && exit.ExitCode() == 1 {
		return nil, fmt.Errorf("git has no revision %q; in a shallow clone, fetch it first", rev)
	} else if err != nil {
		return nil, err
	}
	if err := r.export(strings.TrimSpace(commit), relative); err != nil {
		return nil, err
	}
	for _, name := range relative {
		copied := filepath.Join(export.Root, filepath.FromSlash(name))
		if _, err := os.Lstat(copied); err != nil {
			copied = ""
		}
		export.Paths = append(export.Paths, copied)
	}
	return export, nil
}

// locate returns the top of the one repository that holds paths, and their names in it.
func locate(paths []string) (top string, relative []string, err error) {
	cwd, err := os.Getwd()
	if err == nil {
		cwd, err = filepath.EvalSymlinks(cwd)
	}
	if err != nil {
		return "", nil, err
	}
	for _, name := range paths {
		absolute := filepath.Clean(name)
		if !filepath.IsAbs(name) {
			absolute = filepath.Join(cwd, name)
		}
		if resolved, err := filepath.EvalSymlinks(absolute); err == nil && topOf(absolute) == "" {
			absolute = resolved
		}
		switch found := topOf(absolute); {
		case found == "":
			return "", nil, fmt.Errorf("%s is not in a git repository", name)
		case top != "" && found != top:
			return "", nil, fmt.Errorf("%s and %s are in different git repositories", paths[0], name)
		default:
			top = found
		}
		inside, err := filepath.Rel(top, absolute)
		if err != nil {
			return "", nil, err
		}
		relative = append(relative, filepath.ToSlash(inside))
	}
	return top, relative, nil
}

func topOf(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// repository is a work tree, with an index file and a destination of our own.
type repository struct {
	ctx                     context.Context
	top, index, destination string
}

func (r repository) git(stdin string, args ...string) (string, error) {
	settings := []string{"-C", r.top, "-c", "core.splitIndex=false", "-c", "core.fsmonitor=false", "-c", "core.sparseCheckout=false"}
	cmd := exec.CommandContext(r.ctx, "git", append(settings, args...)...)
	// A git hook sets variables that would lead to another repository than the path's.
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "GIT_DIR=") || strings.HasPrefix(variable, "GIT_WORK_TREE=")
	}), "GIT_INDEX_FILE="+r.index)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %w", args[0], errors.Join(err, errors.New(strings.TrimSpace(stderr.String()))))
	}
	return string(out), nil
}

type entry struct{ mode, object, name string }

// export copies what lies under wanted, and whatever the symbolic links among it lead to.
func (r repository) export(tree string, wanted []string) error {
	if err := os.MkdirAll(r.destination, 0o700); err != nil {
		return err
	}
	if _, err := r.git("", "read-tree", tree); err != nil {
		return err
	}
	listing, err := r.git("", "ls-files", "--stage", "-z")
	if err != nil {
		return err
	}
	var left []entry
	rendered := map[string]bool{}
	for line := range strings.SplitSeq(listing, "\x00") {
		if attributes, name, found := strings.Cut(line, "\t"); found {
			fields := strings.Fields(attributes)
			left = append(left, entry{fields[0], fields[1], name})
			if path.Base(name) == read.TreeMarker {
				rendered[path.Dir(name)] = true
			}
		}
	}
	for len(wanted) > 0 {
		var batch []entry
		selected := selectionOf(wanted)
		left = slices.DeleteFunc(left, func(e entry) bool {
			needed := selected.has(e.name, rendered)
			if needed {
				batch = append(batch, e)
			}
			return needed
		})
		if wanted, err = r.checkOut(batch); err != nil {
			return err
		}
	}
	return nil
}

// selection is what reading some paths would read.
type selection struct {
	// roots are the paths, and parents what they lie below, which may be a symbolic link or a submodule.
	roots, parents map[string]bool
}

func selectionOf(paths []string) selection {
	s := selection{map[string]bool{}, map[string]bool{}}
	for _, root := range paths {
		s.roots[root] = true
		for dir := path.Dir(root); dir != "."; dir = path.Dir(dir) {
			s.parents[dir] = true
		}
	}
	return s
}

// has leaves out the many files of a rendered tree below a root.
func (s selection) has(name string, rendered map[string]bool) bool {
	if s.parents[name] {
		return true
	}
	for ; !s.roots[name]; name = path.Dir(name) {
		if name == "." || rendered[name] {
			return false
		}
	}
	return true
}

// checkOut copies entries, and returns the names that their symbolic links lead to.
func (r repository) checkOut(entries []entry) (targets []string, err error) {
	var names strings.Builder
	for _, e := range entries {
		names.WriteString(e.name + "\x00")
	}
	if _, err := r.git(names.String(), "checkout-index", "-z", "--stdin", "--prefix="+filepath.ToSlash(r.destination)+"/"); err != nil {
		return nil, err
	}
	for _, e := range entries {
		copied, original := filepath.Join(r.destination, e.name), filepath.Join(r.top, e.name)
		switch e.mode {
		case submoduleMode:
			// One that is not checked out is empty on the new side too.
			if topOf(original) == original {
				err = repository{r.ctx, original, r.index + "-" + e.object, copied}.export(e.object, []string{"."})
			}
		case symlinkMode:
			link, notLink := os.Readlink(copied) // Without core.symlinks it is a plain file, as in the work tree.
			target := path.Join(path.Dir(e.name), filepath.ToSlash(link))
			switch {
			case notLink != nil, filepath.IsAbs(link):
			case filepath.IsLocal(target):
				targets = append(targets, target)
			default:
				err = errors.Join(os.Remove(copied), os.Symlink(filepath.Join(r.top, target), copied))
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", e.name, err)
		}
	}
	return targets, nil
}
