package vendoring

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/clusterloom/clusterloom/internal/clusterctl"
)

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", MaxFileBytes>>20)

func newOrigin(options Options) (origin, error) {
	if options.From == "" || strings.Contains(options.From, "://") {
		return newWeb(options)
	}
	if _, err := os.Stat(options.From); err != nil {
		// The text is not repeated, since it may be a mistyped address with a password.
		return nil, fmt.Errorf("--from is neither a path nor an address that starts with https:// or http://: %w", errors.Unwrap(err))
	}
	return &local{options.From, sync.OnceValue(func() *configMaps { return readConfigMaps(options.From) })}, nil
}

// local is a clusterctl repository, or any file or directory that holds provider ConfigMaps.
type local struct {
	path       string
	configMaps func() *configMaps
}

func (l *local) fetch(_ context.Context, w *want) (release fetched, err error) {
	provider := clusterctl.ProviderOf(w.release)
	dir := filepath.Join(l.path, provider.Label(), string(w.release.Version))
	entries, err := os.ReadDir(dir)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return release, err
	case err != nil:
		return l.fetchWithoutDirectory(w, dir)
	}
	if release.components, err = readFile(filepath.Join(dir, componentsFileAmong(entries, provider.ComponentsFile()))); err != nil {
		return release, err
	}
	release.metadata, err = readFile(filepath.Join(dir, clusterctl.MetadataFile))
	return release, err
}

func (l *local) fetchWithoutDirectory(w *want, dir string) (fetched, error) {
	entries, err := os.ReadDir(filepath.Dir(dir))
	if err != nil {
		return l.configMaps().fetch(w, dir)
	}
	versions := make([]string, len(entries))
	for i, entry := range entries {
		versions[i] = entry.Name()
	}
	return fetched{}, fmt.Errorf("there is no directory %s, only [%s]", dir, strings.Join(versions, ", "))
}

// componentsFileAmong returns the usual name, unless exactly one file of another name must be meant.
func componentsFileAmong(entries []fs.DirEntry, usual string) string {
	var candidates []string
	for _, entry := range entries {
		if name := entry.Name(); strings.Contains(name, "components") && strings.HasSuffix(name, ".yaml") && name[0] != '.' {
			candidates = append(candidates, name)
		}
	}
	if len(candidates) == 1 {
		return candidates[0]
	}
	return usual
}

func readFile(path string) (file, error) {
	opened, err := os.Open(path)
	if err != nil {
		return file{}, err
	}
	defer opened.Close()
	text, err := readCapped(opened)
	if err != nil {
		return file{}, fmt.Errorf("%s: %w", path, err)
	}
	return file{path, text}, nil
}

func readCapped(from io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxFileBytes+1))
	if len(data) > MaxFileBytes {
		return "", errTooLarge
	}
	return string(data), err
}
