package cluster

import (
	"fmt"
	"path"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

// image returns the group's machine image in a region. Its Image is empty if the input names none.
func (g *group) image(region string) v1alpha1.MachineImage {
	for _, candidate := range g.Machine.Images {
		if (candidate.Version.IsZero() || candidate.Version.String() == g.Version.String()) &&
			(candidate.Region == "" || candidate.Region == region) {
			return candidate
		}
	}
	return v1alpha1.MachineImage{Image: g.Machine.Image, Checksum: g.Machine.ImageChecksum}
}

// requireImage reports a group that has no image in region, which may be empty. What describes one.
func (c *cluster) requireImage(g *group, region, what string) {
	switch {
	case g.image(region).Image != "":
		c.warnOfShadowedImage(g, region)
	case len(g.Machine.Images) > 0:
		c.missing(g.at("machine.images"), "no entry fits %s, and machine.image is not set", strings.TrimSuffix(g.Version.String()+" in "+region, " in "))
	default:
		c.requireField(g, "machine.image", what)
	}
}

// warnOfStaleImage is for a distribution whose kubelet comes with the image, and goes by the image's name.
func (c *cluster) warnOfStaleImage(g *group) {
	name := g.image("").Image
	if namesKubernetes(name) && !strings.Contains(name, fmt.Sprintf("v1.%d", g.Version.Minor())) {
		c.Warnf(c.First(g.at("machine.images"), g.at("machine.image")), "%s seems to be for another version than %s, and the kubelet comes from the image", path.Base(name), g.Version)
	}
}

// namesKubernetes reports whether an image is named as image-builder's and kind's are.
func namesKubernetes(image string) bool {
	return strings.Contains(image, "kube-v1.") || strings.Contains(image, "/node:v1.")
}

// validateImages reports the images, and parts of them, that would be passed over.
func (c *cluster) validateImages(g *group) {
	for i, entry := range g.Machine.Images {
		if entry.Region != "" && c.infra.regionless {
			c.cannotHonour(g.at("machine.images").Index(i).Key("region"), c.infrastructureName+" has no regions")
		}
		if entry.Checksum != "" && !c.honours("machine.imageChecksum") {
			c.cannotHonour(g.at("machine.images").Index(i).Key("checksum"), c.pair()+" has no use for it")
		}
	}
}

// warnOfShadowedImage reports a group's own image that gives way to one of the cluster's.
func (c *cluster) warnOfShadowedImage(g *group, region string) {
	if used := g.image(region).Image; g.sets("machine.image") && !g.sets("machine.images") && used != g.Machine.Image {
		c.Warnf(g.at("machine.image"), "an entry of the inherited machine.images fits, and comes before this image: set images to null here")
	}
}
