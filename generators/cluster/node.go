package cluster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
	"github.com/clusterloom/clusterloom/internal/node"
)

// nodeFields are the fields of node that a distribution on cloud-init honours.
var nodeFields = []string{
	"node.labels", "node.taints", "node.kubeletArgs", "node.preCommands", "node.postCommands",
	"node.files", "node.sshKeys", "node.sshUser",
}

// nodeSetup is what happens on a group's nodes, in no distribution's terms.
// The infrastructure and then the distribution add to it; its methods add the user's own settings last.
type nodeSetup struct {
	group *group
	// name is a cloud-init expression for the node's name, if that is not the host's.
	name string
	// flags and labels go to the kubelet.
	flags, labels map[string]string
	files         []v1alpha1.NodeFile
	commands      []string
	// sshKeys is cleared by an infrastructure that installs them itself.
	sshKeys []string
	// jinja says that the commands become part of a Jinja template.
	jinja bool
}

// nodeSetup returns the setup that the infrastructure asks for.
func (b *builder) nodeSetup(g *group) *nodeSetup {
	setup := &nodeSetup{group: g, flags: map[string]string{}, labels: map[string]string{}, sshKeys: g.Node.SSHKeys, jinja: b.usesJinja()}
	if b.infra.cloud {
		setup.flags["cloud-provider"] = "external"
	}
	b.infrastructure.prepare(b, g, setup)
	for key, value := range g.Node.Labels {
		if !isMachineLabel(key) {
			setup.labels[key] = value
		}
	}
	maps.Copy(setup.flags, g.Node.KubeletArgs)
	return setup
}

func (s *nodeSetup) addFile(path, content string) {
	s.files = append(s.files, v1alpha1.NodeFile{Path: path, Content: content})
}

func (s *nodeSetup) addSecretFile(path, secret, key string) {
	s.files = append(s.files, v1alpha1.NodeFile{Path: path, SecretRef: &v1alpha1.NodeFileSecret{Name: secret, Key: key}})
}

// kubeletFlags returns the flags with the labels among them.
func (s *nodeSetup) kubeletFlags() map[string]string {
	flags := maps.Clone(s.flags)
	if len(s.labels) > 0 {
		flags["node-labels"] = strings.Join(assignments(s.labels), ",")
	}
	return flags
}

func (s *nodeSetup) preCommands() *node.Node {
	return s.commandList(slices.Concat(s.commands, s.group.Node.PreCommands))
}

func (s *nodeSetup) postCommands() *node.Node { return s.commandList(s.group.Node.PostCommands) }

func (s *nodeSetup) commandList(commands []string) *node.Node {
	if !s.jinja {
		return node.Strs(commands...)
	}
	return node.ListOf(commands, func(command string) *node.Node { return node.Str(escapeJinja(command)) })
}

// fileList returns the files as every bootstrap provider takes them. A file of the user's replaces ours at its path.
func (s *nodeSetup) fileList() *node.Node {
	own := s.group.Node.Files
	generated := slices.DeleteFunc(slices.Clone(s.files), func(file v1alpha1.NodeFile) bool {
		return slices.ContainsFunc(own, func(other v1alpha1.NodeFile) bool { return other.Path == file.Path })
	})
	return node.ListOf(append(generated, own...), fileNode)
}

func fileNode(file v1alpha1.NodeFile) *node.Node {
	n := node.Map().Str("path", file.Path).Str("owner", file.Owner)
	if len(file.Permissions) == len("644") {
		file.Permissions = "0" + file.Permissions
	}
	if secret := file.SecretRef; secret != nil {
		n.Str("permissions", cmp.Or(file.Permissions, "0600"))
		return put(n, "contentFrom.secret", node.Map().Str("name", secret.Name).Str("key", secret.Key))
	}
	return withContent(n.Str("permissions", file.Permissions), file.Content)
}

// users returns the account for the SSH keys, if there are any, with the keys under keysField.
func (s *nodeSetup) users(keysField string) *node.Node {
	if len(s.sshKeys) == 0 {
		return nil
	}
	return node.List(node.Map().Str("name", cmp.Or(s.group.Node.SSHUser, "capi")).
		Str("sudo", "ALL=(ALL) NOPASSWD:ALL").Set(keysField, node.ListOf(s.sshKeys, func(key string) *node.Node {
		return node.Str(strings.TrimSpace(key))
	})))
}

// assignments returns KEY=VALUE for each entry, in key order.
func assignments(values map[string]string) []string {
	if len(values) == 0 {
		return nil
	}
	pairs := slices.Sorted(maps.Keys(values))
	for i, key := range pairs {
		pairs[i] = key + "=" + values[key]
	}
	return pairs
}

// taintText returns a taint as the kubelet's flags spell it.
func taintText(taint v1alpha1.Taint) string {
	return strings.TrimSuffix(taint.Key+"="+taint.Value, "=") + ":" + taint.Effect
}

// machineLabels returns the node labels that Cluster API copies from the Machine.
func machineLabels(g *group) map[string]string {
	labels := maps.Clone(g.Node.Labels)
	maps.DeleteFunc(labels, func(key, _ string) bool { return !isMachineLabel(key) })
	return labels
}

func isMachineLabel(key string) bool {
	return strings.HasPrefix(key, "node-role.kubernetes.io/") || inDomain(key, "node-restriction.kubernetes.io", "node.cluster.x-k8s.io")
}

// isRestrictedLabel reports whether the kubelet refuses to start with a label.
func isRestrictedLabel(key string) bool {
	switch key {
	case "kubernetes.io/hostname", "kubernetes.io/os", "kubernetes.io/arch", "topology.kubernetes.io/zone", "topology.kubernetes.io/region":
		return false
	}
	return inDomain(key, "kubernetes.io", "k8s.io") && !inDomain(key, "kubelet.kubernetes.io", "node.kubernetes.io")
}

func inDomain(key string, domains ...string) bool {
	prefix, _, found := strings.Cut(key, "/")
	return found && slices.ContainsFunc(domains, func(domain string) bool {
		return prefix == domain || strings.HasSuffix(prefix, "."+domain)
	})
}
