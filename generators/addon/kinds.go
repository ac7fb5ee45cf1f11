// Package addon expands an Addon into the objects with which Fleet, Argo CD or Cluster API delivers it.
package addon

import (
	"cmp"
	"reflect"
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// The engines.
const (
	engineFleet       = "fleet"
	engineArgoCD      = "argocd"
	engineResourceSet = "resourceSet"
)

// Kinds returns the kinds of this package, in the order in which they resolve.
func Kinds() []generators.Kind {
	return []generators.Kind{{
		APIVersion: v1alpha1.APIVersion, Name: "Addon", Spec: reflect.TypeFor[v1alpha1.AddonSpec](), Namespaced: true,
		Resolver: func(repository *generators.Repository) generators.Resolver {
			// Only Generate asks for this, by when every add-on is resolved.
			world := sync.OnceValue(func() *world { return newWorld(repository) })
			return func(in *generators.Intent) generators.Resolved {
				a := &addon{Intent: in, world: world}
				if generators.DecodeSpec(in, &a.spec) {
					a.validate()
					a.valid = !in.Failed()
				}
				return a
			}
		},
	}}
}

// addon is a resolved Addon.
type addon struct {
	*generators.Intent
	spec  v1alpha1.AddonSpec
	world func() *world
	// selector is spec.clusterSelector, compiled.
	selector labels.Selector
	// valid says that the spec passed validation, so that other add-ons may rely on it.
	valid bool
}

func (a *addon) isManagement() bool { return a.spec.Target == "management" }

// DeliversTreeWith tells render -o which engine the tree is for.
func (a *addon) DeliversTreeWith(engine string) bool {
	return a.isManagement() && a.spec.Engine == engine
}

func (a *addon) keepsResources() bool {
	return a.isManagement() || *cmp.Or(a.spec.KeepResources, new(false))
}

func (a *addon) Generate(_ *generators.Repository, images *image.Ledger) generators.Output {
	var selected []*candidate
	if !a.isManagement() {
		selected = a.selectClusters()
		a.checkDependencies(selected)
		if git := a.spec.Git; git != nil {
			images.CannotSee("the images in " + a.gitPath() + " of " + git.Repo)
		}
	}
	var objects []*krm.Object
	switch a.spec.Engine {
	case engineFleet:
		objects = a.fleet(selected, images)
	case engineArgoCD:
		objects = []*krm.Object{a.applicationSet(images)}
	case engineResourceSet:
		objects = a.resourceSets(selected, images)
	}
	return generators.Output{Objects: objects, Patches: a.spec.Patches}
}

// object returns a new object with the add-on's name and labels.
func (a *addon) object(apiVersion, kind, namespace string) *krm.Object {
	o := krm.New(apiVersion, kind, namespace, a.Name)
	o.Node.Get("metadata").Set("labels", node.StrMap(a.Labels))
	return o
}

func (a *addon) selectorNode() *node.Node { return generators.SelectorNode(*a.spec.ClusterSelector) }
