package tree

import (
	"os"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/read"
)

// objectsIn returns what can be read of a manifest in the tree.
func objectsIn(content []byte) []*krm.Object {
	return read.Objects([]read.File{{Text: string(content)}}, &finding.Report{})
}

// isOutputFor reports whether content is one object, marked as coming from the intent whose directory this is.
func isOutputFor(directory string, content []byte) bool {
	objects := objectsIn(content)
	if len(objects) != 1 {
		return false
	}
	kind, intent, _ := strings.Cut(objects[0].Annotation(krm.GeneratedBy), "/")
	return directory == generators.DirectoryOf(kind, intent, isClusterDirectory(directory))
}

// findUnrecorded sorts out the manifests that are neither on record nor in the render.
//
// One with the directory's own mark is output whose record was deleted or
// badly merged, or else a copy that the user made. It is never removed.
func (v *view) findUnrecorded(root *os.Root, c *change) {
	names := v.listing(".").where(func(entry os.DirEntry) bool {
		name := entry.Name()
		return entry.Type().IsRegular() && slices.Contains([]string{".yaml", ".yml", ".json"}, path.Ext(name)) &&
			!c.before.lists(name) && !c.after.lists(name)
	})
	slices.Sort(names)
	for _, name := range names {
		if content, err := root.ReadFile(name); err == nil && isOutputFor(c.directory, content) {
			c.orphans = append(c.orphans, name)
		} else if !c.after.empty() {
			c.strays = append(c.strays, name)
		}
	}
	if len(c.orphans) > 0 && c.recordText == nil {
		v.errorf(c.directory, "has lost its %s, and holds output that the input no longer gives, such as %s: "+
			"restore the record from git, or delete that output yourself", recordName, c.orphans[0])
	}
}

func (t *tree) reportOrphans(c *change, severity finding.Severity) {
	for _, name := range c.orphans {
		t.add(severity, path.Join(c.directory, name), "is marked as output, but is neither on record nor given by the input, "+
			"and an engine will apply it: delete it, or remove its %s annotation to make it yours", krm.GeneratedBy)
	}
}
