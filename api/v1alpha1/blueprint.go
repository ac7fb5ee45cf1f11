package v1alpha1

// BlueprintSpec defines a team's own intent kind, and what each instance of it becomes.
type BlueprintSpec struct {
	// The kind that this Blueprint defines.
	For BlueprintKind `json:"for" required:"true"`
	// The two marks around a template action. The default is ["{{", "}}"]: change them around cloud-init's or Helm's own braces.
	Delimiters []string `json:"delimiters"`
	// The OpenAPI v3 schema of the kind's spec, as in a CRD. Without it, the kind has no fields.
	Schema *Raw `json:"schema"`
	// What each instance yields: plain objects, intents, or instances of other Blueprints.
	Resources []BlueprintResource `json:"resources" required:"true"`
}

// BlueprintKind names a team's own kind.
type BlueprintKind struct {
	// The team's own group and version, such as platform.example.com/v1.
	APIVersion string `json:"apiVersion" required:"true"`
	// The kind's name, such as Region.
	Kind string `json:"kind" required:"true"`
}

// BlueprintResource is one object to yield, perhaps many times or not at all.
type BlueprintResource struct {
	// A list or a map. The template is repeated for each entry, with .item, .index and, for a map, .key.
	ForEach *Raw `json:"forEach"`
	// A condition, tested for each entry. False, empty or absent values skip the template.
	When *Raw `json:"when"`
	// The object. Every string in it, keys too, is a Go template of its own.
	Template *Raw `json:"template" required:"true"`
}
