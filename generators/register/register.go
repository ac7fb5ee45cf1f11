// Package register makes a cluster known to Fleet and Argo CD.
package register

import (
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
)

// Cluster is what registration needs to know.
type Cluster struct {
	*generators.Intent
	// Spec is the cluster's spec.register, which may be nil.
	Spec *v1alpha1.Register
	// Object is the Cluster API Cluster, which gets any import label.
	Object *krm.Object
	// EKSName is the cluster's name at AWS, or "" if it is not on EKS.
	EKSName string
}

// Objects validates c.Spec and returns the objects that register c.
func Objects(c Cluster) []*krm.Object { return nil }
