package resourcelist

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/node"
)

// locateFiles gives each item its file in the outermost package.
func (l *list) locateFiles() {
	root := ""
	for _, i := range l.items {
		if directory := i.packageDirectory; directory != "" {
			root = cmp.Or(root, directory)
			for !strings.HasPrefix(directory+"/", root+"/") && root != path.Dir(root) {
				root = path.Dir(root)
			}
		}
	}
	for _, i := range l.entries() {
		if i.file != "" {
			nested := strings.TrimLeft(strings.TrimPrefix(i.packageDirectory, root), "/")
			i.file = path.Join(nested, i.file)
		}
	}
}

// isPartOfAPackage reports whether kpt fn render has held items back: a whole package includes its Kptfile.
func (l *list) isPartOfAPackage() bool {
	return slices.ContainsFunc(l.items, func(i *item) bool { return i.packageDirectory != "" }) &&
		!slices.ContainsFunc(l.items, func(i *item) bool { return i.file == "Kptfile" })
}

// setAsideNestedPackages marks the items of each nested package that runs clusterloom itself.
func (l *list) setAsideNestedPackages() {
	runsItself := map[string]bool{}
	for _, i := range l.items {
		if directory := path.Dir(i.file); i.Is("kpt.dev", "Kptfile") && directory != "." {
			runsItself[directory] = runsClusterloom(i.Node)
		}
	}
	if len(runsItself) == 0 {
		return
	}
	enclosing := func(i *item) (packages []string) {
		for directory := path.Dir(i.file); directory != "." && directory != "/"; directory = path.Dir(directory) {
			if _, isPackage := runsItself[directory]; isPackage {
				packages = append(packages, directory)
			}
		}
		return packages
	}
	// Output of its own shows it too, whatever the binary or the image is called.
	for _, i := range l.items {
		for _, directory := range enclosing(i) {
			runsItself[directory] = runsItself[directory] || i.isOutputOf(directory)
		}
	}
	for _, i := range l.items {
		i.foreign = slices.ContainsFunc(enclosing(i), func(directory string) bool { return runsItself[directory] })
	}
}

func runsClusterloom(kptfile *node.Node) bool {
	for _, function := range kptfile.Get("pipeline", "mutators").Items() {
		for _, field := range []string{"image", "exec"} {
			if strings.Contains(path.Base(function.Text(field)), "clusterloom") {
				return true
			}
		}
	}
	return false
}
