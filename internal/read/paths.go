package read

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/source"
)

// TreeMarker names the file that marks a directory as rendered output.
const TreeMarker = ".clusterloom-tree"

// TreeRecord names the file that lists what clusterloom wrote in a directory of a tree.
// It is hidden and has no extension, so that no engine takes it for a manifest.
const TreeRecord = ".clusterloom-files"

// EscapedBraces is how the charts of a tree write "{{", which Helm would take for an action.
const EscapedBraces = `{{"{{"}}`

// StdinName is what findings call standard input.
const StdinName = "<stdin>"

// Paths returns the files that paths name. A path is a file, "-" for stdin,
// or a directory, which yields the YAML and JSON files at any depth below it.
// Hidden entries are left out, and so are subdirectories that are Helm charts,
// rendered trees, or listed in skip, and files that a kustomization patches with
// or packs into a ConfigMap or Secret. A tree's own charts are read. The text is UTF-8. A file that is reached twice counts once.
func Paths(paths []string, stdin io.Reader, report *finding.Report, skip ...string) []File {
	w := walker{report: report, seen: map[string]bool{}, templates: map[string]bool{}}
	for _, path := range paths {
		if path != "-" {
			w.add(path, realPath(path), true, skip)
		}
	}
	if w.size > MaxBytes {
		return nil
	}
	// The order of paths must not change a finding.
	slices.SortFunc(w.found, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	files := parallel.Map(w.found, func(f File) File {
		file, err := os.Open(f.Name)
		if err != nil {
			failFile(report, f.Name, err)
			return f
		}
		defer func() { _ = file.Close() }()
		if f = load(f, file, MaxBytes, report); w.templates[filepath.Dir(f.Name)] {
			f.Text = strings.ReplaceAll(f.Text, EscapedBraces, "{{")
		}
		return f
	})
	if slices.Contains(paths, "-") {
		files = append(files, load(File{Name: StdinName, Named: true}, stdin, MaxBytes-w.size, report))
	}
	return withoutKustomizeParts(files)
}

func load(f File, from io.Reader, limit int64, report *finding.Report) File {
	buffer := buffers.Get().(*[64 << 10]byte)
	defer buffers.Put(buffer)
	decoded := transform.NewReader(from, unicode.BOMOverride(transform.Nop))
	var text pieces
	switch size, err := io.CopyBuffer(&text, io.LimitReader(decoded, limit+1), buffer[:]); {
	case err != nil:
		failFile(report, f.Name, err)
	case size > limit:
		failFile(report, f.Name, errors.New(tooLarge))
	default:
		f.Text = strings.Join(text, "")
	}
	return f
}

var buffers = sync.Pool{New: func() any { return new([64 << 10]byte) }}

// pieces collects a stream without ever copying it, so that refusing one takes no more memory than the limit.
type pieces []string

func (p *pieces) Write(data []byte) (int, error) {
	*p = append(*p, string(data))
	return len(data), nil
}

type walker struct {
	report *finding.Report
	// seen holds real paths, which ends symbolic link loops.
	seen map[string]bool
	// templates holds the template directories of rendered charts, which are manifests but for escaped braces.
	templates map[string]bool
	found     []File
	size      int64
}

func (w *walker) add(path, real string, named bool, skip []string) {
	if w.seen[real] || w.size > MaxBytes {
		return
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		if named || hasManifestExtension(path) {
			failFile(w.report, path, err)
		}
	case info.IsDir():
		w.addDirectory(path, real, named, skip)
	case named || info.Mode().IsRegular() && hasManifestExtension(path):
		w.seen[real] = true
		w.found = append(w.found, File{Name: path, Named: named})
		if w.size += info.Size(); w.size > MaxBytes {
			failFile(w.report, path, errors.New(tooLarge))
		}
	}
}

func (w *walker) addDirectory(path, real string, named bool, skip []string) {
	entries, err := os.ReadDir(path)
	if err != nil {
		failFile(w.report, path, err)
	}
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == "Chart.yaml" }) && isRecorded(real) {
		templates := filepath.Join(path, "templates")
		w.templates[templates] = true
		w.add(templates, filepath.Join(real, "templates"), false, skip)
		return
	}
	isForeign := func(entry fs.DirEntry) bool { return entry.Name() == TreeMarker || entry.Name() == "Chart.yaml" }
	isSkipped := func(skipped string) bool { return realPath(skipped) == real }
	if !named && (slices.ContainsFunc(entries, isForeign) || slices.ContainsFunc(skip, isSkipped)) {
		return
	}
	w.seen[real] = true
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		realChild := filepath.Join(real, entry.Name())
		if entry.Type()&fs.ModeSymlink != 0 {
			realChild = realPath(realChild)
		}
		w.add(filepath.Join(path, entry.Name()), realChild, false, skip)
	}
}

// isRecorded reports whether render -o wrote a chart, alone or as one of a bundle's several.
func isRecorded(chart string) bool {
	for _, dir := range []string{chart, filepath.Dir(chart)} {
		if record, err := os.ReadFile(filepath.Join(dir, TreeRecord)); err == nil {
			name, _ := filepath.Rel(dir, filepath.Join(chart, "Chart.yaml")) // It lies below dir.
			return slices.Contains(strings.Fields(string(record)), filepath.ToSlash(name))
		}
	}
	return false
}

func hasManifestExtension(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".yaml" || extension == ".yml" || extension == ".json"
}

// realPath resolves path as far as it can. One that does not exist is reported when it is opened.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func failFile(report *finding.Report, name string, err error) {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	report.Add(finding.Finding{Severity: finding.Error, Location: source.Location{File: name}, Message: err.Error()})
}
