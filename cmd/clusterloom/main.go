// Command clusterloom is the KRM function and the command-line tool.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/clusterloom/clusterloom/internal/cli"
	"github.com/clusterloom/clusterloom/internal/memory"
)

// cleanUpTime is how long an interrupted command has to remove its temporary files.
const cleanUpTime = time.Second

func main() {
	memory.TuneCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(cleanUpTime)
		os.Exit(cli.ExitInterrupted)
	})
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
