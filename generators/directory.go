package generators

import "strings"

// Directory returns where an intent's output goes in a rendered tree:
// NAMESPACE/NAME for a cluster, and otherwise _KIND/NAMESPACE.NAME or
// _KIND/NAME. No namespace can start with an underscore.
func Directory(resolved Resolved) string {
	in := resolved.Source()
	_, isCluster := resolved.(Cluster)
	return DirectoryOf(in.Kind, in.QualifiedName(), isCluster)
}

// DirectoryOf is Directory for an intent that is known only by its kind and its qualified name.
func DirectoryOf(kind, name string, isCluster bool) string {
	if isCluster {
		return name
	}
	return "_" + strings.ToLower(kind) + "/" + strings.ReplaceAll(name, "/", ".")
}
