package cli_test

import (
	"context"
	"fmt"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/clusterloom/clusterloom/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"clusterloom": func() {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}})
}

// TestScripts runs testdata/*.txtar. There, "exec clusterloom ARG..." runs a
// command, and "status N ARG..." runs one that must exit with N.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: os.Getenv("UPDATE_GOLDEN") != "",
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"status": status},
	})
}

func status(script *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := script.Exec("clusterloom", args[1:]...); err != nil {
		got = err.Error()
	}
	if want := fmt.Sprint("exit status ", args[0]); got != want {
		script.Fatalf("got %s, want %s", got, want)
	}
}
