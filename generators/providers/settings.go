package providers

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
	"github.com/clusterloom/clusterloom/internal/suggest"
)

// settings is a provider's variables and features, in the form that its installer can take.
type settings struct {
	// gates are those that the installed release has.
	gates []clusterctl.Gate
	// features holds the gates that the bundle sets, by the release's names for them.
	features  map[string]bool
	variables map[string]string
}

// turtlesFeatures are the gates that Turtles has fields for. It turns all three on unless told otherwise.
var turtlesFeatures = [...]struct{ field, gate, variable string }{
	{"machinePool", "MachinePool", "EXP_MACHINE_POOL"},
	{"clusterResourceSet", "ClusterResourceSet", "EXP_CLUSTER_RESOURCE_SET"},
	{"clusterTopology", "ClusterTopology", "CLUSTER_TOPOLOGY"},
}

func (p *provider) resolveSettings() {
	b := p.bundle
	if p.ObjectName != "" && b.spec.Installer != turtles {
		b.Errorf(p.path.Key("objectName"), "applies only to installer: turtles")
	}
	if b.spec.Installer == noInstaller {
		for _, field := range []string{"configSecret", "variables", "features"} {
			if !b.Root().Lookup(p.path.Key(field)).IsNull() {
				b.Errorf(p.path.Key(field), "needs an installer to take effect: set spec.installer to operator or turtles, or remove it")
			}
		}
		return
	}
	for field, name := range map[string]string{"configSecret": p.ConfigSecret, "objectName": p.ObjectName} {
		if name != "" && !krm.Subdomain.Allows(name) {
			// The text is not repeated, in case it is the secret itself.
			b.Errorf(p.path.Key(field), "must be the name of an object: lower-case letters, digits, - and .")
		}
	}
	components := p.releases[0].components
	p.settings = settings{gates: clusterctl.Gates(components), features: map[string]bool{}, variables: map[string]string{}}
	used := clusterctl.Variables(components)
	for _, name := range slices.Sorted(maps.Keys(p.Features)) {
		p.setFeature(p.path.Key("features").Key(name), name, p.Features[name])
	}
	for _, name := range slices.Sorted(maps.Keys(p.Variables)) {
		p.setVariable(name, p.Variables[name], used)
	}
	p.warnOfUnsetVariables(used)
}

func (p *provider) gate(name string) (clusterctl.Gate, bool) {
	for _, gate := range p.gates {
		if strings.EqualFold(gate.Name, name) {
			return gate, true
		}
	}
	return clusterctl.Gate{}, false
}

// setFeature passes on only the gates that the release has, since a controller exits on any other.
func (p *provider) setFeature(path node.Path, name string, on bool) {
	b, described := p.bundle, clusterctl.Describe(p.ProviderRelease)
	gate, found := p.gate(name)
	earlier, isSet := p.features[gate.Name]
	switch {
	case isSet && earlier != on:
		b.Errorf(path, "contradicts another setting of the feature gate %s: keep one", gate.Name)
	case found:
		p.features[gate.Name] = on
	case isTurtlesFeature(name):
		b.Warnf(path, "has no effect, because %s has no such feature gate: remove it", described)
	default:
		names := make([]string, len(p.gates))
		for i, gate := range p.gates {
			names[i] = gate.Name
		}
		b.Errorf(path, "%s has no such feature gate%s", described, suggest.DidYouMean(name, names))
	}
}

func isTurtlesFeature(name string) bool {
	for _, feature := range turtlesFeatures {
		if strings.EqualFold(feature.gate, name) {
			return true
		}
	}
	return false
}

func (p *provider) setVariable(name, value string, used []clusterctl.Variable) {
	b, path := p.bundle, p.path.Key("variables").Key(name)
	names := make([]string, len(used))
	for i, variable := range used {
		names[i] = variable.Name
	}
	gate := slices.IndexFunc(p.gates, func(gate clusterctl.Gate) bool { return gate.Variable == name })
	on, err := strconv.ParseBool(value)
	switch {
	case !b.CheckName(path, name, krm.DataKey):
	case isCredential(name, value):
		b.Errorf(path, "is a credential, which must not be in git: put it in a Secret in %s, and name that in configSecret", p.Namespace)
	case gate >= 0 && err != nil:
		b.Errorf(path, "sets the feature gate %s, so it must be true or false", p.gates[gate].Name)
	case gate >= 0 && (p.ConfigSecret != "" || len(p.Features) > 0 || b.spec.Installer == turtles):
		// As a feature it needs no Secret, and Turtles' own features cannot override it.
		p.setFeature(path, p.gates[gate].Name, on)
	case b.spec.Installer == operator && p.ConfigSecret != "":
		b.Errorf(path, "the operator reads all variables from one Secret: move this one into %s", p.ConfigSecret)
	default:
		p.variables[name] = value
		if !slices.Contains(names, name) {
			b.Warnf(path, "%s has no such variable%s", clusterctl.Describe(p.ProviderRelease), suggest.DidYouMean(name, names))
		}
	}
}

// isCredential goes by the name's last word, or an address's password. A blank value, also in base64, tells CAPA to use its IAM role.
func isCredential(name, value string) bool {
	if address, err := url.Parse(value); err == nil {
		if _, hasPassword := address.User.Password(); hasPassword {
			return true
		}
	}
	name = strings.TrimSuffix(strings.ToUpper(name), "_B64")
	switch name[strings.LastIndexByte(name, '_')+1:] {
	case "CREDENTIAL", "CREDENTIALS", "KEY", "PASSPHRASE", "PASSWORD", "SECRET", "TOKEN":
		return value != "" && value != "Cg=="
	}
	return false
}

func (p *provider) warnOfUnsetVariables(used []clusterctl.Variable) {
	if p.ConfigSecret != "" {
		return
	}
	var unset []string
	for _, variable := range used {
		if _, isSet := p.Variables[variable.Name]; !isSet && variable.Default == "" {
			unset = append(unset, variable.Name)
		}
	}
	if len(unset) > 0 {
		p.bundle.Warnf(p.path, "%s cannot be installed without %s: set configSecret to a Secret in %s that holds the values, or use variables for those that are not secret",
			clusterctl.Describe(p.ProviderRelease), strings.Join(unset, ", "), p.Namespace)
	}
}

// isOn reports whether a gate will be on, as far as the bundle shows. A release without the gate always has the feature.
func (p *provider) isOn(name string) bool {
	gate, found := p.gate(name)
	if on, isSet := p.features[gate.Name]; isSet {
		return on
	}
	if on, err := strconv.ParseBool(p.variables[gate.Variable]); err == nil {
		return on
	}
	return !found || gate.On || p.bundle.spec.Installer == turtles && isTurtlesFeature(name)
}
