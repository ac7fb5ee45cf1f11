package v1alpha1

// Patch changes generated objects before their templates are named.
type Patch struct {
	// False drops a patch that a profile brought.
	Enabled *bool `json:"enabled"`
	// The objects to change. A target that matches none is an error.
	Target PatchTarget `json:"target"`
	// A JSON merge patch, or a list of JSON Patch operations.
	Patch *Raw `json:"patch"`
}

// PatchTarget picks the objects that meet all of its conditions.
type PatchTarget struct {
	// The objects' kind, such as AWSMachineTemplate.
	Kind string `json:"kind"`
	// The objects' API group, for a kind that is in several. Cluster means Cluster API's unless this is set.
	Group string `json:"group"`
	// The object's name, without any hash.
	Name string `json:"name"`
	// The key of one pool.
	Pool string `json:"pool"`
	// The control plane's objects, or those of every pool.
	Role string `json:"role" enum:"controlPlane,workers"`
}
