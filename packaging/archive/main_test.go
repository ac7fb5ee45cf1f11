package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"
)

const (
	linuxArchive   = "clusterloom_v1.2.3_linux_arm64.tar.gz"
	windowsArchive = "clusterloom_v1.2.3_windows_amd64.zip"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// pack releases a project whose files have the given mode and time, and
// returns a function that reads the result.
func pack(t *testing.T, mode fs.FileMode, modTime time.Time) func(name string) []byte {
	t.Helper()
	project := fstest.MapFS{}
	for _, name := range []string{"LICENSE", "README.md", "bin/linux/arm64/clusterloom", "bin/windows/amd64/clusterloom.exe"} {
		project[name] = &fstest.MapFile{Data: []byte(name), Mode: mode, ModTime: modTime}
	}
	out := t.TempDir()
	if err := release(project, out, "v1.2.3", []string{"linux/arm64", "windows/amd64"}); err != nil {
		t.Fatal(err)
	}
	return func(name string) []byte { return must(os.ReadFile(filepath.Join(out, name))) }
}

func TestArchivesHoldTheProgramAndItsPapers(t *testing.T) {
	read := pack(t, 0o600, time.Now())

	var got []string
	tarball := tar.NewReader(must(gzip.NewReader(bytes.NewReader(read(linuxArchive)))))
	for header, err := tarball.Next(); !errors.Is(err, io.EOF); header, err = tarball.Next() {
		got = append(got, fmt.Sprintf("%s %o %s", must(header, err).Name, header.Mode, must(io.ReadAll(tarball))))
	}
	zipped := read(windowsArchive)
	for _, file := range must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File {
		got = append(got, fmt.Sprintf("%s %o %s", file.Name, file.Mode(), must(io.ReadAll(must(file.Open())))))
	}

	want := []string{
		"LICENSE 644 LICENSE", "README.md 644 README.md", "clusterloom 755 bin/linux/arm64/clusterloom",
		"LICENSE 644 LICENSE", "README.md 644 README.md", "clusterloom.exe 755 bin/windows/amd64/clusterloom.exe",
	}
	if !slices.Equal(got, want) {
		t.Errorf("entries:\n got %q\nwant %q", got, want)
	}
}

func TestChecksumsDoNotDependOnFileTimesOrModes(t *testing.T) {
	first, second := pack(t, 0o600, time.Now()), pack(t, 0o777, time.Unix(1e9, 0))

	want := fmt.Sprintf("%x  %s\n%x  %s\n",
		sha256.Sum256(first(linuxArchive)), linuxArchive, sha256.Sum256(first(windowsArchive)), windowsArchive)
	if got := string(second("checksums.txt")); got != want {
		t.Errorf("checksums.txt:\n%swant:\n%s", got, want)
	}
}

func TestMissingBinaryIsAnError(t *testing.T) {
	project := fstest.MapFS{"LICENSE": {}, "README.md": {}}
	if err := release(project, t.TempDir(), "v1.2.3", []string{"linux/amd64"}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want a missing file", err)
	}
}
