package tree

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/read"
)

const recordName = read.TreeRecord

// temporaryPrefix starts the name of every file that is staged.
const temporaryPrefix = ".clusterloom-staged-"

// format is the version of the marker and the records. Later releases must go on reading it.
const format = "1"

// record lists what clusterloom wrote in one directory. It holds no checksums,
// so it changes, and can conflict in git, only when files come or go.
type record struct {
	files, clusters []string
}

func newRecord(files, clusters []string) record {
	slices.Sort(files)
	slices.Sort(clusters)
	return record{slices.Compact(files), slices.Compact(clusters)}
}

func (r record) union(other record) record {
	return newRecord(slices.Concat(r.files, other.files), slices.Concat(r.clusters, other.clusters))
}

func (r record) equal(other record) bool {
	return slices.Equal(r.files, other.files) && slices.Equal(r.clusters, other.clusters)
}

func (r record) empty() bool { return len(r.files)+len(r.clusters) == 0 }

func (r record) lists(file string) bool {
	_, found := slices.BinarySearch(r.files, file)
	return found
}

// encode names the record's directory too, so that a copy of that directory is the user's.
func (r record) encode(directory string) []byte {
	text := []byte("# clusterloom render -o may change or remove only the files listed here. Commit this file.\n" +
		"format " + format + "\ndirectory " + directory + "\n")
	for _, cluster := range r.clusters {
		text = fmt.Appendln(text, "cluster", cluster)
	}
	for _, file := range r.files {
		text = fmt.Appendln(text, "file", file)
	}
	return text
}

func decodeRecord(text []byte) (r record, directory string, err error) {
	entries, err := decodeEntries(text)
	if err != nil {
		return record{}, "", err
	}
	if len(entries["format"]) == 0 || len(entries["directory"]) == 0 {
		return record{}, "", errors.New("is damaged: restore it from git")
	}
	directory, clusters := entries["directory"][0], entries["cluster"]
	// A merge or an edit that loses the cluster's line must not lift the guard.
	if isClusterDirectory(directory) && slices.Contains(entries["file"], "cluster_"+path.Base(directory)+".yaml") {
		clusters = append(clusters, directory)
	}
	return newRecord(entries["file"], clusters), directory, nil
}

func encodeMarker(layout string) []byte {
	return []byte("# This directory is the output of clusterloom render -o, and is not read as input. Commit this file.\n" +
		"format " + format + "\nlayout " + layout + "\n")
}

func decodeMarker(text []byte) (layout string, err error) {
	entries, err := decodeEntries(text)
	if len(entries["layout"]) > 0 {
		layout = entries["layout"][0]
	}
	return layout, err
}

// decodeEntries reads lines of "KEY VALUE". Callers pass over keys that they
// do not know, so a record with git's conflict markers lists both sides' files.
func decodeEntries(text []byte) (map[string][]string, error) {
	entries := map[string][]string{}
	for line := range strings.Lines(string(text)) {
		if key, value, found := strings.Cut(strings.TrimSpace(line), " "); found {
			entries[key] = append(entries[key], value)
		}
	}
	for _, version := range entries["format"] {
		if version != format {
			return nil, fmt.Errorf("has format %s, and this clusterloom knows only format %s: use a later release", version, format)
		}
	}
	return entries, nil
}
