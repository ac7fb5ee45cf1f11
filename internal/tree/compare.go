package tree

import (
	"context"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/parallel"
	"github.com/clusterloom/clusterloom/internal/pipeline"
	"github.com/clusterloom/clusterloom/internal/read"
)

// change is what must happen in one directory. Its file names are relative to that.
type change struct {
	directory     string
	before, after record
	// recordText is the record on disk, or nil.
	recordText []byte
	write      []generators.File
	remove     []string
	// leftovers are the staged files of a run that was killed.
	leftovers []string
	// strays are manifests that an engine would apply although no intent gives them.
	strays []string
	// orphans are strays that have the directory's own mark.
	orphans []string
}

func (c *change) isNeeded() bool {
	return len(c.write)+len(c.remove)+len(c.leftovers) > 0 || !c.recordIs(c.after)
}

func (c *change) wasForFleet() bool {
	return slices.ContainsFunc(c.before.files, func(name string) bool { return path.Base(name) == fleetFile })
}

// recordIs reports whether the record on disk is r. An empty one is not stored.
func (c *change) recordIs(r record) bool {
	if r.empty() {
		return c.recordText == nil
	}
	return sameText(c.recordText, r.encode(c.directory))
}

// compare returns the changes to the top of the tree, and to each directory in order of their paths.
func (t *tree) compare(ctx context.Context, result *pipeline.Result) (top *change, changes []*change) {
	whole := t.view(".")
	layoutGiven := t.Layout != ""
	top, present := t.compareMarker(whole, result.Repository)
	wanted := t.arrange(result)
	if t.report.Failed() {
		return top, nil
	}
	exists := whole.directories()
	for name, d := range wanted {
		if !d.selected {
			continue
		}
		found, obstacle := whole.lookup(name, os.ModeDir)
		if parent := path.Dir(name); whole.listings[parent].find(read.TreeMarker) != nil {
			obstacle = parent
		}
		if obstacle != "" {
			whole.reportObstacle(obstacle)
		}
		exists[name] = found
	}
	changes = parallel.Map(slices.Sorted(maps.Keys(exists)), func(name string) *change {
		c, d := &change{directory: name}, wanted[name]
		switch {
		case ctx.Err() != nil:
		case exists[name]:
			t.compareDirectory(c, d)
		default:
			c.after, c.write = d.record(), d.files
		}
		return c
	})
	if !layoutGiven && t.Layout == Plain && present != Plain && slices.ContainsFunc(changes, (*change).wasForFleet) {
		t.errorf(read.TreeMarker, "is missing or damaged, and the tree would lose its %s files: pass --layout fleet to keep them", fleetFile)
	}
	return top, changes
}

// compareMarker also chooses the layout, and returns the one that the marker holds.
func (t *tree) compareMarker(whole *view, repository *generators.Repository) (top *change, present string) {
	top = &change{directory: ".", leftovers: whole.listing(".").where(isTemporary)}
	if exists, obstacle := whole.lookup(read.TreeMarker, regularFile); obstacle != "" {
		whole.reportObstacle(obstacle)
	} else if exists {
		text, err := t.root.ReadFile(read.TreeMarker)
		if err == nil {
			present, err = decodeMarker(text)
		}
		if err != nil {
			t.errorf(read.TreeMarker, "%v", cause(err))
		}
	}
	if t.chooseLayout(present, repository); present != t.Layout {
		top.write = []generators.File{{Path: read.TreeMarker, Content: encodeMarker(t.Layout)}}
	}
	return top, present
}

// directories returns the set of those that may hold a record. A partial run touches none but its own.
func (v *view) directories() map[string]bool {
	found := map[string]bool{}
	if v.Partial {
		return found
	}
	for _, parent := range v.listing(".").where(isVisibleDirectory) {
		if children := v.listing(parent); children.find(read.TreeMarker) == nil {
			for _, child := range children.where(isVisibleDirectory) {
				found[parent+"/"+child] = true
			}
		}
	}
	return found
}

// compareDirectory fills c for a directory that exists. D is nil if the render has nothing for it.
func (t *tree) compareDirectory(c *change, d *directory) {
	root, err := t.root.OpenRoot(c.directory)
	if err != nil {
		t.errorf(c.directory, "%v", cause(err))
		return
	}
	defer root.Close()
	v := t.view(c.directory)
	c.leftovers = v.listing(".").where(isTemporary)
	if d != nil {
		c.after = d.record()
	}
	if !v.readRecord(root, c) {
		return
	}
	if t.Partial && d.unit == nil {
		// Nothing says which labels a gathered object had once it has left the input.
		c.after = c.after.union(c.before)
	}
	for _, name := range c.before.files {
		if c.after.lists(name) {
			continue
		}
		if exists, _ := v.lookup(name, regularFile); exists {
			c.remove = append(c.remove, name)
		}
	}
	v.findUnrecorded(root, c)
	if d == nil {
		return
	}
	for _, file := range d.files {
		if c.before.lists(file.Path) && slices.Contains(d.borrowed, file.Path) {
			continue
		}
		if v.needsWriting(root, c, file) {
			c.write = append(c.write, file)
		}
	}
}

// readRecord sets c.before, and reports whether the directory can be compared.
func (v *view) readRecord(root *os.Root, c *change) bool {
	exists, obstacle := v.lookup(recordName, regularFile)
	if !exists {
		if obstacle != "" && !c.after.empty() {
			v.reportObstacle(obstacle)
		}
		return obstacle == ""
	}
	text, err := readFile(root, recordName, len(c.after.encode(c.directory)))
	var before record
	var writtenFor string
	if err == nil {
		before, writtenFor, err = decodeRecord(text)
	}
	switch {
	case err != nil:
		v.errorf(c.directory+"/"+recordName, "%v", cause(err))
	case writtenFor == c.directory:
		c.before, c.recordText = before, text
		return true
	case !c.after.empty():
		v.errorf(c.directory, "was moved or copied from %s, and stands where clusterloom must write: move it back, or away", writtenFor)
	default:
		v.add(finding.Warning, c.directory, "was moved or copied from %s and is no longer updated, but an engine will apply it: "+
			"delete it, or make it yours by deleting its %s and any name in its %s", writtenFor, recordName, fleetFile)
	}
	return false
}

// needsWriting reports whether file differs from the one on disk. A file that
// is not on record is the user's, and is an error, unless it is the very same
// or has both our name for it and our mark.
func (v *view) needsWriting(root *os.Root, c *change, file generators.File) bool {
	exists, obstacle := v.lookup(file.Path, regularFile)
	if !exists {
		if obstacle != "" {
			v.reportObstacle(obstacle)
		}
		return true
	}
	content, err := readFile(root, file.Path, len(file.Content))
	switch {
	case err != nil:
		v.errorf(c.directory+"/"+file.Path, "%v", cause(err))
	case sameText(content, file.Content):
		return false
	case !c.before.lists(file.Path) && !isOutputFor(c.directory, content):
		v.errorf(c.directory+"/"+file.Path, "stands where clusterloom must write, but is not listed in %s: "+
			"move it away, or restore that record from git", recordName)
	}
	return true
}
