package harness

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Command says where and with what input a program runs. The zero value runs
// it in the test's directory with nothing on stdin.
type Command struct {
	Dir   string
	Stdin string
	// Env holds NAME=VALUE pairs to add to the test's own environment.
	Env []string
}

// Result is what a program left behind when it ended.
type Result struct {
	Stdout   string
	Stderr   string
	ExitCode int

	commandLine string
}

// Run runs a program to its end. It fails the test only if the program cannot
// be started; the exit code is the caller's to judge.
func (c Command) Run(t testing.TB, program string, args ...string) Result {
	t.Helper()
	result, err := c.run(program, args...)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (c Command) run(program string, args ...string) (Result, error) {
	var stdout, stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir = c.Dir
	cmd.Env = append(cmd.Environ(), c.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.Stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		return Result{}, err
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode(), cmd.String()}, nil
}

// succeed runs a program outside any test, and returns an error unless it exits 0.
func (c Command) succeed(program string, args ...string) error {
	result, err := c.run(program, args...)
	if err == nil && result.ExitCode != 0 {
		return errors.New(result.String())
	}
	return err
}

// String describes the run for a failure message.
func (r Result) String() string {
	return fmt.Sprintf("%s\nexit code %d\nstderr:\n%.8000s\nstdout:\n%.2000s", r.commandLine, r.ExitCode, r.Stderr, r.Stdout)
}

// MustExit ends the test unless the program exited with code.
func (r Result) MustExit(t testing.TB, code int) Result {
	t.Helper()
	if r.ExitCode != code {
		t.Fatalf("want exit code %d from %s", code, r)
	}
	return r
}

// Objects requires success and parses stdout as a YAML stream.
func (r Result) Objects(t testing.TB) Objects {
	t.Helper()
	return Parse(t, r.MustExit(t, 0).Stdout)
}

var buildBinary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "bin", "clusterloom")
	return path, Command{Dir: root}.succeed("go", "build", "-ldflags=-s -w", "-o", path, "./cmd/clusterloom")
})

// Binary returns the path of clusterloom, which is compiled on first use.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := buildBinary()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Clusterloom runs the binary. To choose its directory or input, pass [Binary]
// to [Command.Run].
func Clusterloom(t testing.TB, args ...string) Result {
	t.Helper()
	return Command{}.Run(t, Binary(t), args...)
}

// Render returns the objects that `clusterloom render ARGS` prints. It must succeed.
func Render(t testing.TB, args ...string) Objects {
	t.Helper()
	return Clusterloom(t, append([]string{"render"}, args...)...).Objects(t)
}

// RenderText is [Render] for intents given as text.
func RenderText(t testing.TB, intents string) Objects {
	t.Helper()
	return Command{Stdin: intents}.Run(t, Binary(t), "render", "-").Objects(t)
}

// Kustomize runs `kustomize build` on dir with functions enabled. An exec
// function finds clusterloom on PATH, and a container function finds [Image].
func Kustomize(t testing.TB, dir string) Result {
	t.Helper()
	return host(t, dir).Run(t, "kustomize", "build", "--enable-alpha-plugins", "--enable-exec", ".")
}

// Kpt runs kpt in dir, where functions are found as under [Kustomize]. It skips
// the test if kpt is not installed.
func Kpt(t testing.TB, dir string, args ...string) Result {
	t.Helper()
	if _, err := exec.LookPath("kpt"); err != nil {
		t.Skip("kpt is not on PATH") // run.sh looks for these words.
	}
	return host(t, dir).Run(t, "kpt", args...)
}

// Helm runs helm with none of the user's configuration.
func Helm(t testing.TB, args ...string) Result {
	t.Helper()
	home := t.TempDir()
	env := []string{"HELM_CACHE_HOME=" + home, "HELM_CONFIG_HOME=" + home, "HELM_DATA_HOME=" + home, "KUBECONFIG=" + os.DevNull}
	return Command{Env: env}.Run(t, "helm", args...)
}

// host returns the setting of a program that runs clusterloom as a function.
func host(t testing.TB, dir string) Command {
	t.Helper()
	Binary(t)
	return Command{Dir: dir, Env: hostEnv()}
}

func hostEnv() []string {
	return []string{
		"PATH=" + filepath.Join(scratch, "bin") + string(os.PathListSeparator) + os.Getenv("PATH"),
		"CONTAINERS_CONF=" + filepath.Join(scratch, "containers.conf"),
		"CONTAINERS_STORAGE_CONF=" + filepath.Join(scratch, "storage.conf"),
		"KRM_FN_RUNTIME=podman",
		"KPT_FN_RUNTIME=podman", // The name in older releases of kpt.
	}
}
