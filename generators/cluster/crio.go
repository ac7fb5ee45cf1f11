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
	for _, registry := range b.spec.Registries {
		if registry.TLSSecret != "" {
			setup.addSecretFile("/etc/containers/certs.d/"+registry.Host+"/ca.crt", registry.TLSSecret, "ca.crt")
		}
	}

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

// addDockerConfig has the node write the registries' credentials to file, in
// Docker's format, so that they are only ever referenced here. It reports whether there are any.
func (c *cluster) addDockerConfig(setup *nodeSetup, file string) bool {
	var entries, arguments []string
	for _, registry := range c.spec.Registries {
		if registry.AuthSecret == "" {
			continue
		}
		directory := "/etc/registry-auth/" + registry.Host
		setup.addSecretFile(directory+"/username", registry.AuthSecret, "username")
		setup.addSecretFile(directory+"/password", registry.AuthSecret, "password")
		entries = append(entries, fmt.Sprintf(`%q:{"auth":"%%s"}`, registry.Host))
		arguments = append(arguments, fmt.Sprintf(`"$(printf '%%s:%%s' "$(cat '%[1]s/username')" "$(cat '%[1]s/password')" | base64 -w0)"`, directory))
	}
	if len(entries) > 0 {
		setup.commands = append(setup.commands, fmt.Sprintf(`install -D -m 600 /dev/null %[1]s && printf '{"auths":{%s}}' %s > %[1]s`,
			file, strings.Join(entries, ","), strings.Join(arguments, " ")))
	}
	return len(entries) > 0
}
