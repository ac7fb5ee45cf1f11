package cluster

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

// startScript returns a script to run in place of OKE's own, which it then calls. It is empty if that one will do.
func (oke) startScript(b *builder, g *group) string {
	setup := b.hostedNodeSetup(g)
	b.addCRIOMirrors(setup)
	files := slices.Concat(setup.files, g.Node.Files)
	if len(files)+len(setup.flags)+len(setup.commands)+len(g.Node.PreCommands)+len(g.Node.PostCommands) == 0 {
		return ""
	}
	join := "bash /var/run/oke-init.sh"
	if len(setup.flags) > 0 {
		join += " --kubelet-extra-args '" + strings.Join(commandLine(setup.flags), " ") + "'"
	}
	lines := []string{"#!/bin/bash"}
	for _, file := range files {
		lines = append(lines, writeFileCommand(file))
	}
	lines = slices.Concat(lines, setup.commands, g.Node.PreCommands, []string{
		`curl --fail -H "Authorization: Bearer Oracle" -L0 http://169.254.169.254/opc/v2/instance/metadata/oke_init_script | base64 --decode > /var/run/oke-init.sh`,
		join,
	}, g.Node.PostCommands)
	return strings.Join(lines, "\n") + "\n"
}

// writeFileCommand needs no escapes: validateFile allows no quote in a path or an owner.
func writeFileCommand(file v1alpha1.NodeFile) string {
	return fmt.Sprintf("install -D -m %s /dev/null '%s' && echo '%s' | base64 --decode > '%[2]s' && chown -- '%[4]s' '%[2]s'",
		cmp.Or(file.Permissions, "0644"), file.Path, base64.StdEncoding.EncodeToString([]byte(file.Content)), cmp.Or(file.Owner, "root:root"))
}
