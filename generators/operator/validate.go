package operator

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/clusterloom/clusterloom/internal/finding"
	"github.com/clusterloom/clusterloom/internal/krm"
	"github.com/clusterloom/clusterloom/internal/node"
)

// validate checks the spec with the version parser that OLM uses, and gives versions their usual spelling.
func (b *bundle) validate() {
	spec := &b.spec
	spec.Version = strings.TrimPrefix(spec.Version, "v")
	if checkVersion(b.Scope, node.At("spec.version"), spec.Version) {
		b.CheckName(node.At("spec.version"), b.csvName(), csvNames())
	}
	if len(spec.Channels) == 0 {
		b.Errorf(node.At("spec.channels"), "a bundle needs a channel, such as stable")
	}
	// This keeps a channel safe in a list with commas, and in a Dockerfile.
	for i, channel := range spec.Channels {
		b.CheckName(node.At("spec.channels").Index(i), channel, krm.LabelName)
	}
	if spec.DefaultChannel != "" {
		b.CheckName(node.At("spec.defaultChannel"), spec.DefaultChannel, krm.LabelName)
	}
	for key := range spec.Annotations {
		b.CheckName(node.At("spec.annotations").Key(key), key, krm.LabelKey)
	}
	if spec.Icon != nil {
		if _, err := base64.StdEncoding.DecodeString(spec.Icon.Base64Data); err != nil {
			b.Errorf(node.At("spec.icon.base64data"), "is not base64: %v", err)
		}
	}
	spec.Replaces = b.asCSVName(spec.Replaces)
	for i, skipped := range spec.Skips {
		spec.Skips[i] = b.asCSVName(skipped)
	}
	b.checkUpgrades(b.Scope, upgrades{spec.Replaces, spec.Skips, spec.MinKubeVersion})
	if spec.SkipRange != "" {
		checkRange(b.Scope, node.At("spec.skipRange"), spec.SkipRange)
	}
}

// upgrades are the fields about versions that the intent and a base both have.
type upgrades struct {
	replaces       string
	skips          []string
	minKubeVersion string
}

func (b *bundle) checkUpgrades(scope *finding.Scope, u upgrades) {
	checkEdge := func(path node.Path, name string) {
		if problem := krm.NameProblem(name, csvNames()); problem != "" {
			scope.Errorf(path, "%s", problem)
		} else if name == b.csvName() {
			scope.Errorf(path, "%s is this bundle: name an earlier version", name)
		}
	}
	if u.replaces != "" {
		checkEdge(node.At("spec.replaces"), u.replaces)
	}
	for i, skipped := range u.skips {
		checkEdge(node.At("spec.skips").Index(i), skipped)
	}
	if u.minKubeVersion != "" {
		checkVersion(scope, node.At("spec.minKubeVersion"), strings.TrimPrefix(u.minKubeVersion, "v"))
	}
}

func checkRange(scope *finding.Scope, path node.Path, text string) {
	// The parser accepts an empty alternative, and then fails when the range is used.
	isEmpty := func(part string) bool { return strings.TrimSpace(part) == "" }
	if !slices.ContainsFunc(strings.Split(text, "||"), isEmpty) {
		if _, err := semver.ParseRange(text); err == nil {
			return
		}
	}
	scope.Errorf(path, "%q is not a range such as \">=1.0.0 <1.2.0\"", text)
}

func checkVersion(scope *finding.Scope, path node.Path, version string) bool {
	_, err := semver.Parse(version)
	if err != nil {
		scope.Errorf(path, "%q is not a version of three numbers, such as 1.2.0", version)
	}
	return err == nil
}

func (b *bundle) csvName() string { return b.packageName + ".v" + b.spec.Version }

// asCSVName expands a bare version of this package.
func (b *bundle) asCSVName(text string) string {
	version := strings.TrimPrefix(text, "v")
	if _, err := semver.Parse(version); err == nil {
		return b.packageName + ".v" + version
	}
	return text
}

// csvNames must also be label values, which OLM makes of them.
func csvNames() krm.Syntax { return krm.Subdomain.UpTo(63) }

// The install modes.
const (
	ownNamespace    = "OwnNamespace"
	singleNamespace = "SingleNamespace"
	multiNamespace  = "MultiNamespace"
	allNamespaces   = "AllNamespaces"
)

func (b *bundle) resolveInstallModes() {
	scope, path := b.Scope, node.At("spec.installModes")
	switch inherited := b.baseSpec().Get("installModes"); {
	case b.spec.InstallModes != nil:
		b.modes = b.spec.InstallModes
	case inherited.Len() > 0:
		scope = b.about(b.base)
		for _, mode := range inherited.Items() {
			if mode.Get("supported").IsTrue() {
				b.modes = append(b.modes, mode.Text("type"))
			}
		}
	default:
		b.modes = []string{allNamespaces}
	}
	converted := slices.IndexFunc(b.crds, func(crd *krm.Object) bool { return conversionOf(crd) != nil })
	switch {
	case !slices.ContainsFunc(installModes(), b.supports):
		scope.Errorf(path, "no install mode is supported: choose from %s", strings.Join(installModes(), ", "))
	case converted >= 0 && slices.ContainsFunc(b.modes, func(mode string) bool { return mode != allNamespaces }):
		scope.Errorf(path, "%s has a conversion webhook, so OLM allows only %s", b.crds[converted].Name, allNamespaces)
	}
}

func installModes() []string {
	return []string{ownNamespace, singleNamespace, multiNamespace, allNamespaces}
}

func (b *bundle) supports(mode string) bool { return slices.Contains(b.modes, mode) }
