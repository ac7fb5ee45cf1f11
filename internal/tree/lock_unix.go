//go:build unix

package tree

import (
	"context"
	"errors"
	"os"
	"syscall"
	"time"
)

// lock waits until no other run is writing the tree. The lock ends with the
// process, so a killed run leaves none. A file system without locks gets none.
func lock(ctx context.Context, root *os.Root) (unlock func(), err error) {
	directory, err := root.Open(".")
	if err != nil {
		return nil, err
	}
	for errors.Is(syscall.Flock(int(directory.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		select {
		case <-ctx.Done():
			directory.Close()
			return nil, ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
	return func() { directory.Close() }, nil
}
