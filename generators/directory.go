package generators

import "strings"

// Directory returns where an intent's output goes in a rendered tree:
// NAMESPACE/NAME for a cluster, and otherwise _KIND/NAMESPACE.NAME or
// _KIND/NAME. No namespace can start with an underscore.
func Directory(resolved Resolved) string {
	in := resolved.Source()
	if _, isCluster := resolved.(Cluster); isCluster {
		return in.Namespace + "/" + in.Name
	}
	return "_" + strings.ToLower(in.Kind) + "/" + strings.ReplaceAll(in.QualifiedName(), "/", ".")
}
