package cli

import (
	"io"
	"strings"
	"testing"
)

func TestEveryCommandHasAnExampleWhoseFlagsExist(t *testing.T) {
	root := newRootCommand(io.Discard)
	for _, cmd := range append(root.Commands(), root) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for line := range strings.Lines(cmd.Example) {
			_, call, _ := strings.Cut(line, "clusterloom ")
			if end := strings.IndexAny(call, "|>)"); end >= 0 {
				call = call[:end]
			}
			called, args, err := newRootCommand(io.Discard).Find(strings.Fields(call))
			if err == nil {
				err = called.ParseFlags(args)
			}
			if err != nil {
				t.Errorf("%s: %v", strings.TrimSpace(line), err)
			}
		}
	}
}
