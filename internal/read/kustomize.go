package read

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/source"
)

func (f File) isKustomization() bool {
	name := filepath.Base(f.Name)
	return name == "kustomization.yaml" || name == "kustomization.yml"
}

// withoutKustomizeParts drops the files that look like manifests, but that a kustomization uses as something else.
func withoutKustomizeParts(files []File) []File {
	parts := map[string]bool{}
	for _, file := range files {
		if !file.isKustomization() {
			continue
		}
		// Objects reports what is wrong with it.
		kustomization, _, _ := Tree(file, &finding.Report{})
		for _, part := range partsOf(kustomization) {
			parts[filepath.Join(filepath.Dir(file.Name), part)] = true
		}
	}
	return slices.DeleteFunc(files, func(f File) bool { return !f.Named && parts[f.Name] })
}

func partsOf(kustomization *node.Node) (paths []string) {
	for field, entries := range kustomization.Fields() {
		for _, entry := range entries.Items() {
			switch field {
			case "patches", "patchesStrategicMerge", "patchesJson6902":
				paths = append(paths, entry.Text(), entry.Text("path"))
			case "configMapGenerator", "secretGenerator":
				for _, file := range entry.Get("files").Items() {
					// An entry is PATH or KEY=PATH.
					paths = append(paths, file.Text()[strings.IndexByte(file.Text(), '=')+1:])
				}
			}
		}
	}
	return paths
}

func warnOfPatches(kustomization *node.Node, report *finding.Report) {
	for key, entries := range kustomization.Entries() {
		if strings.HasPrefix(key.Value, "patches") && entries.Len() > 0 {
			warn(report, key.Pos(), "only kustomize applies these patches, and this run goes without them: "+
				"to include them, pipe kustomize build into clusterloom")
		}
	}
}

// warnOfFoldedText says what the function cannot: it never sees the text as it was.
func warnOfFoldedText(places []source.Pos, report *finding.Report) {
	for _, place := range places {
		warn(report, place, "kustomize adds blank lines to folded text (>) that has indented lines: write it as literal text (|)")
	}
}

func warn(report *finding.Report, place source.Pos, message string) {
	report.Add(finding.Finding{Severity: finding.Warning, Location: report.Files.Locate(place), Message: message})
}
