package cluster

import (
	"cmp"
	"maps"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/generators/register"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

const apiServerPort = 6443

// builder collects the objects of one cluster.
type builder struct {
	*cluster
	images  *image.Ledger
	objects []*krm.Object
	labels  map[string]string
	// eksName is the cluster's name at AWS, if it is on EKS.
	eksName string
}

func (c *cluster) generate(images *image.Ledger) generators.Output {
	images.Override(c.spec.Mirrors, c.spec.Airgap)
	b := &builder{cluster: c, images: images, labels: map[string]string{krm.ClusterNameLabel: c.Name}}
	maps.Copy(b.labels, c.Labels)

	spec := node.Map().OptBool("paused", c.spec.Paused).Set("clusterNetwork", node.Map().
		Set("pods", cidrBlocks(c.spec.Network.PodCIDR)).Set("services", cidrBlocks(c.spec.Network.ServiceCIDR)).OrNil())
	object := b.add(c.contract.apiVersion(coreGroup), "Cluster", c.Name)
	object.Node.Get("metadata").Set("annotations", node.StrMap(c.Annotations))
	object.Set("spec", spec).SetAnnotation(krm.ArgoSyncOptions, confirmDeletion(c.Annotations[krm.ArgoSyncOptions]))
	if c.spec.Topology != nil {
		spec.Set("topology", b.topology())
	} else {
		b.compose(spec)
	}
	registration := register.Objects(register.Cluster{Intent: c.Intent, Spec: c.spec.Register, Object: object, EKSName: b.eksName})
	return generators.Output{Objects: append(b.objects, registration...), Patches: c.spec.Patches}
}

func (b *builder) compose(clusterSpec *node.Node) {
	controlPlane, infrastructureCluster := b.distribution.controlPlane(b)
	clusterSpec.Set("controlPlaneRef", b.reference(controlPlane.Keep())).
		Set("infrastructureRef", b.reference(infrastructureCluster.Keep()))
	if !b.dist.hosted {
		b.addHealthCheck(b.controlPlane)
	} else if len(b.images.Mirrors()) == 0 {
		b.refuse("there are no mirrors to keep the nodes to", "airgap")
	}
	for _, g := range b.pools {
		b.distribution.pool(b, g)
	}
}

// confirmDeletion adds to the user's own sync options, which win.
func confirmDeletion(options string) string {
	for _, option := range []string{"Prune=", "Delete="} {
		if !strings.Contains(options, option) {
			options += "," + option + "confirm"
		}
	}
	return strings.TrimPrefix(options, ",")
}

func cidrBlocks(cidr v1alpha1.CIDR) *node.Node {
	if !cidr.IsValid() {
		return nil
	}
	return node.Map().Set("cidrBlocks", node.Strs(cidr.String()))
}

// add adds an object of the cluster as a whole, without a spec.
func (b *builder) add(apiVersion, kind, name string) *krm.Object {
	o := krm.New(apiVersion, kind, b.Namespace, name)
	o.Node.Get("metadata").Set("labels", node.StrMap(b.labels))
	b.objects = append(b.objects, o)
	return o
}

// addTo adds an object of one group, without a spec.
func (b *builder) addTo(g *group, apiVersion, kind, name string) *krm.Object {
	o := b.add(apiVersion, kind, name)
	o.Role, o.Pool = g.role, g.key
	return o
}

// addHashed adds an object that is named after its spec, unless fixedName is set, and that outlives its use.
func (b *builder) addHashed(g *group, apiVersion, kind, fixedName string, spec *node.Node) *krm.Object {
	o := b.addTo(g, apiVersion, kind, cmp.Or(fixedName, g.stem)).Keep().Set("spec", spec)
	o.Hashed = fixedName == ""
	return o
}

// addMachineTemplate adds the template for infrastructure machines with the given spec.
func (b *builder) addMachineTemplate(g *group, apiVersion, kind string, machine *node.Node) *krm.Object {
	return b.addHashed(g, apiVersion, kind, g.TemplateNames.Machine, put(node.Map(), "template.spec", machine))
}

// addBootstrapTemplate adds the template for bootstrap configs with the given spec.
func (b *builder) addBootstrapTemplate(g *group, apiVersion, kind string, config *node.Node) *krm.Object {
	return b.addHashed(g, apiVersion, kind, g.TemplateNames.Bootstrap, put(node.Map(), "template.spec", config))
}

func (b *builder) reference(target *krm.Object) *node.Node { return b.contract.reference(target.Ref) }
