package v1alpha1

// Register makes a cluster known to GitOps engines.
type Register struct{}
