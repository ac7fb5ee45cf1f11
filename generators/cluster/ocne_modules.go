package cluster

import (
	"path"
	"strings"

	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/transformers/image"
)

// ocneImages is a repository that OCNE pulls from, and its path in ocne.registry.
type ocneImages struct{ published, private string }

var (
	olcneImages      = ocneImages{"container-registry.oracle.com/olcne", "olcne"}
	verrazzanoImages = ocneImages{"ghcr.io/verrazzano", "verrazzano"}
	oracleImages     = ocneImages{"ghcr.io/oracle", "olcne"}
	csiImages        = ocneImages{"k8s.gcr.io/sig-storage", "olcne"}
)

// ocneRepository returns where nodes pull images from.
func (b *builder) ocneRepository(images ocneImages) string {
	if registry := b.spec.OCNE.Registry; registry != "" {
		return b.images.Repository(string(registry) + "/" + images.private)
	}
	return b.images.Repository(images.published)
}

// movedRepository is ocneRepository for a setting that is left out while it has its default.
func (b *builder) movedRepository(images ocneImages) *node.Node {
	if repository := b.ocneRepository(images); repository != images.published {
		return node.Str(repository)
	}
	return nil
}

// implyOCNE records images that nodes pull although no object names them.
func (b *builder) implyOCNE(images ocneImages, tag string, names ...string) {
	at, pulled := b.First(specPath("ocne.registry"), specPath("version")), b.ocneRepository(images)
	for _, name := range names {
		b.images.Implied(at, image.Use{Source: images.published + "/" + name + ":" + tag, Pulled: pulled + "/" + name + ":" + tag})
	}
}

// moduleOperator returns the control plane's settings for the operator that installs the Modules.
func (b *builder) moduleOperator() *node.Node {
	// This is the provider's default tag, and it decides the versions of the Modules' charts.
	const name, tag = "module-operator", "v1.7.0-20230710145827-e5c07e3c"
	b.implyOCNE(verrazzanoImages, tag, name)
	operator := node.Map().Bool("enabled", true)
	if repository := b.movedRepository(verrazzanoImages); repository != nil {
		operator.Set("image", node.Map().Str("repository", repository.Value+"/"+name).Str("tag", tag))
	}
	return operator
}

// addOCNEModules delivers Calico, and Oracle's cloud controller with its volume driver.
func (b *builder) addOCNEModules(release ocneRelease) {
	var members []krm.Ref
	if b.spec.Network.CNI == "calico" {
		members = append(members, b.addModule("calico", "default", b.calicoValues(release)))
	}
	if b.managesCloudController() {
		b.implyOCNE(oracleImages, "v1.25.0", "cloud-provider-oci")
		b.implyOCNE(csiImages, "v3.2.1", "csi-provisioner")
		b.implyOCNE(csiImages, "v4.2.0", "csi-attacher")
		b.implyOCNE(csiImages, "v1.7.0", "csi-resizer")
		b.implyOCNE(csiImages, "v2.5.1", "csi-node-driver-registrar")
		values := put(node.Map(), "global.oci.registry", b.movedRepository(oracleImages))
		put(values, "global.csi.registry", b.movedRepository(csiImages))
		cloud := b.infrastructure.(oci)
		members = append(members, b.addModule("oci-ccm", "kube-system", values),
			cloud.cloudConfig(b, cloudControllerConfig), cloud.cloudConfig(b, volumeDriverConfig))
	}
	if len(members) > 0 {
		b.addResourceSet(ociResourceSet, members...)
	}
}

func (b *builder) addModule(name, targetNamespace string, values *node.Node) krm.Ref {
	return b.addManifests(name+"-module", krm.New("platform.verrazzano.io/v1alpha1", "Module", "default", name).
		Set("spec", node.Map().Str("moduleName", name).Str("targetNamespace", targetNamespace).Set("values", values.OrNil())))
}

func (b *builder) calicoValues(release ocneRelease) *node.Node {
	b.implyOCNE(olcneImages, release.tigeraOperator, "tigera-operator")
	b.implyOCNE(olcneImages, release.calico, "apiserver", "cni", "csi", "kube-controllers", "node", "node-driver-registrar", "pod2daemon-flexvol", "typha")
	repository := b.ocneRepository(olcneImages)
	if !strings.Contains(repository, "/") {
		b.Errorf(specPath("mirrors"), "Calico's operator cannot pull from the top of a registry: mirror %s to a path such as %s/olcne", olcneImages.published, repository)
	}
	installation := b.cniChart().values.Get("installation").Str("registry", path.Dir(repository)).Str("imagePath", path.Base(repository))
	values := node.Map().Set("tigeraOperator", node.Map().Str("version", release.tigeraOperator).Set("registry", b.movedRepository(olcneImages)))
	return put(values, "calicoctl.registry", b.movedRepository(olcneImages)).Set("installation", installation)
}
