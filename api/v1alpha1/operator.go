package v1alpha1

// OperatorBundleSpec makes an OLM bundle from an operator's plain manifests. The intent's name is the package.
type OperatorBundleSpec struct {
	// The bundle's version, such as 1.2.0. The ClusterServiceVersion is named PACKAGE.vVERSION.
	Version string `json:"version" required:"true"`
	// The channels that the bundle belongs to, such as stable.
	Channels []string `json:"channels" required:"true"`
	// The package's default channel, which may be one that this bundle is not in.
	DefaultChannel string `json:"defaultChannel"`
	// The name of a ClusterServiceVersion among the inputs to start from. Fields given here replace its own.
	Base string `json:"base"`
	// The plain objects that become the bundle.
	Manifests OperatorManifests `json:"manifests" required:"true"`

	// The name that catalogs show. The default is the package's.
	DisplayName string `json:"displayName"`
	// What the operator does, in Markdown.
	Description string `json:"description"`
	// Who publishes the operator.
	Provider *OperatorLink `json:"provider"`
	// Who to contact about it.
	Maintainers []OperatorMaintainer `json:"maintainers"`
	// Where to read more.
	Links []OperatorLink `json:"links"`
	// Words to find it by.
	Keywords []string `json:"keywords"`
	// The picture that catalogs show.
	Icon *OperatorIcon `json:"icon"`
	// How mature the operator is, such as alpha or stable.
	Maturity string `json:"maturity"`
	// The oldest Kubernetes that it runs on, such as 1.30.0.
	MinKubeVersion string `json:"minKubeVersion"`
	// Annotations for the ClusterServiceVersion, such as capabilities, categories and containerImage.
	Annotations map[string]string `json:"annotations"`

	// The sets of namespaces that the operator can watch. The default is the base's, or else AllNamespaces.
	InstallModes []string `json:"installModes" enum:"OwnNamespace,SingleNamespace,MultiNamespace,AllNamespaces"`
	// The version that this one upgrades, as 1.1.0 or as a ClusterServiceVersion's name.
	Replaces string `json:"replaces"`
	// Versions that upgrade straight to this one, written like replaces.
	Skips []string `json:"skips"`
	// A range of versions that upgrade straight to this one, such as ">=1.0.0 <1.2.0".
	SkipRange string `json:"skipRange"`

	// Adds the objects that make OLM install the operator from a catalog.
	Install *OperatorInstall `json:"install"`
}

// OperatorManifests picks an operator's plain objects.
type OperatorManifests struct {
	// Picks objects by their labels. An empty selector, {}, picks all.
	Selector LabelSelector `json:"selector" required:"true"`
	// The names of Secrets whose data may be published in the bundle. By default none is.
	Secrets []string `json:"secrets"`
	// The names of ServiceAccounts, besides the Deployments' own, that OLM creates and gives their rights, such as an operand's.
	ServiceAccounts []string `json:"serviceAccounts"`
}

// OperatorLink is a name and an address.
type OperatorLink struct {
	// The text to show.
	Name string `json:"name" required:"true"`
	// The address, such as https://example.com/docs.
	URL string `json:"url"`
}

// OperatorMaintainer is a person or team to contact.
type OperatorMaintainer struct {
	// Their name.
	Name string `json:"name" required:"true"`
	// Their email address.
	Email string `json:"email" required:"true"`
}

// OperatorIcon is a picture.
type OperatorIcon struct {
	// The picture's file, in base64.
	Base64Data string `json:"base64data" required:"true"`
	// The picture's format.
	MediaType string `json:"mediatype" required:"true" enum:"image/svg+xml,image/png,image/jpeg,image/gif"`
}

// OperatorInstall subscribes a cluster to the package.
type OperatorInstall struct {
	// The namespace that the operator runs in.
	Namespace string `json:"namespace" required:"true"`
	// The catalog that lists the package.
	Catalog OperatorCatalog `json:"catalog" required:"true"`
	// The channel to follow. The default is defaultChannel if the bundle is in it, or else the first of channels.
	Channel string `json:"channel"`
	// The namespaces to watch. The default is all of them if the install modes allow that, or else the operator's own.
	TargetNamespaces []string `json:"targetNamespaces"`
	// Whether the first install and each upgrade wait for a person. The default is Automatic.
	Approval string `json:"approval" enum:"Automatic,Manual"`
	// False leaves out the Namespace and OperatorGroup, for a namespace that has one. The default is true,
	// except in operators and openshift-operators, and where the input has an OperatorGroup.
	OperatorGroup *bool `json:"operatorGroup"`
}

// OperatorCatalog is a CatalogSource to create, or one that exists.
type OperatorCatalog struct {
	// The catalog's image, which is not the bundle's. Leave it out to use an existing CatalogSource.
	Image string `json:"image"`
	// The CatalogSource's name. With image, the default is the package's.
	Name string `json:"name"`
	// The CatalogSource's namespace: the operator's, which is the default, or OLM's global one.
	Namespace string `json:"namespace"`
	// How often OLM looks for a newer image under the same tag. By default it never does.
	PollInterval *Duration `json:"pollInterval"`
}
