package tree

import (
	"context"
	"errors"
	"os"
	"path"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/clusterloom/clusterloom/internal/pipeline/pipelinetest"
	"github.com/clusterloom/clusterloom/internal/read"
)

// The change under test swaps a pool, adds a cluster, drops one, and leaves one alone.
var (
	oldIntents = []string{cluster("a/edited", "old"), cluster("a/same"), cluster("b/dropped")}
	newIntents = []string{cluster("a/edited", "new"), cluster("a/same"), cluster("c/added")}
	usersFiles = files{"README.md": "ours", "b/dropped/notes.txt": "ours too"}
)

func oldTree(t *testing.T) Options {
	options := newTree(t, Plain)
	usersFiles.writeTo(t, options.Directory)
	mustWrite(t, options, oldIntents...)
	options.AllowDelete = []string{"b/dropped"}
	return options
}

// oneAtATime returns an interceptor that calls before ahead of each change, with no other change under way.
func oneAtATime(before func() error) func(func() error) error {
	var mutex sync.Mutex
	return func(change func() error) error {
		mutex.Lock()
		defer mutex.Unlock()
		if err := before(); err != nil {
			return err
		}
		return change()
	}
}

// killedStates returns what a kill before each change to the file system would leave, and the finished tree.
func killedStates(t *testing.T, options Options, intents ...string) (states []files, finished files) {
	options.intercept = oneAtATime(func() error {
		states = append(states, snapshot(t, options.Directory).withoutDirectories())
		return nil
	})
	mustWrite(t, options, intents...)
	if len(states) < 10 {
		t.Fatalf("only %d changes were seen", len(states))
	}
	return states, snapshot(t, options.Directory).withoutDirectories()
}

func TestAKillAtAnyPointLosesNothingAndIsRepaired(t *testing.T) {
	options := oldTree(t)
	before := snapshot(t, options.Directory).withoutDirectories()
	states, after := killedStates(t, options, newIntents...)
	for _, state := range states {
		for name, content := range state {
			if !strings.HasPrefix(path.Base(name), ".") && (content == "" || content != before[name] && content != after[name]) {
				t.Errorf("%s is half written", name)
			}
		}
		for name := range before {
			if _, isKept := after[name]; isKept && state[name] == "" {
				t.Errorf("%s is missing for a while", name)
			}
		}

		// The next run may finish the change, or take it back.
		for _, next := range []struct {
			intents []string
			drop    string
			want    files
		}{{newIntents, "b/dropped", after}, {oldIntents, "c/added", before}} {
			again := newTree(t, "")
			again.AllowDelete = []string{next.drop}
			state.writeTo(t, again.Directory)
			mustWrite(t, again, next.intents...)
			mustMatch(t, snapshot(t, again.Directory).withoutDirectories(), next.want)
		}
	}
}

func TestAKilledFirstRunIsNeverReadAsInput(t *testing.T) {
	states, _ := killedStates(t, newTree(t, Fleet), cluster("a/one"))
	for _, state := range states {
		for name := range state {
			if path.Ext(name) == ".yaml" && state[read.TreeMarker] == "" {
				t.Errorf("%s is there before the marker", name)
			}
		}
	}
}

// failAt writes the new intents, and calls fail ahead of the nth change to the file system.
func failAt(ctx context.Context, t *testing.T, options Options, n int, fail func() error) error {
	options.intercept = oneAtATime(func() error {
		if n--; n == 0 {
			return fail()
		}
		return nil
	})
	out := pipelinetest.Render(t, newIntents...)
	_, err := Write(ctx, out.Result, out.Report, options)
	return err
}

func TestAFullDiskChangesNothing(t *testing.T) {
	options := oldTree(t)
	before := snapshot(t, options.Directory)
	for n := 1; ; n++ {
		err := failAt(t.Context(), t, options, n, func() error { return &os.PathError{Op: "write", Err: syscall.ENOSPC} })
		if !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("change %d: got %v", n, err)
		}
		if !strings.Contains(err.Error(), "nothing was changed") {
			// Only renames and removals are left, which need no room.
			if n < 10 || !strings.Contains(err.Error(), "run the command again") {
				t.Fatalf("change %d: %v", n, err)
			}
			break
		}
		mustMatch(t, snapshot(t, options.Directory), before)
	}
}

func TestAnInterruptLeavesTheOldTreeOrTheNew(t *testing.T) {
	finished := oldTree(t)
	mustWrite(t, finished, newIntents...)
	options := oldTree(t)
	before := snapshot(t, options.Directory)
	for n := 1; ; n++ {
		ctx, cancel := context.WithCancel(t.Context())
		err := failAt(ctx, t, options, n, func() error { cancel(); return nil })
		cancel()
		if err == nil {
			if n < 10 {
				t.Fatalf("an interrupt at change %d was ignored", n)
			}
			mustMatch(t, snapshot(t, options.Directory), snapshot(t, finished.Directory))
			break
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		mustMatch(t, snapshot(t, options.Directory), before)
	}
}
