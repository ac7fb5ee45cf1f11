// Command archive packs the binaries that `make dist` compiled into release
// archives and writes their checksums. The archives hold no time, owner or file
// mode of the machine that built them, so equal inputs give equal bytes.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// modified is the time of every entry: the earliest that zip can hold.
var modified = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

func main() {
	log.SetFlags(0)
	version := flag.String("version", "devel", "version in the archives' names")
	out := flag.String("out", "dist", "directory to write to")
	flag.Parse()
	if err := release(os.DirFS("."), *out, *version, flag.Args()); err != nil {
		log.Fatalf("archive: %v", err)
	}
}

// release writes an archive for each target, given as OS/ARCH, and checksums.txt.
func release(project fs.FS, out, version string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		program, extension, write := "clusterloom", ".tar.gz", writeTarGz
		if path.Dir(target) == "windows" {
			program, extension, write = "clusterloom.exe", ".zip", writeZip
		}
		entries, err := load(project, path.Join("bin", target, program))
		if err != nil {
			return err
		}
		var archive bytes.Buffer
		if err := write(&archive, entries); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		name := "clusterloom_" + version + "_" + strings.ReplaceAll(target, "/", "_") + extension
		if err := os.WriteFile(filepath.Join(out, name), archive.Bytes(), 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), sums.Bytes(), 0o644)
}

// load reads the files of one archive.
func load(project fs.FS, program string) ([]entry, error) {
	var entries []entry
	for _, file := range []string{"LICENSE", "README.md", program} {
		data, err := fs.ReadFile(project, file)
		if err != nil {
			return nil, err
		}
		mode := fs.FileMode(0o644)
		if file == program {
			mode = 0o755
		}
		entries = append(entries, entry{path.Base(file), mode, data})
	}
	return entries, nil
}

func writeTarGz(w io.Writer, entries []entry) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, e := range entries {
		header := &tar.Header{Name: e.name, Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: modified}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(e.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, entries []entry) error {
	archive := zip.NewWriter(w)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(e.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
