package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

const imageName = "localhost/clusterloom:e2e"

// containersConf asks for nothing that a CI sandbox may lack: systemd, a
// journal, a cgroup v2 runtime or high resource limits. It never pulls.
const containersConf = `[containers]
default_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "none"
pull_policy = "never"
`

// storageConf keeps the tests' images apart from the user's.
const storageConf = `[storage]
driver = "vfs"
graphroot = %[1]q
rootless_storage_path = %[1]q
runroot = %[2]q
`

// dockerShim is for kustomize, which knows only docker.
const dockerShim = "#!/bin/sh\nexec podman \"$@\"\n"

var buildImage = sync.OnceValue(func() error {
	config := Files{
		"containers.conf": containersConf,
		"storage.conf":    fmt.Sprintf(storageConf, imageStore(), filepath.Join(scratch, "run")),
	}
	if err := config.write(scratch, 0o644); err != nil {
		return err
	}
	if err := (Files{"bin/docker": dockerShim}).write(scratch, 0o755); err != nil {
		return err
	}
	return Command{Dir: root, Env: hostEnv()}.succeed("make", "image", "ENGINE=podman", "IMAGE="+imageName)
})

// Image returns the name of the container image, which `make image` builds on
// first use. [Podman], [Kustomize] and [Kpt] can run it.
func Image(t testing.TB) string {
	t.Helper()
	if err := buildImage(); err != nil {
		t.Fatal(err)
	}
	return imageName
}

// Podman runs podman on the store that holds [Image].
func Podman(t testing.TB, args ...string) Result {
	t.Helper()
	Image(t)
	return Command{Env: hostEnv()}.Run(t, "podman", args...)
}

func imageStore() string { return filepath.Join(scratch, "images") }

// removeImages empties the store, whose files only podman can delete when it
// runs rootless.
func removeImages() {
	if _, err := os.Stat(imageStore()); err != nil {
		return
	}
	if err := (Command{Env: hostEnv()}).succeed("podman", "rmi", "--all", "--force"); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}
