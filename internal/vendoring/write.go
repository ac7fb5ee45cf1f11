package vendoring

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

type write struct {
	path    string
	content []byte
}

// staged is hidden, so that one left by a killed run is never read as input. The next run reuses it.
func (w write) staged() string {
	return filepath.Join(filepath.Dir(w.path), "."+filepath.Base(w.path)+".tmp")
}

// writeAll moves no file into place until all are safely on disk.
func writeAll(writes []write, out io.Writer) error {
	var leftovers []string
	defer func() {
		// Files go before their directory, which stays if anything is in it.
		for i := range leftovers {
			_ = os.Remove(leftovers[len(leftovers)-1-i])
		}
	}()
	for _, w := range writes {
		if dir := filepath.Dir(w.path); os.Mkdir(dir, 0o777) == nil {
			leftovers = append(leftovers, dir)
		}
		leftovers = append(leftovers, w.staged())
		if err := w.stage(); err != nil {
			return fmt.Errorf("writing %s: %w", w.path, err)
		}
	}
	for _, w := range writes {
		if err := os.Rename(w.staged(), w.path); err != nil {
			return err
		}
		_, _ = fmt.Fprintln(out, "wrote", w.path)
	}
	return nil
}

func (w write) stage() error {
	// Creating it anew never writes through a link.
	_ = os.Remove(w.staged())
	file, err := os.OpenFile(w.staged(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(w.content)
	return errors.Join(err, file.Sync(), file.Close())
}

func removeAll(paths []string, out io.Writer) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			return err
		}
		_, _ = fmt.Fprintln(out, "removed", path)
	}
	return nil
}
