// Package register makes a cluster known to Fleet and Argo CD.
package register

import (
	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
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
func Objects(c Cluster) []*krm.Object {
	if c.Spec == nil {
		return nil
	}
	var objects []*krm.Object
	if c.Spec.Fleet != nil {
		objects = c.fleet()
	}
	if c.Spec.ArgoCD != nil {
		objects = append(objects, c.argoCD())
	}
	return objects
}

// labelled returns a new object that has the cluster's labels.
func (c Cluster) labelled(apiVersion, kind, namespace, name string) *krm.Object {
	o := krm.New(apiVersion, kind, namespace, name)
	o.Node.Get("metadata").Set("labels", node.StrMap(c.Labels))
	return o
}

// refuse reports each of fields that is set under path.
func (c Cluster) refuse(path node.Path, reason string, fields ...string) {
	for _, field := range fields {
		if !c.Root().Lookup(path.Key(field)).IsNull() {
			c.Errorf(path.Key(field), "%s", reason)
		}
	}
}
