package v1alpha1

// ProviderSourceSpec is one provider release kept in git. "clusterloom vendor" writes it: do not edit it.
type ProviderSourceSpec struct {
	ProviderRelease
	// The release's metadata.yaml.
	Metadata ProviderFile `json:"metadata" required:"true"`
	// The release's components file.
	Components ProviderFile `json:"components" required:"true"`
}

// ProviderFile is one file of a provider release.
type ProviderFile struct {
	// The SHA-256 of the published file, in hexadecimal. Rendering verifies it.
	SHA256 string `json:"sha256" required:"true"`
	// Set if the file holds characters that a YAML block cannot keep, such as trailing spaces. They, and every %, are then written %XX.
	Encoding string `json:"encoding" enum:"percent"`
	// The file's content.
	Text string `json:"text" required:"true"`
}
