package tree

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
)

// DeleteScript returns the commands that delete the dropped clusters, or "" if there are none.
func (s Summary) DeleteScript() string {
	if len(s.Dropped) == 0 {
		return ""
	}
	var script strings.Builder
	script.WriteString("# Fleet and Argo CD leave a dropped cluster running. Once this change is delivered, delete it:\n")
	for _, registration := range s.registrations {
		script.WriteString(unregisterCommand(registration))
	}
	for _, cluster := range s.Dropped {
		namespace, name, _ := strings.Cut(cluster, "/")
		fmt.Fprintf(&script, "kubectl delete clusters.cluster.x-k8s.io %s --namespace %s\n", name, namespace)
	}
	return script.String()
}

// unregisterCommand returns a line for a shell, or "" if the file that gave the names was edited into nonsense.
func unregisterCommand(cluster krm.Ref) string {
	for _, word := range []string{cluster.Group(), cluster.Name, cmp.Or(cluster.Namespace, "none")} {
		if !krm.Subdomain.Allows(word) {
			return ""
		}
	}
	command := fmt.Sprintf("kubectl delete clusters.%s %s --ignore-not-found", cluster.Group(), cluster.Name)
	if cluster.Namespace != "" {
		command += " --namespace " + cluster.Namespace
	}
	return command + "\n"
}

// registrations returns the Fleet and Argo CD Clusters that leave the tree with one of the dropped clusters.
func (t *tree) registrations(c *change, dropped []string) (found []krm.Ref) {
	if _, isDropped := slices.BinarySearch(dropped, c.directory); !isDropped {
		return nil
	}
	for _, name := range c.remove {
		// The file of any Cluster but Cluster API's has its group after the kind.
		if !strings.HasPrefix(name, "cluster.") {
			continue
		}
		content, _ := t.root.ReadFile(path.Join(c.directory, name)) // Without it, one hint is missing.
		for _, o := range objectsIn(content) {
			found = append(found, o.Ref)
		}
	}
	return found
}

// noteDeparture says that an add-on outlives its directory, which nobody who removes one expects.
func (t *tree) noteDeparture(c *change) {
	if c.after.empty() && len(c.remove) > 0 && strings.HasPrefix(c.directory, "_addon/") {
		t.add(finding.Info, c.directory, "leaves the tree; an engine that delivers each directory by itself keeps the objects: to uninstall the add-on, delete them")
	}
}
