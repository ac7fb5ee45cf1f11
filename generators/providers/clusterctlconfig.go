package providers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// clusterctlConfig returns the object that lifts Turtles' built-in settings for the bundled providers.
//
// Turtles lowers a version to its own pin, and would then find no ConfigMap. It also moves images
// to its own registry, which would undo the Release's mirrors. A management cluster has one such
// object, so the first bundle yields it for all, and none does if the input has its own.
func (b *bundle) clusterctlConfig(bundles []*bundle, inputs []*krm.Object) *krm.Object {
	if b.spec.Installer != turtles {
		return nil
	}
	for _, o := range inputs {
		if o.Is(turtlesGroup, "ClusterctlConfig") {
			b.checkPins(o)
			return nil
		}
	}
	bundles = slices.DeleteFunc(slices.Clone(bundles), func(other *bundle) bool {
		return other.spec.Installer != turtles || other.turtlesNamespace() != b.turtlesNamespace()
	})
	if bundles[0] != b {
		return nil
	}
	pins, images := node.List(), node.List()
	for _, other := range bundles {
		for _, p := range other.providers {
			pins.Append(node.Map().Str("name", p.Name).Str("type", p.id.Kind()).Str("url", p.pinURL()))
			images.Append(node.Map().Str("name", p.id.Label()))
		}
	}
	return krm.New(turtlesVersion, "ClusterctlConfig", b.turtlesNamespace(), "clusterctl-config").
		SetAnnotation("argocd.argoproj.io/sync-wave", "-1").
		Set("spec", node.Map().Set("providers", pins).Set("images", images))
}

func (b *bundle) turtlesNamespace() string {
	return cmp.Or(b.spec.TurtlesNamespace, "cattle-turtles-system")
}

// pinURL is never fetched: Turtles reads only the version, in its next-to-last segment.
func (p *provider) pinURL() string {
	repository := cmp.Or(p.id.Repository(), "https://providers.invalid/"+p.id.Label())
	return repository + "/releases/" + string(p.Version) + "/" + p.id.ComponentsFile()
}

func (b *bundle) checkPins(config *krm.Object) {
	for _, p := range b.providers {
		pinned := false
		for _, pin := range config.Spec().Get("providers").Items() {
			pinned = pinned || pin.Text("name") == p.Name && pin.Text("type") == p.id.Kind() &&
				strings.Contains(pin.Text("url"), "/"+string(p.Version)+"/")
		}
		if !pinned {
			b.Warnf(p.path.Key("version"), "Turtles may install another version, because the ClusterctlConfig%s does not pin this one: "+
				"give its spec.providers the entry {name: %s, type: %s, url: %s}", b.Where(config.Node), p.Name, p.id.Kind(), p.pinURL())
		}
	}
}
