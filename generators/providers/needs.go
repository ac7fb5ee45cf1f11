package providers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clusterloom/clusterloom/generators"
	"github.com/clusterloom/clusterloom/internal/clusterctl"
	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/node"
)

// checkContracts reports the providers that the core provider, which may be nil, would not work with.
func (b *bundle) checkContracts(core *provider) {
	for _, p := range b.providers {
		switch contract := p.contract(); {
		case contract == "":
		case core != nil && core.contract() != "" && !clusterctl.Accepts(core.contract(), contract):
			b.Errorf(p.path.Key("version"), "%s follows the %s contract, which %s (%s) does not accept: change one of the two versions",
				clusterctl.Describe(p.ProviderRelease), contract, clusterctl.Describe(core.ProviderRelease), core.contract())
		case b.spec.Installer != noInstaller && contract < "v1beta1":
			b.Errorf(p.path.Key("version"), "%s follows the %s contract, which no current installer accepts: use a newer version",
				clusterctl.Describe(p.ProviderRelease), contract)
		}
	}
}

// contract returns that of the installed release, or "" if it is unknown.
func (p *provider) contract() string { return p.releases[0].contract }

// checkTogether checks what no bundle can see alone. The bundles of a run serve one management cluster.
func checkTogether(bundles []*bundle, clusters []generators.Cluster) {
	if slices.ContainsFunc(bundles, func(b *bundle) bool { return !b.usable }) {
		return
	}
	installed := map[clusterctl.Provider]*provider{}
	for _, b := range bundles {
		for _, p := range b.providers {
			if installed[p.id] == nil {
				installed[p.id] = p
			}
		}
	}
	for _, b := range bundles {
		if b.find(core) == nil {
			b.checkContracts(installed[core])
		}
		if b.spec.FleetAddon != nil && installed[fleetAddon] == nil {
			b.Warnf(node.At("spec.fleetAddon"), "configures a provider that no bundle lists: %s", addAdvice(fleetAddon))
		}
	}
	for _, d := range demands(clusters) {
		d.check(installed, bundles[0])
	}
}

// demand is one need, with the clusters that have it. A thousand of them make one finding.
type demand struct {
	need     generators.Need
	contract string
	first    *generators.Intent
	others   int
}

func demands(clusters []generators.Cluster) []*demand {
	var all []*demand
	for _, cluster := range clusters {
		if cluster.Source().Failed() {
			continue
		}
		for _, need := range cluster.Needs() {
			i := slices.IndexFunc(all, func(d *demand) bool { return d.need == need && d.contract == cluster.Contract() })
			if i < 0 {
				all = append(all, &demand{need: need, contract: cluster.Contract(), first: cluster.Source()})
			} else {
				all[i].others++
			}
		}
	}
	return all
}

func (d *demand) check(installed map[clusterctl.Provider]*provider, b *bundle) {
	id := clusterctl.Provider{Type: d.need.Type, Name: d.need.Name}
	field := "spec.distribution"
	if id.Type == "infrastructure" {
		field = "spec.infrastructure"
	}
	p := installed[id]
	if p == nil {
		// Turtles brings a core provider of its own.
		if id != core || b.spec.Installer != turtles {
			d.report(finding.Warning, field, "needs the provider %s, which %s lacks: %s", id.Label(), b.Ref, addAdvice(id))
		}
		return
	}
	// These providers' API versions are their contracts. Others, such as AWS, work under either.
	if (id == core || id.Name == "kubeadm" || id.Name == "rke2") && !clusterctl.Accepts(p.contract(), d.contract) {
		d.report(finding.Error, "spec.contract", "is written for %s, which %s does not serve: set spec.contract to %s, or bundle a newer release",
			d.contract, p.mention(), p.contract())
	}
	if d.need.MachinePools {
		d.checkGate(p, "spec.pools", "MachinePool")
		d.checkGate(installed[core], "spec.pools", "MachinePool")
	}
	if d.need.Topology {
		d.checkGate(p, "spec.topology", "ClusterTopology")
	}
}

// checkGate reports, at the cluster's field, a feature gate that is off in p, which may be nil.
func (d *demand) checkGate(p *provider, field, gate string) {
	if p == nil || p.bundle.spec.Installer == noInstaller || p.isOn(gate) {
		return
	}
	severity := finding.Error
	if p.ConfigSecret != "" && p.bundle.spec.Installer == operator {
		severity = finding.Warning // The Secret may turn it on.
	}
	d.report(severity, field, "needs the %s feature, which is off in %s: give that provider features: {%s: true}",
		gate, p.mention(), strings.ToLower(gate[:1])+gate[1:])
}

// mention returns p's release and its place, for a finding about something else.
func (p *provider) mention() string {
	return clusterctl.Describe(p.ProviderRelease) + p.bundle.Where(p.bundle.Root().Lookup(p.path))
}

func (d *demand) report(severity finding.Severity, field, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if d.others > 0 {
		message += fmt.Sprintf(" (the same goes for %d more of the clusters)", d.others)
	}
	d.first.Add(finding.Entry{Severity: severity, Path: node.At(field), Message: message, Rule: "provider-needs"})
}

func addAdvice(id clusterctl.Provider) string {
	return fmt.Sprintf("add {type: %s, name: %s, version: VERSION} to spec.providers, unless it is installed some other way", id.Type, id.Name)
}
