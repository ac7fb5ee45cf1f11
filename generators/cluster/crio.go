package cluster

import (
	"fmt"
	"strings"
)

// configureCRIO gives the CRI-O of an OCNE node the mirrors and the registries' credentials.
// The provider starts CRI-O after the files are written, and before the commands run.
func (b *builder) configureCRIO(setup *nodeSetup) {
	const authFile = "/etc/crio/auth.json"
	b.addCRIOMirrors(setup)
	b.addCertificateAuthorities(setup, "/etc/containers/certs.d")

	var settings strings.Builder
	pause := ocneReleaseOf(setup.group.Version).pause
	b.implyOCNE(olcneImages, pause, "pause")
	// The provider only names the pause image while it installs the packages.
	if repository := b.movedRepository(olcneImages); repository != nil && b.spec.OCNE.SkipInstall {
		fmt.Fprintf(&settings, "pause_image = %q\n", repository.Value+"/pause:"+pause)
	}
	secret := b.spec.OCNE.PullSecret
	if secret != "" {
		setup.addSecretFile(authFile, secret, ".dockerconfigjson")
	}
	if b.addDockerConfig(setup, authFile) || secret != "" {
		fmt.Fprintf(&settings, "global_auth_file = %[1]q\npause_image_auth_file = %[1]q\n", authFile)
	}
	if settings.Len() > 0 {
		setup.addFile("/etc/crio/crio.conf.d/50-clusterloom.conf", "[crio.image]\n"+settings.String())
	}
}

// addCRIOMirrors makes CRI-O try a mirror first or, under airgap, nothing else.
func (b *builder) addCRIOMirrors(setup *nodeSetup) {
	var config strings.Builder
	for _, mirror := range b.images.Mirrors() {
		fmt.Fprintf(&config, "[[registry]]\nprefix = %q\n", mirror.From)
		if !b.images.Airgap() && mirror.To != mirror.From {
			fmt.Fprintf(&config, "location = %q\n[[registry.mirror]]\n", mirror.From)
		}
		fmt.Fprintf(&config, "location = %q\n", mirror.To)
	}
	if config.Len() > 0 {
		setup.addFile("/etc/containers/registries.conf.d/50-clusterloom.conf", config.String())
	}
}
