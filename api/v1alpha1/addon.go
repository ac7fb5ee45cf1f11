package v1alpha1

// AddonSpec delivers a chart, a path in git or inline manifests to the clusters that it selects.
type AddonSpec struct {
	// What delivers it. fleet takes any source, argocd takes helm or git, and resourceSet takes manifests.
	Engine string `json:"engine" required:"true" enum:"fleet,argocd,resourceSet"`
	// Where it goes: workload, the default, is the selected clusters. With management, git
	// names a tree from render -o, and the engine's own cluster gets each of its directories.
	Target string `json:"target" enum:"workload,management"`
	// The clusters to deliver to, by their labels. Required unless target is management. {} selects all.
	ClusterSelector *LabelSelector `json:"clusterSelector"`
	// The namespaces in which to select clusters, for fleet and resourceSet. Defaults to those of the
	// rendered clusters that match. Fleet always looks in the add-on's own namespace too.
	ClusterNamespaces []string `json:"clusterNamespaces"`
	// The namespace for objects that name none. Defaults to default. With fleet and git, one that
	// is set is forced on every object, and cluster-scoped ones are refused. Not for resourceSet.
	TargetNamespace string `json:"targetNamespace"`
	// A Helm chart. Set one of helm, git and manifests.
	Helm *AddonChart `json:"helm"`
	// A directory in a git repository.
	Git *AddonGit `json:"git"`
	// Whole objects. The Release's pins and mirrors apply to them. A Secret with data is refused.
	Manifests []*Raw `json:"manifests"`
	// Add-ons in the same namespace that must be ready on a cluster first. For fleet, with helm or manifests.
	DependsOn []string `json:"dependsOn"`
	// Leaves the objects on a cluster that is no longer selected. Defaults to false.
	// A resourceSet always leaves them.
	KeepResources *bool `json:"keepResources"`
	// The Argo CD project of the Applications. Defaults to default.
	Project string `json:"project"`
	// Whether a resourceSet applies again when the manifests change: Reconcile, the default, or ApplyOnce.
	// Cluster API refuses to change this later.
	Strategy string `json:"strategy" enum:"Reconcile,ApplyOnce"`
	// Changes to the generated objects, by a name of your choice.
	Patches map[string]Patch `json:"patches"`
}

// AddonChart is a Helm chart and its values.
type AddonChart struct {
	// The chart's repository, as an https:// or oci:// URL. The Release's pins and mirrors apply to oci://.
	Repo string `json:"repo"`
	// The chart's name, unless an oci:// repo ends in it. With fleet, it may be the URL of a .tgz, without repo and version.
	Chart string `json:"chart"`
	// The chart's version, or a range. Required with repo.
	Version string `json:"version"`
	// The Helm release's name. Defaults to the add-on's.
	ReleaseName string `json:"releaseName"`
	// The chart's values.
	Values *Raw `json:"values"`
	// Has the engine evaluate templates in values for each cluster: ${ } in Fleet, and {{ }} in Argo CD.
	// Defaults to false, which passes them to the chart as text.
	Template bool `json:"template"`
	// A Secret, beside the add-on, with the repository's credentials. Only for fleet.
	SecretName string `json:"secretName"`
}

// AddonGit is a directory in a git repository.
type AddonGit struct {
	// The repository's URL, without credentials.
	Repo string `json:"repo" required:"true"`
	// A branch to follow. Without this or revision, Argo CD follows the repository's default branch, and Fleet master.
	Branch string `json:"branch"`
	// A tag or commit to stay on.
	Revision string `json:"revision"`
	// The directory. Defaults to the top of the repository.
	Path string `json:"path"`
	// A Secret, beside the add-on, with the repository's credentials. Only for fleet.
	SecretName string `json:"secretName"`
}
