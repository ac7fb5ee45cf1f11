package cluster

import (
	"path"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

func (c *cluster) validateNode(g *group) {
	for key, value := range g.Node.Labels {
		if problem := krm.LabelProblem(key, value); problem != "" {
			c.Errorf(g.atKey("node.labels", key), "%s", problem)
		} else if isRestrictedLabel(key) && !isMachineLabel(key) {
			c.Errorf(g.atKey("node.labels", key), "neither the kubelet nor Cluster API may set this label: use your own domain, node-role.kubernetes.io or node-restriction.kubernetes.io")
		}
	}
	taints := make(map[v1alpha1.Taint]bool, len(g.Node.Taints))
	for i, taint := range g.Node.Taints {
		identity := v1alpha1.Taint{Key: taint.Key, Effect: taint.Effect}
		if taints[identity] {
			c.Errorf(g.at("node.taints").Index(i), "%s is listed twice, so the node could not register", taintText(identity))
		}
		taints[identity] = true
		if problem := krm.LabelProblem(taint.Key, taint.Value); problem != "" && taint.Key != "" {
			c.Errorf(g.at("node.taints").Index(i), "%s", problem)
		}
	}
	for name, value := range g.Node.KubeletArgs {
		c.validateKubeletArg(g.atKey("node.kubeletArgs", name), name, value)
	}
	c.validateCommands(g, "node.preCommands", g.Node.PreCommands)
	c.validateCommands(g, "node.postCommands", g.Node.PostCommands)
	paths := make(map[string]bool, len(g.Node.Files))
	for i, file := range g.Node.Files {
		at := g.at("node.files").Index(i)
		if paths[file.Path] {
			c.Errorf(at.Key("path"), "%s is listed twice", file.Path)
		}
		paths[file.Path] = true
		c.validateFile(at, file, g.written("node.files").Item(i))
	}
	c.validateSSH(g)
}

func (c *cluster) validateKubeletArg(at node.Path, name, value string) {
	switch {
	case name == "node-labels":
		c.Errorf(at, "use node.labels, which keeps restricted labels from the kubelet")
	case name == "register-with-taints":
		c.Errorf(at, "use node.taints")
	case name == "" || name[0] == '-' || !consistsOf(name, "-_."):
		c.Errorf(at, "%q is not the name of a flag, such as max-pods, without leading dashes", name)
	case strings.ContainsAny(value, "\r\n"):
		c.Errorf(at, "must be one line")
	case !c.dist.hosted && (strings.ContainsAny(withoutVariables(value), " \t\"'\\") || hasForeignTemplate(value)):
		c.Errorf(at, "would not reach the kubelet intact: remove spaces, quotes, backslashes and templates other than cloud-init's variables")
	}
}

func (c *cluster) validateCommands(g *group, field string, commands []string) {
	for i, command := range commands {
		if strings.TrimSpace(command) == "" {
			c.Errorf(g.at(field).Index(i), "is empty: put a command that starts with ! or # in quotes")
		}
	}
}

// validateFile is strict because providers paste path and owner into YAML without quotes.
func (c *cluster) validateFile(at node.Path, file v1alpha1.NodeFile, written *node.Node) {
	if file.Path != "" && (!path.IsAbs(file.Path) || !consistsOf(file.Path, "/._-+@:=,~") || strings.HasSuffix(file.Path, ":")) {
		c.Errorf(at.Key("path"), "%q is not an absolute path of letters, digits and /._-+@:=,~", file.Path)
	}
	if !consistsOf(file.Owner, "._-:") || strings.HasSuffix(file.Owner, ":") {
		c.Errorf(at.Key("owner"), "%q is not an owner such as root:root", file.Owner)
	}
	switch mode := file.Permissions; {
	case mode == "":
	case c.Decoding.Retyped && written.Get("permissions").Type() == node.IntType:
		c.Errorf(at.Key("permissions"), "kustomize has read this as the number %s: put it in quotes", mode)
	case len(mode) < 3 || len(mode) > 4 || strings.Trim(mode, "01234567") != "":
		c.Errorf(at.Key("permissions"), "%q is not an octal mode such as \"0644\"", mode)
	}
	if file.SecretRef != nil {
		c.checkReference(at.Field("secretRef.name"), file.SecretRef.Name)
		if file.Content != "" {
			c.Errorf(at.Key("content"), "cannot be set together with secretRef")
		}
	}
}

func (c *cluster) validateSSH(g *group) {
	for i, key := range g.Node.SSHKeys {
		// A key is never quoted in a finding, in case it is a private one.
		switch key, at := strings.TrimSpace(key), g.at("node.sshKeys").Index(i); {
		case strings.Contains(key, "PRIVATE KEY") || strings.ContainsAny(key, "\r\n") || !strings.Contains(key, " "):
			c.Errorf(at, "must be a public key on one line, such as ssh-ed25519 AAAA... ops@example.com")
		case c.spec.Infrastructure.OCI != nil && g.Node.SSHUser == "":
			// It goes into the instance's metadata, which takes any text.
		case c.usesJinja() && hasForeignTemplate(key):
			c.Errorf(at, "cloud-init would read its {{, {%% or {# as a template: remove that")
		default:
			c.checkPasted(at, key)
		}
	}
	if !consistsOf(g.Node.SSHUser, "._-") {
		c.Errorf(g.at("node.sshUser"), "%q is not a user name", g.Node.SSHUser)
	}
}

func (c *cluster) warnOfUnusedSSHUser() {
	hasKeys := slices.ContainsFunc(c.groups, func(g *group) bool { return len(g.Node.SSHKeys) > 0 })
	for _, g := range c.groups {
		if g.Node.SSHUser != "" && len(g.Node.SSHKeys) == 0 && (!hasKeys || g.sets("node.sshUser")) {
			c.Warnf(g.at("node.sshUser"), "has no effect without node.sshKeys")
		}
	}
}

// consistsOf reports whether text holds only ASCII letters, digits and the given punctuation.
func consistsOf(text, punctuation string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune(punctuation, r)
	})
}
