package tree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"sync"

	"github.com/clusterloom/clusterloom/internal/parallel"
)

// step is one atomic change to a file of a directory.
type step struct {
	name string
	// content is staged and then renamed into place, unless remove is set.
	content []byte
	remove  bool
}

// steps orders c's changes so that every state between two of them can be finished by a later run.
func (c *change) steps() []step {
	var steps []step
	during := c.before.union(c.after)
	if !c.recordIs(during) && !during.empty() {
		steps = append(steps, step{name: recordName, content: during.encode(c.directory)})
	}
	for _, file := range c.write {
		steps = append(steps, step{name: file.Path, content: file.Content})
	}
	for _, name := range c.remove {
		steps = append(steps, step{name: name, remove: true})
	}
	switch {
	case c.after.empty() && c.recordText != nil:
		steps = append(steps, step{name: recordName, remove: true})
	case !c.after.equal(during):
		steps = append(steps, step{name: recordName, content: c.after.encode(c.directory)})
	}
	return steps
}

func stagedName(step int) string { return temporaryPrefix + strconv.Itoa(step) }

// writer carries out changes, and can undo them until the first is committed.
type writer struct {
	*tree
	mutex sync.Mutex
	// created lists the directories and staged files that a failure must remove, parents first.
	created []string
}

func (t *tree) apply(ctx context.Context, top *change, changes []*change) error {
	changes = slices.DeleteFunc(changes, func(c *change) bool { return !c.isNeeded() })
	w := &writer{tree: t}
	// Input is read around a directory that has the marker, so it comes before any manifest.
	err := w.stage(top)
	if err == nil {
		err = w.each(ctx, changes, w.stage)
	}
	if err != nil {
		for _, name := range slices.Backward(w.created) {
			_ = t.root.Remove(name) // The next run removes what this one cannot.
		}
		return fmt.Errorf("%w; nothing was changed", err)
	}
	// From here on an interrupt waits: finishing is quick, and leaves the tree whole.
	if err = w.commit(top); err == nil {
		err = w.each(context.WithoutCancel(ctx), changes, w.commit)
	}
	if err != nil {
		return fmt.Errorf("%w; the tree is partly updated: run the command again once that is fixed", err)
	}
	return nil
}

// each works on the changes in parallel, until one fails or ctx ends.
func (w *writer) each(ctx context.Context, changes []*change, work func(*change) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	parallel.Each(changes, func(c *change) {
		if ctx.Err() == nil {
			if err := work(c); err != nil {
				stop(err)
			}
		}
	})
	return context.Cause(ctx)
}

// stage does all that needs room or permission, and changes nothing that an engine reads.
func (w *writer) stage(c *change) error {
	if err := w.makeParents(path.Join(c.directory, recordName)); err != nil {
		return err
	}
	root, err := w.root.OpenRoot(c.directory)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range c.leftovers {
		if err := w.do(c.directory, name, func() error { return root.Remove(name) }); err != nil {
			return err
		}
	}
	for i, s := range c.steps() {
		if path.Dir(s.name) != "." && !s.remove {
			if err := w.makeParents(path.Join(c.directory, s.name)); err != nil {
				return err
			}
		}
		// A removal stages an empty file, which proves that the directory can be changed.
		w.remember(path.Join(c.directory, stagedName(i)))
		if err := w.do(c.directory, s.name, func() error { return writeNew(root, stagedName(i), s.content) }); err != nil {
			return err
		}
	}
	return nil
}

func writeNew(root *os.Root, name string, content []byte) error {
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return cmp.Or(err, file.Close())
}

func (w *writer) makeParents(file string) error {
	for _, name := range parents(file) {
		err := w.do(".", name, func() error {
			// Under the mutex, no other worker lists a child before its parent.
			w.mutex.Lock()
			defer w.mutex.Unlock()
			err := w.root.Mkdir(name, 0o777)
			if err == nil {
				w.created = append(w.created, name)
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}

func (w *writer) remember(name string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.created = append(w.created, name)
}

func (w *writer) commit(c *change) error {
	root, err := w.root.OpenRoot(c.directory)
	if err != nil {
		return err
	}
	defer root.Close()
	var emptied []string
	for i, s := range c.steps() {
		err := w.do(c.directory, s.name, func() error {
			if s.remove {
				emptied = append(emptied, parents(path.Join(c.directory, s.name))...)
				return cmp.Or(root.Remove(stagedName(i)), root.Remove(s.name))
			}
			return root.Rename(stagedName(i), s.name)
		})
		if err != nil {
			return err
		}
	}
	if len(c.leftovers) > 0 {
		emptied = append(emptied, parents(path.Join(c.directory, recordName))...)
	}
	w.prune(emptied)
	return nil
}

// prune removes those of the directories that are empty.
func (w *writer) prune(directories []string) {
	slices.Sort(directories)
	for _, name := range slices.Backward(slices.Compact(directories)) {
		_ = w.root.Remove(name)
	}
}

// do makes one change to the file system, and names the file if that fails.
func (w *writer) do(directory, name string, change func() error) error {
	var err error
	if w.intercept != nil {
		err = w.intercept(change)
	} else {
		err = change()
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", w.display(path.Join(directory, name)), cause(err))
	}
	return nil
}
