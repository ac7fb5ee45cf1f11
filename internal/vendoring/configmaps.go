package vendoring

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/read"
)

// configMaps is the provider ConfigMaps in a chart, a rendered tree or the output of kubectl get.
type configMaps struct {
	path string
	all  []configMap
	// problems are not errors in themselves: a chart may have other templates, which are not YAML.
	problems []finding.Finding
}

type configMap struct {
	*krm.Object
	file string
}

func readConfigMaps(path string) *configMaps {
	report := &finding.Report{}
	c := &configMaps{path: path}
	for _, o := range read.Objects(read.Paths(append([]string{path}, chartsAndTrees(path)...), strings.NewReader(""), report), report) {
		if o.Is("", "ConfigMap") && (o.Node.Get("data", "components") != nil || o.Node.Get("binaryData", "components") != nil) {
			c.all = append(c.all, configMap{o, report.Files.Locate(o.Node.Pos()).File})
		}
	}
	c.problems = report.Findings()
	return c
}

// chartsAndTrees returns the directories under path that are read only when they are named.
func chartsAndTrees(path string) []string {
	var dirs []string
	// Reading the files reports what is wrong with a directory.
	_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, _ error) error {
		switch {
		case name == ".":
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.Name() == "Chart.yaml" || entry.Name() == read.TreeMarker:
			dirs = append(dirs, filepath.Dir(filepath.Join(path, name)))
		}
		return nil
	})
	return dirs
}

// fetch finds w among the ConfigMaps, since the clusterctl directory dir does not exist.
func (c *configMaps) fetch(w *want, dir string) (fetched, error) {
	var matches []fetched
	var others []string
	for _, m := range c.all {
		if m.version() != string(w.release.Version) || !m.belongsTo(w) {
			others = append(others, strings.TrimSpace(m.Label(clusterctl.ComponentsLabel)+" "+m.version()))
			continue
		}
		release, err := m.release()
		if err != nil {
			return release, err
		}
		if len(matches) > 0 && release.components.text != matches[0].components.text {
			return release, fmt.Errorf("%s differs from %s: give --from only one of the two", release.components.place, matches[0].components.place)
		}
		matches = append(matches, release)
	}
	if len(matches) > 0 {
		return matches[0], nil
	}
	message := fmt.Sprintf("there is no directory %s, and no provider ConfigMap in %s", dir, c.path)
	if len(others) > 0 {
		message = fmt.Sprintf("%s has no ConfigMap of that version with the label %s: %s, only [%s]: set the provider's label and version to one of those",
			c.path, clusterctl.ComponentsLabel, cmp.Or(w.label, clusterctl.ProviderOf(w.release).Label()), strings.Join(others, ", "))
	}
	if len(c.problems) > 0 {
		message += fmt.Sprintf(" (%s could not be read: %s)", c.problems[0].Location, c.problems[0].Message)
	}
	return fetched{}, errors.New(message)
}

func (m configMap) version() string { return cmp.Or(m.Label(clusterctl.VersionLabel), m.Name) }

// belongsTo goes by the ConfigMap's labels, ours or the operator's, and then by those of the release inside it.
func (m configMap) belongsTo(w *want) bool {
	provider := clusterctl.ProviderOf(w.release)
	if m.Label(clusterctl.ComponentsLabel) == provider.Label() {
		return true
	}
	if m.Label("provider.cluster.x-k8s.io/name") == provider.Name &&
		strings.EqualFold(strings.ReplaceAll(m.Label("provider.cluster.x-k8s.io/type"), "-", ""), provider.Type) {
		return true
	}
	components, _ := m.components() // A damaged one is reported if it is the one wanted.
	inside := clusterctl.Namespace(components).Text("metadata", "labels", "cluster.x-k8s.io/provider")
	// Two providers may share a label in different namespaces, so one that says it is the other is passed over.
	return provider.CallsItself(inside) || w.label != "" && m.Label(clusterctl.ComponentsLabel) == w.label && !provider.IsOtherType(inside)
}

func (m configMap) release() (fetched, error) {
	place := fmt.Sprintf(" of %s in %s", m.Ref, m.file)
	components, err := m.components()
	if err != nil {
		return fetched{}, fmt.Errorf("cannot decompress the components%s: %w", place, err)
	}
	isTemplate := filepath.Base(filepath.Dir(m.file)) == "templates"
	if isTemplate && strings.Contains(m.Node.Text("data", "components")+m.Node.Text("data", "metadata"), "{{") {
		return fetched{}, fmt.Errorf("%s uses Helm's templating: give --from the output of helm template", m.file)
	}
	return fetched{file{"the key components" + place, components}, file{"the key metadata" + place, m.Node.Text("data", "metadata")}}, nil
}

func (m configMap) components() (string, error) {
	encoded := m.Node.Text("binaryData", "components")
	if encoded == "" {
		return m.Node.Text("data", "components"), nil
	}
	decompressed, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		return "", err
	}
	return readCapped(decompressed)
}
