package cluster

import (
	"cmp"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// chart is a Helm chart that a cluster needs in order to become ready. Its
// defaults reach the control planes of RKE2, so changing one replaces machines.
type chart struct {
	repo, name, version, namespace string
	values                         *node.Node
	// release is the default name, which stays when the user picks another chart.
	release string
}

func (c *cluster) validateCharts() {
	c.checkURL(specPath("charts.cni.repo"), c.spec.Charts.CNI.Repo, "https", "http", "oci")
	c.checkURL(specPath("charts.cloudController.repo"), c.spec.Charts.CloudController.Repo, "https", "http", "oci")
	for _, field := range []string{"charts.cni.values", "charts.cloudController.values"} {
		if values := c.written(field); values != nil && !values.IsMap() {
			c.Errorf(specPath(field), "must be a map, not %s", values.Type())
		}
	}
	if c.spec.Network.CNI == "none" {
		c.refuse("network.cni is none", "charts.cni")
	}
	if !c.managesCloudController() {
		c.refuse("cloudController is external", "charts.cloudController")
	}
}

func (c *cluster) managesCloudController() bool { return c.spec.CloudController != "external" }

// cloudControllerChart returns nil unless the cluster has a managed cloud controller that comes from a chart.
func (b *builder) cloudControllerChart() *chart {
	if !b.managesCloudController() {
		return nil
	}
	return b.overridden(b.infrastructure.cloudController(b), "charts.cloudController", b.spec.Charts.CloudController)
}

// overridden applies the user's settings, and the mirrors, to a chart that may be nil.
func (b *builder) overridden(pinned *chart, field string, override v1alpha1.ClusterChart) *chart {
	if pinned == nil {
		return nil
	}
	name, version := cmp.Or(override.Chart, pinned.name), cmp.Or(override.Version, pinned.version)
	repo := b.images.Chart(specPath(field).Key("repo"), cmp.Or(override.Repo, pinned.repo), name, version)
	return &chart{
		repo: strings.TrimSuffix(repo, "/"), name: name, version: version, namespace: pinned.namespace, release: pinned.name,
		values: overlayValues(pinned.values, override.Values),
	}
}

// overlayValues keeps the user's nulls, with which Helm removes one of a chart's own defaults.
func overlayValues(generated, own *node.Node) *node.Node {
	if own == nil {
		return generated
	}
	return overlay([]*node.Node{generated, generators.Sorted(own)}, elsewhere)
}

// addChartProxy has the Helm add-on provider install a chart, which may be nil.
func (b *builder) addChartProxy(suffix string, c *chart) {
	if c == nil {
		return
	}
	name := b.Name + "-" + suffix
	if !krm.LabelValue.Allows(name) {
		b.Errorf(node.At("metadata.name"), "the name %s is too long: it has %d characters, and the Helm add-on provider puts it in a label of 63", name, len(name))
	}
	// The provider runs the values through Go's templates.
	values := strings.ReplaceAll(string(c.values.Encode()), "{{", "{{`{{`}}")
	b.add(addonsGroup+"/v1alpha1", "HelmChartProxy", name).Keep().Set("spec", node.Map().
		Set("clusterSelector", b.clusterSelector()).
		Str("repoURL", c.repo).Str("chartName", c.name).Str("version", c.version).
		Str("releaseName", c.release).Str("namespace", c.namespace).Str("valuesTemplate", values))
}

// clusterSelector picks this cluster alone.
func (c *cluster) clusterSelector() *node.Node {
	return node.Map().Set("matchLabels", node.Map().Str(krm.ClusterNameLabel, c.Name))
}

// controlPlaneSelector returns a nodeSelector for the control plane's nodes.
func (c *cluster) controlPlaneSelector() *node.Node {
	return node.Map().Set(controlPlaneRole, node.Str(c.dist.controlPlaneLabel))
}

// tolerateAll lets a cloud controller start before the network plugin, which needs the addresses that it gives to nodes.
func tolerateAll() *node.Node { return node.List(node.Map().Str("operator", "Exists")) }

const controlPlaneRole = "node-role.kubernetes.io/control-plane"
