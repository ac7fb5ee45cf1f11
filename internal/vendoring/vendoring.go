// Package vendoring keeps, in a repository, the provider releases that its bundles name.
package vendoring

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators/providers"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

const (
	// MaxFileBytes is the size of the largest file that a release may have.
	MaxFileBytes = 32 << 20
	// sourcesDirectory, inside the repository, is where sources are written and pruned.
	sourcesDirectory = "providers"
	fetchesAtOnce    = 4
)

// Options say what one run does.
type Options struct {
	// Dir is the repository.
	Dir string
	// From is a directory, a file or an address to take every release from, in place of each provider's own.
	From string
	// Prune removes the sources that no bundle names.
	Prune bool
	// Timeout limits each attempt at a download, and Retries is how many more attempts may follow.
	Timeout time.Duration
	Retries int
	// Progress is told of each fetch, and Out of each file that changes.
	Progress, Out io.Writer
}

// Run brings the repository's sources up to date. It changes nothing if it adds an error to report.
func Run(ctx context.Context, options Options, report *finding.Report) error {
	repository := survey(ctx, options, report)
	if report.Failed() {
		return nil
	}
	missing := repository.missing()
	var writes []write
	if len(missing) > 0 {
		from, err := newOrigin(options)
		if err != nil {
			return err
		}
		writes = fetchAll(ctx, from, missing, options.Progress)
	}
	if err := ctx.Err(); err != nil || report.Failed() {
		return err
	}
	if err := writeAll(writes, options.Out); err != nil {
		return err
	}
	if options.Prune {
		if err := removeAll(repository.unused(), options.Out); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(options.Out, "%d fetched, %d already there\n", len(missing), len(repository.wanted)-len(missing))
	return err
}

// origin is somewhere that releases come from.
type origin interface {
	fetch(ctx context.Context, w *want) (fetched, error)
}

// fetched is a release's two files, not yet checked.
type fetched struct{ components, metadata file }

// file is some content, and what to call it in a message.
type file struct{ place, text string }

func fetchAll(ctx context.Context, from origin, missing []*want, progress io.Writer) []write {
	var (
		group    errgroup.Group
		mutex    sync.Mutex
		finished int
	)
	contents := make([][]byte, len(missing))
	group.SetLimit(fetchesAtOnce)
	_, _ = fmt.Fprintf(progress, "fetching %d of the providers' releases\n", len(missing))
	for i, w := range missing {
		group.Go(func() error {
			release, err := from.fetch(ctx, w)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err == nil {
				err = release.check(w)
			}
			outcome := "failed"
			if err != nil {
				w.bundle.Errorf(w.path, "cannot vendor %s: %v", clusterctl.Describe(w.release), err)
			} else {
				contents[i] = SourceFile(w.release, release.components.text, release.metadata.text)
				outcome = fmt.Sprintf("%d KiB from %s", (len(release.components.text)+1023)>>10, release.components.place)
			}
			mutex.Lock()
			defer mutex.Unlock()
			finished++
			_, _ = fmt.Fprintf(progress, "[%d/%d] %s: %s\n", finished, len(missing), clusterctl.Describe(w.release), outcome)
			return nil
		})
	}
	if group.Wait() != nil {
		return nil
	}
	var writes []write
	for i, w := range missing {
		for _, path := range w.files {
			writes = append(writes, write{path, contents[i]})
		}
	}
	return writes
}

// SourceFile returns the ProviderSource of a release whose files are known to be sound.
func SourceFile(release v1alpha1.ProviderRelease, components, metadata string) []byte {
	stored := func(content string) *node.Node {
		f := clusterctl.Store(content)
		return node.Map().Str("sha256", f.SHA256).Str("encoding", f.Encoding).Str("text", f.Text)
	}
	// It is not local-config, or kustomize build would print a bundle and drop its sources.
	source := krm.New(v1alpha1.APIVersion, providers.SourceKind, "", sourceName(release)).
		Set("spec", node.Map().Str("type", release.Type).Str("name", release.Name).Str("version", string(release.Version)).
			Set("metadata", stored(metadata)).Set("components", stored(components)))
	return append([]byte("# Written by \"clusterloom vendor\". Do not edit: rendering verifies each text's SHA-256.\n"), source.Node.Encode()...)
}

func sourceName(release v1alpha1.ProviderRelease) string {
	return strings.ToLower(clusterctl.ProviderOf(release).Label() + "-" + string(release.Version))
}

func sourcePath(dir string, release v1alpha1.ProviderRelease) string {
	return filepath.Join(dir, sourcesDirectory, sourceName(release)+".yaml")
}
