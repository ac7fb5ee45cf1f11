package v1alpha1

// ReleaseSpec holds the image versions, mirrors and labels that go into everything rendered with it.
type ReleaseSpec struct {
	// The release's version, such as 3.3.1. Its major.minor is the clusterloom.dev/release-series label.
	Version string `json:"version"`
	// Labels for every output object's own metadata. They never reach a selector or a template.
	Labels map[string]string `json:"labels"`
	// Image pins, applied before the mirrors. One that matches no image is a warning.
	Images []ImagePin `json:"images"`
	// Registries, or paths in them, to pull from somewhere else. The longest from wins, on path boundaries.
	Mirrors []Mirror `json:"mirrors"`
	// Makes any image that is left outside the mirrors an error. The default is false.
	Airgap bool `json:"airgap"`
}

// ImagePin changes the name, tag or digest of an image, as in a kustomization.
type ImagePin struct {
	// The image to change, without tag or digest, such as ghcr.io/rancher/fleet or nginx.
	Name string `json:"name" required:"true"`
	// The name to use instead. The tag and digest stay.
	NewName string `json:"newName"`
	// The tag to use instead. The old digest goes, because it would override the tag.
	NewTag string `json:"newTag"`
	// The digest to use instead, such as sha256:0f3c... The old tag goes, unless newTag is given too.
	Digest string `json:"digest"`
	// Removes the digest and keeps the tag, for a mirror that repacks images. The default is false.
	DropDigest bool `json:"dropDigest"`
}

// Mirror sends pulls from one registry, or path in it, to another.
type Mirror struct {
	// A registry, or a path in it, such as ghcr.io or ghcr.io/rancher.
	From string `json:"from" required:"true"`
	// What replaces from, such as registry.example.com:5000/ghcr. Give from again to leave its images where they are, and allow them under airgap.
	To string `json:"to" required:"true"`
}
