package v1alpha1

// FleetAddon becomes the FleetAddonConfig. A cluster is imported into Fleet if either selector matches.
type FleetAddon struct {
	// Picks clusters by their labels. Defaults to clusterloom.dev/fleet-import: "true", which register.fleet.via: caapf sets.
	Selector *LabelSelector `json:"selector"`
	// Picks every cluster in the namespaces that match. Defaults to namespaces labelled clusterloom.dev/fleet-import: "true".
	NamespaceSelector *LabelSelector `json:"namespaceSelector"`
	// Text to put around the name of each Fleet Cluster.
	Naming *FleetNaming `json:"naming"`
	// The namespace of the Fleet agent in each cluster. Defaults to the add-on's choice.
	AgentNamespace string `json:"agentNamespace"`
	// Runs the agent on the host's network, so that it can install the CNI. Defaults to true.
	HostNetwork *bool `json:"hostNetwork"`
	// How agents reach the management cluster. By default Fleet's own setting stays.
	Server *FleetServer `json:"server"`
	// Makes the add-on install Fleet, from the internet. Leave it out in an air gap.
	Install *FleetInstall `json:"install"`
	// Experimental features to set in Fleet. By default Fleet's own settings stay.
	FeatureGates *FleetFeatureGates `json:"featureGates"`
}

// FleetNaming changes the names of imported clusters.
type FleetNaming struct {
	// Text before the cluster's name.
	Prefix string `json:"prefix"`
	// Text after the cluster's name.
	Suffix string `json:"suffix"`
}

// FleetServer is the management cluster's API server. Set either inferLocal or url.
type FleetServer struct {
	// Takes the address and CA from the management cluster itself.
	InferLocal bool `json:"inferLocal"`
	// The API server's address.
	URL string `json:"url"`
	// With url, a ConfigMap that holds the API server's CA under ca.crt.
	CAConfigMap *FleetConfigMap `json:"caConfigMap"`
}

// FleetInstall is the version of Fleet to install. Set either followLatest or version.
type FleetInstall struct {
	// Installs the newest Fleet, and keeps upgrading it.
	FollowLatest bool `json:"followLatest"`
	// The version of Fleet's chart.
	Version string `json:"version"`
}

// FleetFeatureGates are Fleet's experimental features.
type FleetFeatureGates struct {
	// Turns on HelmOps. Defaults to true.
	HelmOps *bool `json:"experimentalHelmOps"`
	// Turns on OCI storage for Bundles. Defaults to true.
	OCIStorage *bool `json:"experimentalOciStorage"`
	// A ConfigMap to write the gates to, such as Rancher's, in place of upgrading Fleet's chart.
	ConfigMap *FleetConfigMap `json:"configMap"`
}

// FleetConfigMap names a ConfigMap in the management cluster.
type FleetConfigMap struct {
	// The ConfigMap's name.
	Name string `json:"name" required:"true"`
	// The ConfigMap's namespace.
	Namespace string `json:"namespace" required:"true"`
}
