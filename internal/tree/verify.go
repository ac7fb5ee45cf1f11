package tree

import (
	"path"
	"slices"

	"github.com/clusterloom/clusterloom/internal/finding"
)

// mostDifferences keeps the log of a tree that is wholly out of date readable.
const mostDifferences = 50

func (t *tree) reportDifferences(top *change, changes []*change) {
	count := 0
	differs := func(c *change, name, message string) {
		if count++; count <= mostDifferences {
			t.errorf(path.Join(c.directory, name), "%s", message)
		}
	}
	for _, c := range append([]*change{top}, changes...) {
		for _, file := range c.write {
			if c.before.lists(file.Path) || c == top {
				differs(c, file.Path, "is not what the input gives")
			} else {
				differs(c, file.Path, "is missing")
			}
		}
		for _, name := range slices.Concat(c.remove, c.leftovers) {
			differs(c, name, "is no longer rendered")
		}
		if len(c.write)+len(c.remove) == 0 && !c.recordIs(c.after) {
			differs(c, recordName, "does not list what the input gives")
		}
		t.reportOrphans(c, finding.Error)
		for _, name := range c.strays {
			t.add(finding.Warning, path.Join(c.directory, name), "was not written by clusterloom, but an engine will apply it")
		}
	}
	t.guardClusters(changes)
	if count > 0 {
		t.errorf(".", "is out of date in %d of its files: render without --verify, and commit the result", count)
	}
}
